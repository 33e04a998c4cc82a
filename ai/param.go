package ai

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/thicket/ai/internal/script"
)

// A Param is a node's input: a literal, a key or a tuned value.
type Param[T Data] struct {
	binding *binding
}

// A binding is all that is known of one node's input.
type binding struct {
	// If the node gives a literal, literalOf is its program, and place is where
	// that program and its tunings keep the value.
	literalOf *program
	place     offset

	program   *program
	port      string
	kind      script.Kind
	typ       *script.Type // nil unless the port takes objects, or anything
	low, high float64
	choices   []string
	tunable   int // its place in a Tuning, or -1

	literal      script.Value // unset if a key gives the value, or nothing does
	literalIndex int          // its place among the program's literals

	slot     *slot  // nil unless a key gives the value
	keyLabel string // what messages call that key
}

// Get returns the parameter's value for c's agent. If a key should give the
// value and is unset, or holds what the port cannot take, Get returns zero and
// the node has a problem that says so: see [Instance.Problems]. An optional
// port that is not given is simply zero.
func (p Param[T]) Get(c Context) T {
	if e := c.in.env; p.binding.isLiteralIn(e) {
		return *(*T)(e.literals.at(p.binding.place))
	}
	value, _ := p.read(c, true)
	return value
}

// Lookup is like Get, and also reports whether there is a value. An unset key
// is then no problem, since the node has asked.
func (p Param[T]) Lookup(c Context) (value T, ok bool) {
	if e := c.in.env; p.binding.isLiteralIn(e) {
		return *(*T)(e.literals.at(p.binding.place)), true
	}
	return p.read(c, false)
}

// require is Lookup for a node that cannot do without the value, so an unset key is a problem.
func (p Param[T]) require(c Context) (value T, ok bool) {
	if e := c.in.env; p.binding.isLiteralIn(e) {
		return *(*T)(e.literals.at(p.binding.place)), true
	}
	return p.read(c, true)
}

func (p Param[T]) read(c Context, required bool) (value T, ok bool) {
	v := p.binding.value(c, required)
	if v.IsSet() {
		encode(addressOf(&value), v)
	}
	return value, v.IsSet()
}

func (b *binding) isLiteralIn(e *env) bool { return b.literalOf == e.program }

// value returns a value of b's type, or an unset one. It is not kept.
func (b *binding) value(c Context, required bool) script.Value {
	in := c.in
	if b.program != in.env.program {
		panic("ai: Param used outside the program whose Setup made it")
	}
	if t := in.env.tuning; t != nil && b.tunable >= 0 && t.values[b.tunable].IsSet() {
		return t.values[b.tunable]
	}
	if b.slot == nil {
		return b.literal
	}
	held := in.peek(b.slot)
	if !held.IsSet() && !required {
		return held
	}
	if b.kind.IsObject() && held.IsSet() && !c.mayConvertTo(b.typ, held) {
		return script.Value{}
	}
	if (held.Kind != b.kind || len(b.choices) > 0) && !c.mayConvert(held) {
		return script.Value{}
	}
	v, misfit := b.fit(held)
	// Only a node's own callbacks have problems. Tools and the host just look.
	if misfit != fits && c.node != nil && in.mayComplain(c.node) {
		in.complain(c.node, b.explain(held, misfit))
	}
	return v
}

// A misfit is a way in which a key's value can be wrong for a port.
type misfit uint8

const (
	fits misfit = iota
	isUnset
	wrongType
	notAChoice
	outsideRange
)

// fit returns what the port makes of a key's value. A number outside its range
// is clamped, and any other misfit gives no value.
func (b *binding) fit(held script.Value) (script.Value, misfit) {
	v := held
	var err error
	switch {
	case !held.IsSet():
		return held, isUnset
	case b.kind.IsObject():
		v, err = b.slot.convertTo(b.typ, held)
	case held.Kind != b.kind:
		v, err = b.slot.convert(held, b.kind)
	}
	switch {
	case err != nil || b.kind == script.Float && math.IsNaN(v.Float()):
		return script.Value{}, wrongType
	case b.tunable >= 0 && (v.Float() < b.low || v.Float() > b.high):
		return b.number(min(max(v.Float(), b.low), b.high)), outsideRange
	case len(b.choices) == 0:
		return v, fits
	}
	if choice, ok := findChoice(b.choices, v.Text); ok {
		return script.OfString(choice), fits
	}
	return script.Value{}, notAChoice
}

func findChoice(choices []string, text string) (string, bool) {
	text = strings.TrimSpace(text)
	i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) })
	return itemAt(choices, i), i >= 0
}

func (b *binding) explain(held script.Value, m misfit) string {
	if m == isUnset {
		return fmt.Sprintf("%s: the key %s has no value", b.port, b.keyLabel)
	}
	return fmt.Sprintf("%s: the key %s holds %s", b.port, b.keyLabel, b.describeMisfit(held, m))
}

// describeMisfit spells a value, and says what is wrong with it.
func (b *binding) describeMisfit(held script.Value, m misfit) string {
	switch m {
	case notAChoice:
		return spell(held) + ", which is not one of " + strings.Join(b.choices, ", ")
	case outsideRange:
		clamped, _ := b.fit(held)
		return fmt.Sprintf("%s, which is out of range, so %s is used", spell(held), plainNumber(clamped.Float()))
	default:
	}
	if !b.kind.IsObject() {
		return spell(held) + ", which is not " + kindInWords(b.kind)
	}
	_, err := b.slot.convertTo(b.typ, held)
	return fmt.Sprintf("%s, which is not of type %s: %v", spell(held), b.typ.Name, err)
}

func (b *binding) number(f float64) script.Value {
	if b.kind == script.Int {
		return script.OfInt(int64(f))
	}
	return script.OfFloat(f)
}
