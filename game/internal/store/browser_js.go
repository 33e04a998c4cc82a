package store

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
	"time"

	"example.com/thicket/game/internal/page"
)

// A browser is a store in local storage.
type browser struct {
	// root begins each of its keys.
	root string
}

// At returns the store whose keys begin with a prefix.
func At(prefix string) Store { return browser{root: prefix} }

// Default returns the game's store.
func Default() Store { return At("thicket") }

func (b browser) key(name string) string { return path.Join(b.root, name) }

func (b browser) Sub(folder string) Store { return browser{root: b.key(folder)} }

func (browser) Where(name string) string { return name + " in this browser's storage" }

// useStorage turns the exceptions of a full or forbidden storage into errors.
func useStorage(do func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage refused: %v", thrown)
		}
	}()
	// Only a call, and not a plain Get, recovers from what the getter throws.
	do(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (b browser) Read(name string) ([]byte, error) {
	item := js.Null()
	err := useStorage(func(storage js.Value) { item = storage.Call("getItem", b.key(name)) })
	if err != nil || item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return fromText(item.String())
}

func (b browser) Write(name string, data []byte) error {
	return useStorage(func(storage js.Value) { storage.Call("setItem", b.key(name), asText(data)) })
}

func (b browser) Remove(name string) error {
	return useStorage(func(storage js.Value) { storage.Call("removeItem", b.key(name)) })
}

func (b browser) List(folder string) []string {
	return slices.DeleteFunc(b.ListAll(folder), func(name string) bool { return strings.Contains(name, "/") })
}

func (b browser) ListAll(folder string) []string {
	var names []string
	_ = useStorage(func(storage js.Value) { // no storage, no files
		keys := js.Global().Get("Object").Call("keys", storage)
		for i := range keys.Length() {
			if name, ok := strings.CutPrefix(keys.Index(i).String(), b.key(folder)+"/"); ok {
				names = append(names, name)
			}
		}
	})
	slices.Sort(names)
	return names
}

func (browser) Modified(string) time.Time { return time.Time{} }

func (browser) ReadOnly(string) bool { return false }

func (b browser) Hold(name string) (release func()) { return page.Hold(b.key(name)) }

func (b browser) IsHeld(name string) bool { return page.IsHeld(b.key(name)) }

func (browser) Export(name string, data []byte) (where string, err error) {
	page.Download(path.Base(name), data)
	return "your downloads, as " + path.Base(name), nil
}

// Sweep has nothing to do: a write to local storage happens whole or not at all.
func (browser) Sweep() {}
