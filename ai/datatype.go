package ai

import (
	"errors"
	"fmt"
	"strings"

	"example.com/thicket/ai/internal/script"
)

// A DataType describes a type in full, for tools. The caller must not change
// one that it is given. A tool may also build its own, to parse with or to declare.
type DataType struct {
	// Name is its name in a tree file, such as Alert or vector[].
	Name, Doc string
	Type      Type
	// Values are an enum's, in order.
	Values []string
	// Item is the type of a list's items.
	Item *DataType
	// Fields are those that one of the host's types offers to expressions.
	Fields []Field
	// NoText marks one of the host's types that has no text form, or a list of those.
	NoText bool
	// TextFields is how many of the first Fields make up the text form, as in 1;2;3.
	// It is 0 for a type that has a form of its own.
	TextFields int

	typ *script.Type // nil in one that a tool built
}

// A Field is a part of a host's value that expressions can read, as in goal.z.
type Field struct {
	// Type is the name of its type.
	Name, Type string
}

func describeType(t *script.Type) *DataType {
	d := &DataType{Name: t.Name, Doc: t.Doc, Type: Type(t.Kind), Values: t.ValueNames(), NoText: !t.HasText(), typ: t}
	d.TextFields = t.TextFields
	if t.Item != nil {
		d.Item = describeType(t.Item)
	}
	for _, field := range t.Fields {
		d.Fields = append(d.Fields, Field{Name: field.Name, Type: field.Type.Name})
	}
	return d
}

// Parse reads a value of the type as a tree file spells it.
func (d *DataType) Parse(text string) (Value, error) {
	t, err := d.scriptType()
	if err != nil {
		return Value{}, err
	}
	v, err := t.Parse(text)
	if err != nil {
		return Value{}, err
	}
	return Value{v}, nil
}

// Parse reads a value for the key, as a user would type it. No text is no value.
func (k KeyInfo) Parse(text string) (Value, error) {
	isTruth := strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	switch {
	case text == "":
		return Value{}, nil
	case k.DataType != nil:
		return k.DataType.Parse(text)
	case k.Type == TypeAny && isTruth:
		return ParseValue(TypeBool, text)
	}
	return ParseValue(k.Type, text)
}

func (d *DataType) scriptType() (*script.Type, error) {
	switch {
	case d.typ != nil:
		return d.typ, nil
	case d.Type <= TypeEntity:
		return script.Basic(script.Kind(d.Type)), nil
	case d.Type == TypeEnum:
		return script.NewEnum(d.Name, d.Values)
	case d.Type == TypeHost:
		t := script.NewHost(d.Name, nil)
		t.NoText = d.NoText
		t.TextFields = min(d.TextFields, len(d.Fields))
		t.Fields = declaredFields(d.Fields, &script.Vocabulary{})
		return t, script.CheckName(d.Name)
	case d.Type != TypeList || d.Item == nil || d.Item.Type == TypeList:
		return nil, errors.New("the type is invalid")
	}
	item, err := d.Item.scriptType()
	if err != nil {
		return nil, err
	}
	return item.ListOf(), nil
}

// declaredFields gives any type to a field whose own is not known.
func declaredFields(fields []Field, known *script.Vocabulary) []script.Field {
	declared := make([]script.Field, len(fields))
	for i, field := range fields {
		declared[i] = script.Field{Name: field.Name, Type: known.Find(field.Type)}
		if declared[i].Type == nil {
			declared[i].Type = script.Basic(script.Unknown)
		}
	}
	return declared
}

// DataTypes lists the registry's enums and the host's types, in the order added.
func (r *Registry[A]) DataTypes() []*DataType {
	var types []*DataType
	for _, t := range r.vocabulary.Types() {
		types = append(types, describeType(t))
	}
	return types
}

// DataType finds a type by its name in a tree file: a basic one, one of the
// registry's, an enum of def, or a list of any of those. def may be nil.
func (r *Registry[A]) DataType(def *Definition, name string) (*DataType, error) {
	c := newCompiler(&r.registry, def, &program{})
	c.declareEnums()
	t, err := c.program.vocabulary.Type(name)
	if err != nil {
		return nil, err
	}
	return describeType(t), nil
}

// DeclareType adds an enum, or a type of the host's, that has no Go type here.
// It is for tools that check and run the trees of another program. A host's
// value is then just its text, with the fields that 1;2;3 gives, or else zeros.
func (r *Registry[A]) DeclareType(d DataType) {
	d.typ = nil
	t, err := d.scriptType()
	if err == nil && d.Type != TypeEnum && d.Type != TypeHost {
		err = errors.New("only an enum or a type of the host's can be declared")
	}
	if err != nil {
		r.fault(fmt.Sprintf("the type %s: %v", script.Brief(d.Name), err))
		return
	}
	t.Doc = d.Doc
	if d.Type == TypeHost {
		fields := append([]Field(nil), d.Fields...)
		r.refreshers = append(r.refreshers, func() { t.Fields = declaredFields(fields, &r.vocabulary) })
	}
	r.addDataType(t, nil)
}

// addDataType adds a named type, and the Go type that stands for it, if any.
func (r *registry) addDataType(t *script.Type, g *goType) {
	err := r.vocabulary.AddType(t)
	if err == nil && g != nil {
		err = r.addGoType(g, t.Name)
	}
	if err != nil {
		r.fault(fmt.Sprintf("the type %s: %v", script.Brief(t.Name), err))
		return
	}
	// An earlier type may have a field of this one.
	for _, refresh := range r.refreshers {
		refresh()
	}
}
