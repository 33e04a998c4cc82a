package edit

import (
	"errors"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// entryPrefix, before the name of a per-child list, is the attribute in which a copied card carries its entry.
const entryPrefix = "_entry_"

// Copy returns the cards of some nodes, and all below them, as the text of a
// tree file. It also has the keys, the enums and the subtrees that they use.
func (r *reader) Copy(nodes ...*ai.Node) (string, error) {
	main := &ai.Tree{ID: r.freeID("Copied")}
	copied := &treefile.File{Definition: ai.Definition{Main: main.ID, Trees: []*ai.Tree{main}}}
	var visible []ai.KeyDecl
	for _, n := range nodes {
		head := r.Card(n)[0]
		at, found := r.Find(head)
		if !found {
			return "", errGone
		}
		if isGhost(head) {
			continue
		}
		twin := clone(head, map[*ai.Node]*ai.Node{})
		carried := r.entriesAt(at)
		for _, port := range r.perChildPorts(at.Parent) {
			if entry, ok := carried[port.Name]; ok {
				twin.With(entryPrefix+port.Name, entry)
			}
		}
		main.Children = append(main.Children, twin)
		visible = append(visible, r.Keys(at.Tree)...)
	}
	if len(main.Children) == 0 {
		return "", errors.New("a suggestion cannot be copied until it is made real")
	}
	for _, tree := range r.treesBelow(main) {
		copied.Definition.Trees = append(copied.Definition.Trees, cloneTree(tree))
	}
	main.Keys = r.keysUsed(copied.Definition.Trees, slices.Concat(visible, r.def.MainTree().Keys))
	copied.Definition.Enums = r.enumsUsed(copied.Definition.Trees)
	text, err := copied.Bytes()
	return string(text), err
}

// treesBelow returns the definition's trees that a tree uses, directly or not.
func (r *reader) treesBelow(top *ai.Tree) []*ai.Tree {
	found := []*ai.Tree{top}
	for i := 0; i < len(found); i++ {
		for n := range walk(found[i]) {
			if tree := r.treeUsedBy(n); tree != nil && !slices.Contains(found, tree) {
				found = append(found, tree)
			}
		}
	}
	return found[1:]
}

// keysUsed returns the first declaration of each key that some trees mention.
func (r *reader) keysUsed(trees []*ai.Tree, declared []ai.KeyDecl) (keys []ai.KeyDecl) {
	wanted := map[string]bool{}
	for n := range walk(trees...) {
		for _, m := range r.mentions(n) {
			wanted[strings.TrimPrefix(m.name, "@")] = true
		}
	}
	for _, key := range declared {
		if wanted[key.Name] {
			wanted[key.Name] = false
			key.Pos = ai.Pos{}
			keys = append(keys, key)
		}
	}
	return keys
}

// enumsUsed returns the definition's enums that some trees have keys of, or name.
func (r *reader) enumsUsed(trees []*ai.Tree) (enums []ai.EnumDecl) {
	words := map[string]bool{}
	for _, tree := range trees {
		for _, key := range tree.Keys {
			words[itemTypeName(key.TypeName)] = true
		}
	}
	for n := range walk(trees...) {
		for _, m := range r.mentions(n) {
			words[m.name] = true
		}
	}
	for i, enum := range r.def.Enums {
		isUsed := words[enum.Name] || slices.ContainsFunc(enum.Values, func(value string) bool { return words[value] })
		if isUsed && enumIndex(r.def, enum.Name) == i {
			enums = append(enums, ai.EnumDecl{Name: enum.Name, Values: enum.Values})
		}
	}
	return enums
}

func cloneTree(tree *ai.Tree) *ai.Tree {
	twin := &ai.Tree{ID: tree.ID, Keys: slices.Clone(tree.Keys), PortDefaults: slices.Clone(tree.PortDefaults)}
	for i := range twin.Keys {
		twin.Keys[i].Pos = ai.Pos{}
	}
	for _, child := range tree.Children {
		twin.Children = append(twin.Children, clone(child, map[*ai.Node]*ai.Node{}))
	}
	return twin
}
