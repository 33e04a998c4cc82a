package script

import (
	"errors"
	"strings"
)

// A portrait stands for a host's value where its Go type is not to be had: in
// a recording, in another process, or in a type that was only declared.
type portrait struct {
	text string
	// onlyShown means that the text is no text form, and cannot be parsed.
	onlyShown bool
	position  Value   // a vector, or unset
	fields    []Value // one for each of its type's
}

func (o *hostObject) portraitText() string {
	if o.portrait == nil {
		return ""
	}
	return o.portrait.text
}

// portrait returns a value of t, which has no Go type. Fields that p lacks are zero.
func (t *Type) portrait(p portrait) Value {
	for _, field := range t.Fields[len(p.fields):] {
		var zero Value
		if field.Type.Kind != Host { // which may be t itself
			zero = field.Type.Zero()
		}
		p.fields = append(p.fields, zero)
	}
	o := &hostObject{header: header{typ: t}, portrait: &p}
	x, hasX := o.coordinate("x")
	y, hasY := o.coordinate("y")
	if hasX && hasY {
		p.position = OfVector(x, y)
	}
	type content struct {
		text      string
		onlyShown bool
		position  Value
	}
	return o.value(t.namePrint.then(fingerprintOf(content{p.text, p.onlyShown, p.position})))
}

// portraitOfText takes any text. If that is the type's fields parted by
// semicolons, as a struct's is, the portrait has those.
func (t *Type) portraitOfText(text string) Value {
	p := portrait{text: text}
	parts := Split(text, ';')
	for i, part := range parts[:min(len(parts), len(t.Fields))] {
		fieldType := t.Fields[i].Type
		if fieldType.Kind == List || fieldType.Kind == Host && len(parts) == 1 {
			break // a type that holds itself would never end
		}
		v, err := fieldType.Parse(part)
		if err != nil {
			break
		}
		p.fields = append(p.fields, v)
	}
	return t.portrait(p)
}

// checkTextFields refuses what the Go type would, as far as its fields tell.
func (t *Type) checkTextFields(text string) error {
	if t.TextFields <= 0 {
		return nil
	}
	fields, parts := t.Fields[:t.TextFields], Split(text, ';')
	if len(parts) != len(fields) {
		var names []string
		for _, field := range fields {
			names = append(names, field.Name)
		}
		return errors.New("write it as " + Brief(strings.Join(names, ";")))
	}
	for i, field := range fields {
		if field.Type.Kind >= Host {
			continue // a type that holds itself would never end
		}
		if _, err := field.Type.Parse(parts[i]); err != nil {
			return err
		}
	}
	return nil
}

// decodedType returns an enum or a host's type of which only the name is known.
func decodedType(kind Kind, name string) *Type {
	return (&Type{Kind: kind, Name: name, identity: identity{decoded: true}}).finish()
}

// Detached returns v with a portrait in place of each of the host's Go values.
func (v Value) Detached() Value {
	switch t := v.Type(); {
	case v.Kind == Host && t.Go != nil:
		return decodedType(Host, t.Name).portraitOf(v)
	case v.Kind == List && t.Item.Go != nil:
		itemType := decodedType(Host, t.Item.Name)
		items := make([]Value, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = itemType.portraitOf(item)
		}
		return itemType.ListOf().List(items)
	}
	return v.Keep()
}

func (t *Type) portraitOf(v Value) Value {
	if !v.IsSet() {
		return v
	}
	p := portrait{text: v.host().spell(), onlyShown: !v.host().hasText()}
	if x, y, ok := v.Position(); ok {
		p.position = OfVector(x, y)
	}
	return t.portrait(p)
}
