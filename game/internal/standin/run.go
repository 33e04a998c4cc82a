package standin

import (
	"errors"
	"fmt"

	"example.com/thicket/ai"
)

// A Run is one agent's run of a [Tree]. Its node numbers are those of its
// instance's view, which change when a tree is plugged in.
type Run struct {
	// Instance is for tracing and viewing. Tick it with the run as its agent.
	Instance *ai.Instance[Run]

	tree *Tree
	// results were set for the nodes of resultsFor.
	results    map[int]ai.Status
	resultsFor *ai.Outline
}

// NewRun returns a run that has not yet ticked, in which every stand-in succeeds.
func (t *Tree) NewRun(seed uint64) (*Run, error) {
	in, err := t.Program.NewInstance(ai.Options{Seed: seed})
	if err != nil {
		return nil, err
	}
	return &Run{Instance: in, tree: t}, nil
}

// Tick runs one tick, and returns the root's answer.
func (r *Run) Tick() ai.Status { return r.Instance.Tick(r) }

func (r *Run) outline() *ai.Outline { return r.Instance.View().Outline() }

// IsStandIn reports whether the user sets a node's result.
func (r *Run) IsStandIn(node int) bool { return r.tree.roleIn(r.outline(), node) == StandIn }

// Result returns what a stand-in answers, or 0 for any other node.
func (r *Run) Result(node int) ai.Status {
	result, isSet := r.results[node]
	switch {
	case !r.IsStandIn(node):
		return 0
	case !isSet || r.resultsFor != r.outline():
		return ai.Success
	}
	return result
}

// SetResult sets what a stand-in answers from the next tick on, until a slot is plugged.
func (r *Run) SetResult(node int, result ai.Status) error {
	outline := r.outline()
	if node < 0 || node >= len(outline.Nodes) {
		return fmt.Errorf("there is no node %d", node)
	}
	switch info := outline.Nodes[node]; {
	case !r.IsStandIn(node):
		return fmt.Errorf("%s is not a stand-in", info.Label())
	case result == ai.Running && info.Kind == ai.KindCondition:
		return fmt.Errorf("%s is a condition, which cannot be running", info.Label())
	case result != ai.Running && result != ai.Success && result != ai.Failure:
		return errors.New("a result is running, success or failure")
	}
	if r.resultsFor != outline {
		r.results = map[int]ai.Status{}
		r.resultsFor = outline
	}
	r.results[node] = result
	return nil
}
