package edit

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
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
// definition, such as one of a tree file's extras.
func (e *Editor) Set(n *ai.Node, param, value string) error {
	return e.doTo("set "+param+" of", n, func() error {
		e.touch(n).With(param, value)
		return checkParam(ai.Attr{Name: param, Value: value})
	})
}

// Unset gives a parameter back its default.
func (e *Editor) Unset(n *ai.Node, param string) error {
	return e.doTo("reset "+param+" of", n, func() error {
		e.unset(n, param)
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

// create returns a node that compiles as it is, as far as that can be arranged.
func (e *Editor) create(tree *ai.Tree, nodeType string, params []ai.Attr) (*ai.Node, error) {
	t, ok := e.types[nodeType]
	if !ok {
		return nil, errors.New("unknown node " + nodeType + near.Hint(nodeType, slices.Sorted(maps.Keys(e.types))))
	}
	n := ai.Use(nodeType)
	for _, a := range params {
		if err := checkParam(a); err != nil {
			return nil, err
		}
		n.With(a.Name, a.Value)
	}
	for _, port := range t.Ports {
		if _, given := n.Attr(port.Name); !given && !port.Optional && port.Default == "" {
			if value := firstValue(port, tree.Keys); value != "" {
				n.With(port.Name, value)
			}
		}
	}
	return n, nil
}

// firstValue is a plausible value for a port with no default, or "" if there is none.
func firstValue(port ai.PortInfo, keys []ai.KeyDecl) string {
	fromTheWorld := port.Type == ai.TypeVector || port.Type == ai.TypeEntity
	wantsKey := port.Role == ai.RoleOutput || port.Role == ai.RoleInput && fromTheWorld
	for _, key := range keys {
		if wantsKey && (key.Type == port.Type || port.Type == ai.TypeAny) {
			return "{" + key.Name + "}"
		}
	}
	switch {
	case port.Role == ai.RoleOutput || port.Role == ai.RolePerChild:
		return ""
	case len(port.Choices) > 0:
		return port.Choices[0]
	case port.Role == ai.RoleScript || port.Type == ai.TypeBool:
		return "true"
	case port.Type == ai.TypeVector:
		return "0;0"
	case port.Type == ai.TypeInt || port.Type == ai.TypeFloat:
		return strconv.FormatFloat(firstNumber(port), 'f', -1, 64)
	case port.Type == ai.TypeString && port.Name == "queue":
		return "1;0" // a list that a loop of any type can read
	case port.Type == ai.TypeString:
		return port.Name
	}
	return "0"
}

func firstNumber(port ai.PortInfo) float64 {
	v := 1.0
	switch {
	case strings.HasSuffix(port.Name, "ticks"):
		v = 60
	case strings.HasSuffix(port.Name, "msec"):
		v = 1000
	case port.Type == ai.TypeFloat && port.Min == 0 && port.Max == 1:
		v = 0.5
	}
	if port.Min < port.Max {
		return min(max(v, port.Min), port.Max)
	}
	return v
}

// Choices returns all that a parameter of n may be where n stands, or nil if
// it is not a choice. For aborts, that is the modes that the parent allows.
func (e *Editor) Choices(n *ai.Node, param string) []string {
	for _, port := range e.typeOf(n).Ports {
		if port.Name != param {
			continue
		}
		if param != "aborts" || e.mayAbortLower(n, map[*ai.Tree]bool{}) {
			return slices.Clone(port.Choices)
		}
		return slices.DeleteFunc(slices.Clone(port.Choices), func(mode string) bool { return mode == "lower" || mode == "both" })
	}
	return nil
}

// mayAbortLower asks the nearest composite, which for the top of a subtree is
// that above each use of it.
func (e *Editor) mayAbortLower(n *ai.Node, asked map[*ai.Tree]bool) bool {
	at, ok := e.Find(n)
	for at.Parent != nil {
		if t := e.typeOf(at.Parent); !isWrapper(t) {
			return t.Ranked
		}
		at, _ = e.Find(at.Parent)
	}
	if !ok || at.Tree == e.def.MainTree() {
		return false
	}
	// A root with several children is a Sequence.
	for i, sibling := range at.Tree.Children {
		if card := e.Card(sibling); i != at.Index && card[len(card)-1].Presence == ai.Enabled {
			return false
		}
	}
	if asked[at.Tree] {
		return true
	}
	asked[at.Tree] = true
	return !slices.ContainsFunc(e.uses(at.Tree), func(use *ai.Node) bool { return !e.mayAbortLower(use, asked) })
}
