package treeactions

import (
	"fmt"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/screen/kit"
)

// askForTitle asks what an enemy is to be called.
func (a *Actions) askForTitle(heading, button, suggestion string, submit func(title string)) {
	a.Questions.Ask(kit.Question{
		Heading: heading,
		Text:    "What is it called?",
		Field:   &kit.Field{Text: suggestion, Button: button, Check: a.Trees.CheckTitle, Submit: submit},
	})
}

// freeTitle suggests "grunt 2", or the next that is not taken.
func (a *Actions) freeTitle(name string) string {
	const tries = 100
	for n := 2; n < tries; n++ {
		if title := fmt.Sprint(content.KindID(name), " ", n); a.Trees.CheckTitle(title) == nil {
			return title
		}
	}
	return ""
}

// AskForNewEnemy starts a kind from nothing, and then calls created.
func (a *Actions) AskForNewEnemy(created func(kind string)) {
	a.askForTitle("New enemy", "Create", "", func(title string) {
		name, err := a.Trees.Create(title)
		if err != nil {
			a.Notices.Fault(err)
			return
		}
		created(content.KindID(name))
	})
}

// AskToRename gives the user's own file another name, and then calls renamed.
func (a *Actions) AskToRename(name string, renamed func(newName string)) {
	a.askForTitle("Rename", "Rename", content.KindID(name), func(title string) {
		var newName string
		a.attempt(attempt{
			failed: name + " is not renamed",
			try: func(accepted treefolder.Risk) (err error) {
				newName, err = a.Trees.Rename(name, title, accepted)
				return err
			},
			done: func(bool) {
				a.Notices.Tell("Renamed " + name + ", and saved it as " + a.Trees.Files().Where(newName) + "." + a.faultWords(newName))
				renamed(newName)
			},
		})
	})
}

// AskToDuplicate saves a copy of the file in use, and then calls copied.
func (a *Actions) AskToDuplicate(name string, copied func(copyName string)) {
	a.askForTitle("Duplicate", "Save the copy", a.freeTitle(name), func(title string) {
		copyName, err := a.Trees.Duplicate(name, title)
		if err != nil {
			a.Notices.Fault(fmt.Errorf("%s is not copied: %w", name, err))
			return
		}
		a.Notices.Tell("Saved a copy as " + a.Trees.Files().Where(copyName) + "." + a.faultWords(copyName))
		copied(copyName)
	})
}
