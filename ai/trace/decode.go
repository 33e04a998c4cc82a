package trace

import (
	"encoding/binary"
	"iter"
	"math"

	"example.com/thicket/ai"
)

// A decoder reads from bytes that may be damaged. After the first fault it is
// bad, empty, and gives zeros.
type decoder struct {
	data []byte
	bad  bool
}

func (d *decoder) more() bool { return len(d.data) > 0 }

func (d *decoder) fail() {
	d.data = nil
	d.bad = true
}

func (d *decoder) take(n uint64) []byte {
	if n > uint64(len(d.data)) {
		d.fail()
		return nil
	}
	out := d.data[:n]
	d.data = d.data[n:]
	return out
}

func (d *decoder) byte() byte {
	if b := d.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (d *decoder) uint() uint64 {
	n, size := binary.Uvarint(d.data)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.data = d.data[size:]
	return n
}

func (d *decoder) int() int64 {
	n, size := binary.Varint(d.data)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.data = d.data[size:]
	return n
}

func (d *decoder) float() float64 {
	if b := d.take(8); b != nil {
		return math.Float64frombits(binary.LittleEndian.Uint64(b))
	}
	return 0
}

func (d *decoder) vector() ai.Vector { return ai.Vector{X: d.float(), Y: d.float()} }

func (d *decoder) text() string {
	text := d.take(d.uint())
	return string(text[:min(len(text), maxText)])
}

func (d *decoder) value() ai.Value {
	switch tag := d.byte(); tag {
	case 'T', 'F':
		return ai.ValueOf(tag == 'T')
	case 'i':
		return ai.ValueOf(int(d.int()))
	case 'e':
		return ai.ValueOf(ai.Entity(d.int()))
	case 'f':
		return ai.ValueOf(d.float())
	case 'v':
		return ai.ValueOf(d.vector())
	case 's':
		return ai.ValueOf(d.text())
	case 'o':
		return d.object()
	}
	d.fail()
	return ai.Value{}
}

func (d *decoder) object() (v ai.Value) {
	data := d.take(d.uint())
	if len(data) > maxObject {
		d.fail()
		return v
	}
	if err := v.UnmarshalBinary(data); err != nil {
		d.fail()
	}
	return v
}

func (d *decoder) entry() entry {
	e := entry{op: op(d.byte())}
	fields := d.byte()
	number := func(field byte) int64 {
		if fields&field == 0 {
			return 0
		}
		return d.int()
	}
	e.node = int(number(hasNode)) - 1
	e.key = int(number(hasKey)) - 1
	e.a = number(hasA)
	e.b = number(hasB)
	if fields&hasValue != 0 {
		e.value = d.value()
	}
	if fields&hasText != 0 {
		e.text = d.text()
	}
	return e
}

// entries yields the entries of a frame.
func entries(frame []byte) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		d := decoder{data: frame}
		for d.more() {
			if !yield(d.entry()) {
				return
			}
		}
	}
}
