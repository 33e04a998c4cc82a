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
	kind  ai.Kind
	ports []string
}

func kindOf(n *ai.Node, described ai.Kind) ai.Kind {
	switch {
	case len(n.Children) == 0 && described == ai.KindCondition, len(n.Children) == 1 && described == ai.KindService:
		return described
	case len(n.Children) == 0:
		return ai.KindTask
	case len(n.Children) == 1 && described != ai.KindComposite:
		return ai.KindDecorator
	}
	return ai.KindComposite
}

func (a *adapter) substitute(n *ai.Node, described ai.NodeType, expected bool) {
	u := use{n.Type, kindOf(n, described.Kind)}
	s := a.byUse[u]
	if s == nil {
		s = a.newSubstitute(u, described.Spec)
		if role := a.roles[s.Name]; role == NotRunnable && !expected {
			a.warn(n.Pos, fmt.Sprintf("unknown node %s: this %s is not runnable", n.Type, u.kind))
		} else if !expected {
			a.warn(n.Pos, fmt.Sprintf("unknown node %s: a stand-in takes its place", n.Type))
		}
	}
	n.Type = s.Name
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool { return !s.shows(attr.Name) })
}

func (a *adapter) newSubstitute(u use, spec ai.Spec) *substitute {
	s := &substitute{Spec: spec, kind: u.kind}
	for s.Name = u.name; a.taken(s.Name); {
		s.Name += " (other)"
	}
	switch u.kind {
	case ai.KindTask, ai.KindCondition:
		a.roles[s.Name], s.Doc = StandIn, cmp.Or(s.Doc, "A stand-in, whose result you set.")
	case ai.KindService:
		a.roles[s.Name] = Real
	default:
		a.roles[s.Name], s.Doc = NotRunnable, cmp.Or(s.Doc, "Its type is not known here, so it fails without running its children.")
	}
	a.byUse[u], a.substitutes = s, append(a.substitutes, s)
	return s
}

func (a *adapter) taken(name string) bool {
	_, known := a.known[name]
	_, substituted := a.roles[name]
	return known || substituted
}

// shows reports whether a node may keep an attribute, and makes it a port if need be.
func (s *substitute) shows(name string) bool {
	switch {
	case strings.HasPrefix(name, "_"), slices.Contains(s.ports, name):
	case s.kind == ai.KindService && (name == "interval" || name == "deviation"):
	case name == "ID" || len(s.ports) == maxPorts:
		return false
	default:
		s.ports = append(s.ports, name)
	}
	return true
}

// register adds a substitute. Each stand-in that is set up takes the next place among the results.
func register[A any](r *ai.Registry[A], sub *substitute, places *int, result func(*A, int) ai.Status) {
	declare := func(s *ai.Setup) {
		for _, port := range sub.ports {
			ai.Setting[string](s, ai.Port{Name: port, Optional: true})
		}
	}
	standIn := func(s *ai.Setup) int {
		declare(s)
		*places++
		return *places - 1
	}
	unrunnable := func(s *ai.Setup) {
		declare(s)
		s.Describe(func(ai.Context) string { return "not runnable" })
	}
	switch sub.kind {
	case ai.KindTask:
		r.Task(sub.Spec, func(s *ai.Setup) ai.Task[A] {
			place := standIn(s)
			return ai.Task[A]{Tick: func(agent *A, _ ai.Context) ai.Status { return result(agent, place) }}
		})
	case ai.KindCondition:
		r.Condition(sub.Spec, func(s *ai.Setup) func(*A, ai.Context) bool {
			place := standIn(s)
			return func(agent *A, _ ai.Context) bool { return result(agent, place) == ai.Success }
		})
	case ai.KindService:
		r.Service(sub.Spec, func(s *ai.Setup) ai.Service[A] {
			declare(s)
			return ai.Service[A]{Run: func(*A, ai.Context) {}}
		})
	case ai.KindDecorator:
		r.Decorator(sub.Spec, func(s *ai.Setup) ai.Decorator[A] {
			unrunnable(s)
			return ai.Decorator[A]{Allow: func(*A, ai.Context) bool { return false }}
		})
	default:
		r.Composite(sub.Spec, func(s *ai.Setup) ai.Composite[A] {
			unrunnable(s)
			return ai.Composite[A]{Ranked: true, Next: func(*A, ai.Context, int, ai.Status) ai.Step { return ai.Finish(ai.Failure) }}
		})
	}
}
