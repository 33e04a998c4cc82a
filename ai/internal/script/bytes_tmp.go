package script

import (
	"encoding/binary"
	"errors"
)

// AppendValue is temporary.
func AppendValue(buf []byte, v Value) ([]byte, error) {
	buf = append(buf, byte(v.Kind))
	buf = binary.AppendUvarint(buf, v.Bits)
	buf = binary.AppendUvarint(buf, v.Y)
	buf = binary.AppendUvarint(buf, uint64(len(v.Text)))
	return append(buf, v.Text...), nil
}

// ReadValue is temporary.
func ReadValue(data []byte) (v Value, rest []byte, err error) {
	if len(data) == 0 || data[0] > byte(Entity) {
		return v, nil, errors.New("bad")
	}
	v.Kind = Kind(data[0])
	data = data[1:]
	var w [3]uint64
	for i := range w {
		x, n := binary.Uvarint(data)
		if n <= 0 {
			return Value{}, nil, errors.New("bad")
		}
		w[i], data = x, data[n:]
	}
	if w[2] > uint64(len(data)) {
		return Value{}, nil, errors.New("bad")
	}
	v.Bits, v.Y, v.Text = w[0], w[1], string(data[:w[2]])
	return v, data[w[2]:], nil
}
