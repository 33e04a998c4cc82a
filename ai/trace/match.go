package trace

import (
	"hash/maphash"
	"slices"

	"example.com/thicket/ai"
)

// These are the ways in which two nodes can be alike, the surest first.
const (
	sameSource = iota // they were compiled from one node of a definition
	sameBranch        // they and all below them are written alike
	sameCard          // they are written alike, down to the task or composite
	sameName          // the first name on their cards is
	sameShape         // they and all below them have the same types
	sameType          // their tasks or composites have
	likenesses
)

// A likeness has, for each node of a tree, a hash for each way of being alike. 0 is like nothing.
type likeness struct {
	*Tree
	hashes [][likenesses]uint64
}

func likenessOf(t *Tree, seed maphash.Seed) likeness {
	l := likeness{Tree: t, hashes: make([][likenesses]uint64, len(t.Nodes))}
	join := func(a, b uint64) uint64 { return maphash.Comparable(seed, [2]uint64{a, b}) }
	uses := map[*ai.Node]int{}
	for _, n := range t.Nodes {
		uses[n.Source]++
	}
	scopes := scopesOf(t, seed)
	for node, n := range slices.Backward(t.Nodes) {
		h := &l.hashes[node]
		if n.Source != nil && uses[n.Source] == 1 {
			h[sameSource] = join(scopes[node], maphash.Comparable(seed, n.Source))
		}
		h[sameType] = join(scopes[node], maphash.String(seed, n.Type))
		h[sameCard] = join(h[sameType], maphash.String(seed, n.Name))
		for _, attr := range n.Attrs {
			h[sameCard] = join(h[sameCard], maphash.Comparable(seed, attr))
		}
		h[sameBranch] = h[sameCard]
		h[sameShape] = h[sameType]
		for _, child := range n.Children {
			if n.Plugged == "" { // a slot is the same node whatever is in it
				h[sameBranch] = join(h[sameBranch], l.hashes[child][sameBranch])
				h[sameShape] = join(h[sameShape], l.hashes[child][sameShape])
			}
		}
		if n.Name != "" {
			h[sameName] = join(scopes[node], maphash.String(seed, n.Name))
		}
	}
	return l
}

// scopesOf hashes, for each node, what is plugged into the slots above it. The nodes of different plugged trees are never alike.
func scopesOf(t *Tree, seed maphash.Seed) []uint64 {
	scopes := make([]uint64, len(t.Nodes))
	for node := 1; node < len(t.Nodes); node++ {
		parent := t.Nodes[node].Parent
		scopes[node] = scopes[parent]
		if plugged := t.Nodes[parent].Plugged; plugged != "" {
			scopes[node] = maphash.Comparable(seed, [2]uint64{scopes[parent], maphash.String(seed, plugged)})
		}
	}
	return scopes
}

// ofCard is the hash of the card that starts at a node: its decorators and services, and what they wrap.
func (l likeness) ofCard(top, way int) uint64 {
	core := l.core(top)
	switch way {
	case sameCard:
		var sum uint64
		for node := top; node <= core; node++ {
			sum += l.hashes[node][sameCard]
		}
		return sum
	case sameName:
		return l.hashes[l.namesake(top)][sameName]
	case sameSource, sameType:
		return l.hashes[core][way]
	}
	return l.hashes[top][way]
}

func (l likeness) ofNode(node, way int) uint64 { return l.hashes[node][way] }

// A matcher pairs the nodes of two trees, card by card from the root.
type matcher struct {
	old, now likeness
	oldOf    []int  // by node of the new tree, or none
	isPaired []bool // by node of the old
	// ways is how many of the ways of being alike count.
	ways int
}

func newMatcher(old, now likeness) *matcher {
	return &matcher{old: old, now: now, oldOf: slices.Repeat([]int{none}, len(now.Nodes)), isPaired: make([]bool, len(old.Nodes))}
}

// match pairs what is surely the same where it stands, then what has moved, and
// if loosely is set then what is merely like what stood there.
func (m *matcher) match(loosely bool) {
	m.pairOff(m.old.nodes(), m.now.nodes(), sameSource+1, likeness.ofNode, m.pair)
	m.ways = sameCard + 1
	if loosely {
		m.ways = sameName + 1
	}
	m.pairCards(0, 0)
	if loosely {
		m.pairOff(m.old.unpairedCards(m.isPairedOld), m.now.unpairedCards(m.isPairedNew), sameName+1, m.ofUniqueCard(), m.pairCards)
		m.ways = likenesses
		m.pairCards(0, 0)
		m.pairOff(m.old.unpairedCards(m.isPairedOld), m.now.unpairedCards(m.isPairedNew), sameName+1, likeness.ofCard, m.pairCards)
	}
}

func (m *matcher) isPairedOld(node int) bool { return m.isPaired[node] }

func (m *matcher) isPairedNew(node int) bool { return m.oldOf[node] != none }

func (m *matcher) pair(old, node int) {
	if !m.isPairedOld(old) && !m.isPairedNew(node) {
		m.oldOf[node] = old
		m.isPaired[old] = true
	}
}

// ofUniqueCard is ofCard, but for a card that is like no other in its tree.
func (m *matcher) ofUniqueCard() func(l likeness, top, way int) uint64 {
	type use struct {
		tree *Tree
		way  int
		hash uint64
	}
	uses := map[use]int{}
	for _, l := range [...]likeness{m.old, m.now} {
		for _, top := range l.unpairedCards(func(int) bool { return false }) {
			for way := range sameName + 1 {
				uses[use{l.Tree, way, l.ofCard(top, way)}]++
			}
		}
	}
	return func(l likeness, top, way int) uint64 {
		if hash := l.ofCard(top, way); uses[use{l.Tree, way, hash}] == 1 {
			return hash
		}
		return 0
	}
}

// pairCards pairs two cards, row by row, and then what is below them.
func (m *matcher) pairCards(oldTop, newTop int) {
	oldCore, newCore := m.old.core(oldTop), m.now.core(newTop)
	m.pair(oldCore, newCore)
	if m.oldOf[newCore] != oldCore {
		return
	}
	m.pairOff(span(oldTop, oldCore, m.isPairedOld), span(newTop, newCore, m.isPairedNew), likenesses, likeness.ofNode, m.pair)

	var olds, news []int
	for _, child := range m.now.Nodes[newCore].Children {
		if was := m.oldOf[m.now.core(child)]; was != none {
			m.pairCards(m.old.topOf(was), child)
		} else {
			news = append(news, child)
		}
	}
	for _, child := range m.old.Nodes[oldCore].Children {
		if !m.isPaired[m.old.core(child)] {
			olds = append(olds, child)
		}
	}
	m.pairOff(olds, news, m.ways, likeness.ofCard, m.pairCards)
}

// pairOff calls pair for nodes of two lists that are alike, in the surest way first, and otherwise in order.
func (m *matcher) pairOff(olds, news []int, ways int, hashOf func(l likeness, node, way int) uint64, pair func(old, node int)) {
	for way := 0; way < ways && len(olds) > 0 && len(news) > 0; way++ {
		waiting := map[uint64][]int{}
		for _, old := range olds {
			if hash := hashOf(m.old, old, way); hash != 0 {
				waiting[hash] = append(waiting[hash], old)
			}
		}
		used := map[int]bool{}
		news = slices.DeleteFunc(news, func(node int) bool {
			hash := hashOf(m.now, node, way)
			alike := waiting[hash]
			if len(alike) == 0 {
				return false
			}
			waiting[hash] = alike[1:]
			used[alike[0]] = true
			pair(alike[0], node)
			return true
		})
		olds = slices.DeleteFunc(olds, func(old int) bool { return used[old] })
	}
}

// span lists the nodes from first up to end, but those that are skipped.
func span(first, end int, skip func(node int) bool) (nodes []int) {
	for node := first; node < end; node++ {
		if !skip(node) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (l likeness) nodes() []int { return span(0, len(l.Nodes), func(int) bool { return false }) }

// unpairedCards lists the top nodes of the cards whose task or composite has no pair.
func (l likeness) unpairedCards(isPaired func(node int) bool) []int {
	return span(1, len(l.Nodes), func(node int) bool { return l.topOf(node) != node || isPaired(l.core(node)) })
}
