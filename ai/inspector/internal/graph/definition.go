package graph

import (
	"cmp"
	"slices"

	"example.com/thicket/ai"
)

// maxRows stops subtrees that use each other many times from filling memory.
const maxRows = 20_000

// Written is a definition, with what is needed to show it.
type Written struct {
	Definition *ai.Definition
	Types      map[string]ai.NodeType
	// InSlots has a tree to show below a Slot, in place of the one that is plugged in.
	InSlots map[*ai.Node]*ai.Tree
}

// FromDefinition returns the graph of a definition's main tree as it is
// written: with its disabled, ghost and faulty nodes, and each subtree opened
// where it is used. Rows are matched with the nodes of running, which may be
// nil. whole reports whether every one of those has a row. twins remembers, from
// call to call, the definition's nodes for those of a program compiled from a copy.
func FromDefinition(w Written, running *ai.Outline, twins map[*ai.Node]*ai.Node) (g *Graph, whole bool) {
	b := builder{Written: w, running: running, graph: newGraph(), compiled: map[use]int{}}
	b.graph.Written = true
	main := cmp.Or(w.Definition.MainTree(), &ai.Tree{})
	root := &Row{Info: ai.NodeInfo{Type: "Root", Name: main.ID, Kind: ai.KindRoot, Icon: "root"}, Node: -1, Owner: main, Inner: main}
	if running != nil {
		root.Node = 0
		b.index(running, twins)
	}
	b.graph.add(root, nil, false)
	b.addAll(main.Children, root, []*ai.Tree{main}, 0)
	if running != nil && len(b.graph.byNode) == 1 {
		b.matchByShape(running, twins)
	}
	return b.graph, running == nil || len(b.graph.byNode) == len(running.Nodes)
}

// A use is a written node in one use of its tree, which is known by the index of its SubTree.
type use struct {
	scope  int
	source *ai.Node
}

type builder struct {
	Written
	running  *ai.Outline
	graph    *Graph
	compiled map[use]int
}

// index notes which compiled node each use of a written node became.
func (b *builder) index(running *ai.Outline, twins map[*ai.Node]*ai.Node) {
	scopes := make([]int, len(running.Nodes))
	for node := 1; node < len(running.Nodes); node++ {
		info := running.Nodes[node]
		scopes[node] = scopes[info.Parent]
		if running.Nodes[info.Parent].Kind == ai.KindSubTree {
			scopes[node] = info.Parent
		}
		b.compiled[use{scope: scopes[node], source: cmp.Or(twins[info.Source], info.Source)}] = node
	}
}

// wrapsAsWritten reports whether the row is a decorator or service with one child in the definition.
func (r *Row) wrapsAsWritten() bool {
	return r.Info.Source != nil && wraps(r.Info.Kind, len(r.Info.Source.Children))
}

// addAll adds nodes under a row. trees are those that have been opened to get there, innermost last.
func (b *builder) addAll(nodes []*ai.Node, above *Row, trees []*ai.Tree, scope int) {
	for _, n := range nodes {
		row := b.row(n, above, scope)
		row.Owner = trees[len(trees)-1]
		b.graph.add(row, above, above.wrapsAsWritten())
		if row.Info.Kind != ai.KindSubTree {
			b.addAll(n.Children, row, trees, scope)
		} else if row.Inner != nil && !slices.Contains(trees, row.Inner) && len(b.graph.Rows) < maxRows {
			b.addAll(row.Inner.Children, row, append(slices.Clip(trees), row.Inner), row.Node)
		}
	}
}

func (b *builder) row(n *ai.Node, above *Row, scope int) *Row {
	t, known := b.Types[n.Type]
	if !known && len(n.Children) > 0 {
		t.Kind = ai.KindComposite
	}
	row := &Row{Node: -1, Presence: n.Presence, Info: ai.NodeInfo{
		Type:      n.Type,
		Name:      n.Name,
		Kind:      t.Kind,
		Icon:      t.Icon,
		Behaviour: cmp.Or(above.Info.Behaviour, t.Behaviour),
		Traits:    t.Traits,
		Attrs:     slices.Clone(n.Attrs),
		Source:    n,
	}}
	if label, ok := n.Attr("_behaviour"); ok {
		row.Info.Behaviour = label
	}
	if node, ok := b.compiled[use{scope: scope, source: n}]; ok {
		row.Node = node
	}
	// A decorator that is switched off leaves its child running.
	row.Cut = above.Cut || above.Presence != ai.Enabled && !above.wrapsAsWritten()
	if t.Kind == ai.KindSubTree {
		b.open(row)
	}
	return row
}

// open finds the tree that is shown below a SubTree or a Slot.
func (b *builder) open(row *Row) {
	n, trees := row.Info.Source, b.Definition.Trees
	id, _ := n.Attr("ID")
	name := id
	if port := row.Info.Traits.Slot; port != "" {
		name, _ = n.Attr(port)
		id = b.pluggedInto(name)
		row.Info.Plugged = id
	}
	row.Info.Name = cmp.Or(n.Name, name)
	if chosen := b.InSlots[n]; slices.Contains(trees, chosen) {
		row.Inner = chosen
	} else if at := slices.IndexFunc(trees, func(tree *ai.Tree) bool { return tree.ID == id }); at >= 0 {
		row.Inner = trees[at]
	}
}

// pluggedInto returns the ID of the tree that runs in the slots of a name, or "".
func (b *builder) pluggedInto(slot string) string {
	if b.running == nil {
		return ""
	}
	for _, info := range b.running.Nodes {
		if info.Plugged != "" && slices.Contains(info.Attrs, ai.Attr{Name: info.Traits.Slot, Value: slot}) {
			return info.Plugged
		}
	}
	return ""
}

// matchByShape serves a program that was compiled from another copy of the definition.
func (b *builder) matchByShape(running *ai.Outline, twins map[*ai.Node]*ai.Node) {
	rows := slices.DeleteFunc(slices.Clone(b.graph.Rows), func(r *Row) bool { return !r.Runs() })
	if slices.EqualFunc(rows, running.Nodes, func(r *Row, n ai.NodeInfo) bool { return r.Info.Type == n.Type }) {
		for node, row := range rows {
			row.Node = node
			b.graph.byNode[node] = row
			twins[running.Nodes[node].Source] = row.Info.Source
		}
		return
	}
	b.matchByKin(running)
}

// A kin is a node's parent, and what tells it from its siblings.
type kin struct {
	parent         int
	nodeType, name string
}

// matchByKin serves a copy that differs, as a file does that was reloaded with a fault.
// A row is matched with the first node that is left of the same type and name, under its parent's match.
func (b *builder) matchByKin(running *ai.Outline) {
	unmatched := map[kin][]int{}
	for node, info := range running.Nodes {
		if info.Source != nil {
			k := kin{info.Parent, info.Source.Type, info.Source.Name}
			unmatched[k] = append(unmatched[k], node)
		}
	}
	for _, row := range b.graph.Rows[1:] {
		k := kin{row.parentNode(), row.Info.Source.Type, row.Info.Source.Name}
		if nodes := unmatched[k]; len(nodes) > 0 && row.Runs() {
			row.Node, unmatched[k] = nodes[0], nodes[1:]
			b.graph.byNode[row.Node] = row
		}
	}
}

// parentNode returns the match of the row's parent in the program, which has no disabled decorators.
func (r *Row) parentNode() int {
	parent := r.above()
	for parent.Presence != ai.Enabled {
		parent = parent.above()
	}
	return parent.Node
}

// above returns the row of the node's parent. The root has none.
func (r *Row) above() *Row {
	if at := slices.Index(r.Card.Rows, r); at > 0 {
		return r.Card.Rows[at-1]
	}
	return r.Card.Parent.Main()
}

// Runs reports whether the row would be compiled.
func (r *Row) Runs() bool {
	return !r.Cut && r.Presence == ai.Enabled && r.Card.Main().Presence == ai.Enabled
}

// OfSource returns a row of a written node, or nil. Of several, it prefers the
// one that shares most of its path with near, a row of an earlier graph.
func (g *Graph) OfSource(source *ai.Node, near *Row) *Row {
	var best *Row
	for _, row := range g.Rows {
		if row.Info.Source == source && (best == nil || near != nil && slices.Equal(row.subtrees(), near.subtrees())) {
			best = row
		}
	}
	return best
}

// subtrees lists the SubTree nodes above a row.
func (r *Row) subtrees() (uses []*ai.Node) {
	for c := r.Card.Parent; c != nil; c = c.Parent {
		if c.Main().Inner != nil {
			uses = append(uses, c.Main().Info.Source)
		}
	}
	return uses
}
