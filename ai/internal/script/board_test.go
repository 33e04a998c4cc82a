package script_test

import (
	"slices"
	"unsafe"

	"example.com/thicket/ai/internal/script"
)

// A board is an Env with a declared key of each kind, and one that is unset.
// As in the engine, its declared numbers are also in memory.
type board struct {
	names  []string
	kinds  []script.Kind
	values []script.Value
	space  script.Workspace
	memory [declaredKeys]struct {
		word  uint64
		isSet bool
	}
}

const declaredKeys = 7

func newBoard() *board {
	b := &board{
		names:  []string{"yes", "n", "x", "word", "at", "who", "none"},
		kinds:  []script.Kind{script.Bool, script.Int, script.Float, script.String, script.Vector, script.Entity, script.Int},
		values: make([]script.Value, declaredKeys),
	}
	for ref, v := range []script.Value{
		script.OfBool(true), script.OfInt(7), script.OfFloat(0.5), script.OfString("oak"),
		script.OfVector(1, 2), {Kind: script.Entity, Bits: 3},
	} {
		b.put(ref, v)
	}
	return b
}

func (b *board) frame() script.Frame { return script.Frame{Memory: unsafe.Pointer(&b.memory), Env: b} }

func (b *board) scope() script.Scope {
	isKey := func(name string) bool { return slices.Contains(b.names, name) }
	spares := func(n int) int {
		b.space.Spares = append(b.space.Spares, make([]script.Value, n)...)
		return len(b.space.Spares) - n
	}
	return script.Scope{Vocabulary: &script.Vocabulary{}, Key: b.resolve, IsKey: isKey, Spares: spares}
}

func (b *board) resolve(name string, _ script.Use) script.Key {
	if !slices.Contains(b.names, name) {
		b.names = append(b.names, name)
		b.kinds = append(b.kinds, script.Unknown)
		b.values = append(b.values, script.Value{})
	}
	ref := slices.Index(b.names, name)
	at := uint32(ref) * uint32(unsafe.Sizeof(b.memory[0]))
	return script.Key{Ref: ref, Kind: b.kinds[ref], Label: name, InMemory: b.kinds[ref].Numeric(), ValueAt: at, IsSetAt: at + 8}
}

func (b *board) put(ref int, v script.Value) {
	b.values[ref] = v
	if ref < declaredKeys {
		b.memory[ref].word = v.Bits
		b.memory[ref].isSet = v.IsSet()
	}
}

func (b *board) Load(ref int) script.Value { return b.values[ref] }

func (b *board) Store(ref int, v script.Value) error {
	v, err := v.As(b.kinds[ref])
	if err == nil {
		b.put(ref, v)
	}
	return err
}

func (b *board) SpendOnText(int) error { return nil }

func (b *board) Spend(int) error { return nil }

func (b *board) Workspace() *script.Workspace { return &b.space }
