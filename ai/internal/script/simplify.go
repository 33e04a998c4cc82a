package script

import "slices"

// simplify replaces each part of t that is made of numeric literals with its
// value, and marks the terms that can only give numbers.
func (c coder) simplify(t *term) {
	t.size = 1
	t.compareOrdinals()
	for _, operand := range t.operands {
		c.simplify(operand)
		t.size += operand.size
	}
	t.numeric = t.givesNumber()
	if !t.numeric || t.op == opCall || len(t.operands) == 0 || slices.ContainsFunc(t.operands, varies) {
		return
	}
	// An error, such as a division by zero, is left for a run to report.
	if v, err := c.value(t)(Frame{}); err == nil {
		*t = term{op: opLiteral, kind: v.Kind, value: v, numeric: true, size: 1}
	}
}

// compareOrdinals turns a comparison of one enum's keys and values into one of
// ints, which a table can make.
func (t *term) compareOrdinals() {
	if t.op != opCompare {
		return
	}
	enum := t.operands[0].typ
	for _, operand := range t.operands {
		plain := operand.op == opLiteral || operand.op == opLoad && operand.key.InMemory
		if !plain || operand.kind != Enum || operand.typ != enum {
			return
		}
	}
	for _, operand := range t.operands {
		operand.kind, operand.typ = Int, nil
		operand.asOrdinal = operand.op == opLoad
		if operand.op == opLiteral {
			operand.value = OfInt(int64(operand.value.enum().ordinal))
		}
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
		// Objects in a shared key may be another program's, which need not convert.
		return (!oneKind || t.operands[0].kind.IsObject()) && !allNumeric(t.operands)
	case opDivide:
		divisor := t.operands[1]
		return !allNumeric(t.operands) || varies(divisor) || divisor.value.Float() == 0
	case opAnd, opOr, opNot, opChoose, opAdd, opSubtract, opMultiply, opNegate:
		return !allNumeric(t.operands)
	default:
		return true
	}
}
