package usertrees

import (
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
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
	// build has the files in use at the top of the folder.
	build *treefolder.Build[world.Kind]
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
		good:      map[string]*goodTree{},
		goodLoans: map[string]*goodTree{},
		inherited: map[string]treefolder.Files{},
	}
	r.build = treefolder.NewBuild[world.Kind](folder, r.editorIfEnemy)
	r.reload()
	return r
}

func (r *roster) revision() int { return r.reloads + r.weights.revision }

// commit gives a draft's edits to the folder, and runs them if they are valid.
func (r *roster) commit(f *file) error {
	before := f.Compiled
	err := f.Commit()
	r.reload()
	if before != nil && f.Compiled != nil {
		r.carryWeights(before, f.Compiled)
	}
	return err
}

// A file is one in use. Only an enemy has an editor, and the nodes of its compiled kind lead back to the editor's.
type file = treefolder.Built[world.Kind]

func kindID(f *file) string { return content.KindID(f.Name) }

func isBroken(f *file) bool { return f.Found.Err() != nil }

// reload brings the kinds into line with the folder, and returns those that now run in a new version.
func (r *roster) reload() (changed []string) {
	r.reloads++
	enemiesBefore := r.enemies
	r.enemies = map[string]*file{}
	var budget content.Budget
	renewed := r.build.Update(r.folder.Names(), treefolder.Steps[world.Kind]{
		Closed:  func(f *file) { r.forget(f, enemiesBefore[kindID(f)] == f) },
		Kept:    func(f *file) { r.runOn(f, &budget) },
		MayRead: budget.MayRead,
		Compile: func(f *file) (*world.Kind, ai.Diagnostics) { return r.settle(f, &budget) },
	})
	for _, f := range renewed {
		changed = append(changed, kindID(f))
	}

	r.kinds = nil
	for _, id := range slices.Sorted(maps.Keys(r.enemies)) {
		if r.enemies[id].Editor != nil {
			r.kinds = append(r.kinds, id)
		}
	}
	r.retireKindsWithNoFile()
	clear(r.inherited)
	return changed
}

// forget takes a file's kind out of the rules, before it can stand in the way of another's shared keys.
func (r *roster) forget(f *file, wasEnemy bool) {
	delete(r.good, f.Name)
	delete(r.goodLoans, f.Name)
	if wasEnemy {
		r.rules = content.WithoutKind(r.rules, kindID(f))
	}
}

// runOn gives an enemy that has not changed the first claim on the budget.
func (r *roster) runOn(f *file, budget *content.Budget) {
	budget.Read(f.Draft.Sources.Size())
	_ = budget.Admit(&f.Draft.File.Definition) // it was admitted when it was compiled
	r.enemies[kindID(f)] = f
	r.noteGood(f, f.Compiled)
}

func (r *roster) retireKindsWithNoFile() {
	for _, kind := range r.rules.Kinds {
		if r.enemies[kind.ID] == nil {
			r.rules = content.WithoutKind(r.rules, kind.ID)
		}
	}
	r.weights.keepOnly(func(kind string) bool { return r.enemies[kind] != nil })
}

func (r *roster) editorIfEnemy(name string, parsed *treefile.File) *edit.Editor {
	if !content.IsEnemy(name, parsed) {
		return nil
	}
	return r.newEditor(&parsed.Definition, &r.undo)
}

// settle runs a file if it is an enemy, and returns its kind. For a broken one it runs the best stand-in, and returns nil.
func (r *roster) settle(f *file, budget *content.Budget) (*world.Kind, ai.Diagnostics) {
	budget.Read(f.Draft.Sources.Size())
	earlier := r.enemies[kindID(f)]
	switch {
	case f.Draft.File != nil && f.Editor == nil:
		return nil, content.UnreadStats(f.Draft.File)
	case earlier != nil:
		return nil, content.Namesake(f.Name, earlier.Name)
	}
	r.enemies[kindID(f)] = f
	kind, found := r.compile(f.Name, f.Draft, budget)
	if kind == nil {
		r.fallBack(f, budget)
		return nil, found
	}
	// After an edit they are remembered, since an undo may bring their node back.
	if f.Compiled == nil {
		r.weights.forgetGone(kind)
	}
	r.run(kind)
	r.noteGood(f, kind)
	return kind, found
}

// compile returns a kind that can join the others, or nil.
func (r *roster) compile(name string, draft *treefolder.Draft, budget *content.Budget) (*world.Kind, ai.Diagnostics) {
	if draft.File == nil {
		return nil, treefolder.Diagnose(name, draft.Err)
	}
	if err := budget.Admit(&draft.File.Definition); err != nil {
		return nil, treefolder.Diagnose(name, err)
	}
	kind, found := content.Compile(r.registry, name, draft.File)
	if kind == nil {
		return nil, found
	}
	if err := content.WithKind(r.rules, kind).Check(); err != nil {
		return nil, append(found, treefolder.Diagnose(name, err)...)
	}
	return kind, found
}

func (r *roster) run(kind *world.Kind) {
	if content.KindIn(r.rules, kind.ID) != kind {
		r.rules = content.WithKind(r.rules, kind)
	}
}
