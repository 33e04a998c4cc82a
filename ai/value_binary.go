package ai

import (
	"errors"
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// valueVersion is the first byte of a value's byte form.
const valueVersion = 1

// AppendBinary appends v's byte form, which every later release reads, on any
// platform. An enum's value goes by its name, and a host's by its text form. It
// fails for a host's value that has none, unless that is [Value.Detached].
func (v Value) AppendBinary(buf []byte) ([]byte, error) {
	return script.AppendValue(append(buf, valueVersion), v.v)
}

// MarshalBinary returns v's byte form: see [Value.AppendBinary].
func (v Value) MarshalBinary() ([]byte, error) { return v.AppendBinary(nil) }

// UnmarshalBinary reads a byte form, with no need of a registry. A host's value
// is then detached, until it is written to a key of its type.
func (v *Value) UnmarshalBinary(data []byte) error {
	if len(data) == 0 {
		return errors.New("there are no bytes to read a value from")
	}
	if data[0] != valueVersion {
		return fmt.Errorf("the value is of version %d, but this release reads version %d", data[0], valueVersion)
	}
	read, rest, err := script.ReadValue(data[1:])
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return errors.New("more bytes follow the value")
	}
	v.v = read
	return nil
}

// Detached returns a value that refers to nothing of the host's, and so may be
// kept as it is now, or read on another goroutine. Each of the host's values in
// it is replaced by its type's name, its text and its position. Those equal each
// other, but not the values that they came from. Anything else is unchanged.
func (v Value) Detached() Value { return Value{v.v.Detached()} }
