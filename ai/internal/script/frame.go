package script

import "unsafe"

// Use says what an expression does with a name.
type Use uint8

// The uses of a name.
const (
	Read Use = iota
	Write
	Create
)

// A Resolver finds the key that a name stands for.
type Resolver func(name string, use Use) Key

// A Key says where an expression finds one of its names.
type Key struct {
	// Ref is the number by which an [Env] knows the key.
	Ref int
	// Kind is its declared kind, or Unknown.
	Kind Kind
	// Label is what run-time errors call it.
	Label string
	// InMemory means that it can be read from [Frame.Memory]. ValueAt is then
	// the offset of an otherwise zero word that holds it as its Go type, and
	// IsSetAt that of a bool.
	InMemory         bool
	ValueAt, IsSetAt uint32
}

// A Frame is the blackboard that an expression is evaluated on.
type Frame struct {
	Memory unsafe.Pointer
	Env    Env
}

// An Env holds the keys that an expression's references stand for.
type Env interface {
	// Load returns the key's value, which may be unset.
	Load(ref int) Value
	// Store converts v to the key's declared type, if it has one, and writes it.
	Store(ref int, v Value) error
	// SpendOnText is told the length of each long string before it is worked
	// on. An error stops the script.
	SpendOnText(bytes int) error
}

const (
	// ShortText is the length up to which a string costs no more than a number.
	ShortText = 64
	// TextPerWork is how many bytes of a longer string count as one unit of work.
	TextPerWork = 32
)

// A LimitError says that a script was stopped because it cost too much.
type LimitError string

func (e LimitError) Error() string { return string(e) }

func (f Frame) spendOnText(bytes int) error {
	if bytes <= ShortText {
		return nil
	}
	return f.Env.SpendOnText(bytes)
}
