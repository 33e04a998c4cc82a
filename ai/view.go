package ai

import "strings"

// A View shows tools an instance as it is now, whatever its agent's type.
// Nodes, keys and tunables are indexes into its [Outline]. Views of one
// instance are equal. An index that is out of range gives zero values. The zero
// View shows nothing, and its methods panic.
type View struct {
	in *state
}

// View returns a view that follows the instance, also across a swap.
func (in *Instance[A]) View() View { return View{&in.state} }

// itemAt returns an item of a list, or zero for an index that is out of range.
func itemAt[T any](list []T, index int) (item T) {
	if index >= 0 && index < len(list) {
		item = list[index]
	}
	return item
}

func (v View) node(index int) *node { return itemAt(v.in.env.program.nodes, index) }

func (v View) slot(index int) *slot { return itemAt(v.in.env.program.slots, index) }

// context has no node, so reading an input through it reports no problem and costs no work.
func (v View) context() Context { return Context{in: v.in} }

// Outline describes the program that the instance runs.
func (v View) Outline() *Outline { return &v.in.env.program.outline }

// Now returns the instance's clock: the number of times that it has ticked.
func (v View) Now() int64 { return v.in.now }

// Running reports whether a node is on a running branch.
func (v View) Running(node int) bool {
	n := v.node(node)
	return n != nil && v.running(n)
}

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
			n = child
			i = -1
		}
	}
	return int(n.index)
}

// Value returns what a key holds.
func (v View) Value(key int) Value {
	if sl := v.slot(key); sl != nil {
		return Value{v.in.load(sl)}
	}
	return Value{}
}

// Tunable returns the value that a tunable has for this agent, or 0 if it has none.
func (v View) Tunable(tunable int) float64 {
	b := itemAt(v.in.env.program.bindings, tunable)
	tuning := v.in.env.tuning
	switch {
	case b == nil:
		return 0
	case b.slot == nil && (tuning == nil || !tuning.values[tunable].IsSet()):
		return b.literal.Float() // the usual case, which a watcher asks about in every step
	}
	return b.value(v.context(), false).Float()
}

// Tune overrides a tunable as [Tuning.Set] does, for every instance that shares
// this one's tuning. An instance with none is given its own.
func (v View) Tune(tunable int, value float64) error {
	if v.in.env.tuning == nil {
		e := v.in.ownEnv()
		e.tuning = e.program.newTuning()
		e.literals = blockOf(e.tuning.literals)
	}
	return v.in.env.tuning.Set(tunable, value)
}

// Describe returns a line about a node: its own description, or its parameters.
func (v View) Describe(node int) string {
	n := v.node(node)
	if n == nil {
		return ""
	}
	if n.describe != nil {
		return n.describe(v.context())
	}
	var parts []string
	for _, attr := range v.Outline().Nodes[node].Attrs {
		if !strings.HasPrefix(attr.Name, "_") {
			parts = append(parts, attr.Name+" "+attr.Value)
		}
	}
	return strings.Join(parts, ", ")
}
