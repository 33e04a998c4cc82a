// Package standin checks and runs anyone's tree file, whatever nodes it uses.
//
// A leaf of an unknown type becomes a stand-in, whose result the user sets. An
// unknown composite or decorator keeps its place and its children, but is not
// runnable: it fails. Undeclared keys and missing subtrees are warnings.
package standin

import (
	"errors"
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// Options says how to treat the types that are not built in.
type Options struct {
	// Host lists types that cannot run here but are no surprise, such as the
	// game's. They get no warning. Its services let their child run, and its
	// composites that draw by weight do so as their traits say.
	Host []ai.NodeType
	// As runs the types that it names as built-in ones, such as a RecoveryNode as a Fallback.
	As map[string]string
}

// A Role says how a node of a [Tree] runs.
type Role uint8

// The roles.
const (
	Real Role = iota
	StandIn
	NotRunnable
)

// A Tree is a file's main tree, compiled.
type Tree struct {
	Program *ai.Program[Run]
	// Warnings are the file's, the stand-ins' and the compiler's.
	Warnings ai.Diagnostics

	roles   []Role // by node
	numbers []int  // by node: a stand-in's index into a run's results
}

// Compile compiles the main tree of what [treefile.Load] or [treefile.Parse]
// returned, and leaves the file as it is. The error is an [ai.Diagnostics].
func Compile(file *treefile.File, readErr error, options Options) (*Tree, error) {
	faults := ReadFaults(file, readErr, true)
	if file == nil {
		return nil, faults
	}
	registry := ai.NewRegistry[Run]()
	a := adapt(registry, file, options, func(r *Run, standIn int) ai.Status { return r.results[standIn] })
	program, err := registry.Compile(a.def)
	faults = InOrder(faults, a.warnings, compileFaults(file, program, err))
	if faults.Err() != nil {
		return nil, faults
	}
	t := &Tree{Program: program, Warnings: faults}
	// Nodes are set up in the outline's order, which is how each stand-in got its number.
	standIns := 0
	for _, node := range program.Outline().Nodes {
		t.roles = append(t.roles, a.roles[node.Type])
		t.numbers = append(t.numbers, standIns)
		if a.roles[node.Type] == StandIn {
			standIns++
		}
	}
	return t, nil
}

// Role returns the role of a node of the program's outline.
func (t *Tree) Role(node int) Role {
	if node < 0 || node >= len(t.roles) {
		return Real
	}
	return t.roles[node]
}

// A Run is one agent's run of a [Tree].
type Run struct {
	// Instance is for tracing and viewing. Tick it through the run.
	Instance *ai.Instance[Run]

	tree    *Tree
	results []ai.Status
}

// NewRun returns a run that has not yet ticked, in which every stand-in succeeds.
func (t *Tree) NewRun(seed uint64) (*Run, error) {
	in, err := t.Program.NewInstance(ai.Options{Seed: seed})
	if err != nil {
		return nil, err
	}
	r := &Run{Instance: in, tree: t}
	for _, role := range t.roles {
		if role == StandIn {
			r.results = append(r.results, ai.Success)
		}
	}
	return r, nil
}

// Tick runs one tick, and returns the root's answer.
func (r *Run) Tick() ai.Status { return r.Instance.Tick(r) }

// Result returns what a stand-in answers, or 0 for any other node.
func (r *Run) Result(node int) ai.Status {
	if r.tree.Role(node) != StandIn {
		return 0
	}
	return r.results[r.tree.numbers[node]]
}

// SetResult sets what a stand-in answers from the next tick on.
func (r *Run) SetResult(node int, result ai.Status) error {
	if node < 0 || node >= len(r.tree.roles) {
		return fmt.Errorf("there is no node %d", node)
	}
	switch info := r.tree.Program.Outline().Nodes[node]; {
	case r.tree.roles[node] != StandIn:
		return fmt.Errorf("%s is not a stand-in", info.Label())
	case result == ai.Running && info.Kind == ai.KindCondition:
		return fmt.Errorf("%s is a condition, which cannot be running", info.Label())
	case result != ai.Running && result != ai.Success && result != ai.Failure:
		return errors.New("a result is running, success or failure")
	}
	r.results[r.tree.numbers[node]] = result
	return nil
}
