package treefolder

import (
	"errors"
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
)

// A Build keeps some of a folder's files open for editing, and compiled, each
// into a T. Call [Build.Update] after every change to the folder.
type Build[T any] struct {
	// Files has the open files, by name. Only Update may change it.
	Files map[string]*Built[T]

	folder    *Folder
	newEditor func(name string, file *treefile.File) *edit.Editor
	// hidden has those of the user's own files that a borrowed one stands in for, so that their undo is not lost.
	hidden map[string]hiddenFile[T]
}

// A Built is one open file. Another takes its place when anything but its editor changes it, or a file that it includes.
type Built[T any] struct {
	Name  string
	Draft *Draft
	// Editor is nil if the file could not be read, or is not for editing.
	Editor *edit.Editor
	// Compiled is the last that the draft has given, or nil. An edit that breaks the file leaves it as it was.
	Compiled *T
	// Found has the draft's faults and warnings.
	Found ai.Diagnostics

	// needsCompiling means that the draft has changed since it was last compiled.
	needsCompiling bool
}

type hiddenFile[T any] struct {
	*Built[T]
	putUndoBack func()
}

// NewBuild returns a build with no files. newEditor may return nil.
func NewBuild[T any](folder *Folder, newEditor func(name string, file *treefile.File) *edit.Editor) *Build[T] {
	return &Build[T]{Files: map[string]*Built[T]{}, folder: folder, newEditor: newEditor, hidden: map[string]hiddenFile[T]{}}
}

// Steps are what [Build.Update] calls, in this order. Only Compile is needed.
type Steps[T any] struct {
	// Closed is told of each file that is no longer wanted.
	Closed func(*Built[T])
	// Kept is told of each that has compiled, and has not changed since.
	Kept func(*Built[T])
	// MayRead is asked before a file is read. Its error becomes the draft's.
	MayRead func() error
	// Compile is given each of the other files, even one that could not be read. It returns nil if there are faults.
	Compile func(*Built[T]) (*T, ai.Diagnostics)
}

// Update brings the build into line with the named files of the folder, and returns those that have compiled anew.
func (b *Build[T]) Update(names []string, steps Steps[T]) (renewed []*Built[T]) {
	b.closeAllBut(names, steps.Closed)
	var due []string
	for _, name := range names {
		switch f := b.Files[name]; {
		case f == nil || !f.isUpToDate():
			due = append(due, name)
		case steps.Kept != nil:
			steps.Kept(f)
		}
	}
	for _, name := range due {
		f := b.open(name, steps.MayRead)
		var compiled *T
		compiled, f.Found = steps.Compile(f)
		f.needsCompiling = compiled == nil
		if compiled != nil {
			f.Compiled = compiled
			renewed = append(renewed, f)
		}
	}
	return renewed
}

func (b *Build[T]) closeAllBut(names []string, closed func(*Built[T])) {
	for name, f := range b.Files {
		if slices.Contains(names, name) {
			continue
		}
		f.close()
		delete(b.Files, name)
		if closed != nil {
			closed(f)
		}
	}
	maps.DeleteFunc(b.hidden, func(_ string, h hiddenFile[T]) bool { return !h.Draft.isOwn() })
}

// open returns a file with a draft that is not stale.
func (b *Build[T]) open(name string, mayRead func() error) *Built[T] {
	old := b.Files[name]
	// A draft with no sources was never read.
	if old != nil && old.Draft.Sources != nil && !old.Draft.stale() {
		return old
	}
	f := b.unhide(name)
	if f == nil {
		f = b.read(name, mayRead)
	}
	if old != nil && old.Editor != nil && old.Draft.isOwn() && f.Draft.Borrows() {
		b.hidden[name] = hiddenFile[T]{Built: old, putUndoBack: old.Editor.SetAside()}
	} else if old != nil {
		old.close()
	}
	b.Files[name] = f
	return f
}

func (b *Build[T]) unhide(name string) *Built[T] {
	h, ok := b.hidden[name]
	if !ok || h.Draft.stale() {
		return nil
	}
	delete(b.hidden, name)
	h.putUndoBack()
	return h.Built
}

func (b *Build[T]) read(name string, mayRead func() error) *Built[T] {
	if mayRead != nil {
		if err := mayRead(); err != nil {
			return &Built[T]{Name: name, Draft: &Draft{Err: err}}
		}
	}
	f := &Built[T]{Name: name, Draft: b.folder.openDraft(name)}
	if f.Draft.File != nil {
		f.Editor = b.newEditor(name, f.Draft.File)
	}
	return f
}

// Commit gives the editor's changes, valid or not, to the folder. The next
// update compiles them, and every file that includes one which they touch.
// It does nothing if the folder has changed under the editor.
func (f *Built[T]) Commit() error {
	if f.Editor == nil || f.Draft.stale() {
		return nil
	}
	f.needsCompiling = true
	return f.Draft.commit()
}

func (f *Built[T]) isUpToDate() bool { return !f.needsCompiling && !f.Draft.stale() }

func (f *Built[T]) close() {
	if f.Editor != nil {
		f.Editor.Close()
	}
}

// Diagnose returns an error, which may be nil, as diagnostics that all name a file.
func Diagnose(name string, err error) ai.Diagnostics {
	found, ok := errors.AsType[ai.Diagnostics](err)
	if !ok && err != nil {
		found = ai.Diagnostics{{Message: err.Error()}}
	}
	found = slices.Clone(found)
	for i := range found {
		if found[i].Pos.File == "" {
			found[i].Pos.File = name
		}
	}
	return found
}
