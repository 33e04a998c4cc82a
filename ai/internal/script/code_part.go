package script

import (
	"fmt"

	"example.com/thicket/ai/internal/near"
)

// This file checks and codes the parts of a value: list[i] and value.field.

func (t *term) checkIndex() error {
	list, index := t.operands[0], t.operands[1]
	if list.kind != Unknown && list.kind != List {
		return fmt.Errorf("[ ] needs a list, not %s", list.describe())
	}
	if index.kind != Unknown && !index.kind.Numeric() {
		return fmt.Errorf("[ ] needs a whole number, not %s", index.describe())
	}
	if list.typ != nil {
		t.gives(list.typ.Item)
	}
	return nil
}

func (c coder) index(t *term) valueCode {
	listCode, indexCode := c.value(t.operands[0]), c.value(t.operands[1])
	label := "the list"
	if t.operands[0].op == opLoad {
		label = t.operands[0].key.Label
	}
	ifUnset := c.unsetError("an item of " + label)
	return func(f Frame) (Value, error) {
		list, err := listCode(f)
		if err != nil || !list.IsSet() {
			return Value{}, err
		}
		index, err := indexCode(f)
		if err != nil || !index.IsSet() {
			return Value{}, err
		}
		item, err := itemOf(list, index)
		switch {
		case err != nil:
			return Value{}, placedError{label, err}
		case !item.IsSet():
			return item, ifUnset
		}
		return item, f.spendOnText(len(item.Text))
	}
}

func itemOf(list, index Value) (Value, error) {
	if list.Kind != List {
		return Value{}, fmt.Errorf("[ ] needs a list, not the %s %q", list.TypeName(), list.Brief())
	}
	i, err := index.whole()
	if err != nil {
		return Value{}, err
	}
	items := list.Items()
	if i < 0 || i >= int64(len(items)) {
		return Value{}, fmt.Errorf("there is no item %d, since they count from 0 and its length is %d", i, len(items))
	}
	return items[i], nil
}

func (t *term) checkField() error {
	whole := t.operands[0]
	if whole.kind == Unknown {
		return nil
	}
	if whole.kind == Vector && (t.word == "x" || t.word == "y") {
		t.kind = Float
		return nil
	}
	if whole.kind == Host {
		if index, ok := whole.typ.field(t.word); ok {
			t.gives(whole.typ.Fields[index].Type)
			return nil
		}
	}
	return noFieldError{whole.kind, whole.typ, t.word}
}

type noFieldError struct {
	kind Kind
	typ  *Type
	name string
}

func (e noFieldError) Error() string {
	var names []string
	if e.kind == Vector {
		names = []string{"x", "y"}
	} else if e.typ != nil {
		for _, field := range e.typ.Fields {
			names = append(names, field.Name)
		}
	}
	hint := near.Hint(e.name, names)
	if hint == "" && len(names) > 0 {
		hint = ": it has " + listNames(names)
	}
	return fmt.Sprintf("the type %s has no field %s%s", NameOf(e.kind, e.typ), Brief(e.name), hint)
}

func (c coder) field(t *term) valueCode {
	wholeCode := c.value(t.operands[0])
	name, spare, declared := t.word, t.spare, t.operands[0].typ
	needsSpare := t.needsSpare()
	ifUnset := c.unsetError("the field " + Brief(name))
	return func(f Frame) (Value, error) {
		whole, err := wholeCode(f)
		if err == nil && declared != nil {
			whole, err = f.convert(whole, declared) // a shared key may hold another program's
		}
		if err != nil || !whole.IsSet() {
			return Value{}, err
		}
		var room *Value
		if needsSpare && whole.Kind == Host {
			room = &f.Env.Workspace().Spares[spare]
		}
		v, err := fieldOf(whole, name, room)
		switch {
		case err != nil:
			return Value{}, err
		case !v.IsSet():
			return v, ifUnset
		}
		return v, f.spendOnCopy(v)
	}
}

// needsSpare reports whether a field may be an object that reading it has to make.
func (t *term) needsSpare() bool { return t.kind == Unknown || t.kind >= Host }

func fieldOf(whole Value, name string, spare *Value) (Value, error) {
	if whole.Kind == String {
		whole = asVectorIfWritten(whole)
	}
	switch {
	case whole.Kind == Vector && name == "x":
		return Value{Kind: Float, Bits: whole.Bits}, nil
	case whole.Kind == Vector && name == "y":
		return Value{Kind: Float, Bits: whole.Y}, nil
	case whole.Kind == Host:
		if index, ok := whole.Type().field(name); ok {
			return whole.host().fieldAt(index, spare)
		}
	}
	return Value{}, noFieldError{whole.Kind, whole.Type(), name}
}

// asVectorIfWritten reads a string such as "3;4", which is all that a literal
// can give a key with no declared type. Any other value stays as it is.
func asVectorIfWritten(v Value) Value {
	if v.Kind != String || len(v.Text) > ShortText {
		return v
	}
	if vector, err := Parse(Vector, v.Text); err == nil {
		return vector
	}
	return v
}

// worldRead names the function or field by which t itself reads the world, if it does.
func (t *term) worldRead() string {
	switch {
	case t.op == opCall && t.function.ReadsWorld:
		return "the function " + t.function.Name
	case t.op == opField && t.operands[0].kind == Host:
		whole := t.operands[0].typ
		if index, _ := whole.field(t.word); whole.Fields[index].ReadsWorld {
			return "the field " + t.word + " of " + whole.Name
		}
	case t.op == opBuiltIn && t.builtIn.name == "distance":
		for _, place := range t.operands {
			x := term{op: opField, word: "x", operands: []*term{place}}
			if read := x.worldRead(); read != "" {
				return read
			}
		}
	}
	return ""
}
