package edit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// Rename sets a node's own name, which may be empty.
func (e *Editor) Rename(n *ai.Node, name string) error {
	return e.doTo("rename", n, func() error {
		e.touch(n).Name = strings.TrimSpace(name)
		return checkText(name)
	})
}

// Set gives a parameter a value, spelt as in a tree file. Compiling checks the
// value. Like Rename and Unset, it also takes a node that is outside the
// definition, such as one of a tree file's extras. Of two ports of which a node
// may give only one, setting either removes the other.
func (e *Editor) Set(n *ai.Node, param, value string) error {
	return e.doTo("set "+param+" of", n, func() error {
		e.touch(n).With(param, value)
		for _, port := range e.typeOf(n).Ports {
			switch param {
			case port.Name:
				e.unset(n, port.InPlaceOf)
			case port.InPlaceOf:
				e.unset(n, port.Name)
			}
		}
		return checkParam(ai.Attr{Name: param, Value: value})
	})
}

// Unset gives a parameter back its default. If it stood in place of another, that gets a first value.
func (e *Editor) Unset(n *ai.Node, param string) error {
	return e.doTo("reset "+param+" of", n, func() error {
		_, wasGiven := n.Attr(param)
		e.unset(n, param)
		t := e.typeOf(n)
		if port, _ := roleOf(t, param); wasGiven && port.InPlaceOf != "" {
			other, _ := roleOf(t, port.InPlaceOf)
			n.With(other.Name, firstValue(other, nil))
		}
		return nil
	})
}

func (e *Editor) unset(n *ai.Node, param string) {
	e.touch(n).Attrs = slices.DeleteFunc(n.Attrs, func(a ai.Attr) bool { return a.Name == param })
}

var paramName = regexp.MustCompile(`^[\pL_][\pL\pM\p{Nd}_.-]*$`)

func checkParam(a ai.Attr) error {
	if !paramName.MatchString(a.Name) || a.Name == "name" || a.Name == "_disabled" {
		return fmt.Errorf("%q cannot be the name of a parameter", a.Name)
	}
	return checkText(a.Value)
}

// ValuesOf lists, in order, the texts that the definition's nodes give a parameter, such as its cooldowns' tags.
func (r *reader) ValuesOf(param string) (values []string) {
	for n := range walk(r.def.Trees...) {
		if value, _ := n.Attr(param); value != "" {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// Choices returns all that a parameter of n may be where n stands, or nil if
// it is not a choice. For aborts, that is the modes that the parent allows.
func (r *reader) Choices(n *ai.Node, param string) []string {
	for _, port := range r.typeOf(n).Ports {
		if port.Name != param {
			continue
		}
		if param != "aborts" || r.mayAbortLower(n, map[*ai.Tree]bool{}) {
			return slices.Clone(port.Choices)
		}
		return slices.DeleteFunc(slices.Clone(port.Choices), func(mode string) bool { return mode == "lower" || mode == "both" })
	}
	return nil
}

// mayAbortLower asks the nearest composite, which for the top of a subtree is
// that above each use of it.
func (r *reader) mayAbortLower(n *ai.Node, asked map[*ai.Tree]bool) bool {
	at, ok := r.Find(n)
	for at.Parent != nil {
		if t := r.typeOf(at.Parent); !isWrapper(t) {
			return t.Ranked
		}
		at, _ = r.Find(at.Parent)
	}
	if !ok || at.Tree == r.def.MainTree() {
		return false
	}
	// A root with several children is a Sequence.
	for i, sibling := range at.Tree.Children {
		if card := r.Card(sibling); i != at.Index && card[len(card)-1].Presence == ai.Enabled {
			return false
		}
	}
	if asked[at.Tree] {
		return true
	}
	asked[at.Tree] = true
	return !slices.ContainsFunc(r.uses(at.Tree), func(use *ai.Node) bool { return !r.mayAbortLower(use, asked) })
}
