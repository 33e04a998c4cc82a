package ai

import (
	"fmt"
	"reflect"

	"example.com/thicket/ai/internal/script"
)

// HostInput is [Input] for more types. T is one that the registry has from
// [AddEnum] or [AddType], one of [Data], a number of any width, or a slice of any
// of those, which is a list. It may also be [Value], which takes the type that
// [Port.TypeName] names, or else any.
func HostInput[T any](s *Setup, port Port) HostParam[T] {
	g, t := s.typeOfPort(port, reflect.TypeFor[T]())
	text, ok := s.declare(s.typedPort(port, t, RoleInput))
	if !ok {
		return HostParam[T]{&binding{program: s.program, tunable: -1}, g}
	}
	if t.Kind != script.Unknown && !t.Kind.IsObject() {
		return HostParam[T]{s.bind(port, t.Kind, text, -1), g}
	}
	return HostParam[T]{s.bindObject(port, t, text), g}
}

// HostOutput is [Output] for any type that [HostInput] takes.
func HostOutput[T any](s *Setup, port Port) HostKey[T] {
	g, t := s.typeOfPort(port, reflect.TypeFor[T]())
	return HostKey[T]{s.output(s.typedPort(port, t, RoleOutput), t), g}
}

// typeOfPort returns a port's Go type, and its type in the tree.
func (s *Setup) typeOfPort(port Port, reflected reflect.Type) (*goType, *script.Type) {
	g, err := s.program.goTypes.find(reflected)
	if err != nil {
		s.Refuse(port.Name + ": " + err.Error())
		g = newGoType(reflected, script.Basic(script.Unknown)) // it will never run
	}
	if port.TypeName == "" || g.typ.Kind != script.Unknown {
		return g, g.typ
	}
	t, err := s.program.vocabulary.Type(port.TypeName)
	if err != nil {
		s.Refuse(port.Name + ": " + err.Error())
		return g, g.typ
	}
	return g, t
}

func (s *Setup) typedPort(port Port, t *script.Type, role Role) PortInfo {
	if t.Kind.IsObject() {
		port.TypeName = t.Name
	}
	return PortInfo{Port: port, Type: Type(t.Kind), DataType: s.compiler.dataType(t), Role: role}
}

// bindObject makes the binding of an input that takes objects, or anything.
func (s *Setup) bindObject(port Port, t *script.Type, text string) *binding {
	b := &binding{program: s.program, port: port.Name, kind: t.Kind, typ: t, tunable: -1}
	name, isKey := keyReference(text, port.Name)
	if !isKey {
		var err error
		b.literal, err = s.compiler.parse(t, text)
		if err != nil {
			s.Refuse(port.Name + ": " + err.Error())
		}
		return b
	}
	b.slot = s.key(name, false, false)
	b.keyLabel = s.keyLabel(name)
	widens := b.slot.typeName() == "int[]" && t.Name == "float[]"
	if !b.slot.isOfType(t) && !widens {
		s.Refuse(fmt.Sprintf("%s needs a value of type %s, but the key %s is of type %s", port.Name, t.Name, b.keyLabel, b.slot.typeName()))
	}
	s.compiler.keyedInputs = append(s.compiler.keyedInputs, keyedInput{setup: s, binding: b, optional: port.Optional})
	return b
}
