package script

import "slices"

// simplify replaces each part of t that is made of numeric literals with its
// value, and marks the terms that can only give numbers.
func (c coder) simplify(t *term) {
	for _, operand := range t.operands {
		c.simplify(operand)
	}
	t.numeric = t.givesNumber()
	if !t.numeric || len(t.operands) == 0 || slices.ContainsFunc(t.operands, varies) {
		return
	}
	// An error, such as a division by zero, is left for a run to report.
	if v, err := c.value(t)(Frame{}); err == nil {
		*t = term{op: opLiteral, kind: v.Kind, value: v, numeric: true}
	}
}

func varies(t *term) bool { return t.op != opLiteral || !t.numeric }

func (t *term) givesNumber() bool {
	switch t.op {
	case opCreate, opAssign, opStatements:
		return false // an assignment may give the string that it converted
	case opChoose:
		return t.operands[1].numeric && t.operands[2].numeric
	case opAdd:
		return t.operands[0].numeric || t.operands[1].numeric
	default:
		return t.kind.Numeric()
	}
}

func allNumeric(terms []*term) bool {
	return !slices.ContainsFunc(terms, func(t *term) bool { return !t.numeric })
}
