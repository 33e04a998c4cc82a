package script

import "unsafe"

// numberCode gives the number of a numeric term. In a guard there is none if
// the term reads an unset key. On an error there is none either.
type numberCode func(Frame) (x float64, isSet bool, err error)

func (c coder) number(t *term) numberCode {
	if t.isArithmetic() {
		return c.arithmetic(t)
	}
	value := c.value(t)
	return func(f Frame) (float64, bool, error) {
		v, err := value(f)
		return v.Float(), v.IsSet() && err == nil, err
	}
}

// isArithmetic reports whether t adds, subtracts, multiplies or divides what can only be numbers.
func (t *term) isArithmetic() bool {
	switch t.op {
	case opAdd, opSubtract, opMultiply, opDivide, opNegate:
		return allNumeric(t.operands)
	default:
		return false
	}
}

// A numberOperand is a numeric term. A literal, and an int or float in memory
// that is set, are read with no call.
type numberOperand struct {
	// inMemory is the kind of such a key, and otherwise Unknown.
	inMemory         Kind
	isLiteral        bool
	valueAt, isSetAt uint32
	literal          float64
	code             numberCode
}

func (c coder) numberOperand(t *term) numberOperand {
	if t.op == opLiteral {
		return numberOperand{isLiteral: true, literal: t.value.Float()}
	}
	o := numberOperand{code: c.number(t)}
	if t.op == opLoad && t.key.InMemory && t.kind != Bool {
		o.inMemory = t.kind
		o.valueAt = t.key.ValueAt
		o.isSetAt = t.key.IsSetAt
	}
	return o
}

// direct gives the number, and false if only the operand's code can.
func (o *numberOperand) direct(memory unsafe.Pointer) (float64, bool) {
	switch o.inMemory {
	case Float:
		return *(*float64)(unsafe.Add(memory, o.valueAt)), *(*bool)(unsafe.Add(memory, o.isSetAt))
	case Int:
		return float64(*(*int)(unsafe.Add(memory, o.valueAt))), *(*bool)(unsafe.Add(memory, o.isSetAt))
	default:
		return o.literal, o.isLiteral
	}
}

// A numberPair is the two sides of an operator.
type numberPair struct {
	left, right numberOperand
}

func (c coder) numberPair(left, right *term) *numberPair {
	return &numberPair{c.numberOperand(left), c.numberOperand(right)}
}

func (p *numberPair) evaluate(f Frame) (x, y float64, areSet bool, err error) {
	x, xIsSet := p.left.direct(f.Memory)
	if !xIsSet {
		x, xIsSet, err = p.left.code(f)
		if err != nil {
			return 0, 0, false, err
		}
	}
	y, yIsSet := p.right.direct(f.Memory)
	if !yIsSet {
		y, yIsSet, err = p.right.code(f)
	}
	return x, y, xIsSet && yIsSet, err
}

func (c coder) arithmetic(t *term) numberCode {
	operator := t.op
	operands := t.operands
	if operator == opNegate {
		operator = opSubtract
		operands = []*term{{op: opLiteral, value: OfInt(0)}, operands[0]}
	}
	pair := c.numberPair(operands[0], operands[1])
	return func(f Frame) (float64, bool, error) {
		x, y, areSet, err := pair.evaluate(f)
		if !areSet {
			return 0, false, err
		}
		result, err := operator.calculate(x, y)
		return result, err == nil, err
	}
}

func oneIf(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
