package ai

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/internal/script"
)

// A Port declares one parameter of a node type.
type Port struct {
	Name string
	Doc  string
	// Default stands in when a node does not give the parameter. It is spelt
	// as in a tree file, and may be a {key}. With none, and unless Optional is
	// set, every node must give the parameter. An empty value counts as not
	// given, except for a string that has a default.
	Default  string
	Optional bool
	// Min and Max bound a number, if Min is less than Max. A literal outside
	// them is refused. A value from a key is clamped, and is a problem.
	Min, Max float64
	// Choices lists all that a string may be, whatever its case. Any other
	// literal is refused, and any other value from a key is a problem.
	Choices []string
	// TypeName gives a [HostInput] or [HostOutput] of [Value] its type, by the
	// name in a tree file. For an enum, a list or a host's type, tools find it filled in.
	TypeName string
}

// Role is how a node uses a port.
type Role uint8

// The roles: those of [Input], [Output], [Setting] and [PerChild], and the
// script of a built-in node. Later releases may add more.
const (
	RoleInput Role = iota
	RoleOutput
	RoleSetting
	RolePerChild
	RoleScript
)

// PortInfo describes a port to tools.
type PortInfo struct {
	Port
	Type Type
	Role Role
	// DataType is nil unless the port takes an enum, a list or one of the host's types.
	DataType *DataType
	// InPlaceOf names a port that a node must leave out if it gives this one.
	InPlaceOf string
}

// Input declares a parameter that a node gives as a literal or as a {key}.
// Numeric inputs can be changed while the program runs: see [Tuning].
func Input[T Data](s *Setup, port Port) Param[T] {
	text, ok := s.declare(portInfo[T](port, RoleInput))
	if !ok {
		return Param[T]{&binding{program: s.program, tunable: -1}}
	}
	return Param[T]{s.bind(port, kindOf[T](), text, -1)}
}

// Output declares a parameter that names a key, which the node may read and
// write. If the port is optional and not given, writes go to its default key
// if the tree has that, and otherwise nowhere.
func Output[T Data](s *Setup, port Port) Key[T] {
	return Key[T]{s.output(portInfo[T](port, RoleOutput), s.compiler.basicType(kindOf[T]()))}
}

// output declares a port that names a key of a type, and returns nil if it is not given.
func (s *Setup) output(port PortInfo, t *script.Type) *slot {
	text, ok := s.declare(port)
	if !ok {
		return nil
	}
	name, _ := keyReference(text, port.Name)
	if _, given := s.given(port); !given && port.Optional && !s.scope.hasKey(name) {
		return nil
	}
	sl := s.key(name, false, false)
	s.compiler.noteWrite(sl, script.Value{})
	if !sl.isOfType(t) {
		s.Refuse(fmt.Sprintf("%s needs a key of type %s, but %s is of type %s", port.Name, t.Name, s.keyLabel(name), sl.typeName()))
	}
	return sl
}

// Setting declares a parameter that is always a literal, and returns its value.
func Setting[T Data](s *Setup, port Port) T {
	var value T
	if text, ok := s.declare(portInfo[T](port, RoleSetting)); ok {
		value, _ = unbox[T](s.literal(port, kindOf[T](), text))
	}
	return value
}

// PerChild declares a list with a number or a {key} for each child, parted by
// semicolons, and returns the entries of the enabled children. The port's
// default is one entry, used for every child. If the list and the children
// differ in number, PerChild warns and returns nil.
func PerChild(s *Setup, port Port) []Param[float64] {
	text, ok := s.declare(portInfo[float64](port, RolePerChild))
	if !ok {
		return nil
	}
	entries := strings.Split(strings.TrimSuffix(strings.TrimSpace(text), ";"), ";")
	if _, given := s.given(portInfo[float64](port, RolePerChild)); !given {
		entries = slices.Repeat(entries[:1], len(s.present))
	}
	if len(entries) != len(s.present) {
		for _, entry := range entries {
			if _, isKey := keyReference(entry, port.Name); !isKey {
				s.literal(port, script.Float, withoutPercent(entry))
			}
		}
		s.Warn(fmt.Sprintf("%s has %d entries for %d children", port.Name, len(entries), len(s.present)))
		return nil
	}
	params := make([]Param[float64], 0, len(s.children))
	for i, entry := range entries {
		if s.present[i] {
			params = append(params, Param[float64]{s.bind(port, script.Float, withoutPercent(entry), len(params))})
		}
	}
	return params
}

func withoutPercent(entry string) string { return strings.TrimSuffix(strings.TrimSpace(entry), "%") }

func portInfo[T Data](port Port, role Role) PortInfo {
	return PortInfo{Port: port, Type: Type(kindOf[T]()), Role: role}
}

// declare adds a port, and returns its text on this node if it has any.
func (s *Setup) declare(port PortInfo) (string, bool) {
	taken := slices.ContainsFunc(s.ports, func(p PortInfo) bool { return p.Name == port.Name })
	if taken || port.Name == "" || port.Name == "name" || port.Name == "ID" || port.Name[0] == '_' {
		s.Refuse(fmt.Sprintf("its type declares a parameter %q, which is empty, reserved or taken", port.Name))
	}
	if len(port.Choices) > 0 && port.Type != TypeString {
		s.Refuse(fmt.Sprintf("its type gives choices to %s, which is not a string", port.Name))
	}
	s.ports = append(s.ports, port)
	if text, given := s.given(port); given {
		return text, true
	}
	if port.Default == "" && !port.Optional {
		s.Refuse("missing parameter " + port.Name)
	}
	return port.Default, port.Default != ""
}

// given returns a port's text as the node gives it. Editors save a port that
// nobody filled in as "", so where the node can do without, that is not given.
func (s *Setup) given(port PortInfo) (string, bool) {
	text, given := s.source.Attr(port.Name)
	required := port.Default == "" && !port.Optional
	if required || strings.TrimSpace(text) != "" || port.takesBlank(text) {
		return text, given
	}
	return "", false
}

// takesBlank reports whether text that is empty, or all spaces, is a value for the port.
func (p PortInfo) takesBlank(text string) bool {
	switch {
	case p.Role == RoleOutput || p.Role == RoleScript || len(p.Choices) > 0:
		return false
	case p.Type == TypeString:
		return text != "" || p.Default != "" // there is no other way to turn a default off
	}
	return p.Type == TypeAny
}

// keyReference reads {name}, and {=}, which is the key named like the port.
func keyReference(text, port string) (name string, braced bool) {
	name = strings.TrimSpace(text)
	if len(name) < 2 || name[0] != '{' || name[len(name)-1] != '}' {
		return name, false
	}
	name = strings.TrimSpace(name[1 : len(name)-1])
	if name == "=" {
		name = port
	}
	return name, true
}

// bind makes the binding of an input, or of one child's entry in a list.
func (s *Setup) bind(port Port, kind script.Kind, text string, child int) *binding {
	p := s.program
	b := &binding{program: p, port: port.Name, kind: kind, tunable: -1, low: math.Inf(-1), high: math.Inf(1)}
	if port.Min < port.Max {
		b.low, b.high = port.Min, port.Max
	}
	name, isKey := keyReference(text, port.Name)
	if isKey {
		s.bindKey(b, port, name)
	} else {
		name = ""
		b.literal = s.literal(port, kind, text)
		b.literalOf = p
		b.literalIndex = len(p.literals)
		b.place = literalPlace(b.literalIndex, kind)
		p.literals = append(p.literals, literalOf(b.literal))
	}
	if kind == script.Int || kind == script.Float {
		b.tunable = len(p.bindings)
		p.bindings = append(p.bindings, b)
		p.outline.Tunables = append(p.outline.Tunables, Tunable{
			Node: int(s.node.index), Param: port.Name, Child: child, Type: Type(kind), Key: name, Min: b.low, Max: b.high,
		})
	}
	return b
}

func (s *Setup) bindKey(b *binding, port Port, name string) {
	b.slot = s.key(name, false, false)
	b.keyLabel = s.keyLabel(name)
	b.choices = slices.Clone(port.Choices)
	have := b.slot.kind
	widens := have == script.Int && b.kind == script.Float
	if have != script.Unknown && have != b.kind && !widens {
		s.Refuse(fmt.Sprintf("%s needs a value of type %s, but the key %s is of type %s", port.Name, b.kind, b.keyLabel, b.slot.typeName()))
	}
	s.compiler.keyedInputs = append(s.compiler.keyedInputs, keyedInput{setup: s, binding: b, optional: port.Optional})
}

func (s *Setup) literal(port Port, kind script.Kind, text string) script.Value {
	if len(port.Choices) > 0 {
		return script.OfString(s.choice(port, text))
	}
	if kind == script.Int {
		// Not .000, which may be thousands.
		text = strings.TrimSuffix(strings.TrimSpace(text), ".0")
	}
	v, err := script.Parse(kind, text)
	if err != nil && kind == script.Float && port.Min == 0 && port.Max == 1 {
		// A share may be written as a percentage.
		if percent, notPercent := script.Parse(kind, withoutPercent(text)); notPercent == nil {
			v = script.OfFloat(percent.Float() / 100)
			err = nil
		}
	}
	if err != nil {
		s.Refuse(port.Name + ": " + err.Error())
	} else if kind.Numeric() && port.Min < port.Max && (v.Float() < port.Min || v.Float() > port.Max) {
		s.Refuse(port.Name + ": " + outOfRange(v.Float(), port.Min, port.Max))
	}
	return v
}

func (s *Setup) choice(port Port, text string) string {
	if choice, ok := findChoice(port.Choices, text); ok {
		return choice
	}
	s.Refuse(fmt.Sprintf("%s: %q is not one of %s%s",
		port.Name, text, strings.Join(port.Choices, ", "), near.Hint(text, port.Choices)))
	return port.Choices[0]
}

func outOfRange(v, low, high float64) string {
	if v < low {
		return fmt.Sprintf("%s is below the least allowed, %s", plainNumber(v), plainNumber(low))
	}
	return fmt.Sprintf("%s is above the most allowed, %s", plainNumber(v), plainNumber(high))
}

func plainNumber(v float64) string { return fmt.Sprintf("%.12g", v) }

// maxTicks keeps sums of times and counts far from overflow.
const maxTicks = math.MaxInt32
