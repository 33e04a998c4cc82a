package ai

import "example.com/thicket/ai/internal/script"

// storage says where a key's value is kept.
type storage uint8

const (
	inBlock storage = iota // in the instance's words: as its Go type, or an enum's value as its place in the order
	inBox                  // as a Value, because it may hold a string, a list or a host's value
	inGroup                // in a cell of the instance's Group
)

// A slot is where the instances of a program keep one key.
type slot struct {
	// inBlockOf is the program if the key is inBlock, and otherwise nil, so that
	// one comparison tells a Key that it may use the offsets. uncountedIn is the
	// same for a key that has no counters, and so takes a plain write.
	inBlockOf, uncountedIn *program

	value, isSet offset // of a key inBlock
	// mask is the key's bit in an instance's dirty set, or 0 if no guard
	// observes it. With many keys some share a bit, which only costs extra checks.
	mask    uint32
	storage storage
	kind    script.Kind // Unknown if it takes any

	// Few keys have counters, and only for the nodes that ask.
	countsChanges, countsWrites bool
	changes, writes             offset

	cell  int    // among the boxes or the shared cells
	heard offset // of a key inGroup: the cell's changes when the instance last heard of it

	typ     *script.Type // nil unless the kind is one of objects
	program *program
	index   int
	name    string
	first   script.Value
	literal *subtreeLiteral // what gives the first value, if a SubTree does
	exists  bool            // declared, or created by some node
}

func (sl *slot) size() int {
	if sl.kind == script.Vector {
		return 2 * wordSize
	}
	return wordSize
}

// convert turns the key's value into the kind that a node reads it as.
func (sl *slot) convert(v script.Value, kind script.Kind) (script.Value, error) {
	switch {
	case v.Kind == kind:
		return v, nil
	case sl.literal != nil && v == sl.first && (kind == script.String || kind == script.Entity):
		// Its type was guessed from how it looks, and "007" must not become "7".
		return script.Parse(kind, sl.literal.text)
	case kind == script.String && v.Kind.Numeric():
		return script.OfString(v.String()), nil
	}
	return v.As(kind)
}

// convertTo is convert for a type of objects.
func (sl *slot) convertTo(t *script.Type, v script.Value) (script.Value, error) {
	if sl.literal != nil && v == sl.first && !v.Kind.IsObject() {
		return t.Parse(sl.literal.text)
	}
	return t.Convert(v)
}

func (sl *slot) typeName() string { return script.NameOf(sl.kind, sl.typ) }

// isOfType reports whether the key has a type, or either of the two is any.
func (sl *slot) isOfType(t *script.Type) bool {
	return sl.kind == script.Unknown || t.Kind == script.Unknown || sl.typeName() == t.Name
}

// typeFor returns the type that v must have in the key, if it or the key's is one of objects.
func (sl *slot) typeFor(v script.Value) *script.Type {
	if sl.kind == script.Unknown && v.Kind.IsObject() {
		return sl.program.vocabulary.TypeOf(v)
	}
	return sl.typ
}

// adopt converts v for the key. An object from another program, or from bytes,
// gets this program's type of the same name. An unset v stays so.
func (sl *slot) adopt(v script.Value) (script.Value, error) {
	if t := sl.typeFor(v); t != nil {
		return t.Convert(v)
	}
	if !v.IsSet() {
		return v, nil
	}
	return v.As(sl.kind)
}

// load returns a key's value, which never changes.
func (in *state) load(sl *slot) script.Value { return in.peek(sl).Keep() }

// peek is load for a value that is not wanted past the key's next write, which
// may then reuse the memory of a list or of a host's value.
func (in *state) peek(sl *slot) script.Value {
	switch {
	case sl.storage == inBox:
		return in.env.boxes[sl.cell]
	case sl.storage == inGroup:
		return in.asMember().loadShared(sl)
	case !*in.mem.flag(sl.isSet):
		return script.Value{}
	case sl.kind == script.Enum:
		return sl.typ.ValueAt(*(*int)(in.mem.at(sl.value)))
	}
	return decode(in.mem.at(sl.value), sl.kind)
}

// keepBoxes is called before the boxes are copied, so that no later write changes the copy.
func (in *state) keepBoxes() {
	for _, box := range in.env.boxes {
		box.Keep()
	}
}

// store converts v to the slot's type and writes it; an unset v unsets the key.
func (in *state) store(sl *slot, v script.Value, writer *node) (err error) {
	if v.Kind != sl.kind && sl.kind != script.Unknown || v.Kind.IsObject() {
		v, err = sl.adopt(v)
		if err != nil {
			return err
		}
	}
	if in.pinned(sl) {
		return nil
	}
	in.countWrite(sl)
	old := in.peek(sl)
	if v == old {
		return nil
	}
	if v.Kind >= script.Host {
		v = v.InPlaceOf(old)
	}
	in.put(sl, v)
	in.changed(sl, writer)
	return nil
}

// storeWithinLimits is store for a value that the tree itself has made.
func (in *state) storeWithinLimits(sl *slot, v script.Value, writer *node) error {
	if len(v.Text) > script.ShortText || v.Kind.IsObject() || sl.kind.IsObject() {
		var err error
		v, err = in.adoptWithinLimits(sl, v)
		if err != nil {
			return err
		}
	}
	return in.store(sl, v, writer)
}

func (in *state) adoptWithinLimits(sl *slot, v script.Value) (_ script.Value, err error) {
	if t := sl.typeFor(v); t != nil && v.IsSet() && !t.Has(v) {
		err = in.afford(t.ConvertWork(v))
		if err == nil {
			v, err = t.Convert(v)
		}
	}
	if err == nil && longText(v) > 0 {
		err = in.checkRoomForText(sl, v)
	}
	return v, err
}

// put writes a value of the slot's type, and tells no one.
func (in *state) put(sl *slot, v script.Value) {
	switch sl.storage {
	case inBox:
		in.env.boxes[sl.cell] = v
	case inGroup:
		in.asMember().putShared(sl, v.Keep())
	default:
		*in.mem.flag(sl.isSet) = v.IsSet()
		if sl.kind == script.Enum {
			ordinal, _ := sl.typ.Ordinal(v)
			v = script.OfInt(int64(ordinal))
		} else if !v.IsSet() {
			v = script.Value{Kind: sl.kind}
		}
		encode(in.mem.at(sl.value), v)
	}
}

// changed tells the guards and the tracer that a key has a new value.
func (in *state) changed(sl *slot, writer *node) {
	in.dirty |= sl.mask
	if sl.countsChanges {
		*in.mem.count(sl.changes)++
	}
	if in.mode&traced != 0 {
		in.emit(Event{Kind: Wrote, Node: writer.number(), Key: sl.index, Value: Value{in.load(sl)}})
	}
}

// countChanges has every agent count the changes of a key, for changeCount.
func (s *Setup) countChanges(sl *slot) {
	if !sl.countsChanges {
		sl.countsChanges = true
		sl.uncountedIn = nil
		sl.changes = s.program.layout.reserveCount()
	}
}

// changeCount differs whenever one of the slots has changed in between.
func changeCount(in *state, slots []*slot) (sum int32) {
	for _, sl := range slots {
		sum += *in.mem.count(sl.changes)
	}
	return sum
}

// countWrites has every agent count the writes to a key, for writeCount.
func (s *Setup) countWrites(sl *slot) {
	if !sl.countsWrites && sl.storage != inGroup {
		sl.writes = s.program.layout.reserveCount()
	}
	sl.countsWrites = true
	sl.uncountedIn = nil
}

func (in *state) countWrite(sl *slot) {
	if sl.storage == inGroup {
		in.asMember().countSharedWrite(sl)
	} else if sl.countsWrites {
		*in.mem.count(sl.writes)++
	}
}

// writeCount is how often a key has been written or unset, even to no effect.
// Its first value is not a write.
func (in *state) writeCount(sl *slot) int32 {
	if sl.storage != inGroup {
		return *in.mem.count(sl.writes)
	}
	return in.env.cells[sl.cell].writes + in.asMember().heldWrite(sl).writes
}
