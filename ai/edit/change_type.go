package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// ChangeType puts a node of another type in n's place, and returns it. It has
// n's name, comments and children, and those of n's parameters that suit it.
func (e *Editor) ChangeType(n *ai.Node, nodeType string) (*ai.Node, error) {
	var changed *ai.Node
	err := e.doAt("change the type of", n, func(at Place) (err error) {
		t := e.typeOf(ai.Use(nodeType))
		children := slices.DeleteFunc(slices.Clone(n.Children), isGhost)
		if isWrapper(t) {
			children = n.Children // the rest of its card
		}
		if len(children) > t.MaxChildren {
			return fmt.Errorf("%s has no room for the children of %s", nodeType, labelOf(n))
		}
		changed, err = e.create(at.Tree, nodeType, suitingParams(n, e.typeOf(n), t))
		if err != nil {
			return err
		}
		carried := make([]entries, len(children))
		for i, child := range children {
			carried[i] = e.entriesAt(Place{Parent: n, Index: slices.Index(n.Children, child)})
		}
		changed.Name = n.Name
		changed.Pos = n.Pos
		changed.Presence = n.Presence
		score := e.scoreOf(n)
		e.replace(at, changed)
		for i, child := range children {
			_ = e.insert(Place{Parent: changed, Index: i}, child, carried[i]) // there is room
		}
		e.makeReal(changed)
		e.addGhosts(Place{Tree: at.Tree, Parent: changed})
		e.fitScore(changed, score)
		return nil
	})
	return unlessFailed(changed, err)
}

// suitingParams returns those of a node's parameters that another type can take. Per-child lists go with the children.
func suitingParams(n *ai.Node, from, to ai.NodeType) (params []ai.Attr) {
	for _, a := range n.Attrs {
		old, _ := roleOf(from, a.Name)
		if a.Name == from.Traits.Test && to.Traits.Test != "" {
			a.Name = to.Traits.Test
		}
		fits := func(port ai.PortInfo) bool {
			return port.Name == a.Name && port.Role == old.Role && port.Role != ai.RolePerChild && takes(port, old, a.Value)
		}
		anyNodeHasIt := strings.HasPrefix(a.Name, "_") && (a.Name != "_autoremap" || to.Kind == ai.KindSubTree)
		if anyNodeHasIt || slices.ContainsFunc(to.Ports, fits) {
			params = append(params, a)
		}
	}
	return params
}

// takes reports whether a port can have a value that another had.
func takes(port, old ai.PortInfo, value string) bool {
	number, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	switch {
	case port.Type != old.Type || port.TypeName != old.TypeName:
		return false
	case len(port.Choices) > 0:
		return slices.ContainsFunc(port.Choices, func(choice string) bool { return strings.EqualFold(choice, value) })
	case err == nil && port.Min < port.Max:
		return port.Min <= number && number <= port.Max
	}
	return true
}
