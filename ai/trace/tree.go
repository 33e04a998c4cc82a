package trace

import (
	"strconv"

	"example.com/thicket/ai"
)

// A Tree is all that a history knows of a program. It must not be changed.
type Tree struct {
	// The nodes of a recording's outline have no Source.
	*ai.Outline
	// Guards has an entry for each node.
	Guards []ai.GuardInfo

	id       int
	timed    []int   // the nodes that have timers
	readers  [][]int // by key, the nodes that test it
	tunables [][]int // by node
	ends     []int   // by node, the first node after its subtree
	places   []string
	retired  []Usage // by node, of the agents that the history has forgotten
}

func treeOf(v ai.View, id int) *Tree {
	t := &Tree{Outline: v.Outline(), id: id}
	for node := range t.Nodes {
		t.Guards = append(t.Guards, v.Guard(node))
		if _, _, ok := v.Timer(node); ok {
			t.timed = append(t.timed, node)
		}
	}
	t.index()
	return t
}

func (t *Tree) index() {
	t.readers, t.tunables = make([][]int, len(t.Keys)), make([][]int, len(t.Nodes))
	t.ends, t.retired = make([]int, len(t.Nodes)), make([]Usage, len(t.Nodes))
	for node, g := range t.Guards {
		for _, key := range g.Keys {
			t.readers[key] = append(t.readers[key], node)
		}
	}
	for i, tunable := range t.Tunables {
		t.tunables[tunable.Node] = append(t.tunables[tunable.Node], i)
	}
	for node := len(t.Nodes) - 1; node >= 0; node-- {
		t.ends[node] = node + 1
		if children := t.Nodes[node].Children; len(children) > 0 {
			t.ends[node] = t.ends[children[len(children)-1]]
		}
	}
}

// Within reports whether node is top or lies below it.
func (t *Tree) Within(node, top int) bool { return node >= top && node < t.ends[top] }

// Place names a node by its label and those of the composites above it, such as
// "Grunt/Selector/Move#2". Most edits elsewhere in the tree leave it unchanged.
func (t *Tree) Place(node int) string {
	if t.places == nil {
		t.places = make([]string, len(t.Nodes))
		prefixes, uses := make([]string, len(t.Nodes)), map[string]int{}
		for i, n := range t.Nodes {
			if n.Parent >= 0 {
				prefixes[i] = prefixes[n.Parent]
				if !t.wraps(n.Parent) {
					prefixes[i] = tail(t.places[n.Parent]) + "/"
				}
			}
			place := prefixes[i] + n.Label()
			uses[place]++
			if uses[place] > 1 {
				place += "#" + strconv.Itoa(uses[place])
			}
			t.places[i] = place
		}
	}
	return t.places[node]
}

// tail bounds a place's length in a tree of any depth. Places stay distinct,
// since repeats are numbered.
func tail(place string) string { return place[max(0, len(place)-200):] }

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
	if test := t.Guards[node].Test; n.Name == "" && test != "" {
		return n.Type + " “" + test + "”"
	}
	return n.Label()
}
