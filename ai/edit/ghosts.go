package edit

import (
	_ "embed" // for the default ghosts
	"slices"

	"example.com/thicket/ai"
)

//go:embed ghosts.ini
var defaultGhosts []byte

const (
	ghostsVersion = "1"
	maxGhosts     = 16 // in a section
	maxGhostsSize = 256 << 10

	rootSection      = "Root"
	compositeSection = "composite"
	decoratorSection = "decorator"
)

// Ghosts says which ghosts a new tree or node comes with. The zero value has none.
type Ghosts struct {
	sections map[string][]suggestion
}

// A suggestion is a card, outermost node first.
type suggestion []*ai.Node

// endsWith compares the nodes' types alone.
func (s suggestion) endsWith(ending suggestion) bool {
	tail := s[max(len(s)-len(ending), 0):]
	return slices.EqualFunc(tail, ending, func(a, b *ai.Node) bool { return a.Type == b.Type })
}

// DefaultGhosts returns suggestions that use only the built-in nodes.
func DefaultGhosts() *Ghosts {
	g := &Ghosts{}
	_ = g.Apply("ghosts.ini", defaultGhosts, ai.NewRegistry[struct{}]().Types()) // a test shows that it has no faults
	return g
}

func (g *Ghosts) under(t ai.NodeType) []suggestion {
	if own, ok := g.sections[t.Name]; ok {
		return own
	}
	if isWrapper(t) {
		return g.sections[decoratorSection]
	}
	return g.sections[compositeSection]
}
