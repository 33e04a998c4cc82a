package trace

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/thicket/ai"
)

// A Tree is all that a history knows of a program. It must not be changed.
type Tree struct {
	// The nodes of a recording's outline have no Source.
	*ai.Outline
	// Guards has an entry for each node.
	Guards []ai.GuardInfo

	id             int
	timed          []int    // the nodes that have timers
	readers        [][]int  // by key, the nodes that test it
	tunables       [][]int  // by node, its indexes into Tunables
	ends           []int    // by node, the first node after its subtree
	places         []string // by node; nil until Place is first called
	forgottenUsage []Usage  // by node, of the agents that the history has forgotten
}

func newTree(v ai.View, id int) *Tree {
	t := &Tree{Outline: v.Outline(), id: id}
	for node := range t.Nodes {
		guard := v.Guard(node)
		if len(guard.Lower) > 0 {
			guard.Lower = t.siblingsFrom(guard.Lower[0])
		}
		t.Guards = append(t.Guards, guard)
		if _, _, ok := v.Timer(node); ok {
			t.timed = append(t.timed, node)
		}
	}
	t.index()
	return t
}

// siblingsFrom returns a node and its later siblings. The list is part of the
// parent's, so that a wide tree's guards take little memory.
func (t *Tree) siblingsFrom(node int) []int {
	siblings := t.Nodes[t.Nodes[node].Parent].Children
	from, _ := slices.BinarySearch(siblings, node)
	return slices.Clip(siblings[from:])
}

func (t *Tree) index() {
	t.readers = make([][]int, len(t.Keys))
	for node, g := range t.Guards {
		for _, key := range g.Keys {
			t.readers[key] = append(t.readers[key], node)
		}
	}
	t.tunables = make([][]int, len(t.Nodes))
	for i, tunable := range t.Tunables {
		t.tunables[tunable.Node] = append(t.tunables[tunable.Node], i)
	}
	t.ends = make([]int, len(t.Nodes))
	for node := len(t.Nodes) - 1; node >= 0; node-- {
		t.ends[node] = node + 1
		if children := t.Nodes[node].Children; len(children) > 0 {
			t.ends[node] = t.ends[children[len(children)-1]]
		}
	}
	t.forgottenUsage = make([]Usage, len(t.Nodes))
}

// outline and momentSize also take the nil tree of an agent with no mind.
func (t *Tree) outline() *ai.Outline {
	if t == nil {
		return nil
	}
	return t.Outline
}

func (t *Tree) momentSize() int { return momentSize(t.outline()) }

func (t *Tree) hasNode(node int) bool { return t != nil && node >= 0 && node < len(t.ends) }

// Within reports whether node is top or lies below it.
func (t *Tree) Within(node, top int) bool { return t.hasNode(top) && node >= top && node < t.ends[top] }

// Place names a node by its label and those of the composites above it, such as
// "Grunt/Selector/Move#2". Most edits elsewhere in the tree leave it unchanged.
func (t *Tree) Place(node int) string {
	if !t.hasNode(node) {
		return ""
	}
	if t.places == nil {
		t.namePlaces()
	}
	return t.places[node]
}

// maxPrefix bounds a place's length in a tree of any depth. Places stay
// distinct, since repeats are numbered.
const maxPrefix = 200

func (t *Tree) namePlaces() {
	t.places = make([]string, len(t.Nodes))
	prefixes := make([]string, len(t.Nodes))
	uses := map[string]int{}
	for node, info := range t.Nodes {
		switch {
		case info.Parent == none:
		case t.wraps(info.Parent):
			prefixes[node] = prefixes[info.Parent]
		default:
			above := t.places[info.Parent]
			prefixes[node] = above[max(0, len(above)-maxPrefix):] + "/"
		}
		place := prefixes[node] + info.Label()
		uses[place]++
		if uses[place] > 1 {
			place += "#" + strconv.Itoa(uses[place])
		}
		t.places[node] = place
	}
}

// wraps reports whether a node is a decorator or service on its one child.
func (t *Tree) wraps(node int) bool {
	n := &t.Nodes[node]
	return len(n.Children) == 1 && (n.Kind == ai.KindDecorator || n.Kind == ai.KindService)
}

// core returns the task or composite that a node decorates, or the node itself.
func (t *Tree) core(node int) int {
	for t.wraps(node) {
		node = t.Nodes[node].Children[0]
	}
	return node
}

// title is how sentences name a node.
func (t *Tree) title(node int) string {
	n := &t.Nodes[node]
	if test := cmp.Or(t.Guards[node].Test, attrOf(n, n.Traits.Test)); n.Name == "" && test != "" {
		return n.Type + " “" + test + "”"
	}
	return n.Label()
}

// attrOf returns a node's parameter as written, or "".
func attrOf(n *ai.NodeInfo, name string) string {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value
		}
	}
	return ""
}
