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

// A Scope gives the names in an expression their meanings.
type Scope struct {
	Vocabulary *Vocabulary
	// Key finds the key that a name stands for, or may come to.
	Key func(name string, use Use) Key
	// IsKey reports whether a name is known to be a key's already.
	IsKey func(name string) bool
	// Spares reserves n spares in each agent's [Workspace], and returns the first's index.
	Spares func(n int) int
	// Item is nil unless the expression is tried on each item of a list.
	Item *Item
}

// An Item is a name for the value that the caller puts in a spare before each evaluation.
type Item struct {
	Name  string
	Type  *Type
	Spare int
}

// A Workspace is what one agent lends to the expressions that call the host.
// Nothing in it matters once an evaluation is over.
type Workspace struct {
	Agent unsafe.Pointer
	// Spares hold arguments, and objects whose memory the next evaluation reuses.
	Spares []Value
}

// A Key says where an expression finds one of its names.
type Key struct {
	// Ref is the number by which an [Env] knows the key.
	Ref int
	// Kind is its declared kind, or Unknown. Type is nil unless that is a kind of object.
	Kind Kind
	Type *Type
	// Label is what run-time errors call it.
	Label string
	// InMemory means that it can be read from [Frame.Memory]. ValueAt is then
	// the offset of an otherwise zero word that holds it as its Go type, or an
	// enum's value as an int, and IsSetAt that of a bool.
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
	// Load returns the key's value, which may be unset. It need not be kept: see [Value.Keep].
	Load(ref int) Value
	// Store converts v to the key's declared type, if it has one, and writes it.
	Store(ref int, v Value) error
	// SpendOnText is told the length of each long string before it is worked
	// on. An error stops the script.
	SpendOnText(bytes int) error
	// Spend is the same for other work that grows with a value's size.
	Spend(work int) error
	// Workspace is asked for only by expressions that have reserved spares.
	Workspace() *Workspace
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

// spendOnCopy pays for a value that goes to the host, or comes from it.
func (f Frame) spendOnCopy(v Value) error {
	if v.Kind == List {
		return f.Env.Spend(v.Size() / TextPerWork)
	}
	return f.spendOnText(len(v.Text))
}

// convert pays for a conversion, and makes it.
func (f Frame) convert(v Value, t *Type) (Value, error) {
	if t.Has(v) || !t.Kind.IsObject() {
		return t.Convert(v)
	}
	if err := f.Env.Spend(t.ConvertWork(v)); err != nil {
		return Value{}, err
	}
	return t.Convert(v)
}
