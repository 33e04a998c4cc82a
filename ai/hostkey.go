package ai

import (
	"fmt"
	"reflect"

	"example.com/thicket/ai/internal/script"
)

// A HostKey is a [Key] for any type that [HostInput] takes. A slice is copied on
// its way in and out, so the list in the key never changes behind the tree's back.
type HostKey[T any] struct {
	slot   *slot
	goType *goType
}

// HostKeyOf is [KeyOf] for any type that [HostInput] takes.
func HostKeyOf[T, A any](p *Program[A], name string) (HostKey[T], error) {
	sl, err := p.findKey(name)
	if err != nil {
		return HostKey[T]{}, err
	}
	g, err := p.goTypes.find(reflect.TypeFor[T]())
	if err != nil {
		return HostKey[T]{}, fmt.Errorf("the key %s: %w", name, err)
	}
	if !sl.isOfType(g.typ) {
		return HostKey[T]{}, fmt.Errorf("the key %s is of type %s, not %s", name, sl.typeName(), g.typ.Name)
	}
	return HostKey[T]{sl, g}, nil
}

// DeclareKey returns a key that finds its entry by name in any program, and its
// declaration for a [Definition]. If the registry does not know T, compiling says so.
func DeclareKey[T, A any](r *Registry[A], name string) (HostKey[T], KeyDecl) {
	g, err := r.goTypes.find(reflect.TypeFor[T]())
	if err != nil {
		return HostKey[T]{}, KeyDecl{Name: name, TypeName: reflect.TypeFor[T]().String()}
	}
	decl := KeyDecl{Name: name, Type: Type(g.typ.Kind)}
	if g.typ.Kind.IsObject() {
		decl = KeyDecl{Name: name, TypeName: g.typ.Name}
	}
	return HostKey[T]{&slot{name: name}, g}, decl
}

// Get returns the key's value, or zero if it is unset. If the key holds what is
// not a T, Get returns zero too, and the node has a problem.
func (k HostKey[T]) Get(c Context) (value T) {
	k.Read(c, &value)
	return value
}

// Lookup is like Get, and also reports whether there is a value.
func (k HostKey[T]) Lookup(c Context) (value T, ok bool) {
	ok = k.Read(c, &value)
	return value, ok
}

// Read is Lookup into a variable of the caller's. A slice keeps its memory, so
// reading a list on every tick need not allocate.
func (k HostKey[T]) Read(c Context, into *T) (ok bool) {
	sl := k.slot.inProgramOf(c.in)
	if sl == nil {
		var zero T
		*into = zero
		return false
	}
	return deliver(c, k.goType, c.readObject(sl, k.goType.typ), into)
}

// readObject is readKey for any type. What it returns is not kept.
func (c Context) readObject(sl *slot, t *script.Type) script.Value {
	held := c.in.peek(sl)
	switch {
	case t.Kind == script.Unknown || !held.IsSet() || t.Has(held):
		return held
	case !t.Kind.IsObject():
		return c.readKey(sl, t.Kind)
	case !c.mayConvertTo(t, held):
		return script.Value{}
	}
	v, err := sl.convertTo(t, held)
	if err != nil && c.node != nil && c.in.mayComplain(c.node) {
		c.in.complain(c.node, fmt.Sprintf("the key %s: %v", script.Brief(sl.name), err))
	}
	return v
}

// deliver hands the host a value of g's type, or an unset one, and reports whether there was one.
func deliver[T any](c Context, g *goType, v script.Value, into *T) bool {
	c.spendOnList(v)
	err := toGo(g, v, into)
	if err != nil && c.node != nil {
		c.in.accept(c.node, err)
	}
	return v.IsSet() && err == nil
}

// spendOnList adds the work of copying a list to the tick's. It never refuses:
// the tree is made to yield once the callback has returned.
func (c Context) spendOnList(v script.Value) {
	if v.Kind == script.List && c.node != nil {
		c.in.spend(v.Size() / script.TextPerWork)
	}
}

// Set writes the key. Guards that read it are checked again if the value is new.
// It allocates only when the old value is still wanted, as by a snapshot. A nil
// pointer unsets the key, and a nil slice is the empty list.
func (k HostKey[T]) Set(c Context, value T) {
	in := c.in
	sl := k.slot.inProgramOf(in)
	if sl == nil || in.pinned(sl) {
		return
	}
	old := in.peek(sl)
	v, err := fromGo(k.goType, value, old)
	c.spendOnList(v)
	switch {
	case err != nil:
	case v.Kind >= script.Host && sl.typeFor(v).Has(v):
		// It may have old's memory, which the key is to go on reusing.
		in.countWrite(sl)
		if v != old {
			in.put(sl, v)
			in.changed(sl, c.node)
		}
	default:
		err = in.store(sl, v, c.node)
	}
	if err != nil {
		in.accept(c.nodeOrRoot(), fmt.Errorf("the key %s: %w", script.Brief(sl.name), err))
	}
}

// Unset leaves the key with no value.
func (k HostKey[T]) Unset(c Context) { Key[bool]{k.slot}.Unset(c) }

// A HostParam is a [Param] for any type that [HostInput] takes.
type HostParam[T any] struct {
	binding *binding
	goType  *goType
}

// Get is as [Param.Get].
func (p HostParam[T]) Get(c Context) (value T) {
	deliver(c, p.goType, p.binding.value(c, true), &value)
	return value
}

// Lookup is as [Param.Lookup].
func (p HostParam[T]) Lookup(c Context) (value T, ok bool) {
	ok = deliver(c, p.goType, p.binding.value(c, false), &value)
	return value, ok
}

// Read is Get into a variable of the caller's, and reports whether there is a
// value. A slice keeps its memory, so reading a list on every tick need not allocate.
func (p HostParam[T]) Read(c Context, into *T) (ok bool) {
	return deliver(c, p.goType, p.binding.value(c, true), into)
}
