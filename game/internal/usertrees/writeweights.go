package usertrees

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// This file writes tuned weights into the trees.

// WriteWeights makes edits of all the tuned weights.
func (t *Trees) WriteWeights() error {
	return t.roster.writeWeightsOf(func(*file) bool { return true })
}

// CanWriteWeights is false of a kind that runs a stand-in, whose nodes are in no file.
func (t *Trees) CanWriteWeights(kind string) bool {
	f := t.roster.enemies[kind]
	return f != nil && t.roster.runsOwnNodes(f)
}

func (r *roster) runsOwnNodes(f *file) bool {
	return f.Compiled != nil && f.Compiled == content.KindIn(r.rules, kindID(f))
}

// writeWeightsIn is for the kinds that use a file, before something is done to it.
// Weights that cannot be written in stay tuned.
func (r *roster) writeWeightsIn(name string) {
	_ = r.writeWeightsOf(func(f *file) bool { return f.Draft.Sources[name] != nil })
}

func (r *roster) writeWeightsOf(chosen func(*file) bool) (failed error) {
	tuned := slices.DeleteFunc(slices.Sorted(maps.Keys(r.enemies)), func(kind string) bool {
		return !chosen(r.enemies[kind]) || !r.isTuned(kind)
	})
	for _, kind := range tuned {
		if err := r.writeWeights(kind); err != nil {
			failed = errors.Join(failed, fmt.Errorf("the tuned weights of %s are not in its file: %w", kind, err))
		}
	}
	r.tellFolder()
	return failed
}

func (r *roster) writeWeights(kind string) error {
	f := r.enemies[kind]
	switch {
	case !r.isTuned(kind):
		return errors.New("another enemy has tuned the same node, in a file that both include")
	case !r.runsOwnNodes(f):
		return errors.New("mend it first")
	}
	if err := setEntries(f.Editor, f.Compiled, r.weights.of(f.Compiled)); err != nil {
		return err
	}
	r.weights.keepOnly(func(other string) bool { return other != kind })
	return r.commit(f)
}

// childrenOf returns a weighted node's children in the definition that it was compiled from.
func childrenOf(kind *world.Kind, weighted int) []*ai.Node {
	nodes := kind.Program.Outline().Nodes
	var children []*ai.Node
	for _, child := range nodes[kind.WeightedNodes[weighted].Node].Children {
		children = append(children, nodes[child].Source)
	}
	return children
}

// weightsParam names the parameter that holds a node's weights.
func weightsParam(kind *world.Kind, weighted int) string {
	return kind.Program.Outline().Tunables[kind.WeightedNodes[weighted].Tunables[0]].Param
}

func weightText(weight float64) string {
	return strconv.FormatFloat(math.Round(weight*100)/100, 'f', -1, 64)
}

// setEntries writes weights, by weighted node, into the definition that a kind was compiled from, as one step.
func setEntries(editor *edit.Editor, kind *world.Kind, tuned map[int][]float64) error {
	editor.History().Begin()
	defer editor.History().End()
	for _, weighted := range slices.Sorted(maps.Keys(tuned)) {
		for i, child := range childrenOf(kind, weighted) {
			if err := editor.SetEntry(child, weightsParam(kind, weighted), weightText(tuned[weighted][i])); err != nil {
				return err
			}
		}
	}
	return nil
}

// carryWeights keeps tuned weights across an edit that changes their node's
// name, but not the weights as written: a child renamed, moved, added or deleted.
func (r *roster) carryWeights(before, after *world.Kind) {
	names := NodeNames(after)
	for weighted, weights := range r.weights.of(before) {
		source := before.Program.Outline().Nodes[before.WeightedNodes[weighted].Node].Source
		now := slices.IndexFunc(after.WeightedNodes, func(w world.WeightedNode) bool {
			return after.Program.Outline().Nodes[w.Node].Source == source
		})
		if now < 0 || r.weights.Get(names[now]) != nil {
			continue
		}
		if carried, ok := carriedWeights(writtenWeights(before, weighted), weights, writtenWeights(after, now)); ok {
			r.weights.Set(names[now], carried)
		}
	}
}

// A writtenWeight is one child of a weighted node, with its weight as the file has it.
type writtenWeight struct {
	child  *ai.Node
	number float64
	key    string
}

func writtenWeights(kind *world.Kind, weighted int) []writtenWeight {
	untuned, err := kind.Program.NewInstance(ai.Options{})
	if err != nil {
		return nil // only a tuning or a group can be refused
	}
	var written []writtenWeight
	for i, child := range childrenOf(kind, weighted) {
		tunable := kind.WeightedNodes[weighted].Tunables[i]
		written = append(written, writtenWeight{child: child, number: untuned.View().Tunable(tunable), key: kind.Program.Outline().Tunables[tunable].Key})
	}
	return written
}

// carriedWeights gives a new child its written weight. It fails if the edit was to a weight, which then wins.
func carriedWeights(before []writtenWeight, tuned []float64, after []writtenWeight) (carried []float64, ok bool) {
	for _, now := range after {
		was := slices.IndexFunc(before, func(w writtenWeight) bool { return w.child == now.child })
		switch {
		case was < 0:
			carried = append(carried, now.number)
		case before[was] == now:
			carried = append(carried, tuned[was])
		default:
			return nil, false
		}
	}
	return carried, carried != nil
}

// tellFolder gives the folder what is running, for it to autosave.
func (r *roster) tellFolder() {
	if r.folderTold == r.revision() {
		return
	}
	r.folderTold = r.revision()
	running := treefolder.Running{Tuned: treefolder.Files{}, LastGood: map[string]treefolder.Files{}}
	for _, kind := range slices.Sorted(maps.Keys(r.enemies)) {
		f := r.enemies[kind]
		if good := r.standIn(f.Name); good != nil {
			running.LastGood[f.Name] = good.files
		}
		for name, data := range r.filesWithWeights(f) {
			running.Tuned[name] = mergeElements(f.Draft.Sources[name], running.Tuned[name], data)
		}
	}
	r.folder.SetRunning(running)
}

// filesWithWeights writes the weights into the draft, and takes them out again.
func (r *roster) filesWithWeights(f *file) treefolder.Files {
	if !r.runsOwnNodes(f) || !r.isTuned(kindID(f)) {
		return nil
	}
	editor := r.newEditor(&f.Draft.File.Definition, nil)
	defer editor.History().Undo()
	if setEntries(editor, f.Compiled, r.weights.of(f.Compiled)) != nil {
		return nil
	}
	files, _ := f.Draft.Changes() // a draft that cannot be written has told of it already
	return files
}

// mergeElements joins the weights that two enemies have tuned in a file that both include. Where they clash, the second wins.
func mergeElements(original, first, second []byte) []byte {
	tagStart := []byte("<")
	was := bytes.Split(original, tagStart)
	merged := bytes.Split(first, tagStart)
	theirs := bytes.Split(second, tagStart)
	if first == nil || len(merged) != len(was) || len(theirs) != len(was) {
		return second
	}
	for i := range was {
		if !bytes.Equal(theirs[i], was[i]) {
			merged[i] = theirs[i]
		}
	}
	return bytes.Join(merged, tagStart)
}
