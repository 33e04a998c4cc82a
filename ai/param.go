package ai

import (
	"math"

	"example.com/thicket/ai/internal/script"
)

// A Param is a node's input: a literal, a key or a tuned value.
type Param[T Data] struct {
	binding *binding
}

type binding struct {
	program   *program
	kind      script.Kind
	literal   script.Value
	slot      *slot // nil for a literal
	tunable   int   // its place in a Tuning, or -1
	low, high float64
}

// Get returns the parameter's value for c's agent, or zero if it has none.
func (p Param[T]) Get(c Context) T {
	value, _ := p.Lookup(c)
	return value
}

// Lookup is like Get, and also reports whether there is a value. There is none
// if the key is unset, or the port is optional and not given.
func (p Param[T]) Lookup(c Context) (value T, ok bool) {
	v := p.binding.value(c.in)
	if v.IsSet() {
		encode(addressOf(&value), v)
	}
	return value, v.IsSet()
}

// value returns a value of b's kind, or an unset one.
func (b *binding) value(in *state) script.Value {
	if b.program != in.env.program && b.program != nil {
		panic("ai: Param used outside the program whose Setup made it")
	}
	if t := in.env.tuning; t != nil && b.tunable >= 0 && t.values[b.tunable].IsSet() {
		return t.values[b.tunable]
	}
	if b.slot == nil {
		return b.literal
	}
	v := in.load(b.slot)
	if !v.IsSet() {
		return v
	}
	v, err := v.As(b.kind)
	switch {
	case err != nil || b.kind == script.Float && math.IsNaN(v.Float()):
		return script.Value{}
	case b.tunable >= 0 && (v.Float() < b.low || v.Float() > b.high):
		return b.number(min(max(v.Float(), b.low), b.high))
	}
	return v
}

func (b *binding) number(f float64) script.Value {
	if b.kind == script.Int {
		return script.OfInt(int64(f))
	}
	return script.OfFloat(f)
}
