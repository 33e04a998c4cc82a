package script

import "unsafe"

// testCode gives a term's truth. On an error it gives false.
type testCode func(Frame) (bool, error)

func (c coder) test(t *term) testCode {
	if c.guard {
		if table := newTable(t); table != nil {
			return func(f Frame) (bool, error) { return table.Holds(f.Memory), nil }
		}
	}
	switch t.op {
	case opIsSet:
		return isSetCode(t.key)
	case opHasValue:
		operand := coder{guard: true}.value(t.operands[0])
		return func(f Frame) (bool, error) {
			v, err := operand(f)
			return v.IsSet() && err == nil, err
		}
	case opNot:
		operand := c.test(t.operands[0])
		return func(f Frame) (bool, error) {
			truth, err := operand(f)
			return !truth && err == nil, err
		}
	case opAnd, opOr:
		return c.logic(t)
	case opCompare:
		if len(t.chain) == 1 && allNumeric(t.operands) {
			return c.numberComparison(t)
		}
		return c.comparison(t)
	default:
		return c.truthOf(t)
	}
}

func isSetCode(key Key) testCode {
	if key.InMemory {
		at := key.IsSetAt
		return func(f Frame) (bool, error) { return *(*bool)(unsafe.Add(f.Memory, at)), nil }
	}
	ref := key.Ref
	return func(f Frame) (bool, error) { return f.Env.Load(ref).IsSet(), nil }
}

func (c coder) logic(t *term) testCode {
	left := c.test(t.operands[0])
	right := c.test(t.operands[1])
	decisive := t.op == opOr // the answer on the left that makes the right needless
	return func(f Frame) (bool, error) {
		truth, err := left(f)
		if truth == decisive || err != nil {
			return truth, err
		}
		return right(f)
	}
}

// truthOf codes a term that is not itself a test: a number is true unless it is 0.
func (c coder) truthOf(t *term) testCode {
	if t.numeric {
		number := c.number(t)
		return func(f Frame) (bool, error) {
			x, isSet, err := number(f)
			return isSet && x != 0, err
		}
	}
	value := c.value(t)
	return func(f Frame) (bool, error) {
		v, err := value(f)
		if err != nil {
			return false, err
		}
		return v.truth()
	}
}

func (c coder) numberComparison(t *term) testCode {
	operands := c.numberPair(t.operands[0], t.operands[1])
	relation := t.chain[0]
	return func(f Frame) (bool, error) {
		x, y, areSet, err := operands.evaluate(f)
		return areSet && relation.holdsBetween(x, y), err
	}
}

// comparison codes a chain such as a < b < c, of operands of any kind.
func (c coder) comparison(t *term) testCode {
	operands := c.values(t.operands)
	relations := t.chain
	return func(f Frame) (bool, error) {
		left, err := operands[0](f)
		if err != nil {
			return false, err
		}
		for i, relation := range relations {
			right, err := operands[i+1](f)
			if err != nil {
				return false, err
			}
			if holds, err := relation.compare(left, right); !holds {
				return false, err
			}
			left = right
		}
		return true, nil
	}
}
