package ai

import (
	"strings"

	"example.com/thicket/ai/internal/script"
)

// A View shows tools an instance as it is now, whatever its agent's type.
// Nodes, keys and tunables are indexes into its [Outline]. Views of one
// instance are equal. The zero View shows nothing, and its methods panic.
type View struct {
	in *state
}

// View returns a view that follows the instance, also across a swap.
func (in *Instance[A]) View() View { return View{&in.state} }

// Outline describes the program that the instance runs.
func (v View) Outline() *Outline { return &v.in.env.program.outline }

// Now returns the instance's clock: the number of times that it has ticked.
func (v View) Now() int64 { return v.in.now }

// Running reports whether a node is on a running branch.
func (v View) Running(node int) bool { return v.running(v.in.env.program.nodes[node]) }

func (v View) running(n *node) bool { return *v.in.mem.bits(n.bits)&running != 0 }

// Current returns the end of the running branch, which is usually a task, or
// -1 if the tree is not running. Under a parallel node the first running child counts.
func (v View) Current() int {
	n := v.in.at
	if !v.running(n) {
		return -1
	}
	for i := 0; i < len(n.children); i++ {
		if child := n.children[i]; v.running(child) {
			n, i = child, -1
		}
	}
	return int(n.index)
}

// Value returns what a key holds.
func (v View) Value(key int) Value { return Value{v.in.load(v.in.env.program.slots[key])} }

// Tunable returns the value that a tunable has for this agent, or 0 if it has none.
func (v View) Tunable(tunable int) float64 {
	return v.in.env.program.bindings[tunable].value(v.in).Float()
}

// Tune overrides a tunable as [Tuning.Set] does, for every instance that shares
// this one's tuning. An instance with none is given its own.
func (v View) Tune(tunable int, value float64) error {
	if p := v.in.env.program; v.in.env.tuning == nil {
		v.in.ownEnv().tuning = &Tuning{program: p, values: make([]script.Value, len(p.bindings))}
	}
	return v.in.env.tuning.Set(tunable, value)
}

// Describe returns a line about a node: its own description, or its parameters.
func (v View) Describe(node int) string {
	if n := v.in.env.program.nodes[node]; n.describe != nil {
		return n.describe(Context{v.in, n})
	}
	var parts []string
	for _, attr := range v.Outline().Nodes[node].Attrs {
		if !strings.HasPrefix(attr.Name, "_") {
			parts = append(parts, attr.Name+" "+attr.Value)
		}
	}
	return strings.Join(parts, ", ")
}
