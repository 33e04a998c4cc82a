package treefile

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// A slotPath is a slot, and what must be plugged in first for it to be there.
type slotPath struct {
	first []plug
	slot  string
}

type plug struct{ slot, tree string }

// plugWhatFits tries each tree that the file does not use in each of its slots.
// A tree that fits may bring slots of its own, which are tried in their turn.
func (f *checkedFile[A]) plugWhatFits() {
	if f.program == nil {
		return
	}
	f.addSlots(f.program.Outline(), nil)
	for next := 0; next < len(f.slots); next++ { //nolint:intrange // the list grows
		for _, tree := range f.graph.rootsFirst() {
			if !f.reached[tree.Pos] && !f.graph.used[tree.ID] && !f.isOverLimit() {
				f.try(f.slots[next], tree)
			}
		}
	}
}

func (f *checkedFile[A]) addSlots(outline *ai.Outline, first []plug) {
	for _, node := range outline.Nodes {
		if node.Traits.Slot == "" {
			continue
		}
		name, _ := node.Source.Attr(node.Traits.Slot)
		name = strings.TrimSpace(name)
		if !slices.ContainsFunc(f.slots, func(known slotPath) bool { return known.slot == name }) {
			f.slots = append(f.slots, slotPath{first: first, slot: name})
		}
	}
}

func (f *checkedFile[A]) try(at slotPath, tree *ai.Tree) {
	plugs := append(slices.Clone(at.first), plug{slot: at.slot, tree: tree.ID})
	outline, err := f.outlineWith(plugs)
	f.compilations++
	if err != nil {
		f.work += workOf(f.program.Outline())
		faults := f.diagnose(err)
		if best, tried := f.misfits[tree]; !tried || len(faults) < len(best) {
			f.misfits[tree] = faults
		}
		return
	}
	f.work += workOf(outline)
	f.graph.reach(tree, f.reached)
	f.addSlots(outline, plugs)
	if len(at.first) == 0 {
		warnings, _ := f.program.CheckPlug(at.slot, tree.ID) // it has just been plugged there
		f.faults = append(f.faults, warnings...)
	}
}

// outlineWith calls none of the game's callbacks, since the instance never runs.
func (f *checkedFile[A]) outlineWith(plugs []plug) (*ai.Outline, error) {
	instance, err := f.program.NewInstance(ai.Options{})
	if err != nil {
		return nil, err
	}
	for _, p := range plugs {
		if err := instance.Plug(nil, p.slot, p.tree); err != nil {
			return nil, err
		}
	}
	return instance.View().Outline(), nil
}
