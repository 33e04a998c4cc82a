package script

import (
	"fmt"
	"math"
)

// An interpreter walks the terms as they were parsed, with every result in a
// Value. The compiled code is checked against it.
type interpreter struct {
	guard bool
}

// Interpret evaluates source that is known to compile, and returns its truth.
func Interpret(source string, guard bool, scope Scope, env Env) (bool, error) {
	root, err := parse(source, scope)
	if err != nil {
		return false, err
	}
	return interpreter{guard}.test(root, env)
}

func (e interpreter) test(t *term, env Env) (bool, error) {
	v, err := e.eval(t, env)
	if err != nil {
		return false, err
	}
	return v.truth()
}

func (e interpreter) eval(t *term, env Env) (Value, error) {
	switch t.op {
	case opLiteral:
		return t.value, nil
	case opLoad:
		v := env.Load(t.key.Ref)
		if !v.IsSet() && !e.guard {
			return v, fmt.Errorf("%s has no value", t.key.Label)
		}
		return v, nil
	case opIsSet:
		return truthValue(env.Load(t.key.Ref).IsSet()), nil
	case opCreate, opAssign:
		return e.assign(t, env)
	case opStatements:
		return e.statements(t, env)
	case opCompare:
		return e.compare(t, env)
	case opChoose, opOr, opAnd, opNot:
		return e.logic(t, env)
	default:
		return e.arithmetic(t, env)
	}
}

func (e interpreter) statements(t *term, env Env) (last Value, err error) {
	for _, statement := range t.operands {
		last, err = e.eval(statement, env)
		if err != nil {
			break
		}
	}
	return last, err
}

func (e interpreter) arithmetic(t *term, env Env) (Value, error) {
	a, err := e.eval(t.operands[0], env)
	switch {
	case err != nil:
		return a, err
	case t.op == opNegate:
		return opSubtract.apply(OfInt(0), a)
	case t.op == opBitNot:
		if a.Kind == Float {
			a = OfFloat(math.Trunc(a.Float())) // as in the standard, though & refuses a fraction
		}
		return opBitXor.apply(OfInt(-1), a)
	}
	b, err := e.eval(t.operands[1], env)
	if err != nil {
		return b, err
	}
	return t.op.apply(a, b)
}

func (e interpreter) logic(t *term, env Env) (Value, error) {
	truth, err := e.test(t.operands[0], env)
	switch {
	case err != nil:
		return Value{}, err
	case t.op == opChoose && truth:
		return e.eval(t.operands[1], env)
	case t.op == opChoose:
		return e.eval(t.operands[2], env)
	case t.op == opNot:
		truth = !truth
	case truth == (t.op == opAnd):
		truth, err = e.test(t.operands[1], env)
	}
	return truthValue(truth), err
}

func (e interpreter) compare(t *term, env Env) (Value, error) {
	left, err := e.eval(t.operands[0], env)
	if err != nil {
		return left, err
	}
	for i, o := range t.chain {
		right, err := e.eval(t.operands[i+1], env)
		if err != nil {
			return right, err
		}
		if holds, err := o.compare(left, right); !holds {
			return truthValue(false), err
		}
		left = right
	}
	return truthValue(true), nil
}

func (e interpreter) assign(t *term, env Env) (Value, error) {
	v, err := e.eval(t.operands[0], env)
	if err != nil {
		return v, err
	}
	old := env.Load(t.key.Ref)
	// A key with a declared type exists even while it is unset.
	if !old.IsSet() && (t.chain != nil || t.op == opAssign && t.kind == Unknown) {
		return old, fmt.Errorf("%s has no value: create it with :=", t.key.Label)
	}
	if t.chain != nil {
		v, err = t.chain[0].apply(old, v)
		if err != nil {
			return v, err
		}
	}
	if v.Kind == String && (old.Kind == Int || old.Kind == Float) {
		if number, ok := v.Number(); ok {
			v = OfFloat(number)
		}
	}
	v, err = v.As(old.Kind)
	if err == nil {
		err = env.Store(t.key.Ref, v)
	}
	if err != nil {
		return v, fmt.Errorf("assigning to %s: %w", t.key.Label, err)
	}
	return v, nil
}
