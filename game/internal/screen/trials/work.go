package trials

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/palette"
	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/world"
)

// work is the tree on show in a trial. Its exported methods make it the inspector's workshop.
type work struct {
	trial *trial.Trial
	shelf *kept.Shelf
	// swap gives the fight on show a tree that has been edited.
	swap func(*world.Kind) error
	// starter runs in place of a tree that has never compiled.
	starter *trial.Entry

	file   *treefile.File
	editor *edit.Editor
	// text is the file as of the editor's revision.
	text     []byte
	revision int
	// entry is the last that compiled. faults are why the tree as it is now does not.
	entry  *trial.Entry
	faults ai.Diagnostics
	// visitor says whose the tree is, as in "The solution". It is empty for the player's own.
	visitor string
	// shelved is what the shelf had of the player's own when that was last read or put.
	shelved []byte
}

func treeName(t *trial.Trial) string { return t.ID + ".xml" }

func newWork(t *trial.Trial, shelf *kept.Shelf, swap func(*world.Kind) error) (*work, error) {
	w := &work{trial: t, shelf: shelf, swap: swap}
	if err := w.open("", t.Starter()); err != nil {
		return nil, err
	}
	w.starter = w.entry
	return w, w.faults.Err()
}

// open changes nothing if the trial refuses the tree. One that is only unfinished is opened.
func (w *work) open(visitor string, text []byte) error {
	file, err := w.trial.Read(treeName(w.trial), text)
	if err != nil {
		return err
	}
	if err := w.trial.Check(&file.Definition).Err(); err != nil {
		return err
	}
	if file.Definition.MainTree() == nil {
		return errors.New("it has no tree to run")
	}
	// A link carries text, so a file in any other encoding becomes UTF-8.
	text, err = trial.Write(file)
	if err != nil {
		return err
	}
	w.file, w.text, w.visitor = file, text, visitor
	w.editor = edit.New(&file.Definition, edit.Options{Types: w.trial.Types(), Language: w.trial.Language(), Allow: w.allow})
	w.revision = w.editor.Revision()
	w.entry = w.starter
	w.compile()
	return nil
}

// openOwn opens the starter if the player has no tree, or one that cannot be opened.
func (w *work) openOwn() (err error) {
	w.shelved = w.shelf.Get(treeName(w.trial))
	if w.shelved != nil {
		err = w.open("", w.shelved)
	}
	if w.shelved == nil || err != nil {
		return errors.Join(err, w.open("", w.trial.Starter()))
	}
	return nil
}

func (w *work) allow(def *ai.Definition) error {
	if w.visitor != "" {
		return errors.New("this tree is not yours yet: choose Keep it, and then edit it")
	}
	if err := palette.FirstReason(w.trial.Check(def)); err != nil {
		return err
	}
	_, err := trial.Write(w.file)
	return err
}

func (w *work) compile() {
	entry, err := w.trial.Enter(&w.file.Definition)
	w.faults = treefolder.Diagnose(treeName(w.trial), err)
	if err == nil {
		w.entry = entry
	}
}

// takeEdit puts the tree on the shelf, and reports whether it has been edited since the last call.
func (w *work) takeEdit() (edited bool, err error) {
	if w.revision == w.editor.Revision() {
		return false, nil
	}
	w.revision = w.editor.Revision()
	text, err := w.file.Bytes()
	if err != nil {
		return true, fmt.Errorf("that edit was not kept: %w", err)
	}
	w.text, w.shelved = text, text
	w.shelf.Put(treeName(w.trial), text)
	return true, nil
}

// changedElsewhere reports whether another window has changed the tree on show.
func (w *work) changedElsewhere() bool {
	now := w.shelf.Get(treeName(w.trial))
	return w.visitor == "" && now != nil && !bytes.Equal(now, w.shelved)
}

// Kinds lists the one kind that may be edited.
func (w *work) Kinds() []string { return []string{w.trial.KindID()} }

// Editor returns that kind's editor.
func (w *work) Editor(kind string) *edit.Editor {
	if kind != w.trial.KindID() {
		return nil
	}
	return w.editor
}

// Types lists the palette: the staples, and then the rest from the last that was learned, since a phone shows only the first few.
func (w *work) Types(string) []ai.NodeType {
	types := w.trial.Types()
	slices.Reverse(types)
	palette.PutFirst(types, "Sequence", "Chase", "Attack", "When", "Selector", "GoToFlag", "Dodge", "PickBest", "Target", "MoveTo")
	return types
}

// Check returns what keeps the tree from being entered.
func (w *work) Check(string) ai.Diagnostics {
	_, err := w.trial.Enter(&w.file.Definition)
	return treefolder.Diagnose(treeName(w.trial), err)
}

// Apply gives the fight on show the tree, if it compiles.
func (w *work) Apply(string) ai.Diagnostics {
	w.compile()
	if w.faults != nil {
		return w.faults
	}
	return treefolder.Diagnose(treeName(w.trial), w.swap(w.entry.Kind))
}
