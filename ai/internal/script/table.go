package script

import (
	"math"
	"strconv"
	"unsafe"
)

// A Table is a guard that joins a few comparisons of keys with constants by
// &&, || and !. Each comparison is a range check on a key's word. Their results
// make the number of a row in a truth table, so testing takes no call, and no
// branch that depends on the keys.
type Table struct {
	first rangeCheck
	// answers has a bit for each row. A row's highest bit is given by the
	// caller, and the next is the first check's.
	answers uint64
}

// maxChecks is as many as make 64 rows, with the caller's bit.
const maxChecks = 5

// maxTableTerms keeps the search for tables in a long expression short.
const maxTableTerms = 40

// NoTable returns a table that always holds and always differs, to stand in for a guard that has none.
func NoTable() Table { return Table{answers: math.MaxUint64} }

// A rangeCheck passes if a key is set, and its word is in a range.
type rangeCheck struct {
	wordRange
	valueAt, isSetAt uint32
	next             *rangeCheck
}

// A wordRange runs from low to low+width, and may wrap round past the largest word.
type wordRange struct {
	low, width uint64
}

// Holds tests the guard on a frame's memory.
func (t *Table) Holds(memory unsafe.Pointer) bool { return t.Differs(memory, 0) }

// Differs reports whether the guard's answer is other than an earlier one,
// given as 0 or 1. It is kept small enough to be inlined.
func (t *Table) Differs(memory unsafe.Pointer, earlier uint8) bool {
	row := earlier
	for c := &t.first; ; c = c.next {
		var inRange uint8
		if *(*uint64)(unsafe.Add(memory, c.valueAt))-c.low <= c.width {
			inRange = 1
		}
		row += row + inRange&*(*uint8)(unsafe.Add(memory, c.isSetAt))
		if c.next == nil {
			return t.answers&(1<<(row&63)) != 0
		}
	}
}

// A formula gives a term's truth from the results of a table's checks.
type formula func(passed []bool) bool

type tableBuilder struct {
	checks []rangeCheck
}

// newTable returns nil for a guard that does not fit a table.
func newTable(root *term) *Table {
	if root.size > maxTableTerms {
		return nil
	}
	var b tableBuilder
	truth := b.formula(root)
	if truth == nil || len(b.checks) == 0 || len(b.checks) > maxChecks {
		return nil
	}
	for i := range b.checks[1:] {
		b.checks[i].next = &b.checks[i+1]
	}
	t := &Table{first: b.checks[0]}
	passed := make([]bool, len(b.checks))
	for row := range 1 << len(passed) {
		for i := range passed {
			passed[i] = row>>(len(passed)-1-i)&1 != 0
		}
		holds := truth(passed)
		t.answers |= oneIf(holds) << row
		t.answers |= oneIf(!holds) << (row + 1<<len(passed))
	}
	return t
}

// formula adds the checks that t needs. It returns nil if checks cannot decide t.
func (b *tableBuilder) formula(t *term) formula {
	switch {
	case t.op == opLiteral && t.numeric:
		return func([]bool) bool { return t.value.Float() != 0 }
	case t.op == opIsSet && t.key.InMemory:
		return b.check(t.key, wordRange{width: math.MaxUint64})
	case t.op == opNot:
		return negation(b.formula(t.operands[0]))
	case t.op == opAnd:
		return conjunction(b.formula(t.operands[0]), b.formula(t.operands[1]))
	case t.op == opOr:
		return disjunction(b.formula(t.operands[0]), b.formula(t.operands[1]))
	case t.op == opCompare:
		truth := b.comparison(t.operands[0], t.chain[0], t.operands[1])
		for i := 1; i < len(t.chain) && truth != nil; i++ {
			truth = conjunction(truth, b.comparison(t.operands[i], t.chain[i], t.operands[i+1]))
		}
		return truth
	case t.isNumberInMemory():
		return b.keyPasses(t.key, 0, func(x float64) bool { return x != 0 })
	}
	return nil
}

func (t *term) isNumberInMemory() bool {
	// Where an int is half a word, its place in the word depends on the platform.
	return t.op == opLoad && t.numeric && t.key.InMemory && (t.kind != Int || strconv.IntSize == 64)
}

func (b *tableBuilder) comparison(left *term, relation op, right *term) formula {
	switch {
	case left.isNumberInMemory() && !varies(right):
		constant := right.value.Float()
		return b.keyPasses(left.key, constant, func(x float64) bool { return relation.holdsBetween(x, constant) })
	case right.isNumberInMemory() && !varies(left):
		constant := left.value.Float()
		return b.keyPasses(right.key, constant, func(x float64) bool { return relation.holdsBetween(constant, x) })
	}
	return nil
}

// keyPasses is the formula of a key that is set, and passes a comparison with a constant.
func (b *tableBuilder) keyPasses(key Key, constant float64, passes func(float64) bool) formula {
	if math.IsNaN(constant) || math.IsInf(constant, 0) {
		return nil
	}
	truth := formula(func([]bool) bool { return false })
	for _, words := range wordsThatPass(key.Kind, constant, passes) {
		truth = disjunction(truth, b.check(key, words))
	}
	return truth
}

func (b *tableBuilder) check(key Key, words wordRange) formula {
	i := len(b.checks)
	b.checks = append(b.checks, rangeCheck{wordRange: words, valueAt: key.ValueAt, isSetAt: key.IsSetAt})
	return func(passed []bool) bool { return passed[i] }
}

func negation(a formula) formula {
	if a == nil {
		return nil
	}
	return func(passed []bool) bool { return !a(passed) }
}

func conjunction(a, b formula) formula {
	if a == nil || b == nil {
		return nil
	}
	return func(passed []bool) bool { return a(passed) && b(passed) }
}

func disjunction(a, b formula) formula {
	return negation(conjunction(negation(a), negation(b)))
}
