package trace

import (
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

	id         int
	ids        []nodeID // by node
	byID       map[nodeID]int
	keysByName map[string]int
	// eventsByName and inboxOf give indexes into Events. inboxOf has the nodes that take them.
	eventsByName map[string]int
	inboxOf      map[int]int
	// tellsNews is false in a recording from before there was an opNews.
	tellsNews bool

	timed    []int   // the nodes that have timers
	scored   []int   // those that have scores
	readers  [][]int // by key, the nodes that test it
	tunables [][]int // by node, its indexes into Tunables
	ends     []int   // by node, the first node after its subtree

	// These are nil until they are first needed.
	places, titles []string // by node
	byPlace        map[string]int
}

func newTree(v ai.View, id int) *Tree {
	t := &Tree{Outline: v.Outline(), id: id, tellsNews: true}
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
	t.keysByName = make(map[string]int, len(t.Keys))
	for key, info := range t.Keys {
		t.keysByName[info.Name] = key
	}
	for node := 1; node < len(t.Nodes); node++ {
		if t.isScored(node) {
			t.scored = append(t.scored, node)
		}
	}
	t.indexEvents()
	t.ids = make([]nodeID, len(t.Nodes))
	for node := range t.ids {
		t.ids[node] = ownID(t.id, node)
	}
	t.indexIDs()
}

func (t *Tree) indexEvents() {
	t.eventsByName = make(map[string]int, len(t.Events))
	t.inboxOf = map[int]int{}
	for event, info := range t.Events {
		t.eventsByName[info.Name] = event
		for _, node := range info.Nodes {
			t.inboxOf[node] = event
		}
	}
}

func (t *Tree) indexIDs() {
	t.byID = make(map[nodeID]int, len(t.ids))
	for node, id := range t.ids {
		t.byID[id] = node
	}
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

// nodeAt is the inverse of Place, and returns none for a place that the tree lacks.
func (t *Tree) nodeAt(place string) int {
	if t.places == nil {
		t.namePlaces()
	}
	if node, found := t.byPlace[place]; found {
		return node
	}
	return none
}

// maxPrefix bounds a place's length in a tree of any depth. Places stay
// distinct, since repeats are numbered.
const maxPrefix = 200

func (t *Tree) namePlaces() {
	t.places = make([]string, len(t.Nodes))
	t.byPlace = make(map[string]int, len(t.Nodes))
	prefixes := make([]string, len(t.Nodes))
	uses := map[string]int{}
	for node, info := range t.Nodes {
		switch {
		case info.Parent == none:
		case t.wraps(info.Parent):
			prefixes[node] = prefixes[info.Parent]
		default:
			above := t.places[info.Parent]
			if plugged := t.Nodes[info.Parent].Plugged; plugged != "" {
				above += "=" + plugged
			}
			prefixes[node] = above[max(0, len(above)-maxPrefix):] + "/"
		}
		place := prefixes[node] + info.Label()
		uses[place]++
		if uses[place] > 1 {
			place += "#" + strconv.Itoa(uses[place])
		}
		t.places[node] = place
		t.byPlace[place] = node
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

// topOf returns the outermost decorator or service on a node's card, or the node itself.
func (t *Tree) topOf(node int) int {
	for node > 0 && t.wraps(t.Nodes[node].Parent) {
		node = t.Nodes[node].Parent
	}
	return node
}

// chain lists a node and all that a try at it goes through, down to a leaf or a composite.
func (t *Tree) chain(node int) []int {
	nodes := []int{node}
	for n := &t.Nodes[node]; len(n.Children) == 1 && n.Kind != ai.KindComposite; n = &t.Nodes[n.Children[0]] {
		nodes = append(nodes, n.Children[0])
	}
	return nodes
}

// hasPreconditions reports whether a node has one of the standard's attributes that can answer in its place.
func (t *Tree) hasPreconditions(node int) bool {
	return slices.ContainsFunc(t.Nodes[node].Attrs, func(a ai.Attr) bool {
		return a.Name == "_failureIf" || a.Name == "_successIf" || a.Name == "_skipIf" || a.Name == "_while"
	})
}
