package usertrees

import (
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// A roster is a folder's files compiled: the enemies that are to run, and the editor of each.
//
// Every change to the folder is followed by reload. After it no draft is stale,
// and each enemy in rules is its file's compiled kind, or if the file is broken,
// a good tree or the shipped one.
type roster struct {
	folder   *treefolder.Folder
	registry *ai.Registry[world.Body]
	types    []ai.NodeType
	ghosts   *edit.Ghosts
	shipped  *world.Rules

	rules *world.Rules
	// files has those in use at the top of the folder, by name.
	files map[string]*file
	// hidden has those of the user's own that a borrowed file stands in for, so that their undo is not lost.
	hidden map[string]hiddenFile
	// good has each of the user's own enemies as it last compiled, by name, and goodLoans each that uses a borrowed file.
	good, goodLoans map[string]*goodTree
	// inherited has, until the next reload, the files that are to stand in for one that arrives broken.
	inherited map[string]treefolder.Files
	// enemies has the files that are enemies, by kind, and kinds lists those with an editor.
	enemies map[string]*file
	kinds   []string
	undo    edit.History
	// reloads counts the changes to the files.
	reloads int

	weights Weights
	// folderTold is the revision at which the folder was last told what is running.
	folderTold int
}

func newRoster(folder *treefolder.Folder, shipped *world.Rules, ghosts *edit.Ghosts) *roster {
	registry := brains.NewRegistry()
	r := &roster{
		folder:    folder,
		registry:  registry,
		types:     append(registry.Types(), statsType()),
		ghosts:    ghosts,
		shipped:   shipped,
		rules:     shipped,
		files:     map[string]*file{},
		hidden:    map[string]hiddenFile{},
		good:      map[string]*goodTree{},
		goodLoans: map[string]*goodTree{},
		inherited: map[string]treefolder.Files{},
	}
	r.reload()
	return r
}

func (r *roster) revision() int { return r.reloads + r.weights.revision }

// commit gives a draft's edits to the folder, and runs them if they are valid.
func (r *roster) commit(f *file) error {
	before := f.compiled
	err := f.draft.Commit()
	f.needsCompiling = true
	r.reload()
	if before != nil && f.compiled != nil {
		r.carryWeights(before, f.compiled)
	}
	return err
}

// A file is one in use, opened and compiled.
type file struct {
	name  string
	draft *treefolder.Draft
	// editor is nil unless the file is an enemy, and could be read.
	editor *edit.Editor
	// found has its faults and warnings.
	found ai.Diagnostics
	// compiled is the last kind that the draft gave, or nil. Its nodes lead back to the draft's.
	compiled *world.Kind
	// inEditor means that the editor has changed it, and so shows its faults itself.
	inEditor bool
	// needsCompiling means that the draft has changed since it was last compiled.
	needsCompiling bool
}

type hiddenFile struct {
	*file
	putUndoBack func()
}

func (f *file) id() string { return content.KindID(f.name) }

func (f *file) isBroken() bool { return f.found.Err() != nil }

func (f *file) runsAsItIs() bool {
	return f.compiled != nil && !f.isBroken() && !f.needsCompiling && !f.draft.Stale()
}

// reload brings the kinds into line with the folder, and returns those that now run in a new version.
func (r *roster) reload() (changed []string) {
	r.reloads++
	names := r.folder.Names()
	before := r.rules
	r.closeAllBut(names)
	r.enemies = map[string]*file{}

	// What already runs has the first claim on the budget.
	var budget content.Budget
	var unsettled []string
	for _, name := range names {
		if f := r.files[name]; f != nil && f.runsAsItIs() {
			budget.Read(f.draft.Sources.Size())
			_ = budget.Admit(&f.draft.File.Definition) // it was admitted when it was compiled
			r.enemies[f.id()] = f
			r.noteGood(f)
		} else {
			unsettled = append(unsettled, name)
		}
	}
	for _, name := range unsettled {
		f := r.open(name, &budget)
		r.settle(f, &budget)
		if f.compiled != nil && !f.isBroken() && f.compiled != content.KindIn(before, f.id()) {
			changed = append(changed, f.id())
		}
	}

	r.kinds = nil
	for _, id := range slices.Sorted(maps.Keys(r.enemies)) {
		if r.enemies[id].editor != nil {
			r.kinds = append(r.kinds, id)
		}
	}
	r.retireKindsWithNoFile()
	clear(r.inherited)
	return changed
}

func (r *roster) closeAllBut(names []string) {
	for name, f := range r.files {
		if !slices.Contains(names, name) {
			f.close()
			delete(r.files, name)
			delete(r.good, name)
			delete(r.goodLoans, name)
			r.dropKind(f)
		}
	}
	maps.DeleteFunc(r.hidden, func(_ string, h hiddenFile) bool { return !h.draft.IsOwn() })
}

func (f *file) close() {
	if f.editor != nil {
		f.editor.Close()
	}
}

// dropKind takes a file's kind out of the rules, before it can stand in the way of another's shared keys.
func (r *roster) dropKind(f *file) {
	if r.enemies[f.id()] == f {
		r.rules = content.WithoutKind(r.rules, f.id())
	}
}

func (r *roster) retireKindsWithNoFile() {
	for _, kind := range r.rules.Kinds {
		if r.enemies[kind.ID] == nil {
			r.rules = content.WithoutKind(r.rules, kind.ID)
		}
	}
	r.weights.keepOnly(func(kind string) bool { return r.enemies[kind] != nil })
}

// open returns a file with a draft that is up to date.
func (r *roster) open(name string, budget *content.Budget) *file {
	old := r.files[name]
	// A draft with no sources was never read, for want of budget.
	if old != nil && old.draft.Sources != nil && !old.draft.Stale() {
		budget.Read(old.draft.Sources.Size())
		return old
	}
	f := r.unhide(name)
	if f == nil {
		f = r.read(name, budget)
	}
	if old != nil && old.editor != nil && old.draft.IsOwn() && f.draft.Borrows() {
		r.hidden[name] = hiddenFile{file: old, putUndoBack: old.editor.SetAside()}
	} else if old != nil {
		old.close()
	}
	r.files[name] = f
	return f
}

func (r *roster) unhide(name string) *file {
	h, ok := r.hidden[name]
	if !ok || h.draft.Stale() {
		return nil
	}
	delete(r.hidden, name)
	h.putUndoBack()
	return h.file
}

func (r *roster) read(name string, budget *content.Budget) *file {
	if err := budget.MayRead(); err != nil {
		return &file{name: name, draft: &treefolder.Draft{Err: err}}
	}
	f := &file{name: name, draft: r.folder.Edit(name)}
	budget.Read(f.draft.Sources.Size())
	if f.draft.File != nil && content.IsEnemy(name, f.draft.File) {
		f.editor = r.newEditor(&f.draft.File.Definition, &r.undo)
	}
	return f
}

// settle runs a file if it is an enemy, or else the best that can stand in for it.
func (r *roster) settle(f *file, budget *content.Budget) {
	earlier := r.enemies[f.id()]
	switch {
	case f.draft.File != nil && f.editor == nil:
		f.found = content.UnreadStats(f.draft.File)
		return
	case earlier != nil:
		f.found = content.Namesake(f.name, earlier.name)
		f.compiled = nil
		return
	}
	r.enemies[f.id()] = f
	f.needsCompiling = false
	var kind *world.Kind
	kind, f.found = r.compile(f.name, f.draft, budget)
	if kind == nil {
		r.fallBack(f, budget)
		return
	}
	// After an edit they are remembered, since an undo may bring their node back.
	if f.compiled == nil {
		r.weights.forgetGone(kind)
	}
	f.compiled = kind
	r.run(kind)
	r.noteGood(f)
}

// compile returns a kind that can join the others, or nil.
func (r *roster) compile(name string, draft *treefolder.Draft, budget *content.Budget) (*world.Kind, ai.Diagnostics) {
	if draft.File == nil {
		return nil, content.Diagnose(name, draft.Err)
	}
	if err := budget.Admit(&draft.File.Definition); err != nil {
		return nil, content.Diagnose(name, err)
	}
	kind, found := content.Compile(r.registry, name, draft.File)
	if kind == nil {
		return nil, found
	}
	if err := content.WithKind(r.rules, kind).Check(); err != nil {
		return nil, append(found, content.Diagnose(name, err)...)
	}
	return kind, found
}

func (r *roster) run(kind *world.Kind) {
	if content.KindIn(r.rules, kind.ID) != kind {
		r.rules = content.WithKind(r.rules, kind)
	}
}
