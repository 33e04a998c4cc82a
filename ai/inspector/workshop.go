package inspector

import (
	"errors"
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
)

// A Workshop holds the definitions that the inspector may edit. Editors that
// share one [edit.History], to which the game may add its own actions, have one
// undo stack.
type Workshop interface {
	// Kinds lists the kinds, with living agents or without. It is asked in every tick.
	Kinds() []string
	// Editor returns a kind's editor, or nil if it cannot be edited. It is the
	// same in every tick until the game replaces the definition, as in a reload.
	Editor(kind string) *edit.Editor
	// Types lists the node types that a kind may use.
	Types(kind string) []ai.NodeType
	// Check compiles a kind's definition as it is now, and returns its faults
	// and warnings. It is asked as an expression is typed, and changes nothing.
	Check(kind string) ai.Diagnostics
	// Apply is Check, and unless there are faults also swaps every agent of the
	// kind to the new program, by the end of the next step. It is called whenever
	// an editor's revision has changed, and again when play resumes from before that.
	// Compile the editor's own definition, not a copy, so that nodes can be matched.
	Apply(kind string) ai.Diagnostics
}

// NewWorkshop returns a workshop for definitions, by kind, that one registry
// compiles. They have the default ghosts and one undo stack. After each valid
// edit, swap must move that kind's agents to the program.
func NewWorkshop[A any](
	r *ai.Registry[A],
	definitions map[string]*ai.Definition,
	swap func(kind string, p *ai.Program[A]) error,
) Workshop {
	w := &workshop[A]{
		registry: r,
		swap:     swap,
		kinds:    slices.Sorted(maps.Keys(definitions)),
		editors:  map[string]*edit.Editor{},
	}
	options := edit.Options{Types: r.Types(), Language: r, Ghosts: edit.DefaultGhosts(), History: &edit.History{}}
	for kind, def := range definitions {
		w.editors[kind] = edit.New(def, options)
	}
	return w
}

type workshop[A any] struct {
	registry *ai.Registry[A]
	swap     func(string, *ai.Program[A]) error
	kinds    []string
	editors  map[string]*edit.Editor
}

func (w *workshop[A]) Kinds() []string { return w.kinds }

func (w *workshop[A]) Editor(kind string) *edit.Editor { return w.editors[kind] }

func (w *workshop[A]) Types(string) []ai.NodeType { return w.registry.Types() }

func (w *workshop[A]) Check(kind string) ai.Diagnostics { return w.compile(kind, false) }

func (w *workshop[A]) Apply(kind string) ai.Diagnostics { return w.compile(kind, true) }

func (w *workshop[A]) compile(kind string, swap bool) (faults ai.Diagnostics) {
	p, err := w.registry.Compile(w.editors[kind].Definition())
	if err == nil && swap {
		err = w.swap(kind, p)
	}
	switch {
	case err == nil:
		return p.Warnings()
	case errors.As(err, &faults):
		return faults
	}
	return ai.Diagnostics{{Message: err.Error()}}
}
