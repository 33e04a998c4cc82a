package trace

import (
	"encoding/binary"
	"math"
	"slices"

	"example.com/thicket/ai"
)

// A Listing is one agent in a census, which lists a whole crowd and not only those that are watched.
type Listing struct {
	ID   ai.Entity
	Kind string
	// Name is what the game calls it, if the world is a [Namer].
	Name     string
	Position ai.Vector
	// Mindless marks an agent with no tree.
	Mindless bool
}

// maxListed is the most agents that a census holds.
const maxListed = 250_000

// An agent's mark in a census is the number of its kind, above these bits.
const (
	markMindless = 1
	markNamed    = 2
	markBits     = 2
)

// AppendCensus appends a list of the living agents, watched or not, for
// [Mirror.Census]. Its cost grows with the crowd, so call it about once a second.
func (f *Feed) AppendCensus(buf []byte, w World) []byte {
	h := f.history
	agents := h.list(w)
	namer, _ := w.(Namer)
	const usualBytesEach = 10
	var (
		payload  = slices.Grow(f.payload[:0], usualBytesEach*min(len(agents), maxListed))
		numbers  = map[string]int{}
		lastID   ai.Entity
		lastKind string
		number   = none
	)
	for i := range agents[:min(len(agents), maxListed)] {
		a := &agents[i]
		known := number != none && a.Kind == lastKind
		if !known {
			number, known = numbers[a.Kind]
		}
		if !known {
			number = len(numbers)
			numbers[a.Kind] = number
		}
		mark := uint64(number) << markBits
		if a.View == (ai.View{}) {
			mark |= markMindless
		}
		if namer != nil {
			mark |= markNamed
		}
		payload = binary.AppendVarint(payload, int64(a.ID-lastID))
		payload = binary.AppendUvarint(payload, mark)
		if !known {
			payload = appendText(payload, clip(a.Kind, maxText))
		}
		if namer != nil {
			payload = appendText(payload, clip(namer.NameOf(a.ID), shortText))
		}
		payload = binary.LittleEndian.AppendUint32(payload, math.Float32bits(float32(a.Position.X)))
		payload = binary.LittleEndian.AppendUint32(payload, math.Float32bits(float32(a.Position.Y)))
		lastID, lastKind = a.ID, a.Kind
	}
	h.dropList()
	f.payload = payload
	return appendRecord(buf, recordCensus, payload)
}

func (d *decoder) census() []Listing {
	var (
		census []Listing
		kinds  []string
		id     ai.Entity
	)
	for d.more() {
		id += ai.Entity(d.int())
		mark := d.uint()
		number := mark >> markBits
		if number == uint64(len(kinds)) {
			kinds = append(kinds, d.text())
		}
		var name string
		if mark&markNamed != 0 {
			name = d.text()
		}
		place := d.take(8)
		if d.bad || number >= uint64(len(kinds)) || len(census) == maxListed {
			d.fail()
			return nil
		}
		move := entry{a: int64(binary.LittleEndian.Uint32(place)), b: int64(binary.LittleEndian.Uint32(place[4:]))}
		census = append(census, Listing{ID: id, Kind: kinds[number], Name: name, Position: move.position(), Mindless: mark&markMindless != 0})
	}
	return census
}
