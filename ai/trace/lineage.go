package trace

import (
	"hash/maphash"
	"slices"
)

// This file finds the same node again in another tree: after an edit, a reload,
// or a change of what is in a slot. Heat, breakpoints and a node's past follow it there.

// A nodeID is the same for one node in all the trees of a history. Recordings store it.
type nodeID int64

// ownID is the id of a node that no earlier tree had.
func ownID(tree, node int) nodeID { return nodeID(tree)<<24 | nodeID(node) }

// nodeWith returns the node that has an id, or none.
func (t *Tree) nodeWith(id nodeID) int {
	if node, found := t.byID[id]; found {
		return node
	}
	return none
}

// counterpart returns the node of t that is the same as a node of another tree
// of the same history, though it may have been renamed, changed or moved. It
// returns -1 if there is none.
func (t *Tree) counterpart(other *Tree, node int) int {
	switch {
	case t == nil || !other.hasNode(node):
		return none
	case t == other:
		return node
	}
	return t.nodeWith(other.ids[node])
}

// counterpartKey is counterpart for a key, which has the same name or else has been renamed where it stands.
func (t *Tree) counterpartKey(other *Tree, key int) int {
	was := other.Keys[key]
	if same, found := t.keysByName[was.Name]; found {
		return same
	}
	if key >= len(t.Keys) || t.Keys[key].Type != was.Type {
		return none
	}
	if _, isOld := other.keysByName[t.Keys[key].Name]; isOld {
		return none
	}
	return key
}

// A kindTree is a tree that agents of a kind have run.
type kindTree struct {
	kind string
	tree *Tree
}

// A history keeps treesRemembered trees to compare new ones with, and compares each with treesCompared of them.
const (
	treesRemembered = 32
	treesCompared   = 8
)

// relate gives a new tree the ids of the nodes that it shares with the agent's
// previous tree, which may be nil, and with the others of its kind.
func (h *History) relate(t *Tree, kind string, previous *Tree) {
	var earlier []*Tree
	if previous != nil {
		earlier = append(earlier, previous)
	}
	for _, recent := range slices.Backward(h.recentTrees) {
		if recent.kind == kind && recent.tree != previous && len(earlier) < treesCompared {
			earlier = append(earlier, recent.tree)
		}
	}
	t.inherit(earlier)
	h.recentTrees = append(h.recentTrees, kindTree{kind: kind, tree: t})
	h.recentTrees = slices.Delete(h.recentTrees, 0, max(0, len(h.recentTrees)-treesRemembered))
}

// inherit takes ids from the first tree wherever a node is much like one there.
// From the rest it takes them only for what is unchanged, such as a branch that an undo brings back.
func (t *Tree) inherit(earlier []*Tree) {
	if len(earlier) == 0 {
		return
	}
	seed := maphash.MakeSeed()
	own := likenessOf(t, seed)
	inherited := make([]bool, len(t.Nodes))
	taken := map[nodeID]bool{}
	for i, old := range earlier {
		m := newMatcher(likenessOf(old, seed), own)
		m.match(i == 0)
		for node, was := range m.oldOf {
			if was != none && !inherited[node] && !taken[old.ids[was]] {
				inherited[node] = true
				taken[old.ids[was]] = true
				t.ids[node] = old.ids[was]
			}
		}
		if len(taken) == len(t.Nodes) {
			break
		}
	}
	t.indexIDs()
}
