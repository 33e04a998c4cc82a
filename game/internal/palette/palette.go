// Package palette says what a tree may be made of where it must fight fairly: in
// a trial, in a squad or as a companion. Such a tree decides what to do, and its
// body decides how fast and how hard.
package palette

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/world"
)

// A Palette is the types of node that a tree may use.
type Palette struct{ names []string }

// fairNodes are those of the game's nodes that cannot make a body stronger.
const fairNodes = `Senses Chase Attack HyperAttack Heal Dodge Flee Retreat Follow GoToFlag Target Wait Face
	MoveTo Strafe Circle Wander LookAround Patrol Call FindSpots FindPosts Locate Claim NoRepeat`

// pacePort is the one parameter of those that could.
const pacePort = "pace"

// Full returns every node that is fair.
func Full() Palette {
	names := strings.Fields(fairNodes)
	for _, t := range ai.NewRegistry[world.Body]().Types() {
		if t.Traits.Slot == "" { // nothing is ever plugged in
			names = append(names, t.Name)
		}
	}
	return Palette{names}
}

// Of returns a part of the full palette, in the given order.
func Of(names ...string) (Palette, error) {
	full := Full()
	for _, name := range names {
		if !full.Has(name) {
			return Palette{}, fmt.Errorf("%s is not a node that a palette may have", name)
		}
	}
	return Palette{slices.Clone(names)}, nil
}

// Has reports whether a type of node is allowed.
func (p Palette) Has(name string) bool { return slices.Contains(p.names, name) }

// Types describes the allowed nodes, with only the parameters that may be set.
func (p Palette) Types() []ai.NodeType {
	registry := brains.NewRegistry()
	var types []ai.NodeType
	for _, name := range p.names {
		t, _ := registry.Type(name)
		t.Ports = slices.DeleteFunc(slices.Clone(t.Ports), func(port ai.PortInfo) bool { return port.Name == pacePort })
		types = append(types, t)
	}
	return types
}

// PutFirst moves the types with some names to the front, in that order.
func PutFirst(types []ai.NodeType, names ...string) {
	rank := func(t ai.NodeType) int {
		if at := slices.Index(names, t.Name); at >= 0 {
			return at
		}
		return len(names)
	}
	slices.SortStableFunc(types, func(a, b ai.NodeType) int { return rank(a) - rank(b) })
}

// Check refuses, with a reason for each, whatever a definition has that the palette does not allow.
func (p Palette) Check(def *ai.Definition) ai.Diagnostics {
	var refused ai.Diagnostics
	var visit func(nodes []*ai.Node)
	visit = func(nodes []*ai.Node) {
		for _, n := range nodes {
			if reason := p.whyNot(n); reason != "" {
				refused = append(refused, Refusal(n, reason))
			}
			visit(n.Children)
		}
	}
	for _, tree := range def.Trees {
		visit(tree.Children)
	}
	return refused
}

// Refusal is the error for a node that is not allowed.
func Refusal(n *ai.Node, reason string) ai.Diagnostic {
	return ai.Diagnostic{Pos: n.Pos, Node: n, Reason: reason, Message: fmt.Sprintf("%.40s: %s", n.Type, reason)}
}

// FirstReason returns the first of some errors, without its place, for one who is looking at the tree. With none it is nil.
func FirstReason(found ai.Diagnostics) error {
	for _, d := range found {
		if !d.Warning {
			return errors.New(d.Message)
		}
	}
	return nil
}

// whyNot returns "" for a node that is allowed, or that does not run.
func (p Palette) whyNot(n *ai.Node) string {
	if n.Presence != ai.Enabled {
		return ""
	}
	if !p.Has(n.Type) {
		switch n.Type {
		case "WindUp", "Hit", "Lash", "Shoot", "Rush", "Recover", "Mend", "Summon", "Slash", "Dash":
			return "blows are ready-made here, so that their damage is not yours to set: use Attack or HyperAttack"
		}
		return "this node is not in the palette"
	}
	for _, attr := range n.Attrs {
		switch {
		case attr.Name == pacePort && n.Type != "SubTree":
			return "pace is not yours to set: a body moves at its own speed"
		case isScript(attr.Name) && !p.Has("Script"):
			return attr.Name + " is a script, and scripts are not in the palette"
		}
	}
	return ""
}

// isScript reports whether an attribute is one of the scripts that any node may carry.
func isScript(name string) bool {
	switch name {
	case "_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_onHalted", "_post":
		return true
	}
	return false
}
