package ai

import "example.com/thicket/ai/internal/script"

type storage uint8

const (
	inBlock storage = iota // as its Go type, in the instance's words
	inBox                  // as a Value, because it may hold a string
	inGroup                // in a cell of the instance's Group
)

// A slot is where the instances of a program keep one key.
type slot struct {
	value, isSet offset // of a key inBlock
	// mask is the key's bit in an instance's dirty set, or 0 if no guard
	// observes it. Keys share bits when there are many, which only costs looks.
	mask    uint32
	storage storage
	kind    script.Kind // Unknown if it takes any
	// changes is where a counted key counts its changes, for notify="value".
	// For a key inGroup it is the cell's count when the instance last heard.
	counted bool
	changes offset
	cell    int // among the boxes or the shared cells

	index  int
	name   string
	first  script.Value
	exists bool // declared, or created by some node
}

func (sl *slot) size() int {
	if sl.kind == script.Vector {
		return 2 * wordSize
	}
	return wordSize
}

func (in *state) load(sl *slot) script.Value {
	switch {
	case sl.storage == inBox:
		return in.env.boxes[sl.cell]
	case sl.storage == inGroup:
		return in.env.cells[sl.cell].value
	case *in.mem.flag(sl.isSet):
		return decode(in.mem.at(sl.value), sl.kind)
	}
	return script.Value{}
}

// store converts v to the slot's type and writes it; an unset v unsets the key.
func (in *state) store(sl *slot, v script.Value, writer *node) (err error) {
	if v.IsSet() {
		v, err = v.As(sl.kind)
		if err != nil {
			return err
		}
	}
	if v != in.load(sl) && !in.pinned(sl) {
		in.put(sl, v)
		in.changed(sl, writer)
	}
	return nil
}

// put writes a value of the slot's type, and tells no one.
func (in *state) put(sl *slot, v script.Value) {
	switch sl.storage {
	case inBox:
		in.env.boxes[sl.cell] = v
	case inGroup:
		c := in.env.cells[sl.cell]
		in.env.group.write(c, v)
		*in.mem.count(sl.changes) = c.changes
	default:
		*in.mem.flag(sl.isSet) = v.IsSet()
		if !v.IsSet() {
			v = script.Value{Kind: sl.kind}
		}
		encode(in.mem.at(sl.value), v)
	}
}

func (in *state) changed(sl *slot, writer *node) {
	in.dirty |= sl.mask
	if sl.counted {
		*in.mem.count(sl.changes)++
	}
	if in.mode&traced != 0 {
		in.emit(Event{Kind: Wrote, Node: writer.number(), Key: sl.index, Value: Value{in.load(sl)}})
	}
}

// changeCount differs whenever one of the slots has changed in between.
func (in *state) changeCount(slots []*slot) (sum int32) {
	for _, sl := range slots {
		sum += in.changesOf(sl)
	}
	return sum
}

func (in *state) changesOf(sl *slot) int32 {
	if sl.storage == inGroup {
		return in.env.cells[sl.cell].changes
	}
	return *in.mem.count(sl.changes)
}

// A scriptRef is a name in one node's script.
type scriptRef struct {
	slot *slot
	node *node
}

// scriptEnv is a state as scripts see it.
type scriptEnv state

func (e *scriptEnv) Load(ref int) script.Value { return (*state)(e).load(e.env.program.refs[ref].slot) }

func (e *scriptEnv) Store(ref int, v script.Value) error {
	target := e.env.program.refs[ref]
	return (*state)(e).store(target.slot, v, target.node)
}

// check evaluates a condition. If that fails, it reports why and ok is false.
func (in *state) check(n *node, expr *script.Expr) (truth, ok bool) {
	truth, err := expr.Test((*scriptEnv)(in))
	return truth, in.accept(n, err)
}

// execute runs a script, which may be nil, and reports whether all went well.
func (in *state) execute(n *node, expr *script.Expr) bool {
	return expr == nil || in.accept(n, expr.Run((*scriptEnv)(in)))
}

func (in *state) accept(n *node, err error) bool {
	if err != nil {
		in.complain(n, err.Error())
	}
	return err == nil
}
