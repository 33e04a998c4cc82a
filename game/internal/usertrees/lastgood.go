package usertrees

import (
	"maps"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/treefolder"
	"example.com/thicket/game/internal/world"
)

// A goodTree is one of the user's own enemies as it last compiled.
type goodTree struct {
	kind  *world.Kind
	files treefolder.Files
	// tried means that it has been given to the folder, and stored that a later run will find it.
	tried, stored bool
}

// noteGood comes after a file has compiled.
func (r *roster) noteGood(f *file) {
	if good := r.good[f.name]; f.draft.Borrows() || good != nil && good.kind == f.compiled {
		return
	}
	r.good[f.name] = &goodTree{kind: f.compiled, files: maps.Clone(f.draft.Sources)}
}

// storeGoodTrees reports no failure, since nothing is wrong until a file is broken. Then [Status] tells.
func (r *roster) storeGoodTrees() {
	for name, good := range r.good {
		if !good.tried {
			good.tried = true
			good.stored = r.folder.SetLastGood(name, good.files) == nil
		}
	}
}

// fallBack finds something to run for a broken file: the last good tree, or else the shipped one.
func (r *roster) fallBack(f *file, budget *content.Budget) {
	if f.draft.Borrows() {
		return // what was running before the loan runs on
	}
	if r.good[f.name] == nil {
		r.readGoodTree(f.name, budget)
	}
	candidates := []*world.Kind{content.KindIn(r.shipped, f.id())}
	if good := r.good[f.name]; good != nil {
		candidates = append([]*world.Kind{good.kind}, candidates...)
	}
	for _, kind := range candidates {
		if kind != nil && content.WithKind(r.rules, kind).Check() == nil {
			r.run(kind)
			return
		}
	}
	if !r.folder.IsShipped(f.name) && content.KindIn(r.rules, f.id()) != nil {
		r.rules = content.WithoutKind(r.rules, f.id())
	}
}

func (r *roster) readGoodTree(name string, budget *content.Budget) {
	files := r.folder.LastGood(name)
	if files == nil || budget.MayRead() != nil {
		return
	}
	budget.Read(files.Size())
	file, _, err := treefolder.Reader(files.Read).Load(name)
	if err != nil {
		return
	}
	if kind, _ := r.compile(name, &treefolder.Draft{File: file}, budget); kind != nil {
		r.good[name] = &goodTree{kind: kind, files: files, tried: true, stored: true}
	}
}

// forgetGoodTree keeps a deleted enemy from standing in for a later one of its name.
func (r *roster) forgetGoodTree(name string) {
	delete(r.good, name)
	_ = r.folder.SetLastGood(name, nil) // if it stays, it is still a tree of that name that compiled
}

// moveGoodTree keeps an enemy running that is renamed while it is broken.
func (r *roster) moveGoodTree(from, to string) {
	if good := r.good[from]; good != nil {
		files := maps.Clone(good.files)
		files[to] = files[from]
		delete(files, from)
		_ = r.folder.SetLastGood(to, files) // without it, the status says that nothing runs
	}
	r.forgetGoodTree(from)
}
