package script

import (
	"hash/maphash"
	"unsafe"
)

// An enum's value, a host's value and a list do not fit in a Value, which every
// agent pays for whatever its tree. Each is an object on the heap, and its Value
// is a reference to that:
//
//   - Text is the object's first byte, which keeps it alive, and finds it again.
//   - Bits and Y are a fingerprint of its type's name and its content, so that
//     == compares two in one step.

// A header starts every object.
type header struct {
	first byte // always 0, so that the Text of all objects is equal
	// reusable means that only one key or spare refers to the object, and may
	// overwrite it. [Value.Keep] ends that, and the object never changes again.
	reusable bool
	typ      *Type
}

func (h *header) value(f fingerprint) Value {
	return Value{Kind: h.typ.Kind, Bits: f[0], Y: f[1], Text: unsafe.String(&h.first, 1)}
}

func (v Value) object() unsafe.Pointer { return unsafe.Pointer(unsafe.StringData(v.Text)) }

// IsObject reports whether values of this kind have a [Type] that says more.
func (k Kind) IsObject() bool { return k >= Enum }

// Type returns the type of an enum's value, a host's value or a list, and otherwise nil.
func (v Value) Type() *Type {
	if !v.Kind.IsObject() {
		return nil
	}
	return (*header)(v.object()).typ
}

// TypeName returns the name of v's type in a tree file.
func (v Value) TypeName() string { return NameOf(v.Kind, v.Type()) }

// Keep returns v, which from now on does not change. Without it, a list or a
// host's value is good only until the key that it came from is next written.
func (v Value) Keep() Value {
	if v.Kind >= Host {
		v.freeze()
	}
	return v
}

func (v Value) freeze() {
	h := (*header)(v.object())
	if v.Kind == Host && v.host().list != nil {
		h = v.host().list
	}
	// Other goroutines may be reading one that is kept already.
	if h.reusable {
		h.reusable = false
	}
}

// Size is about how many bytes v holds beyond itself. It is the same on every platform.
func (v Value) Size() int {
	switch v.Kind {
	case List:
		return v.list().size
	case Host:
		return hostSize + len(v.host().portraitText())
	case String:
		return len(v.Text)
	default:
		return 0
	}
}

// What a list's item and a host's value count for in [Value.Size].
const (
	itemSize = 40
	hostSize = 64
)

// A fingerprint is a 128-bit hash. Its seeds are secret, so that no one can
// make two values with the same. It is never stored or shown.
type fingerprint [2]uint64

//nolint:gochecknoglobals // they never change, and all values of a process must share them
var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

func fingerprintOf[T comparable](content T) fingerprint {
	return fingerprint{maphash.Comparable(seeds[0], content), maphash.Comparable(seeds[1], content)}
}

// then gives the fingerprint of f's content followed by more.
func (f fingerprint) then(more fingerprint) fingerprint {
	return fingerprintOf([4]uint64{f[0], f[1], more[0], more[1]})
}
