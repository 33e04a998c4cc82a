package ai

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// shape is a hash of all about a program that its nodes' progress depends on.
// It is of what the user wrote and registered, and nothing that the compiler chose.
func (p *program) shape() uint64 {
	p.shapeOnce.Do(func() {
		hash := firstPlace.then(strconv.FormatInt(p.ticksPerSecond, 10))
		for _, n := range p.nodes[1:] {
			hash = p.addShape(hash, n)
		}
		byName := func(a, b *slot) int { return cmp.Compare(a.name, b.name) }
		for _, sl := range slices.SortedFunc(slices.Values(p.slots), byName) {
			hash = hash.then(sl.name, sl.typeName(), strconv.FormatBool(sl.storage == inGroup))
		}
		p.shapeHash = max(uint64(hash), 1)
	})
	return p.shapeHash
}

func (p *program) addShape(hash place, n *node) place {
	info := &p.outline.Nodes[n.index]
	hash = hash.then(info.Type, info.Name, info.Plugged, info.Kind.String(), strconv.Itoa(info.Depth))
	for _, attr := range slices.SortedFunc(slices.Values(info.Attrs), func(a, b Attr) int { return cmp.Compare(a.Name, b.Name) }) {
		if attr.Name != "_description" && attr.Name != "_behaviour" {
			hash = hash.then(attr.Name, strings.TrimSpace(attr.Value))
		}
	}
	for _, f := range n.fields {
		if f.kind == memoryField {
			hash = hash.then(describeMemory(f.memory), strconv.FormatBool(f.kept))
		} else if f.isRegistered {
			hash = hash.then(f.name)
		}
	}
	return hash
}
