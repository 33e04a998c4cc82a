package ai

import (
	"errors"
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// maxEnumValues bounds the values of all the enums of a definition.
const maxEnumValues = 10_000

// declareEnums gives the program the definition's enums beside the registry's types.
func (c *compiler) declareEnums() {
	if len(c.def.Enums) == 0 {
		return
	}
	vocabulary := c.registry.vocabulary.Clone()
	c.program.vocabulary = &vocabulary
	values := 0
	for _, decl := range c.def.Enums {
		values += max(len(decl.Values), 1)
		if values > maxEnumValues {
			c.exceed(&Node{Pos: decl.Pos}, fmt.Sprintf("more values of enums than the limit of %d", maxEnumValues))
			return
		}
		t, err := script.NewEnum(decl.Name, decl.Values)
		if err == nil {
			err = vocabulary.AddType(t)
		}
		if err != nil && !c.hasTooManyFaults() {
			c.report(Diagnostic{Pos: decl.Pos, Message: fmt.Sprintf("enum %s: %v", script.Brief(decl.Name), err)})
		}
	}
}

// checkKeyTypes reports the keys of unknown types, also in trees that nothing uses.
func (c *compiler) checkKeyTypes(tree *Tree) {
	for _, decl := range tree.Keys {
		if decl.TypeName == "" || c.hasTooManyFaults() {
			continue
		}
		if _, err := c.program.vocabulary.Type(decl.TypeName); err != nil {
			c.report(Diagnostic{Pos: decl.Pos, Message: fmt.Sprintf("key %s: %v", script.Brief(decl.Name), err)})
		}
	}
}

// typeOfKey returns a key's declared type. One that is not known counts as any,
// since it has been reported.
func (c *compiler) typeOfKey(decl KeyDecl) *script.Type {
	if decl.TypeName == "" && decl.Type <= TypeEntity {
		return c.basicType(script.Kind(decl.Type))
	}
	if t := c.program.vocabulary.Find(decl.TypeName); t != nil {
		return t
	}
	return c.basicType(script.Unknown)
}

func (c *compiler) basicType(kind script.Kind) *script.Type {
	if c.basicTypes[kind] == nil {
		c.basicTypes[kind] = script.Basic(kind)
	}
	return c.basicTypes[kind]
}

func (c *compiler) typeOfSlot(sl *slot) *script.Type {
	if sl.typ != nil {
		return sl.typ
	}
	return c.basicType(sl.kind)
}

// dataType describes a type of objects once for all its keys and ports. It is nil for any other.
func (c *compiler) dataType(t *script.Type) *DataType {
	if t.IfObject() == nil {
		return nil
	}
	if c.dataTypes[t.Name] == nil {
		c.dataTypes[t.Name] = describeType(t)
	}
	return c.dataTypes[t.Name]
}

// parse reads a literal that the program will keep. A list takes more memory
// than its text, and counts against the size of the tree.
func (c *compiler) parse(t *script.Type, text string) (script.Value, error) {
	if t.Kind == script.List {
		c.text += t.ConvertWork(script.OfString(text)) / 2
		if c.text > maxText {
			return script.Value{}, errors.New("the tree's lists are too long")
		}
	}
	v, err := t.Parse(text)
	if err != nil {
		return script.Value{}, err
	}
	return v, nil
}
