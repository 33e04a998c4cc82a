package ai

import (
	"maps"
	"sync"

	"example.com/thicket/ai/internal/script"
)

// A tunableID is the same in every variant of a program, and outlasts most edits.
type tunableID struct {
	node, child place // child is 0 unless it is an entry of a per-child list
	port        string
}

func (p *program) tunableID(tunable int) tunableID {
	info := &p.outline.Tunables[tunable]
	n := p.nodes[info.Node]
	id := tunableID{node: n.place, port: info.Param}
	if child := itemAt(n.children, info.Child); child != nil {
		id.child = child.place
	}
	return id
}

func (p *program) findTunable(id tunableID) (tunable int, found bool) {
	p.tunablesOnce.Do(func() {
		p.tunablesByID = make(map[tunableID]int, len(p.bindings))
		for i := range p.bindings {
			p.tunablesByID[p.tunableID(i)] = i
		}
	})
	tunable, found = p.tunablesByID[id]
	return tunable, found
}

// A tuningFamily is a user's tuning with its counterparts for the program's
// variants. An override set on one is set on all that have the tunable.
type tuningFamily struct {
	mutex     sync.Mutex
	members   map[*program]*Tuning
	overrides map[tunableID]float64
}

func newTuningFamily(first *Tuning) *tuningFamily {
	return &tuningFamily{members: map[*program]*Tuning{first.program: first}, overrides: map[tunableID]float64{}}
}

// forVariant returns t's counterpart for a variant of its program, or nil if t is nil.
func (t *Tuning) forVariant(p *program) *Tuning {
	if t == nil || t.program == p {
		return t
	}
	f := t.family
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.members[p] == nil {
		member := p.newTuning()
		member.family = f
		for id, value := range f.overrides {
			member.overrideByID(id, script.OfFloat(value))
		}
		f.members[p] = member
	}
	return f.members[p]
}

// override takes an unset value to mean no override.
func (f *tuningFamily) override(id tunableID, v script.Value) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.overrides[id] = v.Float()
	if !v.IsSet() {
		delete(f.overrides, id)
	}
	for _, member := range f.members {
		member.overrideByID(id, v)
	}
}

// overrideByID ignores a tunable that t lacks, or a value that does not suit it.
func (t *Tuning) overrideByID(id tunableID, v script.Value) {
	tunable, found := t.program.findTunable(id)
	if !found {
		return
	}
	b := t.program.bindings[tunable]
	if !v.IsSet() {
		t.overrideOwn(b, v)
	} else if b.faultOf(v.Float()) == "" {
		t.overrideOwn(b, b.number(v.Float()))
	}
}

func (f *tuningFamily) copyOverrides() map[tunableID]float64 {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return maps.Clone(f.overrides)
}
