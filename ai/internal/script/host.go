package script

import (
	"fmt"
	"reflect"
	"strings"
	"unsafe"
)

// nilText spells a nil pointer in a list. In a key, nil is simply unset.
const nilText = "nil"

// A GoType handles the values of one of the host's types by their addresses.
type GoType struct {
	Reflected reflect.Type
	Equal     func(a, b unsafe.Pointer) bool
	Copy      func(to, from unsafe.Pointer)
	// Format and Parse are the text form. They are nil if there is none.
	Format func(unsafe.Pointer) string
	Parse  func(text string, into unsafe.Pointer) error

	size   uintptr
	canNil bool
	alloc  func(n int) unsafe.Pointer
	hash   func(unsafe.Pointer) fingerprint
}

// NewGoType returns the GoType of T, with no text form.
func NewGoType[T comparable]() *GoType {
	t := reflect.TypeFor[T]()
	return &GoType{
		Reflected: t,
		Equal:     func(a, b unsafe.Pointer) bool { return *(*T)(a) == *(*T)(b) },
		Copy:      func(to, from unsafe.Pointer) { *(*T)(to) = *(*T)(from) },
		size:      t.Size(),
		canNil:    t.Kind() == reflect.Pointer || t.Kind() == reflect.Interface || t.Kind() == reflect.Chan,
		alloc:     func(n int) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(make([]T, n))) },
		hash:      func(p unsafe.Pointer) fingerprint { return fingerprintOf(*(*T)(p)) },
	}
}

func (g *GoType) at(first unsafe.Pointer, i int) unsafe.Pointer {
	return unsafe.Add(first, uintptr(i)*g.size)
}

// CanBeNil reports whether values of the type refer to others, which may change.
func (g *GoType) CanBeNil() bool { return g.canNil }

// IsNil reports whether the value at p is nil.
func (g *GoType) IsNil(p unsafe.Pointer) bool { return g.canNil && *(*uintptr)(p) == 0 }

// NewHost returns one of the host's types. With no g, its values are portraits.
func NewHost(name string, g *GoType) *Type {
	t := &Type{Kind: Host, Name: name, Go: g}
	if g != nil {
		t.identity.goType = g.Reflected
	}
	return t.finish()
}

// A hostObject has a Go value, or else a portrait of one.
type hostObject struct {
	header
	data     unsafe.Pointer
	portrait *portrait
	list     *header // the list that may overwrite it, if any
}

func (v Value) host() *hostObject { return (*hostObject)(v.object()) }

// Data returns the address of a host's Go value, which the caller must not change.
func (v Value) Data() unsafe.Pointer { return v.host().data }

func (o *hostObject) seal() Value {
	if o.typ.Go.IsNil(o.data) {
		return Value{}
	}
	content := o.typ.Go.hash(o.data)
	return o.value(fingerprint{content[0] ^ o.typ.namePrint[0], content[1] ^ o.typ.namePrint[1]})
}

// reuseHost returns old's object if that may be overwritten, or else a new one.
func (t *Type) reuseHost(old Value) *hostObject {
	if old.Kind == Host && old.host().reusable && old.host().typ == t {
		return old.host()
	}
	return &hostObject{header: header{typ: t, reusable: true}, data: t.Go.alloc(1)}
}

// Overwrite returns the Go value that fill writes, to take the place of old,
// whose memory it reuses unless that has been kept. For nil it is unset.
func (t *Type) Overwrite(old Value, fill func(data unsafe.Pointer)) Value {
	o := t.reuseHost(old)
	fill(o.data)
	return o.seal()
}

// InPlaceOf returns v for a key that now holds old, and has it to itself. A Go
// value is copied, so that the key keeps no list alive and needs no new memory.
func (v Value) InPlaceOf(old Value) Value {
	if v.Kind != Host || v.Data() == nil {
		return v.Keep()
	}
	t := v.Type()
	o := t.reuseHost(old)
	t.Go.Copy(o.data, v.Data())
	return o.value(fingerprint{v.Bits, v.Y})
}

func (t *Type) parseHost(text string) (Value, error) {
	switch {
	case (t.Go == nil || t.Go.canNil) && strings.TrimSpace(text) == nilText:
		return Value{}, nil
	case !t.HasText():
		return Value{}, fmt.Errorf("the type %s has no text form, so only the host can give one", t.Name)
	case t.Go == nil:
		if err := t.checkTextFields(text); err != nil {
			return Value{}, placedError{fmt.Sprintf("%q is not of type %s", Brief(text), t.Name), err}
		}
		return t.portraitOfText(text), nil
	}
	o := &hostObject{header: header{typ: t}, data: t.Go.alloc(1)}
	if err := t.Go.Parse(text, o.data); err != nil {
		return Value{}, placedError{fmt.Sprintf("%q is not of type %s", Brief(text), t.Name), err}
	}
	return o.seal(), nil
}

func (t *Type) convertHost(v Value) (Value, error) {
	o := v.host()
	if !o.hasText() {
		return Value{}, fmt.Errorf("the %s %s has no text form to make another from", t.Name, v.Brief())
	}
	return t.parseHost(o.spell())
}

// hasText reports whether the value can be read back from what spell gives.
func (o *hostObject) hasText() bool {
	if o.portrait != nil {
		return !o.portrait.onlyShown
	}
	return o.typ.HasText()
}

// spell gives the text form, or for lack of one the type's name and its plain fields.
func (o *hostObject) spell() string {
	switch {
	case o.portrait != nil:
		return o.portrait.text
	case o.hasText():
		return o.typ.Go.Format(o.data)
	}
	var parts []string
	for _, field := range o.typ.Fields {
		if field.Type.Kind >= Host {
			continue
		}
		if v, err := field.Get(o.data, nil); err == nil {
			parts = append(parts, field.Name+" "+v.Brief())
		}
	}
	return o.typ.Name + "(" + strings.Join(parts, ", ") + ")"
}

// field returns a type's field by its name.
func (t *Type) field(name string) (index int, ok bool) {
	for i := range t.Fields {
		if t.Fields[i].Name == name {
			return i, true
		}
	}
	return 0, false
}

// fieldAt reads one of the fields of the object's own type.
func (o *hostObject) fieldAt(index int, spare *Value) (Value, error) {
	if o.portrait != nil {
		return o.portrait.fields[index], nil
	}
	return o.typ.Fields[index].Get(o.data, spare)
}

// coordinate reads a numeric field of a host's value.
func (o *hostObject) coordinate(name string) (float64, bool) {
	index, ok := o.typ.field(name)
	if !ok || !o.typ.Fields[index].Type.Kind.Numeric() {
		return 0, false
	}
	v, err := o.fieldAt(index, nil)
	return v.Float(), err == nil && v.IsSet()
}

// Position returns a vector, or the x and y of a host's value that has both.
func (v Value) Position() (x, y float64, ok bool) {
	switch {
	case v.Kind == Vector:
		x, y = v.XY()
		return x, y, true
	case v.Kind != Host:
		return 0, 0, false
	case v.host().portrait != nil:
		return v.host().portrait.position.Position()
	}
	x, hasX := v.host().coordinate("x")
	y, hasY := v.host().coordinate("y")
	return x, y, hasX && hasY
}
