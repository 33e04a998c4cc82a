//go:build !js

package watch_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/thicket/game/internal/watch"
)

func TestSavesOfEveryKindAreSeen(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "trees")
	in := func(name string) string { return filepath.Join(dir, name) }
	write := func(name string) error { return os.WriteFile(in(name), []byte("<root/>"), 0o600) }
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	w, err := watch.Start(dir)
	if err != nil {
		t.Fatal(err)
	}
	expect := func(name string, errs ...error) {
		t.Helper()
		if err := errors.Join(errs...); err != nil {
			t.Fatal(err)
		}
		var seen []string
		for deadline := time.Now().Add(20 * time.Second); !slices.Contains(seen, name); time.Sleep(5 * time.Millisecond) {
			seen = append(seen, w.Changed()...)
			if time.Now().After(deadline) || slices.Contains(seen, ".a.xml.swp") {
				t.Fatalf("saw %v, want %s", seen, name)
			}
		}
	}
	expect("a.xml", write(".a.xml.swp"), write("a.xml"))
	for range 2 {
		expect("a.xml", write(".a.xml.swp"), os.Rename(in(".a.xml.swp"), in("a.xml")))
	}
	file, err := os.Create(in("b.xml"))
	expect("b.xml", err)
	_, err = file.WriteString("<root/>")
	expect("b.xml", err, file.Close())
	expect("a.xml", os.Remove(in("a.xml")))
	expect(watch.Everything, os.Mkdir(in("sub"), 0o700))
	expect("sub/c.xml", write("sub/c.xml"))
	expect(watch.Everything, os.RemoveAll(dir))
	expect(watch.Everything, os.Mkdir(dir, 0o700))
	expect("d.xml", write("d.xml"))
	if err := w.Close(); err != nil {
		t.Error(err)
	}
}

func TestAMissingFolderIsAnError(t *testing.T) {
	w, err := watch.Start(filepath.Join(t.TempDir(), "none"))
	if err == nil || w.Changed() != nil || w.Close() != nil {
		t.Errorf("got %v, %v", w, err)
	}
}
