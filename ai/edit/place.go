package edit

import (
	"fmt"
	"iter"
	"slices"

	"example.com/thicket/ai"
)

// A Place is a position among the children of a node, or of a tree's root.
type Place struct {
	// Tree matters only if Parent is nil.
	Tree   *ai.Tree
	Parent *ai.Node
	// Index is that of the child that is there now, which an added one goes
	// before. Past the last child it means the end.
	Index int
}

func (p Place) siblings() []*ai.Node {
	if p.Parent != nil {
		return p.Parent.Children
	}
	return p.Tree.Children
}

// walk gives every node of the trees with its place, depth first.
func walk(trees ...*ai.Tree) iter.Seq2[*ai.Node, Place] {
	return func(yield func(*ai.Node, Place) bool) {
		for _, tree := range trees {
			if tree != nil && !walkUnder(Place{Tree: tree}, yield) {
				return
			}
		}
	}
}

func walkUnder(at Place, yield func(*ai.Node, Place) bool) bool {
	for i, n := range at.siblings() {
		at.Index = i
		if n == nil {
			continue
		}
		if !yield(n, at) || !walkUnder(Place{Tree: at.Tree, Parent: n}, yield) {
			return false
		}
	}
	return true
}

// branch gives n and all below it.
func branch(n *ai.Node) iter.Seq2[*ai.Node, Place] { return walk(&ai.Tree{Children: []*ai.Node{n}}) }

// Find returns where a node is, and whether it is in the definition.
func (r *reader) Find(n *ai.Node) (Place, bool) {
	for each, at := range walk(r.def.Trees...) {
		if each == n {
			return at, true
		}
	}
	return Place{}, false
}

func (r *reader) parent(n *ai.Node) *ai.Node {
	at, _ := r.Find(n)
	return at.Parent
}

func isWrapper(t ai.NodeType) bool { return t.Kind == ai.KindDecorator || t.Kind == ai.KindService }

// Card returns the nodes of n's card: its decorators and services, outermost
// first, and then what they wrap.
func (r *reader) Card(n *ai.Node) []*ai.Node {
	for r.wraps(r.parent(n)) {
		n = r.parent(n)
	}
	card := []*ai.Node{n}
	for r.wraps(n) {
		n = n.Children[0]
		card = append(card, n)
	}
	return card
}

// resolve checks a place, and fills in its tree.
func (r *reader) resolve(p Place) (Place, error) {
	if p.Parent != nil {
		above, _ := r.Find(p.Parent)
		p.Tree = above.Tree
	}
	if p.Tree == nil || !slices.Contains(r.def.Trees, p.Tree) {
		return p, errGone
	}
	p.Index = min(max(p.Index, 0), len(p.siblings()))
	return p, nil
}

// Accepts reports whether a node has room for another child.
func (r *reader) Accepts(parent *ai.Node) bool {
	if parent == nil {
		return false
	}
	return len(parent.Children) < r.typeOf(parent).MaxChildren || slices.ContainsFunc(parent.Children, isGhost)
}

func isGhost(n *ai.Node) bool { return n.Presence == ai.Ghost }

// children returns the list at a place, ready to be changed.
func (e *Editor) children(p Place) *[]*ai.Node {
	if p.Parent != nil {
		return &e.touch(p.Parent).Children
	}
	return &e.touchTree(p.Tree).Children
}

// insert adds a child, with its entries for the parent's per-child lists if it
// has any. In a parent that is full it takes the room of the nearest ghost.
func (e *Editor) insert(p Place, n *ai.Node, carried entries) error {
	if p.Parent != nil && len(p.Parent.Children) >= e.typeOf(p.Parent).MaxChildren {
		if !e.Accepts(p.Parent) {
			return fmt.Errorf("%s has no room for a child", labelOf(p.Parent))
		}
		ghost := slices.IndexFunc(p.siblings(), isGhost)
		if later := slices.IndexFunc(p.siblings()[p.Index:], isGhost); later >= 0 {
			ghost = p.Index + later
		}
		e.remove(Place{Parent: p.Parent, Index: ghost})
		if ghost < p.Index {
			p.Index--
		}
	}
	e.insertEntries(p, carried)
	list := e.children(p)
	*list = slices.Insert(*list, p.Index, n)
	e.fitScore(n, "")
	return nil
}

func (e *Editor) remove(p Place) entries {
	carried := e.removeEntries(p)
	list := e.children(p)
	*list = slices.Delete(*list, p.Index, p.Index+1)
	return carried
}

func (e *Editor) replace(p Place, n *ai.Node) { (*e.children(p))[p.Index] = n }
