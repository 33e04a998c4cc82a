package store

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

// Default returns the store in the browser's local storage.
func Default() Store { return At("thicket") }

// Where names a file's place, for messages.
func (s Store) Where(name string) string { return name + " in this browser's storage" }

func (s Store) key(name string) string { return s.root + "/" + name }

// use turns the exceptions of a full or forbidden storage into errors.
func use(do func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage refused: %v", thrown)
		}
	}()
	// Only a call, and not a plain Get, recovers from what the getter throws.
	do(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

// Read returns a file, which must be text.
func (s Store) Read(name string) ([]byte, error) {
	item := js.Null()
	if use(func(storage js.Value) { item = storage.Call("getItem", s.key(name)) }) != nil || item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

// Write replaces a file with UTF-8 text.
func (s Store) Write(name string, data []byte) error {
	return use(func(storage js.Value) { storage.Call("setItem", s.key(name), string(data)) })
}

// Remove deletes a file, if it is there.
func (s Store) Remove(name string) error {
	return use(func(storage js.Value) { storage.Call("removeItem", s.key(name)) })
}

// Rename moves a file.
func (s Store) Rename(from, to string) error {
	data, err := s.Read(from)
	if err == nil {
		err = s.Write(to, data)
	}
	if err != nil {
		return err
	}
	return s.Remove(from)
}

// List returns the names, without the folder, of the files in a folder, in order.
// Those in its subfolders count too, since there is no other way to find them.
func (s Store) List(folder string) []string {
	var names []string
	_ = use(func(storage js.Value) { // no storage, no files
		for i := range storage.Get("length").Int() {
			if name, ok := strings.CutPrefix(storage.Call("key", i).String(), s.key(folder)+"/"); ok {
				names = append(names, name)
			}
		}
	})
	slices.Sort(names)
	return names
}
