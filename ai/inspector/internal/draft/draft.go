// Package draft keeps track of the definitions that the inspector edits: which
// have changed, what is wrong with them, and whether the world has them yet.
package draft

import (
	"cmp"
	"errors"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
)

// A Draft is one kind's definition. Its methods only read: the editor comes from the [Set].
type Draft struct {
	kind     string
	workshop Workshop
	editor   *edit.Editor
	revision int // the last that went to the workshop
	faults   ai.Diagnostics

	// applied is set once an edit has gone to the world, which was after the
	// tick appliedAt. undone means that the world has been rewound to before that.
	applied, undone bool
	appliedAt       int64

	// These are filled in when it is first shown.
	listed  []ai.NodeType
	offered []ai.NodeType
	types   map[string]ai.NodeType
	// twins gives the definition's node for each node of a program that was compiled from a copy.
	twins map[*ai.Node]*ai.Node
	names *names

	// chosen has the tree that the user has opened in a Slot, and openings counts those choices.
	chosen   map[*ai.Node]*ai.Tree
	openings int
	// inSlots has the tree on show in each Slot. slotsChanged is set until those have been checked.
	inSlots      map[*ai.Node]*ai.Tree
	slotsChanged bool
	// heldBack is set while a fault in one of those keeps an edit from the world.
	heldBack bool
}

func (d *Draft) prepare() {
	d.listed = d.workshop.Types(d.kind)
	d.offered = menuOrder(d.listed)
	d.faults = d.workshop.Check(d.kind)
	d.twins = map[*ai.Node]*ai.Node{}
	d.chosen = map[*ai.Node]*ai.Tree{}
	d.types = map[string]ai.NodeType{}
	for _, t := range d.listed {
		d.types[t.Name] = t
	}
}

// Wraps reports whether nodes of a type are attached to a card, and have none of their own.
func Wraps(t ai.NodeType) bool { return t.Kind == ai.KindDecorator || t.Kind == ai.KindService }

// menuOrder puts the basic types first and the standard's last, and otherwise the game's own before the built-in.
func menuOrder(types []ai.NodeType) []ai.NodeType {
	builtIn := map[string]int{}
	for _, t := range ai.NewRegistry[struct{}]().Types() {
		builtIn[t.Name] = 1
	}
	rank := func(t ai.NodeType) int {
		switch {
		case t.Traits.Basic:
			return 0
		case t.Standard:
			return 3
		case Wraps(t):
			return 2
		}
		return 1
	}
	types = slices.DeleteFunc(slices.Clone(types), func(t ai.NodeType) bool {
		return t.Kind == ai.KindSubTree && t.Traits.Slot == "" || t.Kind == ai.KindRoot
	})
	slices.SortStableFunc(types, func(a, b ai.NodeType) int {
		return cmp.Or(rank(a)-rank(b), builtIn[a.Name]-builtIn[b.Name])
	})
	return types
}

// Revision changes with each edit.
func (d *Draft) Revision() int { return d.revision }

// Definition returns the definition, which the caller must not change.
func (d *Draft) Definition() *ai.Definition { return d.editor.Definition() }

// Types lists all the types that the kind may use.
func (d *Draft) Types() []ai.NodeType { return d.listed }

// Offered lists those that can be added, in the order for a menu.
func (d *Draft) Offered() []ai.NodeType { return d.offered }

// Type returns a node's type, if that is known.
func (d *Draft) Type(n *ai.Node) (t ai.NodeType, known bool) {
	t, known = d.types[n.Type]
	return t, known
}

// Graph returns the draft's cards, matched with the nodes of running, which may
// be nil. whole reports whether every one of those has a row.
func (d *Draft) Graph(running *ai.Outline) (g *graph.Graph, whole bool) {
	g, whole = graph.FromDefinition(graph.Written{Definition: d.Definition(), Types: d.types, InSlots: d.chosen}, running, d.twins)
	d.noteSlots(g)
	return g, whole
}

// Accepts reports whether a card has room for another child.
func (d *Draft) Accepts(c *graph.Card) bool {
	main := c.Main()
	return main.Inner != nil || main.Info.Source != nil && d.editor.Accepts(main.Info.Source)
}

// Choices returns what a parameter may be where its node stands.
func (d *Draft) Choices(n *ai.Node, port ai.PortInfo) []string {
	if choices := d.editor.Choices(n, port.Name); len(choices) > 0 {
		return choices
	}
	return port.Choices // the editor need not know the types of the game's extras
}

// Entries returns a copy of a per-child parameter, with an entry for each child.
func (d *Draft) Entries(n *ai.Node, param string) []string { return d.editor.Entries(n, param) }

// CanUndo reports whether there is a step to undo.
func (d *Draft) CanUndo() bool {
	_, ok := d.editor.History().NextUndo()
	return ok
}

// CanRedo reports whether there is a step to redo.
func (d *Draft) CanRedo() bool {
	_, ok := d.editor.History().NextRedo()
	return ok
}

// Reason says what is wrong, without naming the node.
func Reason(fault ai.Diagnostic) string { return cmp.Or(fault.Reason, fault.Message) }

// Errors lists the faults that keep the draft from running.
func (d *Draft) Errors() ai.Diagnostics {
	return slices.DeleteFunc(slices.Clone(d.faults), func(fault ai.Diagnostic) bool { return fault.Warning })
}

// FaultOf returns a node's worst diagnostic. Those of no node belong to the root, which is nil.
func (d *Draft) FaultOf(n *ai.Node) (worst ai.Diagnostic, found bool) {
	for _, fault := range d.faults {
		if fault.Node == n && (!found || worst.Warning && !fault.Warning) {
			worst, found = fault, true
		}
	}
	return worst, found
}

func without(attrs []ai.Attr, name string) []ai.Attr {
	return slices.DeleteFunc(slices.Clone(attrs), func(a ai.Attr) bool { return a.Name == name })
}

// Try returns the fault that a parameter's text would cause, and leaves the node as it was.
func (d *Draft) Try(n *ai.Node, param, text string) error {
	attrs := n.Attrs
	defer func() { n.Attrs = attrs }()
	n.Attrs = without(attrs, param)
	if text != "" {
		n.With(param, text)
	}
	t, _ := d.Type(n)
	for _, port := range t.Ports {
		// Of two ports that stand for each other, the edit will leave one.
		switch {
		case port.Name == param && port.InPlaceOf != "" && text == "":
			return nil
		case port.Name == param:
			n.Attrs = without(n.Attrs, port.InPlaceOf)
		case port.InPlaceOf == param && text != "":
			n.Attrs = without(n.Attrs, port.Name)
		}
	}
	for _, fault := range d.check() {
		// An old fault of the node's is this parameter's if it has no other.
		blamed := !slices.Contains(d.faults, fault) || fault.Node == n && len(attrs) == 1
		if blamed && !fault.Warning {
			return errors.New(Reason(fault))
		}
	}
	return nil
}
