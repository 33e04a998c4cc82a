package usertrees

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"example.com/thicket/ai/edit"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/treefolder"
)

// KeepWeights makes edits of all the tuned weights.
func (t *Trees) KeepWeights() error {
	return t.keepWeightsOf(func(*file) bool { return true })
}

// keepWeightsIn is KeepWeights for the kinds that use a file, before something is done to it.
// Weights that cannot be written in stay tuned.
func (t *Trees) keepWeightsIn(name string) {
	_ = t.keepWeightsOf(func(f *file) bool { return f.draft.Sources[name] != nil })
}

func (t *Trees) keepWeightsOf(chosen func(*file) bool) (failed error) {
	for _, kind := range slices.Sorted(maps.Keys(t.roster.enemies)) {
		f := t.roster.enemies[kind]
		if f == nil || !chosen(f) || !t.roster.isTuned(kind) {
			continue
		}
		if err := t.roster.writeWeights(f, f.editor); err != nil {
			failed = errors.Join(failed, fmt.Errorf("the tuned weights of %s are not in its file: %w", kind, err))
			continue
		}
		t.roster.weights.keepOnly(func(other string) bool { return other != kind })
		wasInEditor := f.inEditor
		t.Apply(kind) // any fault was there before
		f.inEditor = wasInEditor
	}
	t.roster.giveWeights()
	return failed
}

// writeWeights writes a kind's tuned weights into its draft, as one step of an editor.
func (r *roster) writeWeights(f *file, editor *edit.Editor) error {
	kind := f.compiled
	if kind == nil || kind != content.KindIn(r.rules, f.id()) {
		return errors.New("mend it first")
	}
	outline := kind.Program.Outline()
	tuned := r.weights.of(kind)
	editor.History().Begin()
	defer editor.History().End()
	for _, i := range slices.Sorted(maps.Keys(tuned)) {
		weighted := kind.WeightedNodes[i]
		for child, weight := range tuned[i] {
			node := outline.Nodes[outline.Nodes[weighted.Node].Children[child]]
			param := outline.Tunables[weighted.Tunables[child]].Param
			text := strconv.FormatFloat(math.Round(weight*100)/100, 'f', -1, 64)
			if err := editor.SetEntry(node.Source, param, text); err != nil {
				return err
			}
		}
	}
	return nil
}

// giveWeights tells the folder what the files would hold with the tuned weights, for it to autosave.
func (r *roster) giveWeights() {
	if r.weightsGiven == r.weights.revision {
		return
	}
	r.weightsGiven = r.weights.revision
	files := treefolder.Files{}
	for _, kind := range r.kinds {
		if r.isTuned(kind) {
			maps.Copy(files, r.filesWithWeights(r.enemies[kind]))
		}
	}
	r.folder.SetTuned(files)
}

// filesWithWeights writes the weights into the draft, and takes them out again.
func (r *roster) filesWithWeights(f *file) treefolder.Files {
	editor := r.newEditor(&f.draft.File.Definition, nil)
	defer editor.History().Undo()
	if r.writeWeights(f, editor) != nil {
		return nil
	}
	files, _ := f.draft.Changes() // a draft that cannot be written has told of it already
	return files
}
