package ai

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// An applier gives a fresh instance what was captured from another.
type applier struct{ *state }

// apply gives it the keys, cooldowns and events.
// It returns a sentence for each that it has no place for.
//
//nolint:unparam // Load uses the result, which the linter misses behind a generic method
func (in applier) apply(saved *savedInstance) (dropped []string) {
	for i := range saved.keys {
		key := &saved.keys[i]
		if reason := in.applyKey(key); reason != "" && key.value.IsSet() {
			dropped = append(dropped, fmt.Sprintf("the key %s, which held %s: %s", script.Brief(key.name), spell(key.value), reason))
		}
	}
	for _, c := range saved.cooldowns {
		if t := in.env.program.cooldownsByPlace[c.place]; t != nil {
			*in.mem.time(t.ready) = c.ready
		} else if c.ready > in.instant() {
			dropped = append(dropped, fmt.Sprintf("a cooldown, whose place is gone: %s", script.Brief(c.place)))
		}
	}
	for _, event := range saved.events {
		if reason := in.applyEvent(event); reason != "" {
			dropped = append(dropped, fmt.Sprintf("the event %s, %s", script.Brief(event.name), reason))
		}
	}
	return dropped
}

// applyKey says why a key could not keep its value, or returns "".
func (in applier) applyKey(key *savedKey) (reason string) {
	sl := in.env.program.slotsByName[key.name]
	switch {
	case key.shared:
		return ""
	case sl == nil:
		return "the tree no longer has it"
	case sl.storage == inGroup:
		return "it is now shared"
	case sl.literal != nil && !sl.startsAs(key.first):
		return "its SubTree now gives it " + spell(sl.first)
	}
	v, err := sl.adopt(key.value)
	switch {
	case err != nil:
		return err.Error()
	case !v.IsSet() && key.kind != sl.kind:
		return ""
	}
	in.put(sl, v)
	if key.pinned && v.Kind == key.value.Kind {
		View{in.state}.Pin(sl.index, true)
	}
	return ""
}

func (sl *slot) startsAs(v script.Value) bool {
	adopted, err := sl.program.adopt(v)
	return err == nil && adopted == sl.first
}

// adopt gives an object from another program, or from bytes, this program's type of the same name.
func (p *program) adopt(v script.Value) (script.Value, error) { return adoptAny(p.vocabulary, v) }

func adoptAny(known *script.Vocabulary, v script.Value) (script.Value, error) {
	if !v.Kind.IsObject() {
		return v, nil
	}
	return known.TypeOf(v).Convert(v)
}

// applyEvent says why an event could not be kept, or returns "".
func (in applier) applyEvent(event savedEvent) (reason string) {
	p := in.env.program
	box := p.inboxNamed(event.name)
	if box == nil {
		return "for which no On waits"
	}
	sentPayload, errOfSent := p.adopt(event.sentPayload)
	payload, errOfHeard := p.adopt(event.payload)
	if err := cmp.Or(errOfSent, errOfHeard); err != nil {
		return "whose payload no longer fits: " + err.Error()
	}
	*in.mem.flag(box.isSent) = event.isSent
	*in.mem.count(box.stage) = event.stage
	*in.mem.time(box.heardAt) = event.heardAt
	putIfWanted(in.state, box.sentPayload, sentPayload)
	putIfWanted(in.state, box.payload, payload)
	return ""
}

var errImpossible = errors.New("it holds a state that this tree cannot be in")

// applyProgress goes on from apply, and puts each node back as it was. It skips
// what it has no place for, and then gives an error: only a plug may ignore that.
func (in applier) applyProgress(saved *savedInstance) error {
	p := in.env.program
	for i := range saved.keys {
		if sl := p.slotsByName[saved.keys[i].name]; sl != nil {
			in.applyKeyProgress(sl, &saved.keys[i])
		}
	}
	if saved.timeIsDirty {
		in.dirty |= timeBit
	}
	if len(p.shared) > 0 {
		*in.mem.count(p.heardGroup) = saved.heardGroup
	}
	fits := true
	for _, each := range saved.nodes {
		fits = in.applyNode(each) && fits
	}
	at := p.nodesByPlace[saved.at]
	if at != nil {
		in.at = at
	}
	if at == nil || !fits {
		return errImpossible
	}
	return nil
}

func (in applier) applyKeyProgress(sl *slot, key *savedKey) {
	if key.isDirty {
		in.dirty |= sl.mask
	}
	if sl.countsChanges {
		*in.mem.count(sl.changes) = key.changes
	}
	if sl.storage == inGroup {
		*in.mem.count(sl.heard) = key.heard
	} else if sl.countsWrites {
		*in.mem.count(sl.writes) = key.writes
	}
}

func (in applier) applyNode(saved savedNode) (fits bool) {
	n := in.env.program.nodesByPlace[saved.place]
	if n == nil {
		return false
	}
	*in.mem.bits(n.bits) = saved.bits
	fits = true
	for _, each := range saved.fields {
		f := n.fieldNamed(each.name)
		fits = f != nil && f.kind == each.kind && in.applyField(f, each) && fits
	}
	return fits
}

func (in applier) applyField(f *field, saved savedField) (fits bool) {
	switch f.kind {
	case countField:
		*in.mem.count(f.at) = int32(saved.number)
		return saved.number >= int64(f.least) && saved.number <= int64(f.most)
	case timeField:
		*in.mem.time(f.at) = saved.number
		return saved.number >= 0
	case boxField:
		v, err := in.env.program.adopt(saved.value)
		in.put(f.box, v)
		return err == nil
	default:
		return in.mem.unpackMemory(f, saved.memory)
	}
}
