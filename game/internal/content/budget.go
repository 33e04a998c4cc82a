package content

import (
	"fmt"

	"example.com/thicket/ai"
)

// The limits of all the trees of a folder or a link together. Each tree has
// limits of its own, but many small files can include one large one.
const (
	maxEnemies   = 1000
	maxBytesRead = 32 << 20 // a file counts each time that it is included
	maxNodes     = 250_000  // with subtrees expanded; a key counts as a node
	maxText      = 16 << 20 // bytes of names and parameters, with subtrees expanded
)

var errTooManyBytes = fmt.Errorf("the tree files come to more than the limit of %d MiB in all", maxBytesRead>>20)

// A Budget keeps a set of tree files within the limits. The zero Budget has spent nothing.
type Budget struct {
	bytesRead, enemies int
	expanded           size
}

// Read counts the bytes that were read for one file and its includes.
func (b *Budget) Read(bytes int) { b.bytesRead += bytes }

// MayRead says why no more files may be read, if that is so.
func (b *Budget) MayRead() error {
	if b.bytesRead > maxBytesRead {
		return errTooManyBytes
	}
	return nil
}

// Admit counts an enemy before it is compiled, or says why there is no room for it.
func (b *Budget) Admit(def *ai.Definition) error {
	total := b.expanded.plus(expandedSize(def))
	switch {
	case b.enemies == maxEnemies:
		return fmt.Errorf("there are more enemies than the limit of %d", maxEnemies)
	case total.nodes > maxNodes:
		return fmt.Errorf("with their subtrees expanded, the enemies have more nodes than the limit of %d in all", maxNodes)
	case total.text > maxText:
		return fmt.Errorf("with their subtrees expanded, the enemies have more text than the limit of %d MiB in all", maxText>>20)
	}
	b.enemies++
	b.expanded = total
	return nil
}

type size struct{ nodes, text int }

// plus stops just past the limits, since nested subtrees can multiply beyond any integer.
func (s size) plus(other size) size {
	return size{nodes: min(s.nodes+other.nodes, maxNodes+1), text: min(s.text+other.text, maxText+1)}
}

// ExpandedSize returns how many nodes and keys a definition has with its subtrees
// expanded, and the bytes of their text. It is for refusing one before it is compiled.
func ExpandedSize(def *ai.Definition) (nodes, text int) {
	total := expandedSize(def)
	return total.nodes, total.text
}

// expandedSize takes time in proportion to the definition as it is written.
func expandedSize(def *ai.Definition) size {
	m := measurer{trees: map[string]*ai.Tree{}, known: map[*ai.Tree]size{}}
	for _, tree := range def.Trees {
		m.trees[tree.ID] = tree
	}
	return m.tree(def.MainTree())
}

type measurer struct {
	trees map[string]*ai.Tree
	known map[*ai.Tree]size
}

func (m measurer) tree(tree *ai.Tree) size {
	total, known := m.known[tree]
	if known || tree == nil {
		return total
	}
	m.known[tree] = size{} // a tree that uses itself is the compiler's to report
	for _, key := range tree.Keys {
		total = total.plus(size{nodes: 1, text: len(key.Name) + len(key.Default)})
	}
	total = total.plus(m.nodes(tree.Children))
	m.known[tree] = total
	return total
}

func (m measurer) nodes(nodes []*ai.Node) (total size) {
	for _, n := range nodes {
		own := size{nodes: 1, text: len(n.Name)}
		for _, attr := range n.Attrs {
			own.text += len(attr.Name) + len(attr.Value)
		}
		total = total.plus(own).plus(m.nodes(n.Children))
		if id, uses := n.Attr("ID"); uses && n.Presence == ai.Enabled {
			total = total.plus(m.tree(m.trees[id]))
		}
	}
	return total
}
