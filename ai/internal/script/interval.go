package script

import "math"

// An Interval is a test on one bool or int key, reduced to a range check that
// a caller can make without evaluating anything.
type Interval struct {
	Ref       int
	Low, High int64 // inclusive
	Outside   bool  // the test holds outside the range, not inside it
	IfUnset   bool  // the test's answer while the key is unset
}

// Interval reduces the guards k, k op n and their negations.
func (e *Expr) Interval() (Interval, bool) {
	if !e.guard {
		return Interval{}, false
	}
	return e.root.interval()
}

func (t *term) interval() (Interval, bool) {
	switch {
	case t.op == opNot:
		in, ok := t.operands[0].interval()
		in.Outside, in.IfUnset = !in.Outside, !in.IfUnset
		return in, ok
	case t.op == opLoad && (t.kind == Bool || t.kind == Int):
		return Interval{Ref: t.ref, Outside: true}, true
	case t.op != opCompare || len(t.chain) != 1:
		return Interval{}, false
	}
	key, literal := t.operands[0], t.operands[1]
	n, err := literal.value.whole()
	// Past 2^53 the evaluator's floats no longer tell neighbouring ints apart.
	if key.op != opLoad || key.kind != Int || literal.op != opLiteral || err != nil || n >= 1<<53 {
		return Interval{}, false
	}
	in := Interval{Ref: key.ref, Low: n, High: n}
	switch o := t.chain[0]; o {
	case opLess, opGreaterEqual:
		in.High, in.Outside = math.MaxInt64, o == opLess
	case opGreater, opLessEqual:
		in.Low, in.Outside = math.MinInt64, o == opGreater
	default:
		in.Outside = o == opNotEqual
	}
	return in, true
}
