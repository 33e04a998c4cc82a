package script

// numberCode gives the number of a numeric term. In a guard there is none if
// the term reads an unset key. On an error there is none either.
type numberCode func(Frame) (x float64, isSet bool, err error)

func (c coder) number(t *term) numberCode {
	switch {
	case t.op == opLiteral:
		x := t.value.Float()
		return func(Frame) (float64, bool, error) { return x, true, nil }
	case t.op == opLoad && t.key.InMemory:
		return c.numberInMemory(t.key)
	case t.isArithmetic():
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

func (c coder) numberInMemory(key Key) numberCode {
	valueAt, isSetAt := key.ValueAt, key.IsSetAt
	ifUnset := c.unsetError(key)
	switch key.Kind {
	case Float:
		return func(f Frame) (float64, bool, error) {
			if !read[bool](f.Memory, isSetAt) {
				return 0, false, ifUnset
			}
			return read[float64](f.Memory, valueAt), true, nil
		}
	case Int:
		return func(f Frame) (float64, bool, error) {
			if !read[bool](f.Memory, isSetAt) {
				return 0, false, ifUnset
			}
			return float64(read[int](f.Memory, valueAt)), true, nil
		}
	default:
		return func(f Frame) (float64, bool, error) {
			if !read[bool](f.Memory, isSetAt) {
				return 0, false, ifUnset
			}
			return float64(oneIf(read[bool](f.Memory, valueAt))), true, nil
		}
	}
}

func (c coder) arithmetic(t *term) numberCode {
	operator, operands := t.op, t.operands
	if operator == opNegate {
		operator = opSubtract
		operands = []*term{{op: opLiteral, value: OfInt(0)}, operands[0]}
	}
	left := c.number(operands[0])
	right := c.number(operands[1])
	return func(f Frame) (float64, bool, error) {
		x, xIsSet, err := left(f)
		if err != nil {
			return 0, false, err
		}
		y, yIsSet, err := right(f)
		if !xIsSet || !yIsSet {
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
