package script

import "slices"

// simplify replaces each part of t that is made of numeric literals with its
// value, and marks the terms that can only give numbers.
func (c coder) simplify(t *term) {
	t.size = 1
	for _, operand := range t.operands {
		c.simplify(operand)
		t.size += operand.size
	}
	t.numeric = t.givesNumber()
	if !t.numeric || len(t.operands) == 0 || slices.ContainsFunc(t.operands, varies) {
		return
	}
	// An error, such as a division by zero, is left for a run to report.
	if v, err := c.value(t)(Frame{}); err == nil {
		*t = term{op: opLiteral, kind: v.Kind, value: v, numeric: true, size: 1}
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

// mayFail reports whether t itself, in a guard, could give an error other than a LimitError.
func (t *term) mayFail() bool {
	switch t.op {
	case opLiteral, opLoad, opIsSet:
		return false
	case opCompare:
		differs := func(operand *term) bool { return operand.op > opLoad || operand.kind != t.operands[0].kind }
		oneKind := t.operands[0].kind != Unknown && !slices.ContainsFunc(t.operands, differs)
		return !oneKind && !allNumeric(t.operands)
	case opDivide:
		divisor := t.operands[1]
		return !allNumeric(t.operands) || varies(divisor) || divisor.value.Float() == 0
	case opAnd, opOr, opNot, opChoose, opAdd, opSubtract, opMultiply, opNegate:
		return !allNumeric(t.operands)
	default:
		return true
	}
}
