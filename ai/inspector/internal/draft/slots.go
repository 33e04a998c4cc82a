package draft

import (
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
)

// TreesFor lists the tree that a SubTree runs, or those that could be plugged into a Slot.
func (d *Draft) TreesFor(use *ai.Node) []*ai.Tree { return d.editor.TreesFor(use) }

// OpenInSlot shows a tree below a Slot, to be edited there. With nil, it shows what is plugged in again.
func (d *Draft) OpenInSlot(slot *ai.Node, tree *ai.Tree) {
	d.chosen[slot] = tree
	d.openings++
}

// Openings changes whenever a tree is opened in a Slot.
func (d *Draft) Openings() int { return d.openings }

// noteSlots remembers which tree a graph has below each Slot.
func (d *Draft) noteSlots(g *graph.Graph) {
	shown := map[*ai.Node]*ai.Tree{}
	for _, row := range g.Rows {
		if row.Info.Traits.Slot != "" && row.Inner != nil {
			shown[row.Info.Source] = row.Inner
		}
	}
	d.slotsChanged = d.slotsChanged || !maps.Equal(shown, d.inSlots)
	d.inSlots = shown
}

// check compiles the draft as if the trees on show in its slots were plugged
// in. Compiling alone leaves them out, and a fault in one would empty the slots of all who run it.
func (d *Draft) check() ai.Diagnostics {
	for slot, tree := range d.inSlots {
		t, _ := d.Type(slot)
		name, _ := slot.Attr(t.Traits.Slot)
		if name == "" || !slices.Contains(d.Definition().Trees, tree) {
			continue
		}
		written := *slot
		defer func() { *slot = written }()
		slot.Type = "SubTree"
		slot.Attrs = without(slot.Attrs, t.Traits.Slot)
		slot.With("ID", tree.ID)
	}
	return d.workshop.Check(d.kind)
}
