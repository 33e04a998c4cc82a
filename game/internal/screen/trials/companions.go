package trials

import (
	"slices"

	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/trial"
)

// chosenTrial returns the one whose mind the player takes along, or nil.
func (ts *Trials) chosenTrial() *trial.Trial {
	t := trial.Find(ts.needs.Trials, ts.needs.Settings.Profile.Companion)
	if t == nil || !companion.Available(t, ts.needs.Shelf) {
		return nil
	}
	return t
}

// HasCompanion reports whether one would join the next fight.
func (ts *Trials) HasCompanion() bool { return ts.chosenTrial() != nil }

// OpenCompanion returns the one for a new fight, or nil, and tells of anything that is wrong with it.
func (ts *Trials) OpenCompanion() *companion.Companion {
	t := ts.chosenTrial()
	if t == nil {
		return nil
	}
	c, err := companion.Open(t, ts.needs.Shelf)
	ts.needs.Notices.Fault(err)
	return c
}

// CompanionItems has the item of a menu that shows and changes the companion, once there is one to have.
func (ts *Trials) CompanionItems() []kit.Item {
	if !slices.ContainsFunc(ts.needs.Trials, func(t *trial.Trial) bool { return companion.Available(t, ts.needs.Shelf) }) {
		return nil
	}
	item := kit.Item{Icon: "heart", Label: "Companion", Detail: "none", Do: ts.askForCompanion}
	if t := ts.chosenTrial(); t != nil {
		item.Detail = t.Title
	}
	return []kit.Item{item}
}

func (ts *Trials) askForCompanion() {
	chosen, shelf := ts.chosenTrial(), ts.needs.Shelf
	answers := []kit.Item{{Icon: "cross", Label: "Go alone", Do: func() { ts.needs.Settings.Profile.Companion = "" }}}
	if chosen != nil && companion.Edited(chosen, shelf) {
		answers = append(answers, kit.Item{Icon: "undo", Label: "Drop its edits", Detail: "they are kept", Do: func() { ts.resetCompanion(chosen) }})
	}
	// The later a trial, the abler its mind.
	for _, t := range slices.Backward(ts.needs.Trials) {
		item := kit.Item{Icon: "heart", Label: ts.titleOf(t), Do: func() { ts.takeAlong(t) }}
		if t == chosen {
			item.Icon, item.Detail = "check", "with you"
		}
		if companion.Available(t, shelf) {
			answers = append(answers, item)
		}
	}
	ts.needs.Questions.Ask(kit.Question{
		Heading: "Your companion",
		Text:    "A mind that you built fights beside you. Scores made with one are kept apart.",
		Answers: answers,
	})
}

func (ts *Trials) takeAlong(t *trial.Trial) {
	ts.needs.Settings.Profile.Companion = t.ID
	ts.needs.Notices.Tell("Your mind from " + t.Title + " joins your next fight in Play, Endless or the sandbox.")
}

func (ts *Trials) resetCompanion(t *trial.Trial) {
	if err := ts.needs.Shelf.Delete(companion.EditedName(t)); err != nil {
		ts.needs.Notices.Fault(err)
		return
	}
	ts.needs.Notices.Tell("From your next fight it runs the tree that passed. Its edits are among the Earlier trees of " + t.Title + ".")
}

// companionItems has the item that takes this trial's mind along, if it can be.
func (s *Screen) companionItems() []kit.Item {
	if !companion.Available(s.trial, s.trials.needs.Shelf) {
		return nil
	}
	return []kit.Item{{Icon: "heart", Label: "Fight beside it", Detail: "as a companion", Do: func() { s.trials.takeAlong(s.trial) }}}
}
