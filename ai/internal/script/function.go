package script

import (
	"fmt"
	"unsafe"
)

// A Function is one that the host lets expressions call.
type Function struct {
	Name, Doc string
	Params    []*Type
	Result    *Type
	// ReadsWorld means that its result can change while its arguments do not.
	ReadsWorld bool
	// Call is given arguments that are set, and of the types of Params. It uses
	// spare as [Field.Get] does. It is nil for a built-in function.
	Call func(agent unsafe.Pointer, args []Value, spare *Value) (Value, error)
}

func (f *Function) agentIn(space *Workspace) unsafe.Pointer {
	if f.ReadsWorld {
		return space.Agent
	}
	return nil
}

// callWork is what a call of the host's counts for, beside the size of its arguments and result.
const callWork = 10

func wrongCount(name string, want, have int) error {
	if want == 1 {
		return fmt.Errorf("%s takes 1 argument, not %d", name, have)
	}
	return fmt.Errorf("%s takes %d arguments, not %d", name, want, have)
}

func (t *term) checkCall() error {
	f := t.function
	if len(t.operands) != len(f.Params) {
		return wrongCount(f.Name, len(f.Params), len(t.operands))
	}
	for i, arg := range t.operands {
		if err := arg.expect(f.Params[i]); err != nil {
			return fmt.Errorf("argument %d of %s: %w", i+1, f.Name, err)
		}
		if !arg.fits(f.Params[i]) {
			return fmt.Errorf("argument %d of %s must be of type %s, not %s", i+1, f.Name, f.Params[i].Name, arg.describe())
		}
	}
	t.gives(f.Result)
	return nil
}

// call codes a call of the host's function. Its arguments, and then its result,
// go in the term's spares. With an unset argument it is not called.
func (c coder) call(t *term) valueCode {
	function := t.function
	arguments := c.arguments(t)
	first := t.spare
	ifUnset := c.unsetError("the result of " + function.Name)
	return func(f Frame) (Value, error) {
		space := f.Env.Workspace()
		args := space.Spares[first : first+len(arguments)]
		defer clear(args)
		for i, argument := range arguments {
			var err error
			args[i], err = argument(f)
			if err != nil || !args[i].IsSet() {
				return Value{}, err
			}
		}
		v, err := function.Call(function.agentIn(space), args, &space.Spares[first+len(args)])
		switch {
		case err != nil:
			return Value{}, placedError{function.Name, err}
		case !v.IsSet():
			return v, ifUnset
		}
		return v, f.spendOnCopy(v)
	}
}

func (c coder) arguments(t *term) []valueCode {
	// One argument may assign to the key that an earlier one has read.
	keeps := t.assigns()
	codes := c.values(t.operands)
	for i, code := range codes {
		param := t.function.Params[i]
		place := fmt.Sprintf("argument %d of %s", i+1, t.function.Name)
		codes[i] = func(f Frame) (Value, error) {
			v, err := code(f)
			if err != nil {
				return Value{}, err
			}
			v, err = f.convert(v, param)
			if err != nil {
				return Value{}, placedError{place, err}
			}
			if keeps {
				v = v.Keep()
			}
			return v, f.spendOnCopy(v)
		}
	}
	return codes
}

func (t *term) assigns() bool {
	for _, operand := range t.operands {
		if operand.assigns() {
			return true
		}
	}
	return t.op == opAssign || t.op == opCreate
}
