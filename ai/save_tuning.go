package ai

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/thicket/ai/internal/script"
)

type savedOverride struct {
	id    tunableID
	title string // of its node, or "" if that is in a plugged tree
	value float64
}

var errNoProgram = errors.New("only a tuning from Program.NewTuning can be saved or loaded")

// MarshalBinary returns the tuning's overrides as bytes that [Tuning.Load] reads.
func (t *Tuning) MarshalBinary() ([]byte, error) {
	if t.program == nil {
		return nil, errNoProgram
	}
	overrides := t.overrides()
	w := newSaveWriter(tuningSave)
	w.count(len(overrides))
	for _, o := range overrides {
		w.word(uint64(o.id.node))
		w.word(uint64(o.id.child))
		w.text(o.id.port)
		w.text(o.title)
		w.word(math.Float64bits(o.value))
	}
	return w.finish()
}

func (t *Tuning) overrides() (overrides []savedOverride) {
	p := t.program
	for tunable, v := range t.values {
		if v.IsSet() {
			overrides = append(overrides, savedOverride{p.tunableID(tunable), p.nodes[p.outline.Tunables[tunable].Node].title(), v.Float()})
		}
	}
	if t.family == nil {
		return overrides
	}
	all := t.family.copyOverrides()
	inOrder := func(a, b tunableID) int {
		return cmp.Or(cmp.Compare(a.node, b.node), cmp.Compare(a.port, b.port), cmp.Compare(a.child, b.child))
	}
	for _, id := range slices.SortedFunc(maps.Keys(all), inOrder) {
		if _, isOwn := p.findTunable(id); !isOwn {
			overrides = append(overrides, savedOverride{id: id, value: all[id]})
		}
	}
	return overrides
}

// Load replaces the tuning's overrides with those in bytes that [Tuning.MarshalBinary]
// gave. In an edited tree, each goes to the node of the same type and name under
// the same composites, and dropped has a sentence for each that has no such
// place or no longer suits it. On an error nothing changes.
func (t *Tuning) Load(data []byte) (dropped []string, err error) {
	if t.program == nil {
		return nil, errNoProgram
	}
	overrides, err := readOverrides(data)
	if err != nil {
		return nil, err
	}
	for _, o := range t.overrides() {
		t.override(o.id, script.Value{})
	}
	for _, o := range overrides {
		fault := "the tree no longer has it"
		if tunable, found := t.program.findTunable(o.id); found {
			fault = t.program.bindings[tunable].faultOf(o.value)
		} else if o.title == "" && t.family != nil {
			fault = "" // it waits for its tree to be plugged in
		}
		if fault == "" {
			t.override(o.id, script.OfFloat(o.value))
			continue
		}
		title := script.Brief(cmp.Or(o.title, "a plugged tree"))
		dropped = append(dropped, fmt.Sprintf("the %s of %s, which was %s: %s", script.Brief(o.id.port), title, plainNumber(o.value), fault))
	}
	return dropped, nil
}

func readOverrides(data []byte) (overrides []savedOverride, err error) {
	r, err := newSaveReader(data, tuningSave)
	if err != nil {
		return nil, err
	}
	r.each(func() {
		var o savedOverride
		o.id.node = place(r.word())
		o.id.child = place(r.word())
		o.id.port = r.text()
		o.title = r.text()
		o.value = math.Float64frombits(r.word())
		overrides = append(overrides, o)
	})
	return overrides, r.finish()
}
