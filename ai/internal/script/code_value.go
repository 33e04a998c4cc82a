package script

import (
	"cmp"
	"fmt"
	"math"
)

// valueCode gives a term's value, whatever its kind.
type valueCode func(Frame) (Value, error)

func (c coder) values(terms []*term) []valueCode {
	codes := make([]valueCode, len(terms))
	for i, t := range terms {
		codes[i] = c.value(t)
	}
	return codes
}

func (c coder) value(t *term) valueCode {
	if t.isArithmetic() {
		return numberAsValue(c.arithmetic(t))
	}
	switch t.op {
	case opLiteral:
		v := t.value
		return func(Frame) (Value, error) { return v, nil }
	case opLoad:
		if t.asOrdinal {
			return ordinalOf(c.load(t.key))
		}
		return c.load(t.key)
	case opItem:
		return itemCode(t.spare)
	case opIndex:
		return c.index(t)
	case opField:
		return c.field(t)
	case opCall:
		return c.call(t)
	case opBuiltIn:
		return c.builtIn(t)
	case opIsSet, opHasValue, opNot, opAnd, opOr, opCompare:
		return truthAsValue(c.test(t))
	case opCreate, opAssign:
		return c.assignment(t)
	case opStatements:
		return c.statements(t)
	case opChoose:
		return c.choice(t)
	case opNegate, opBitNot:
		return c.prefix(t)
	default:
		return c.binary(t)
	}
}

func numberAsValue(number numberCode) valueCode {
	return func(f Frame) (Value, error) {
		x, isSet, err := number(f)
		if !isSet {
			return Value{}, err
		}
		return OfFloat(x), nil
	}
}

func truthAsValue(test testCode) valueCode {
	return func(f Frame) (Value, error) {
		truth, err := test(f)
		return truthValue(truth), err
	}
}

// unsetError is the error of reading what is unset. A guard has none.
func (c coder) unsetError(label string) error {
	if c.guard {
		return nil
	}
	return unsetKeyError(label)
}

type unsetKeyError string

func (e unsetKeyError) Error() string { return string(e) + " has no value" }

func (c coder) load(key Key) valueCode {
	ref := key.Ref
	ifUnset := c.unsetError(key.Label)
	return func(f Frame) (Value, error) {
		v := f.Env.Load(ref)
		if !v.IsSet() {
			return v, ifUnset
		}
		return v, f.spendOnText(len(v.Text))
	}
}

func ordinalOf(load valueCode) valueCode {
	return func(f Frame) (Value, error) {
		v, err := load(f)
		if !v.IsSet() {
			return v, err
		}
		return OfInt(int64(v.enum().ordinal)), err
	}
}

func itemCode(spare int) valueCode {
	return func(f Frame) (Value, error) {
		v := f.Env.Workspace().Spares[spare]
		return v, f.spendOnText(len(v.Text))
	}
}

func (c coder) statements(t *term) valueCode {
	statements := c.values(t.operands)
	return func(f Frame) (last Value, err error) {
		for _, statement := range statements {
			last, err = statement(f)
			if err != nil {
				break
			}
		}
		return last, err
	}
}

func (c coder) choice(t *term) valueCode {
	test := c.test(t.operands[0])
	ifTrue := c.value(t.operands[1])
	ifFalse := c.value(t.operands[2])
	return func(f Frame) (Value, error) {
		truth, err := test(f)
		switch {
		case err != nil:
			return Value{}, err
		case truth:
			return ifTrue(f)
		}
		return ifFalse(f)
	}
}

func (c coder) prefix(t *term) valueCode {
	operand := c.value(t.operands[0])
	negates := t.op == opNegate
	return func(f Frame) (Value, error) {
		v, err := operand(f)
		switch {
		case err != nil:
			return v, err
		case negates:
			return opSubtract.apply(OfInt(0), v)
		case v.Kind == Float:
			v = OfFloat(math.Trunc(v.Float())) // as in the standard, though & refuses a fraction
		}
		return opBitXor.apply(OfInt(-1), v)
	}
}

func (c coder) binary(t *term) valueCode {
	left := c.value(t.operands[0])
	right := c.value(t.operands[1])
	operator := t.op
	return func(f Frame) (Value, error) {
		a, err := left(f)
		if err != nil {
			return a, err
		}
		b, err := right(f)
		if err == nil {
			err = f.spendOnText(len(a.Text) + len(b.Text))
		}
		if err != nil {
			return b, err
		}
		return operator.apply(a, b)
	}
}

func (c coder) assignment(t *term) valueCode {
	source := c.value(t.operands[0])
	key, arithmetic := t.key, t.chain
	place := "assigning to " + key.Label
	// A key with a declared type exists even while it is unset.
	needsValue := arithmetic != nil || t.op == opAssign && key.Kind == Unknown
	return func(f Frame) (Value, error) {
		v, err := source(f)
		if err != nil {
			return v, err
		}
		old := f.Env.Load(key.Ref)
		if needsValue && !old.IsSet() {
			return old, fmt.Errorf("%s has no value: create it with :=", key.Label)
		}
		err = f.spendOnText(len(old.Text) + len(v.Text))
		if err == nil && arithmetic != nil {
			v, err = arithmetic[0].apply(old, v)
		}
		if err != nil {
			return v, err
		}
		if key.Type != nil || old.Kind.IsObject() {
			v, err = f.convertFor(key.Type, old, v)
		} else {
			v, err = v.replacing(old)
		}
		if err == nil {
			err = f.Env.Store(key.Ref, v)
		}
		if err != nil {
			return v, placedError{place, err}
		}
		return v, nil
	}
}

// convertFor converts v for a key that takes objects. One with no
// declared type may hold an earlier type of the same name, and then takes the newer.
func (f Frame) convertFor(declared *Type, old, v Value) (Value, error) {
	if declared == nil && v.TypeName() == old.TypeName() {
		return v, nil
	}
	return f.convert(v, cmp.Or(declared, old.Type()))
}

// replacing converts v to the kind of the value that it overwrites.
func (v Value) replacing(old Value) (Value, error) {
	if v.Kind == String && (old.Kind == Int || old.Kind == Float) {
		if number, ok := v.Number(); ok {
			v = OfFloat(number)
		}
	}
	return v.As(old.Kind)
}
