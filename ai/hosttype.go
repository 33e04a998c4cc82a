package ai

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"example.com/thicket/ai/internal/script"
)

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// AddEnum lets trees use the Go type T by a name, and its values by theirs. They
// are ordered by their numbers. A tree file may declare the same enum too.
func AddEnum[T integer, A any](r *Registry[A], name string, values map[T]string) {
	var numbers []int64
	var names []string
	for _, value := range slices.Sorted(maps.Keys(values)) {
		numbers = append(numbers, int64(value))
		names = append(names, values[value])
	}
	t, err := script.NewEnum(name, names)
	if err != nil {
		r.fault(fmt.Sprintf("the type %s: %v", name, err))
		return
	}
	g := newGoType(reflect.TypeFor[T](), t)
	g.numbers = numbers
	r.addDataType(t, g)
}

// A HostType names and describes one of the host's Go types. Only Name is needed.
type HostType[T comparable] struct {
	Name, Doc string
	// Format and Parse are its text form, which tree files, tools and saves use.
	// Give both or neither. With neither, a type that can marshal and unmarshal
	// text does so, and a struct whose fields are all exported and have text
	// forms is written as 1;2;3. A pointer has none, unless it is given one.
	Format func(T) string
	Parse  func(text string) (T, error)
}

// AddType lets keys, ports and functions have the Go type T, and lists of it.
// A write is a change if the new value is not == to the old, and nil is unset.
//
// Expressions can read the exported fields of a struct, or of a pointer to one,
// by their names with a small first letter. The items of an array of two to four
// numbers are x, y, z and w.
func AddType[T comparable, A any](r *Registry[A], spec HostType[T]) {
	if (spec.Format == nil) != (spec.Parse == nil) {
		r.fault(fmt.Sprintf("the type %s: give it both Format and Parse, or neither", spec.Name))
		return
	}
	t := script.NewHost(spec.Name, script.NewGoType[T]())
	t.Doc = spec.Doc
	g := newGoType(reflect.TypeFor[T](), t)
	g.equals = func(held address, value T) bool { return *(*T)(held) == value }
	h := &hostType{goType: g, hasOwnText: setOwnText(t.Go, spec)}
	r.hostTypes = append(r.hostTypes, h)
	r.refreshers = append(r.refreshers, func() { h.refresh(r.goTypes) })
	r.addDataType(t, g)
}

// setOwnText gives a type the text form that its spec or its methods have, if any.
func setOwnText[T comparable](g *script.GoType, spec HostType[T]) bool {
	type textual interface {
		encoding.TextMarshaler
		encoding.TextUnmarshaler
	}
	if spec.Format != nil {
		g.Format = func(p address) string { return spec.Format(*(*T)(p)) }
		g.Parse = func(text string, into address) (err error) {
			*(*T)(into), err = spec.Parse(text)
			return err
		}
		return true
	}
	if _, ok := any((*T)(nil)).(textual); !ok {
		return false
	}
	g.Format = func(p address) string {
		text, err := any((*T)(p)).(textual).MarshalText()
		if err != nil {
			return "(" + err.Error() + ")"
		}
		return string(text)
	}
	g.Parse = func(text string, into address) error { return any((*T)(into)).(textual).UnmarshalText([]byte(text)) }
	return true
}

// AddField offers expressions one more field of the host's type T, or replaces
// one. It must depend on the value alone, or on what that points to.
func AddField[T comparable, F, A any](r *Registry[A], name string, get func(T) F) {
	whole := reflect.TypeFor[T]()
	i := slices.IndexFunc(r.hostTypes, func(h *hostType) bool { return h.reflected == whole })
	g, err := r.goTypes.find(reflect.TypeFor[F]())
	switch {
	case i < 0:
		err = fmt.Errorf("the registry does not know the type %s: add it first, with AddType", whole)
	case get == nil:
		err = errNoFunction
	case err == nil:
		err = script.CheckName(name)
	}
	if err != nil {
		r.fault(fmt.Sprintf("the field %s: %v", name, err))
		return
	}
	h := r.hostTypes[i]
	h.added = append(h.added, script.Field{
		Name: name, Type: g.typ, ReadsWorld: h.typ.Go.CanBeNil(),
		Get: func(data address, spare *script.Value) (script.Value, error) {
			return resultOf(g, get(*(*T)(data)), spare)
		},
	})
	h.refresh(r.goTypes)
}

// resultOf returns what the host has given an expression. An object reuses the
// memory of the one in spare.
func resultOf[T any](g *goType, value T, spare *script.Value) (v script.Value, err error) {
	if g.typ.Kind < script.Host {
		return fromGo(g, value, script.Value{})
	}
	*spare, err = fromGo(g, value, *spare)
	return *spare, err
}
