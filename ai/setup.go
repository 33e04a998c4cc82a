package ai

import (
	"slices"
	"strings"

	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/internal/script"
)

// A Setup is one node being compiled. It is good only until the setup function
// that was given it returns.
type Setup struct {
	compiler         *compiler
	program          *program
	scope            *scope
	source           *Node
	node             *node
	children         []*Node // those that are compiled
	present          []bool  // for each written child, whether it is among them
	ports            []PortInfo
	locals           []span
	memories, alarms int // how many it has declared
	observed         []*slot
	anyAttr          bool // every attribute means something, as on a SubTree

	item      *script.Item // what the expressions being compiled are tried on, if anything
	worldRead string       // the first function or field by which its expressions read the world
}

// Name returns the node's own name, which may be empty.
func (s *Setup) Name() string { return s.source.Name }

// Number returns the node's index in the [Outline] that is being compiled.
func (s *Setup) Number() int { return s.node.number() }

// Children returns the number of the node's enabled children.
func (s *Setup) Children() int { return len(s.children) }

// Given reports whether the node gives a parameter, as it need not an optional one.
func (s *Setup) Given(port string) bool {
	text, _ := s.source.Attr(port)
	return strings.TrimSpace(text) != ""
}

// Refuse stops the tree from loading, with an error that names this node.
func (s *Setup) Refuse(reason string) { s.report(reason, false) }

// Warn adds a warning that names this node to the program's.
func (s *Setup) Warn(reason string) { s.report(reason, true) }

// Describe sets the line that tools show on the node for one agent, in place
// of its parameters. The function must change nothing.
func (s *Setup) Describe(describe func(Context) string) { s.node.describe = describe }

// DescribeTimer lets tools show a timer on the node. The function returns what
// [View.Timer] does, and must change nothing.
func (s *Setup) DescribeTimer(timer func(Context) (due, length int64)) { s.node.timer = timer }

// whenAllAreCompiled puts off a step that needs the whole tree, and may find faults in it.
func (s *Setup) whenAllAreCompiled(step func()) {
	s.compiler.lastSteps = append(s.compiler.lastSteps, step)
}

func (s *Setup) report(reason string, warning bool) {
	d := s.node.diagnostic(reason)
	d.Warning = warning
	s.compiler.report(d)
}

func (s *Setup) require(present bool, function string) {
	if !present {
		s.Refuse("its type was registered with no " + function + " function")
	}
}

// refuseStrayAttrs catches misspelt parameters. Attributes that start with an
// underscore belong to the engine and to editors.
func (s *Setup) refuseStrayAttrs() {
	names := make([]string, len(s.ports))
	for i, port := range s.ports {
		names[i] = port.Name
	}
	for _, attr := range s.source.Attrs {
		if strings.HasPrefix(attr.Name, "_") {
			if hint := near.Hint(attr.Name, engineAttrs()); hint != "" && !slices.Contains(engineAttrs(), attr.Name) {
				s.Warn("unknown attribute " + attr.Name + hint)
			}
		} else if !s.anyAttr && !slices.Contains(names, attr.Name) {
			s.Refuse("unknown parameter " + attr.Name + near.Hint(attr.Name, names))
		}
	}
}

func engineAttrs() []string {
	return []string{
		"_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_onHalted", "_post",
		"_autoremap", "_behaviour", "_description", "_disabled", scoreAttr,
	}
}
