package ai

import "strconv"

// A place names a node by its label and those of the composites above it. It is
// the same in every variant of a program, and outlasts most edits elsewhere in
// the tree. Saves store places, so how they are worked out must never change.
type place uint64

// firstPlace and placePrime are those of the hash FNV-1a.
const (
	firstPlace place = 14695981039346656037
	placePrime place = 1099511628211
)

// then returns the place one step below p.
func (p place) then(words ...string) place {
	for _, word := range words {
		for i := range len(word) {
			p = (p ^ place(word[i])) * placePrime
		}
		p = (p ^ 0xff) * placePrime // no text has this byte
	}
	return p
}

// namePlaces gives each node its place. A decorator is named after what it
// decorates, so that adding one moves no other.
func (p *program) namePlaces() {
	p.nodesByPlace = make(map[place]*node, len(p.nodes))
	above := make([]place, len(p.nodes)) // what each node's children are named from
	uses := make(map[place]int, len(p.nodes))
	for i, n := range p.nodes {
		n.place = firstPlace
		if n.parent != nil {
			n.place = above[n.parent.index].then(n.typeName, n.name, p.coreLabel(n))
		}
		for p.nodesByPlace[n.place] != nil {
			uses[n.place]++
			n.place = n.place.then(strconv.Itoa(uses[n.place]))
		}
		p.nodesByPlace[n.place] = n
		above[i] = n.place.then(p.outline.Nodes[i].Plugged)
		if p.decorates(n) {
			above[i] = above[n.parent.index]
		}
	}
}

func (p *program) decorates(n *node) bool {
	kind := p.outline.Nodes[n.index].Kind
	return len(n.children) == 1 && (kind == KindDecorator || kind == KindService)
}

// coreLabel is the label of what n decorates, or its own.
func (p *program) coreLabel(n *node) string {
	for p.decorates(n) {
		n = n.children[0]
	}
	return p.outline.Nodes[n.index].Label()
}
