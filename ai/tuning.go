package ai

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"example.com/thicket/ai/internal/script"
)

// A Tunable is a numeric input of one node, which a [Tuning] can override.
type Tunable struct {
	// Node is an index into [Outline.Nodes], and Param the name of its port.
	Node  int
	Param string
	// Child is the child that an entry of a per-child list belongs to, or -1.
	Child int
	Type  Type
	// Key is the key that gives the value while it is not overridden, if any.
	Key      string
	Min, Max float64
}

// A Tuning overrides a program's numeric inputs, such as weights, for all the
// instances that were given it. A change counts from the next time a node
// reads the value. Change it only while none of those instances is ticking.
type Tuning struct {
	program  *program
	values   []script.Value // by tunable; unset where not overridden
	literals []literal      // the program's, with the overrides in place

	family *tuningFamily // nil unless the program has a Slot

	lastEnv atomic.Pointer[env] // see envFor
}

// NewTuning returns a tuning for p that overrides nothing.
func (p *Program[A]) NewTuning() *Tuning { return p.newTuning() }

func (p *program) newTuning() *Tuning {
	t := &Tuning{program: p, values: make([]script.Value, len(p.bindings)), literals: slices.Clone(p.literals)}
	if len(p.sockets) > 0 {
		t.family = newTuningFamily(t)
	}
	return t
}

// Set overrides the tunable at an index of [Outline.Tunables]. One that comes
// from a key stays pinned to the value until it is reset.
func (t *Tuning) Set(tunable int, value float64) error {
	if tunable < 0 || tunable >= len(t.values) {
		return fmt.Errorf("the program has no tunable %d", tunable)
	}
	b := t.program.bindings[tunable]
	info := t.program.outline.Tunables[tunable]
	if fault := b.faultOf(value); fault != "" {
		return errors.New(t.program.nodes[info.Node].diagnostic(info.Param + ": " + fault).Message)
	}
	t.override(t.program.tunableID(tunable), b.number(value))
	return nil
}

// faultOf says why a value cannot override an input, or returns "".
func (b *binding) faultOf(value float64) string {
	switch {
	case math.IsNaN(value) || math.IsInf(value, 0):
		return fmt.Sprintf("%v is not a number", value)
	case value < b.low || value > b.high:
		return outOfRange(value, b.low, b.high)
	case b.number(value).Float() != value:
		return fmt.Sprintf("%v is not a whole number", value)
	}
	return ""
}

// override takes an unset value to mean no override.
func (t *Tuning) override(id tunableID, v script.Value) {
	if t.family != nil {
		t.family.override(id, v)
	} else {
		t.overrideByID(id, v)
	}
}

func (t *Tuning) overrideOwn(b *binding, v script.Value) {
	t.values[b.tunable] = v
	if b.literal.IsSet() {
		t.literals[b.literalIndex] = literalOf(cmp.Or(v, b.literal))
	}
}

// Reset gives a tunable back to its literal or its key. It ignores an index that is no tunable.
func (t *Tuning) Reset(tunable int) {
	if tunable >= 0 && tunable < len(t.values) {
		t.override(t.program.tunableID(tunable), script.Value{})
	}
}

// Get returns a tunable's override, if it has one.
func (t *Tuning) Get(tunable int) (value float64, overridden bool) {
	v := itemAt(t.values, tunable)
	return v.Float(), v.IsSet()
}

// Clone returns a tuning with the same overrides, which changes apart from t.
func (t *Tuning) Clone() *Tuning {
	clone := &Tuning{program: t.program, values: slices.Clone(t.values), literals: slices.Clone(t.literals)}
	if t.family != nil {
		clone.family = newTuningFamily(clone)
		clone.family.overrides = t.family.copyOverrides()
	}
	return clone
}
