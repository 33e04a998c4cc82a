package treeactions

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
)

// SaveAll saves every edit and tuned weight of the user's own files. If the
// file on show is borrowed, it asks whether to keep that.
func (a *Actions) SaveAll(onShow string) {
	weightsErr := a.Trees.WriteWeights()
	a.Notices.Fault(weightsErr)
	files := a.Trees.Files()
	edited := files.Edited()
	var saved []string
	for _, name := range edited {
		// What goes well is told of in one message. The rest is tried again by Save, which asks or tells why.
		if a.Trees.Save(name, 0) == nil {
			saved = append(saved, name)
		} else {
			a.Save(name)
		}
	}
	a.tellSaved(saved...)
	switch borrowed := files.Borrowed(); {
	case files.Entry(onShow).Borrowed:
		a.AskToKeep(onShow)
	case len(borrowed) > 0:
		a.Notices.Tell("What is borrowed is not saved: " + kit.Listed(borrowed) + ". My trees can keep it.")
	case len(edited) == 0 && weightsErr == nil:
		a.Notices.Tell("There is nothing to save.")
	}
}

// Save saves the edits and tuned weights of one of the user's own files.
func (a *Actions) Save(name string) {
	a.attempt(attempt{
		failed: name + " is not saved, and your edits are as they were",
		try: func(accepted treefolder.Risk) error {
			err := a.Trees.Save(name, accepted)
			if _, asks := errors.AsType[*treefolder.Refusal](err); err != nil && !asks && page.InBrowser {
				a.downloadOwn(name)
				return fmt.Errorf("%w. It is in your downloads", err)
			}
			return err
		},
		done: func(bool) { a.tellSaved(name) },
	})
}

// tellSaved also downloads the files in a browser, which may one day clear its storage.
func (a *Actions) tellSaved(names ...string) {
	if len(names) == 0 {
		return
	}
	var places []string
	var remarks strings.Builder
	for _, name := range names {
		a.downloadOwn(name)
		places = append(places, a.Trees.Files().Where(name))
		if a.Trees.Files().Entry(name).Borrowed {
			remarks.WriteString(" That is your own " + name + ", not the borrowed one.")
		} else {
			remarks.WriteString(a.faultWords(name))
		}
	}
	a.Notices.Tell("Saved " + kit.Listed(places) + "." + remarks.String())
}

func (a *Actions) downloadOwn(name string) {
	if data, err := a.Trees.Files().Own(name); err == nil {
		page.Download(path.Base(name), data)
	}
}

// DropEdits goes back to a file as it is saved.
func (a *Actions) DropEdits(name string) {
	a.attempt(attempt{
		failed: "the edits of " + name + " are not dropped",
		try:    func(accepted treefolder.Risk) error { return a.Trees.DropEdits(name, accepted) },
		done: func(kept bool) {
			a.Notices.Tell("Dropped the unsaved edits of " + name + "." + keptWords(kept, "They are"))
		},
	})
}

// Restore makes an earlier version the saved one.
func (a *Actions) Restore(v treefolder.Version) {
	before := a.Trees.Files().Entry(v.Name)
	a.attempt(attempt{
		failed: v.Name + " is not restored",
		try:    func(accepted treefolder.Risk) error { return a.Trees.Restore(v, accepted) },
		done: func(kept bool) {
			replaced := before.Saved || before.Edited
			a.Notices.Tell("Restored and saved " + v.Name + "." + keptWords(kept && replaced, "What it replaced is") + a.faultWords(v.Name))
		},
	})
}

// Delete removes the user's own file, or restores the shipped one of its name.
// Once that is done, deleted is given the way to undo it, unless it is nil.
func (a *Actions) Delete(name string, deleted func(undo func())) {
	files := a.Trees.Files()
	before := files.Entry(name)
	undo := a.undoOfDelete(before)
	a.attempt(attempt{
		failed: name + " is as it was",
		try: func(accepted treefolder.Risk) error {
			if err := a.Trees.Delete(name, accepted); err != nil {
				return err
			}
			return a.Trees.GiveBack(name, accepted)
		},
		done: func(kept bool) {
			kept = kept && (before.Saved || before.Edited)
			if before.Shipped {
				a.Notices.Tell("The shipped " + name + " is back." + keptWords(kept, "Yours is"))
			} else {
				a.Notices.Tell("Deleted " + name + "." + keptWords(kept, "It is"))
			}
			if deleted != nil {
				deleted(undo)
			}
		},
	})
}

// undoOfDelete returns what puts back both the saved file and its edits.
func (a *Actions) undoOfDelete(e treefolder.Entry) func() {
	files := a.Trees.Files()
	saved := treefolder.Reader(files.Saved).Content(e.Name)
	edited := treefolder.Reader(files.Latest).Content(e.Name)
	if e.Borrowed {
		edited = treefolder.Reader(files.Own).Content(e.Name)
	}
	return func() {
		a.attempt(attempt{
			failed: e.Name + " is not brought back",
			try: func(accepted treefolder.Risk) error {
				if !e.Saved || saved == nil {
					return nil
				}
				return a.Trees.Restore(treefolder.Version{Name: e.Name, Data: saved}, accepted)
			},
			done: func(bool) {
				if e.Edited {
					a.Trees.SetText(e.Name, edited)
				}
				a.Notices.Tell("Your " + e.Name + " is back.")
			},
		})
	}
}

// AskToForget offers to remove a file's earlier versions for good.
func (a *Actions) AskToForget(name string) {
	forget := func() {
		a.attempt(attempt{failed: "some versions of " + name + " remain", try: func(treefolder.Risk) error { return a.Trees.Forget(name) }})
	}
	a.Questions.Ask(kit.Question{
		Heading: "Forget them for good?",
		Text:    "The earlier versions of " + name + " could never be restored.",
		Answers: []kit.Item{cancel("Keep them"), {Icon: "bin", Label: "Forget them", Do: forget}},
	})
}
