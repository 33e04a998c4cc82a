package standin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// maxPorts is how many different parameters of one type are shown.
const maxPorts = 64

// A use is a type's name with the kind that its children make it.
type use struct {
	name string
	kind ai.Kind
}

// A substitute is registered in place of a type that cannot run here.
type substitute struct {
	ai.Spec
	kind ai.Kind
	role Role
	// ports are shown and not checked. typedPorts, which only a model gives, are checked too.
	ports      []string
	typedPorts []ai.PortInfo
	// isRanked and hasScores are for a composite.
	isRanked, hasScores bool
	// weights is the port by which it draws, if its traits name one.
	weights ai.Port
}

func kindOf(n *ai.Node, described ai.Kind) ai.Kind {
	children := len(n.Children)
	switch {
	case children == 0 && described == ai.KindCondition:
		return ai.KindCondition
	case children == 0:
		return ai.KindTask
	case children == 1 && described == ai.KindService:
		return ai.KindService
	case children == 1 && described != ai.KindComposite:
		return ai.KindDecorator
	}
	return ai.KindComposite
}

// substitute makes a node one of a substitute's type, which it returns if that is new.
func (a *adapter) substitute(n *ai.Node, described ai.NodeType) (added *substitute) {
	u := use{name: n.Type, kind: kindOf(n, described.Kind)}
	s := a.byUse[u]
	if s == nil {
		s = a.newSubstitute(u, described)
		added = s
	}
	n.Type = s.Name
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool { return !s.admit(attr.Name) })
	return added
}

// substituteWithWarning is for a type that nobody expected. It warns of the first use.
func (a *adapter) substituteWithWarning(n *ai.Node) {
	written := n.Type
	why := a.whyNotBuiltIn(n)
	switch s := a.substitute(n, a.modelled[written]); {
	case s == nil:
	case s.role == NotRunnable:
		a.warn(n.Pos, fmt.Sprintf("unknown node %s: this %s is not runnable%s", written, s.kind, why))
	default:
		a.warn(n.Pos, fmt.Sprintf("unknown node %s: a stand-in takes its place%s", written, why))
	}
}

// whyNotBuiltIn names a parameter that keeps a node from being the built-in one of its name, or is "".
func (a *adapter) whyNotBuiltIn(n *ai.Node) string {
	t, isBuiltIn := a.registered[n.Type]
	if !isBuiltIn {
		return ""
	}
	if i := slices.IndexFunc(n.Attrs, func(attr ai.Attr) bool { return isStray(attr, t) }); i >= 0 {
		return fmt.Sprintf(" (the built-in %s has no parameter %s)", t.Name, n.Attrs[i].Name)
	}
	if i := slices.IndexFunc(t.Ports, func(p ai.PortInfo) bool { return lacks(n, t, p) }); i >= 0 {
		return fmt.Sprintf(" (the built-in %s needs %s)", t.Name, t.Ports[i].Name)
	}
	return ""
}

func (a *adapter) newSubstitute(u use, described ai.NodeType) *substitute {
	s := substituteFor(described, u.kind)
	s.Name = u.name
	for a.isTaken(s.Name) {
		s.Name += " (other)"
	}
	s.isRanked = true // so that no guard below it is refused
	a.roles[s.Name] = s.role
	a.byUse[u] = s
	a.substitutes = append(a.substitutes, s)
	return s
}

func substituteFor(described ai.NodeType, kind ai.Kind) *substitute {
	s := &substitute{Spec: described.Spec, kind: kind}
	// A substitute claims only the traits that it lives up to.
	s.Traits = ai.Traits{}
	weights := portIndex(described, described.Traits.Weights)
	switch {
	case isLeaf(kind):
		s.role = StandIn
		s.Doc = cmp.Or(s.Doc, "A stand-in, whose result you set.")
	case kind == ai.KindService:
		s.role = Real
	case kind == ai.KindComposite && described.Traits.Weights != "" && weights >= 0:
		s.role = Real
		s.weights = described.Ports[weights].Port
		s.Traits = ai.Traits{Weights: s.weights.Name, NoRepeats: described.Traits.NoRepeats}
	default:
		s.role = NotRunnable
		s.Doc = cmp.Or(s.Doc, "Its type is not known here, so it fails without running its children.")
	}
	return s
}

func (a *adapter) isTaken(name string) bool {
	_, registered := a.registered[name]
	_, substituted := a.roles[name]
	return registered || substituted
}

// admit reports whether a node may keep an attribute, and makes it a port if need be.
func (s *substitute) admit(name string) bool {
	switch {
	case strings.HasPrefix(name, "_") || s.declaresItself(name) || slices.Contains(s.ports, name):
		return true
	case name == "ID" || len(s.ports) == maxPorts:
		return false
	}
	s.ports = append(s.ports, name)
	return true
}

// declaresItself reports whether a port is one that the substitute uses, and so has in any case.
func (s *substitute) declaresItself(port string) bool {
	ofEveryService := s.kind == ai.KindService && (port == "interval" || port == "deviation")
	return ofEveryService || port == s.weights.Name
}

// declarePorts declares the parameters that are not used.
func (s *substitute) declarePorts(setup *ai.Setup) {
	for _, port := range s.typedPorts {
		declareTyped(setup, port)
	}
	if s.hasScores {
		ai.Scores(setup)
	}
	for _, port := range s.ports {
		ai.Setting[string](setup, ai.Port{Name: port, Optional: true})
	}
}
