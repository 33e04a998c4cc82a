package treeactions

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/screen/kit"
)

// TellOfSaved says at the start which of the user's files are in use.
func (a *Actions) TellOfSaved() {
	running := slices.DeleteFunc(a.Trees.Files().SavedNames(), func(name string) bool {
		_, broken := a.Trees.Status(name).Fault()
		return broken || a.Trees.Files().Entry(name).Borrowed
	})
	if len(running) > 0 {
		a.Notices.Tell("Playing with your saved " + kit.Listed(running) + ". My trees lists what you have changed.")
	}
}

// TellOfOversights warns at the start of what is passed over in the user's files.
func (a *Actions) TellOfOversights() { a.tellOversights(nil) }

func (a *Actions) tellOversights(known ai.Diagnostics) {
	fresh := slices.DeleteFunc(a.Trees.Oversights(), func(d ai.Diagnostic) bool {
		return slices.ContainsFunc(known, func(old ai.Diagnostic) bool { return old.String() == d.String() })
	})
	if len(fresh) > 0 {
		a.Notices.Fault(fresh)
	}
}

// Refresh takes in what something else has done to the saved files.
func (a *Actions) Refresh() {
	before := a.Trees.Oversights()
	change, err := a.Trees.Refresh()
	a.Notices.Fault(err)
	a.tellOversights(before)
	if len(change.Reloaded) > 0 {
		a.Notices.Tell("Reloaded " + kit.Listed(change.Reloaded))
	}
	for _, name := range change.Conflicts {
		a.Notices.Tell(name + " has changed on disk, but your unsaved edits run on. Save asks which to keep.")
	}
}

// OfferUnsavedWork asks about all that earlier runs left unsaved.
func (a *Actions) OfferUnsavedWork() {
	offers, err := a.Trees.Files().Offers()
	a.Notices.Fault(err)
	if len(offers) == 0 {
		return
	}
	var names []string
	for _, offer := range offers {
		names = append(names, offer.Names...)
	}
	slices.Sort(names)
	distinct := slices.Compact(slices.Clone(names))
	when := offers[len(offers)-1].When.Local().Format("2 January at 15:04")
	text := fmt.Sprintf("You changed the odds or the tree in %s on %s, and did not save.", kit.Listed(distinct), when)
	if len(offers) > 1 {
		text = fmt.Sprintf("You changed the odds or the tree in %s in %d sittings, the last on %s, and did not save.", kit.Listed(distinct), len(offers), when)
	}
	if len(distinct) < len(names) {
		text += " Where two changed one file, the newer comes back, and the older goes to My trees."
	}
	a.Questions.Ask(kit.Question{
		Heading: "Unsaved edits",
		Text:    text,
		Answers: []kit.Item{
			{Icon: "undo", Label: "Bring them back", Do: func() { a.bringBack(offers, distinct) }},
			{Icon: "clock", Label: "Ask me next time", Do: func() {}},
			{Icon: "cross", Label: "Discard them", Detail: "My trees keeps a copy", Do: func() { a.settleOffers(offers, a.Trees.Discard) }},
		},
	})
}

func (a *Actions) bringBack(offers []treefolder.Offer, names []string) {
	hidden := slices.DeleteFunc(names, func(name string) bool { return !a.Trees.Files().Entry(name).Borrowed })
	a.settleOffers(offers, a.Trees.Recover)
	hidden = slices.DeleteFunc(hidden, func(name string) bool {
		file := a.Trees.Files().Entry(name)
		return !file.Borrowed || !file.Edited
	})
	if len(hidden) > 0 {
		a.Notices.Tell("Your edits of " + kit.Listed(hidden) + " are back, under the link's tree. Give that back in My trees to see them.")
	}
}

// settleOffers takes them in order, so that the newest edits of a file are the ones in use.
func (a *Actions) settleOffers(offers []treefolder.Offer, settle func(treefolder.Offer, treefolder.Risk) error) {
	if len(offers) == 0 {
		return
	}
	a.attempt(attempt{
		failed: "the edits will be offered again",
		try:    func(accepted treefolder.Risk) error { return settle(offers[0], accepted) },
		done:   func(bool) { a.settleOffers(offers[1:], settle) },
	})
}
