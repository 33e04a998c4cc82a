package usertrees

import (
	"maps"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// A goodTree is an enemy as it last compiled.
type goodTree struct {
	kind  *world.Kind
	files treefolder.Files
	state goodState
}

// A goodState says whether a later run will find a good tree.
type goodState uint8

const (
	toBeStored goodState = iota
	stored
	failedToStore
)

// goodTreesFor keeps borrowed trees apart, so that none ever stands in for the user's own.
func (r *roster) goodTreesFor(f *file) map[string]*goodTree {
	if f.Draft.Borrows() {
		return r.goodLoans
	}
	delete(r.goodLoans, f.Name)
	return r.good
}

// noteGood comes after a file has compiled.
func (r *roster) noteGood(f *file, kind *world.Kind) {
	good := r.goodTreesFor(f)
	if good[f.Name] == nil || good[f.Name].kind != kind {
		good[f.Name] = &goodTree{kind: kind, files: maps.Clone(f.Draft.Sources)}
	}
}

// storeGoodTrees reports no failure, since nothing is wrong until a file is broken. Then [Status] tells.
func (r *roster) storeGoodTrees() {
	for name, good := range r.good {
		if good.state != toBeStored {
			continue
		}
		good.state = stored
		if r.folder.SetLastGood(name, good.files) != nil {
			good.state = failedToStore
		}
	}
}

// storeStandIns comes before a file is saved, since another run may have stored what it last compiled.
func (r *roster) storeStandIns(name string) {
	for user, good := range r.good {
		if f := r.build.Files[user]; f != nil && isBroken(f) && f.Draft.Sources[name] != nil {
			good.state = toBeStored
		}
	}
	r.storeGoodTrees()
}

// standIn returns the good tree that runs in place of a broken file, or nil.
func (r *roster) standIn(name string) *goodTree {
	f := r.build.Files[name]
	if f == nil || !isBroken(f) {
		return nil
	}
	for _, good := range []*goodTree{r.goodLoans[name], r.good[name]} {
		if good != nil && good.kind == content.KindIn(r.rules, kindID(f)) {
			return good
		}
	}
	return nil
}

// fallBack finds something to run for a broken file: the last good tree, or else the shipped one.
func (r *roster) fallBack(f *file, budget *content.Budget) {
	good := r.goodTreesFor(f)
	if inherited := r.compileGood(f.Name, r.inherited[f.Name], budget); inherited != nil {
		good[f.Name] = inherited
	}
	if r.good[f.Name] == nil {
		if earlier := r.compileGood(f.Name, r.folder.LastGood(f.Name), budget); earlier != nil {
			earlier.state = stored
			r.good[f.Name] = earlier
		}
	}
	for _, candidate := range []*goodTree{good[f.Name], r.good[f.Name], {kind: content.KindIn(r.shipped, kindID(f))}} {
		if candidate != nil && candidate.kind != nil && content.WithKind(r.rules, candidate.kind).Check() == nil {
			r.run(candidate.kind)
			return
		}
	}
	if !r.folder.IsShipped(f.Name) && content.KindIn(r.rules, kindID(f)) != nil {
		r.rules = content.WithoutKind(r.rules, kindID(f))
	}
}

// compileGood returns nil if there are no files, or they no longer compile.
func (r *roster) compileGood(name string, files treefolder.Files, budget *content.Budget) *goodTree {
	if files == nil || budget.MayRead() != nil {
		return nil
	}
	budget.Read(files.Size())
	file, _, err := treefolder.Reader(files.Read).Load(name)
	if err != nil {
		return nil
	}
	kind, _ := r.compile(name, &treefolder.Draft{File: file}, budget)
	if kind == nil {
		return nil
	}
	return &goodTree{kind: kind, files: files}
}

// passOnStandIn has what runs for a broken file run for its copy too, from the next reload.
func (r *roster) passOnStandIn(from, to string) {
	if good := r.standIn(from); good != nil {
		files := maps.Clone(good.files)
		delete(files, from)
		files[to] = good.files[from]
		r.inherited[to] = files
	}
}
