package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unsafe"
)

// MaxItems is the length of the longest list.
const MaxItems = 1 << 20

// emptyList spells a list with no items.
const emptyList = "[]"

type listObject struct {
	header
	items []Value // of the item type; a nil pointer of the host's is unset
	size  int
	// cells are the objects of the items, if RefillHosts made them.
	cells []hostObject
}

func (v Value) list() *listObject { return (*listObject)(v.object()) }

// Items returns the items of a list, which the caller must not change, and nil for any other value.
func (v Value) Items() []Value {
	if v.Kind != List {
		return nil
	}
	return v.list().items
}

// List returns the list of items, which it keeps. They must be of t's item type.
func (t *Type) List(items []Value) Value {
	return (&listObject{header: header{typ: t}, items: items}).seal()
}

// seal works out what follows from the items.
func (l *listObject) seal() Value {
	f := l.typ.namePrint
	l.size = 0
	for _, item := range l.items {
		content := fingerprint{item.Bits, item.Y}
		if item.Kind == String || l.typ.Item.Kind == Unknown {
			content = fingerprintOf(item)
		}
		f = f.then(content)
		l.size += itemSize + item.Size()
	}
	return l.value(f)
}

// reuse returns old's object if that may be overwritten, or else a new one, with n items to fill in.
func (t *Type) reuse(old Value, n int) *listObject {
	if old.Kind != List || !old.list().reusable || old.list().typ != t {
		return &listObject{header: header{typ: t, reusable: true}, items: make([]Value, n)}
	}
	l := old.list()
	clear(l.items)
	l.items = slices.Grow(l.items[:0], n)[:n]
	return l
}

// Refill returns a list of n items, to take the place of old, whose memory it
// reuses unless that has been kept.
func (t *Type) Refill(old Value, n int, item func(i int) Value) Value {
	l := t.reuse(old, n)
	for i := range l.items {
		l.items[i] = item(i)
	}
	return l.seal()
}

// RefillHosts is Refill for a copy of the n Go values that start at first.
func (t *Type) RefillHosts(old Value, n int, first unsafe.Pointer) Value {
	l := t.reuse(old, n)
	g := t.Item.Go
	if len(l.cells) < n {
		l.cells = make([]hostObject, cap(l.items))
		memory := g.alloc(len(l.cells))
		for i := range l.cells {
			l.cells[i] = hostObject{header: header{typ: t.Item}, list: &l.header, data: g.at(memory, i)}
		}
	}
	for i := range l.items {
		g.Copy(l.cells[i].data, g.at(first, i))
		l.items[i] = l.cells[i].seal()
	}
	return l.seal()
}

func (t *Type) convertList(v Value) (Value, error) {
	items := make([]Value, len(v.Items()))
	for i, item := range v.Items() {
		var err error
		items[i], err = t.Item.Convert(item)
		if err == nil && !items[i].IsSet() && t.Item.Kind != Host {
			err = fmt.Errorf("it is not of type %s", t.Item.Name)
		}
		if err != nil {
			return Value{}, itemError(i, err)
		}
	}
	return t.List(items), nil
}

func itemError(index int, err error) error { return placedError{"item " + strconv.Itoa(index), err} }

// countItems is at least the number of items in a list's text.
func countItems(text string) int { return strings.Count(text, "|") + 1 }

func (t *Type) parseList(text string) (Value, error) {
	word := strings.TrimSpace(text)
	if word == emptyList || text == "" || word == "" && t.Item.Kind != String {
		return t.List(nil), nil
	}
	if countItems(text) > MaxItems {
		return Value{}, LimitError(fmt.Sprintf("the list is longer than the limit of %d items", MaxItems))
	}
	parts := Split(text, '|')
	items := make([]Value, len(parts))
	for i, part := range parts {
		var err error
		items[i], err = t.Item.Parse(part)
		if err != nil && len(parts) == 1 && t.Item.Kind != Host && strings.ContainsAny(part, ";,") {
			return Value{}, fmt.Errorf("%q is not a list of type %s: part its items with |", Brief(text), Brief(t.Name))
		}
		if err != nil {
			return Value{}, itemError(i, err)
		}
	}
	return t.List(items), nil
}

// spell writes the list as parseList reads it. It stops once it has more than most bytes.
func (l *listObject) spell(most int) string {
	if len(l.items) == 0 {
		return emptyList
	}
	var b strings.Builder
	for i, item := range l.items {
		if b.Len() > most {
			break
		}
		if i > 0 {
			b.WriteByte('|')
		}
		text := nilText
		if item.IsSet() {
			text = item.String()
		}
		b.WriteString(Escape(text[:min(len(text), most)], '|'))
	}
	if b.Len() == 0 || strings.TrimSpace(b.String()) == emptyList {
		b.WriteByte('\\') // or its one item would be read as none
	}
	return b.String()
}

// Escape puts a \ before each separator and each \ in one part of a text.
func Escape(part string, separator byte) string {
	part = strings.ReplaceAll(part, `\`, `\\`)
	return strings.ReplaceAll(part, string(separator), `\`+string(separator))
}

// Split parts a text at a separator, and undoes Escape. A \ at the very end
// means nothing, and any other is itself. No part shares memory with the text.
func Split(text string, separator byte) []string {
	var parts []string
	var part []byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == separator:
			parts = append(parts, string(part))
			part = part[:0]
		case c == '\\' && i+1 == len(text):
		case c == '\\' && (text[i+1] == separator || text[i+1] == '\\'):
			i++
			part = append(part, text[i])
		default:
			part = append(part, c)
		}
	}
	return append(parts, string(part))
}
