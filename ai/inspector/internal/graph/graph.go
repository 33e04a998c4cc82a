// Package graph turns a tree into cards, with decorators and services stacked
// on what they wrap, and lays the cards out.
package graph

import (
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// A Row is one node on a card.
type Row struct {
	// Info describes it. Its Parent, Depth and Children are not used.
	Info ai.NodeInfo
	// Node is its index in the running program, or -1 if it is not compiled.
	Node int
	Card *Card
	// Name is distinct within the graph, such as "Move" or "Move#2".
	Name string
	// Tall gives a decorator two lines. It is set by the caller.
	Tall bool

	// The rest are set in a graph of a definition. Owner is the tree that holds
	// the node, and Inner the one that a root or SubTree opens.
	Owner, Inner *ai.Tree
	Presence     ai.Presence
	// Cut is set below a card that is disabled or a ghost.
	Cut bool
}

// A Card is a task or composite, which is its last row, under what wraps it.
type Card struct {
	Rows     []*Row
	Parent   *Card
	Children []*Card
	// Below counts the nodes under it.
	Below int

	// Folded hides its children from the layout. Width is set by the caller.
	Folded bool
	Width  float64

	// Area is where it is laid out. Hangs is set if it stands in a column with
	// its siblings, and not in a line.
	Area  ui.Rect
	Hangs bool
	shift float64 // of its middle from its parent's
}

// Main returns the card's task or composite.
func (c *Card) Main() *Row { return c.Rows[len(c.Rows)-1] }

// Wrappers returns the card's decorators and services, outermost first.
func (c *Card) Wrappers() []*Row { return c.Rows[:len(c.Rows)-1] }

// Within reports whether c is top or lies below it.
func (c *Card) Within(top *Card) bool {
	for c != nil && c != top {
		c = c.Parent
	}
	return c != nil
}

// Shown returns the card, or the folded one that hides it.
func (c *Card) Shown() *Card {
	shown := c
	for ; c != nil; c = c.Parent {
		if c.Folded {
			shown = c
		}
	}
	return shown
}

// A Graph is the cards of one tree.
type Graph struct {
	// Cards and Rows run depth first from the root.
	Cards []*Card
	Rows  []*Row
	// Shown are the cards that the layout placed, and Bounds holds them all.
	Shown  []*Card
	Bounds ui.Rect
	// Written is set for the graph of a definition, and not of a compiled tree.
	Written bool

	byNode  map[int]*Row
	byName  map[string]*Row
	repeats map[string]int // of each label
}

func newGraph() *Graph {
	return &Graph{byNode: map[int]*Row{}, byName: map[string]*Row{}, repeats: map[string]int{}}
}

// FromOutline returns the graph of a compiled tree.
func FromOutline(o *ai.Outline) *Graph {
	g := newGraph()
	for node, info := range o.Nodes {
		row := &Row{Info: info, Node: node}
		if info.Parent < 0 {
			g.add(row, nil, false)
			continue
		}
		above := g.Rows[info.Parent]
		g.add(row, above, wraps(above.Info.Kind, len(above.Info.Children)))
	}
	return g
}

func wraps(kind ai.Kind, children int) bool {
	return children == 1 && (kind == ai.KindDecorator || kind == ai.KindService)
}

// add puts a row on the card of the row above if that wraps it, and otherwise on a new one.
func (g *Graph) add(row, above *Row, wrapped bool) {
	if wrapped {
		row.Card = above.Card
	} else {
		row.Card = &Card{}
		g.Cards = append(g.Cards, row.Card)
		if above != nil {
			row.Card.Parent = above.Card
			above.Card.Children = append(above.Card.Children, row.Card)
		}
	}
	for c := row.Card.Parent; c != nil; c = c.Parent {
		c.Below++
	}
	label := row.Info.Label()
	row.Name = label
	for g.byName[row.Name] != nil {
		g.repeats[label]++
		row.Name = label + "#" + strconv.Itoa(g.repeats[label]+1)
	}
	row.Card.Rows = append(row.Card.Rows, row)
	g.Rows = append(g.Rows, row)
	g.byName[row.Name] = row
	if row.Node >= 0 {
		g.byNode[row.Node] = row
	}
}

// OfNode returns the row of a node of the running program, or nil.
func (g *Graph) OfNode(node int) *Row { return g.byNode[node] }

// Named returns the row with a name, or nil.
func (g *Graph) Named(name string) *Row { return g.byName[name] }
