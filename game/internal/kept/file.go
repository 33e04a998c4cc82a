package kept

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/thicket/game/internal/store"
)

// A File is a JSON object with a "version". One that is damaged is set aside,
// and one from a later release is left alone. T needs a field for the version.
type File[T any] struct {
	Store store.Store
	// Name ends in .json.
	Name    string
	Version int
	// Holds names its contents for messages, in the plural: "settings and scores".
	Holds string

	frozen bool
}

// Frozen means that the file must be left as it is.
func (f *File[T]) Frozen() bool { return f.frozen }

// Read returns nil if there is nothing to use. Its error is a message for the player.
func (f *File[T]) Read() (*T, error) {
	data, err := f.Store.Read(f.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		f.frozen = true
		return nil, fmt.Errorf("%s will not be saved: %w", f.Holds, err)
	}
	header, _ := decode[struct{ Version int }](data) // damage leaves it at 0
	if header.Version > f.Version {
		f.frozen = true
		return nil, fmt.Errorf("%s is from a later release, so %s will not be saved", f.Store.Where(f.Name), f.Holds)
	}
	value, err := decode[T](data)
	if err != nil || header.Version != f.Version {
		return nil, f.setAside(data)
	}
	return &value, nil
}

// decode takes the byte order marks with which Windows editors save.
func decode[T any](data []byte) (value T, err error) {
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

func (f *File[T]) setAside(damaged []byte) error {
	aside := f.freeName()
	err := f.Store.Write(aside, damaged)
	if err == nil {
		err = f.Store.Remove(f.Name)
	}
	if err != nil {
		f.frozen = true
		return fmt.Errorf("%s is damaged, so %s will not be saved: %w", f.Store.Where(f.Name), f.Holds, err)
	}
	return fmt.Errorf("the file of %s was damaged, and has been set aside as %s", f.Holds, f.Store.Where(aside))
}

func (f *File[T]) freeName() string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.damaged-%d.json", strings.TrimSuffix(f.Name, ".json"), n)
		if _, err := f.Store.Read(name); err != nil {
			return name
		}
	}
}

// Write replaces the file, which must not be frozen.
func (f *File[T]) Write(value T) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		err = f.Store.Write(f.Name, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("%s were not saved: %w", f.Holds, err)
	}
	return nil
}
