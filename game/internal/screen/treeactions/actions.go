// Package treeactions is what the user can do to their trees, from any screen.
// Each action asks what it must, and says truly what happened. The rules are
// those of package usertrees.
package treeactions

import (
	"errors"
	"fmt"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/usertrees"
)

// Actions needs all of its exported fields.
type Actions struct {
	Trees     *usertrees.Trees
	Notices   *kit.Notices
	Questions *kit.Questions
	// Exports takes the files that the user downloads.
	Exports store.Store

	// link is the one in the address bar, or nil.
	link *usertrees.Link
	// revision is that of the trees at the last Update.
	revision int
	// faults is what there is to say of the broken files, and banner what is being said.
	faults, banner string
}

// Update keeps the address bar true, and the banner about broken files if it is to be shown.
func (a *Actions) Update(showBanner bool) {
	const topic = "broken trees"
	if a.revision != a.Trees.Revision() {
		a.revision = a.Trees.Revision()
		a.faults = describeFaults(a.Trees.Faults())
		a.dropStaleLink()
	}
	banner := a.faults
	if !showBanner {
		banner = ""
	}
	if banner == a.banner {
		return
	}
	a.banner = banner
	a.Notices.Withdraw(topic)
	if banner != "" {
		a.Notices.Post(kit.Notice{Topic: topic, Fault: true, Text: banner})
	}
}

// dropStaleLink keeps a reload from bringing back trees that are no longer wanted.
func (a *Actions) dropStaleLink() {
	if a.link != nil && !a.Trees.IsInUse(*a.link) {
		a.link = nil
		page.SetFragment("")
	}
}

// An attempt is a change that may need the user's consent.
type attempt struct {
	// failed begins the message if it cannot be done.
	failed string
	try    func(accepted treefolder.Risk) error
	// done, if set, is told whether what was replaced has been kept.
	done func(kept bool)
}

func (a *Actions) attempt(change attempt) { a.retry(change, 0) }

func (a *Actions) retry(change attempt, accepted treefolder.Risk) {
	err := change.try(accepted)
	if refusal, ok := errors.AsType[*treefolder.Refusal](err); ok {
		a.Questions.Ask(a.question(refusal, func() { a.retry(change, accepted|refusal.Risk) }))
		return
	}
	if err != nil {
		a.Notices.Fault(fmt.Errorf("%s: %w", change.failed, err))
	} else if change.done != nil {
		change.done(accepted&treefolder.NotKept == 0)
	}
}

func cancel(label string) kit.Item { return kit.Item{Icon: "left", Label: label, Do: func() {}} }

func (a *Actions) question(r *treefolder.Refusal, goOn func()) kit.Question {
	switch r.Risk {
	case treefolder.Changed:
		return kit.Question{
			Heading: "It has changed",
			Text:    r.Name + " was saved from somewhere else after you began to edit it. Whichever version loses goes to My trees.",
			Answers: []kit.Item{
				cancel("Decide later"),
				{Icon: "check", Label: "Keep mine, and overwrite it", Do: goOn},
				{Icon: "undo", Label: "Take the saved one", Do: func() { a.DropEdits(r.Name) }},
			},
		}
	case treefolder.ReadOnly:
		return kit.Question{
			Heading: "It is read-only",
			Text:    a.Trees.Files().Where(r.Name) + " is marked as not to be changed.",
			Answers: []kit.Item{cancel("Leave it as it is"), {Icon: "warning", Label: "Change it anyway", Do: goOn}},
		}
	default:
		return kit.Question{
			Heading: "No copy can be kept",
			Text:    fmt.Sprintf("What %s holds now would be gone for good, since no copy of it can be made: %v", r.Name, r.Err),
			Answers: []kit.Item{cancel("Leave it as it is"), {Icon: "warning", Label: "Go on without a copy", Do: goOn}},
		}
	}
}
