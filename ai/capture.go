package ai

import (
	"example.com/thicket/ai/internal/script"
)

// A savedInstance is an instance's state by names and places, free of any one
// program. Swaps, plugging and saved games all go through it.
type savedInstance struct {
	plugs     plugs
	keys      []savedKey
	cooldowns []savedCooldown
	events    []savedEvent

	// The rest is progress, which only a program of the same shape can take up.
	at          place
	nodes       []savedNode
	timeIsDirty bool
	heardGroup  int32
}

type savedKey struct {
	name  string
	kind  script.Kind
	value script.Value // unset for a shared key, whose value is its group's
	// first is the value that it started with, which isGiven if a SubTree gave it.
	first                   script.Value
	isGiven, shared, pinned bool

	// These are progress.
	isDirty                bool
	changes, writes, heard int32
}

type savedCooldown struct {
	place string
	ready int64
}

type savedEvent struct {
	name                 string
	isSent               bool
	stage                int32
	heardAt              int64
	sentPayload, payload script.Value
}

type savedNode struct {
	place  place
	bits   bits
	fields []savedField // those that are not zero
}

type savedField struct {
	name   string
	kind   fieldKind
	number int64
	value  script.Value
	memory []byte
}

// capture returns all but the progress of the instance's nodes.
func capture(in *state) *savedInstance {
	p := in.env.program
	saved := &savedInstance{plugs: p.plugs, keys: make([]savedKey, len(p.slots)), timeIsDirty: in.dirty&timeBit != 0}
	for i, sl := range p.slots {
		saved.keys[i] = captureKey(in, sl)
	}
	for _, t := range p.cooldowns {
		if ready := *in.mem.time(t.ready); ready != 0 {
			saved.cooldowns = append(saved.cooldowns, savedCooldown{t.place, ready})
		}
	}
	for _, box := range p.inboxes {
		event := savedEvent{
			name: box.name, isSent: *in.mem.flag(box.isSent), stage: *in.mem.count(box.stage), heardAt: *in.mem.time(box.heardAt),
			sentPayload: loadIfWanted(in, box.sentPayload), payload: loadIfWanted(in, box.payload),
		}
		if event.isSent || event.stage != noEvent {
			saved.events = append(saved.events, event)
		}
	}
	if len(p.shared) > 0 {
		saved.heardGroup = *in.mem.count(p.heardGroup)
	}
	return saved
}

func captureKey(in *state, sl *slot) savedKey {
	key := savedKey{name: sl.name, kind: sl.kind, first: sl.first, isGiven: sl.literal != nil, isDirty: in.dirty&sl.mask != 0}
	if sl.countsChanges {
		key.changes = *in.mem.count(sl.changes)
	}
	if sl.storage == inGroup {
		key.shared = true
		key.heard = *in.mem.count(sl.heard)
		return key
	}
	key.value = in.load(sl)
	key.pinned = in.pinned(sl)
	if sl.countsWrites {
		key.writes = *in.mem.count(sl.writes)
	}
	return key
}

// captureWithProgress returns all of an instance's state but its clock and randomness.
func captureWithProgress(in *state) *savedInstance {
	saved := capture(in)
	saved.at = in.at.place
	for _, n := range in.env.program.nodes {
		each := savedNode{place: n.place, bits: *in.mem.bits(n.bits)}
		for i := range n.fields {
			if f, isUsed := captureField(in, &n.fields[i]); isUsed {
				each.fields = append(each.fields, f)
			}
		}
		if each.bits != 0 || each.fields != nil {
			saved.nodes = append(saved.nodes, each)
		}
	}
	return saved
}

func captureField(in *state, f *field) (saved savedField, isUsed bool) {
	saved = savedField{name: f.name, kind: f.kind}
	switch f.kind {
	case countField:
		saved.number = int64(*in.mem.count(f.at))
	case timeField:
		saved.number = *in.mem.time(f.at)
	case boxField:
		saved.value = in.load(f.box)
	case memoryField:
		saved.memory = in.mem.packMemory(f)
	}
	return saved, saved.number != 0 || saved.value.IsSet() || saved.memory != nil
}
