// Package trial holds the puzzles that are won by writing or mending a tree. Each
// is one file in assets/trials, which docs/trials.md describes. A tree that a trial
// allows becomes an [Entry], which is judged on ten seeds.
package trial

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/assets"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/palette"
	"example.com/thicket/game/internal/world"
)

// A Kind is what a trial asks of the player.
type Kind string

// The kinds.
const (
	Build    Kind = "build"    // write an ally's mind
	Mend     Kind = "mend"     // find and fix an enemy's bug
	Sabotage Kind = "sabotage" // undo an enemy in an edit or two
)

// A Trial is one puzzle. It never changes.
type Trial struct {
	ID, Title string
	Kind      Kind
	// Brief sets the scene, and Goal says what counts as a win.
	Brief, Goal string
	// Lesson is the ID of the lesson that it follows on from, or empty.
	Lesson string
	// Hints are to be shown one at a time, and then the solution.
	Hints []string
	// Moral is the idea, for after a win.
	Moral string
	Par   Par
	// Clock is the ticks after which a fight is lost.
	Clock int
	// MostEdits is how many a Sabotage allows. It is 0 for the other kinds.
	MostEdits int

	// mind is the file that the player edits, but for its nodes.
	mind              creature
	starter, solution string
	passes, failures  []attempt
	// editable is what a Sabotage lets be changed: "order", and the names of parameters.
	editable []string
	palette  palette.Palette
	// newNodes are those that no earlier trial's palette had.
	newNodes []string
	scene    scene
}

// Par is what earns the second and the third star.
type Par struct {
	Nodes int
	// Ticks is for the mean of the seeds.
	Ticks int
}

// All returns the trials, in order.
func All() ([]*Trial, error) {
	folder, _ := fs.Sub(assets.Files(), "trials") // it fails only for a path that is not valid
	return Load(folder)
}

// Load reads the trials of a folder, in the order of their names.
func Load(folder fs.FS) ([]*Trial, error) {
	names, _ := fs.Glob(folder, "*.xml") // it fails only for a pattern that is not valid
	var trials []*Trial
	var met []string // the nodes of every palette so far
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		t, err := parse(name, data, met)
		if err == nil && Find(trials, t.ID) != nil {
			err = errors.New("an earlier trial has the same name")
		}
		if err != nil {
			return nil, fmt.Errorf("the trial %s: %w", name, err)
		}
		met = append(met, t.newNodes...)
		trials = append(trials, t)
	}
	return trials, nil
}

// Find returns the trial with an ID, or nil.
func Find(trials []*Trial, id string) *Trial {
	if i := slices.IndexFunc(trials, func(t *Trial) bool { return t.ID == id }); i >= 0 {
		return trials[i]
	}
	return nil
}

// Starter returns the tree file that the player begins with.
func (t *Trial) Starter() []byte { return t.mind.file(t.starter) }

// Solution returns a tree file that passes at par.
func (t *Trial) Solution() []byte { return t.mind.file(t.solution) }

// KindID returns the ID of the kind whose tree the player edits.
func (t *Trial) KindID() string { return t.mind.ID }

// Types describes the nodes of its palette. A Sabotage has none to add, so there it describes them all.
func (t *Trial) Types() []ai.NodeType {
	if t.Kind == Sabotage {
		return t.Language().Types()
	}
	return t.palette.Types()
}

// NewTypes names those of them that no earlier trial had.
func (t *Trial) NewTypes() []string { return slices.Clone(t.newNodes) }

// Language returns the registry that its trees are compiled with, for an editor.
func (*Trial) Language() *ai.Registry[world.Body] { return brains.NewRegistry() }

// Companion reports whether a mind that is written for it can join the player.
func (t *Trial) Companion() bool { return t.Kind == Build }
