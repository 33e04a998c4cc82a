package edit

import (
	"slices"

	"example.com/thicket/ai"
)

const hintAttr = "_hint"

// Hint returns what a ghost suggests, in a few words, or "".
func Hint(n *ai.Node) string {
	if n == nil {
		return ""
	}
	hint, _ := n.Attr(hintAttr)
	return hint
}

// Realise makes a ghost real, as any edit of it does.
func (e *Editor) Realise(n *ai.Node) error {
	return e.doAt("add", n, func(Place) error {
		e.makeReal(n)
		return nil
	})
}

// makeReal makes real the ghosts of n's card and those above it, without which it could not run.
func (e *Editor) makeReal(n *ai.Node) {
	if n == nil {
		return
	}
	if isGhost(n) {
		card := e.Card(n)
		n = card[len(card)-1]
	}
	for n != nil {
		at, found := e.Find(n)
		if isGhost(n) {
			e.touch(n).Presence = ai.Enabled
			e.unset(n, hintAttr)
			if found {
				e.addGhosts(Place{Tree: at.Tree, Parent: n})
			}
		}
		n = at.Parent
	}
}

// addGhosts gives ghosts to a tree or node that needs children and has none.
func (e *Editor) addGhosts(at Place) {
	t := ai.NodeType{Spec: ai.Spec{Name: rootSection}, MinChildren: 1, MaxChildren: maxGhosts}
	if at.Parent != nil {
		t = e.typeOf(at.Parent)
	}
	if e.ghosts == nil || len(at.siblings()) > 0 || t.MinChildren == 0 {
		return
	}
	suggestions := e.ghosts.under(t)
	// A node that came with weights gets a ghost for each.
	planned := e.plannedEntries(at.Parent)
	for len(suggestions) > 0 && len(suggestions) < min(len(planned), maxGhosts) {
		suggestions = append(slices.Clip(suggestions), suggestions[len(suggestions)-1])
	}
	for _, s := range suggestions {
		at.Index = len(at.siblings())
		var carried entries
		if at.Index < len(planned) {
			carried = planned[at.Index]
		}
		if ghost := e.newGhost(at.Tree, s); ghost != nil && at.Index < t.MaxChildren {
			_ = e.insert(at, ghost, carried) // there is room
		}
	}
}

// newGhost builds a suggestion's card. It returns nil for a suggestion with a type that this editor lacks.
func (e *Editor) newGhost(tree *ai.Tree, s suggestion) *ai.Node {
	var ghost *ai.Node
	for _, model := range slices.Backward(s) {
		n, err := e.create(tree, model.Type, model.Attrs)
		if err != nil {
			return nil
		}
		if ghost != nil {
			n.Children = []*ai.Node{ghost}
		}
		n.Name = model.Name
		n.Presence = ai.Ghost
		ghost = n
	}
	return ghost
}
