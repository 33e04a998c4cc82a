package ai

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// A goType moves the values of one Go type to and from the blackboard.
type goType struct {
	reflected reflect.Type
	typ       *script.Type // its kind is Unknown for Value itself
	size      uintptr
	// number is the kind of an integer or a float, and Invalid for any other type.
	number reflect.Kind

	numbers []int64 // of an enum's values, in order
	item    *goType // of a list
	equals  any     // of the host's type T: a func(address, T) bool
}

func newGoType(reflected reflect.Type, t *script.Type) *goType {
	g := &goType{reflected: reflected, typ: t, size: reflected.Size()}
	if t.Kind == script.Int || t.Kind == script.Float || t.Kind == script.Enum {
		g.number = reflected.Kind()
	}
	return g
}

// goTypes are those that a registry has been given.
type goTypes map[reflect.Type]*goType

func (r *registry) addGoType(g *goType, name string) error {
	if old := r.goTypes[g.reflected]; old != nil {
		return fmt.Errorf("%s has been added already, as %s", g.reflected, old.typ.Name)
	}
	if _, basic := basicKindOf(g.reflected); basic && (g.reflected.PkgPath() == "" || g.reflected.PkgPath() == ownPackage()) {
		return fmt.Errorf("%s is a basic type: give %s a Go type of its own", g.reflected, name)
	}
	// Programs that are compiled already keep the map that they have.
	known := goTypes{g.reflected: g}
	maps.Copy(known, r.goTypes)
	r.goTypes = known
	return nil
}

func ownPackage() string { return reflect.TypeFor[Value]().PkgPath() }

// basicKindOf says what a Go type counts as unless it is added to the registry.
func basicKindOf(t reflect.Type) (script.Kind, bool) {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[Value]():
		return script.Unknown, true
	case t == reflect.TypeFor[Vector]():
		return script.Vector, true
	case t == reflect.TypeFor[Entity]():
		return script.Entity, true
	case kind == reflect.Bool:
		return script.Bool, true
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return script.Int, true
	case kind == reflect.Float32 || kind == reflect.Float64:
		return script.Float, true
	case kind == reflect.String:
		return script.String, true
	}
	return script.Unknown, false
}

func (known goTypes) find(t reflect.Type) (*goType, error) {
	if g := known[t]; g != nil {
		return g, nil
	}
	if kind, basic := basicKindOf(t); basic {
		return newGoType(t, script.Basic(kind)), nil
	}
	if t.Kind() != reflect.Slice {
		return nil, fmt.Errorf("the registry does not know the type %s: add it first, with AddType", t)
	}
	if t.Elem().Kind() == reflect.Slice || t.Elem() == reflect.TypeFor[Value]() {
		return nil, fmt.Errorf("a list cannot hold a %s", t.Elem())
	}
	item, err := known.find(t.Elem())
	if err != nil {
		return nil, err
	}
	list := newGoType(t, item.typ.ListOf())
	list.item = item
	return list, nil
}

// fromGo returns a Go value as the blackboard holds it. That is old if the two are
// equal. Otherwise it takes old's place, and may reuse its memory.
func fromGo[T any](g *goType, value T, old script.Value) (script.Value, error) {
	switch g.typ.Kind {
	case script.List:
		return g.decodeList(*sliceAt(addressOf(&value)), old)
	case script.Host:
		equals, _ := g.equals.(func(address, T) bool)
		if g.typ.Has(old) && equals(old.Data(), value) {
			return old, nil
		}
		return g.typ.Overwrite(old, func(data address) { *(*T)(data) = value }), nil
	default:
		return g.decodePlain(addressOf(&value))
	}
}

// decodeAt is fromGo for a value on the heap.
func (g *goType) decodeAt(p address, old script.Value) (script.Value, error) {
	switch g.typ.Kind {
	case script.List:
		return g.decodeList(*sliceAt(p), old)
	case script.Host:
		return g.typ.Overwrite(old, func(data address) { g.typ.Go.Copy(data, p) }), nil
	default:
		return g.decodePlain(p)
	}
}

// decodePlain reads what is neither a list nor of the host's types.
func (g *goType) decodePlain(p address) (script.Value, error) {
	switch g.typ.Kind {
	case script.Unknown:
		return (*Value)(p).v, nil
	case script.Int:
		return script.OfInt(readInteger(p, g.number)), nil
	case script.Float:
		if g.number == reflect.Float32 {
			return script.OfFloat(float64(*(*float32)(p))), nil
		}
	case script.Enum:
		number := readInteger(p, g.number)
		ordinal := slices.Index(g.numbers, number)
		if ordinal < 0 {
			return script.Value{}, fmt.Errorf("%d is not a value of %s", number, g.typ.Name)
		}
		return g.typ.ValueAt(ordinal), nil
	default:
	}
	return decode(p, g.typ.Kind), nil
}

func (g *goType) decodeList(items goSlice, old script.Value) (script.Value, error) {
	equal, err := g.equalsList(items, old)
	switch {
	case err != nil:
		return script.Value{}, err
	case equal:
		return old, nil
	case g.item.typ.Kind == script.Host:
		return g.typ.RefillHosts(old, items.length, items.first), nil
	}
	return g.typ.Refill(old, items.length, func(i int) script.Value {
		item, _ := g.item.decodePlain(items.at(i, g.item.size)) // equalsList has checked it
		return item
	}), nil
}

// equalsList also checks that every item can be read.
func (g *goType) equalsList(items goSlice, list script.Value) (equal bool, err error) {
	if items.length > script.MaxItems {
		return false, script.LimitError(fmt.Sprintf("the list is longer than the limit of %d items", script.MaxItems))
	}
	held := list.Items()
	equal = g.typ.Has(list) && len(held) == items.length
	for i := 0; i < items.length && (equal || g.item.typ.Kind == script.Enum); i++ {
		p := items.at(i, g.item.size)
		if host := g.item.typ.Go; host != nil {
			equal = held[i].IsSet() && host.Equal(held[i].Data(), p) || !held[i].IsSet() && host.IsNil(p)
			continue
		}
		item, err := g.item.decodePlain(p)
		if err != nil {
			return false, fmt.Errorf("item %d: %w", i, err)
		}
		equal = equal && item == held[i]
	}
	return equal, nil
}

// toGo writes v, which is of g's type or unset, to a Go value. A slice keeps its
// memory if that is large enough.
func toGo[T any](g *goType, v script.Value, into *T) error {
	var zero T
	switch {
	case g.typ.Kind == script.List:
		return g.encodeList(v.Items(), sliceAt(addressOf(into)))
	case !v.IsSet():
		*into = zero
	case g.typ.Kind == script.Host:
		*into = *(*T)(v.Data())
	default:
		return g.encodePlain(addressOf(into), v)
	}
	return nil
}

func (g *goType) encodeList(items []script.Value, into *goSlice) error {
	if into.capacity < len(items) {
		into.capacity = max(len(items), 2*into.capacity)
		into.first = reflect.MakeSlice(g.reflected, 0, into.capacity).UnsafePointer()
	}
	into.length = len(items)
	var firstErr error
	for i, item := range items {
		firstErr = cmp.Or(firstErr, g.item.encodeAt(into.at(i, g.item.size), item))
	}
	return firstErr
}

// encodeAt is toGo for a value on the heap that is no list.
func (g *goType) encodeAt(p address, v script.Value) error {
	switch {
	case !v.IsSet():
		reflect.NewAt(g.reflected, p).Elem().SetZero()
	case g.typ.Kind == script.Host:
		g.typ.Go.Copy(p, v.Data())
	default:
		return g.encodePlain(p, v)
	}
	return nil
}

func (g *goType) encodePlain(p address, v script.Value) error {
	switch {
	case g.typ.Kind == script.Unknown:
		(*Value)(p).v = v.Keep()
	case g.typ.Kind == script.Enum:
		ordinal, _ := g.typ.Ordinal(v)
		writeInteger(p, g.number, g.numbers[ordinal])
	case g.typ.Kind == script.Int:
		writeInteger(p, g.number, int64(v.Bits))
		if readInteger(p, g.number) != int64(v.Bits) || g.number >= reflect.Uint && int64(v.Bits) < 0 {
			writeInteger(p, g.number, 0)
			return fmt.Errorf("%s does not fit the Go type %s", v, g.reflected)
		}
	case g.number == reflect.Float32:
		*(*float32)(p) = float32(v.Float())
	default:
		encode(p, v)
	}
	return nil
}

// ToValue is [ValueOf] for any type that [HostInput] takes.
func ToValue[T, A any](r *Registry[A], value T) (Value, error) {
	g, err := r.goTypes.find(reflect.TypeFor[T]())
	if err != nil {
		return Value{}, err
	}
	v, err := fromGo(g, value, script.Value{})
	return Value{v.Keep()}, err
}

// FromValue is [As] for any type that [HostInput] takes.
func FromValue[T, A any](r *Registry[A], v Value) (value T, err error) {
	g, err := r.goTypes.find(reflect.TypeFor[T]())
	if err != nil {
		return value, err
	}
	if !v.IsSet() {
		return value, errors.New("the value is unset")
	}
	converted, err := g.typ.Convert(v.v)
	if err == nil {
		err = toGo(g, converted, &value)
	}
	return value, err
}
