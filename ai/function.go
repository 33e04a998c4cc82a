package ai

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	"example.com/thicket/ai/internal/script"
)

// A Function names and describes one that expressions can call.
type Function struct {
	Name, Doc string
	// Pure promises that the result depends on the arguments alone. The function
	// is then given a nil agent, guards can observe it, and tools may call it.
	// Any other reads the world, and is called only while its agent ticks or halts.
	Pure bool
	// Params and Result are the names of types. They are worked out from a Go
	// function, so only [Registry.DeclareFunction] needs them.
	Params []string
	Result string
	// BuiltIn marks those of the language, which give way to the host's of the same name.
	BuiltIn bool
}

// AddFunction0 lets expressions call a function with no arguments. Its result,
// like the arguments of the others, is of any type that [HostInput] takes.
func AddFunction0[A, R any](r *Registry[A], f Function, call func(agent *A) R) {
	s := r.newSignature(call == nil, reflect.TypeFor[R]())
	r.addFunction(f, s, func(agent address, _ []script.Value, spare *script.Value) (script.Value, error) {
		return resultOf(s.result, call((*A)(agent)), spare)
	})
}

// AddFunction1 is [AddFunction0] with one argument. If that is unset the
// function is not called, and its result is unset too.
func AddFunction1[A, X, R any](r *Registry[A], f Function, call func(agent *A, x X) R) {
	s := r.newSignature(call == nil, reflect.TypeFor[R](), reflect.TypeFor[X]())
	r.addFunction(f, s, func(agent address, args []script.Value, spare *script.Value) (script.Value, error) {
		x, err := argument[X](s, args, 0)
		if err != nil {
			return script.Value{}, err
		}
		return resultOf(s.result, call((*A)(agent), x), spare)
	})
}

// AddFunction2 is [AddFunction1] with two arguments.
func AddFunction2[A, X, Y, R any](r *Registry[A], f Function, call func(agent *A, x X, y Y) R) {
	s := r.newSignature(call == nil, reflect.TypeFor[R](), reflect.TypeFor[X](), reflect.TypeFor[Y]())
	r.addFunction(f, s, func(agent address, args []script.Value, spare *script.Value) (script.Value, error) {
		x, errX := argument[X](s, args, 0)
		y, errY := argument[Y](s, args, 1)
		if errX != nil || errY != nil {
			return script.Value{}, cmp.Or(errX, errY)
		}
		return resultOf(s.result, call((*A)(agent), x, y), spare)
	})
}

// AddFunction3 is [AddFunction1] with three arguments.
func AddFunction3[A, X, Y, Z, R any](r *Registry[A], f Function, call func(agent *A, x X, y Y, z Z) R) {
	s := r.newSignature(call == nil, reflect.TypeFor[R](), reflect.TypeFor[X](), reflect.TypeFor[Y](), reflect.TypeFor[Z]())
	r.addFunction(f, s, func(agent address, args []script.Value, spare *script.Value) (script.Value, error) {
		x, errX := argument[X](s, args, 0)
		y, errY := argument[Y](s, args, 1)
		z, errZ := argument[Z](s, args, 2)
		if errX != nil || errY != nil || errZ != nil {
			return script.Value{}, cmp.Or(errX, errY, errZ)
		}
		return resultOf(s.result, call((*A)(agent), x, y, z), spare)
	})
}

// DeclareFunction adds a function by the names of its types, with any number of
// arguments. What call returns is converted to the type of the result. With a
// nil call the result is always zero, which suits a tool that only checks trees.
func (r *Registry[A]) DeclareFunction(f Function, call func(agent *A, args []Value) Value) {
	s := r.declaredSignature(f)
	r.addFunction(f, s, func(agent address, args []script.Value, _ *script.Value) (script.Value, error) {
		if call == nil {
			return s.result.typ.Zero(), nil
		}
		values := make([]Value, len(args))
		for i, arg := range args {
			values[i] = Value{arg.Keep()}
		}
		return s.result.typ.Convert(call((*A)(agent), values).v)
	})
}

// Functions lists all that expressions can call but isset, the built-in ones first.
func (r *Registry[A]) Functions() []Function {
	var all []Function
	for _, f := range r.vocabulary.Functions() {
		described := Function{Name: f.Name, Doc: f.Doc, Pure: !f.ReadsWorld, Result: f.Result.Name, BuiltIn: f.Call == nil}
		for _, param := range f.Params {
			described.Params = append(described.Params, param.Name)
		}
		all = append(all, described)
	}
	return all
}

// A signature is the types of a function, or else what is wrong with them.
type signature struct {
	result *goType
	params []*goType
	err    error
}

var errNoFunction = errors.New("its Go function is nil")

func (r *registry) newSignature(isNil bool, result reflect.Type, params ...reflect.Type) *signature {
	if isNil {
		return &signature{err: errNoFunction}
	}
	s := &signature{}
	s.result, s.err = r.goTypes.find(result)
	for _, param := range params {
		g, err := r.goTypes.find(param)
		s.params = append(s.params, g)
		s.err = cmp.Or(s.err, err)
	}
	return s
}

func (r *registry) declaredSignature(f Function) *signature {
	s := &signature{}
	find := func(name string) *goType {
		t, err := r.vocabulary.Type(cmp.Or(name, "any"))
		s.err = cmp.Or(s.err, err)
		return &goType{typ: t}
	}
	s.result = find(f.Result)
	for _, name := range f.Params {
		s.params = append(s.params, find(name))
	}
	return s
}

func argument[T any](s *signature, args []script.Value, index int) (value T, err error) {
	err = toGo(s.params[index], args[index], &value)
	return value, err
}

func (r *registry) addFunction(f Function, s *signature, call func(address, []script.Value, *script.Value) (script.Value, error)) {
	err := s.err
	if err == nil {
		added := &script.Function{Name: f.Name, Doc: f.Doc, Result: s.result.typ, ReadsWorld: !f.Pure, Call: call}
		for _, param := range s.params {
			added.Params = append(added.Params, param.typ)
		}
		err = r.vocabulary.AddFunction(added)
	}
	if err != nil {
		r.fault(fmt.Sprintf("the function %s: %v", script.Brief(f.Name), err))
	}
}
