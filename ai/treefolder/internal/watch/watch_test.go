//go:build !js

package watch_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/thicket/ai/treefolder/internal/watch"
)

// trees is the folder that the tests watch. Their paths are relative to a folder of their own.
const trees = "project/trees"

type rig struct {
	*testing.T
	watcher *watch.Watcher
}

// start runs the steps that set a test's folder up, and then watches.
func start(t *testing.T, setUp func() []error) rig {
	t.Chdir(t.TempDir())
	if err := errors.Join(setUp()...); err != nil {
		t.Fatal(err)
	}
	w, err := watch.Start(trees)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(w.Close(), w.Close()); err != nil {
			t.Error(err)
		}
	})
	return rig{T: t, watcher: w}
}

func mkdir(path string) error { return os.MkdirAll(path, 0o700) }

// write makes the file longer each time, so that no test depends on how fine the system's clock is.
func write(path string) error {
	old, _ := os.ReadFile(path)
	return errors.Join(mkdir(filepath.Dir(path)), os.WriteFile(path, append(old, "<root/>"...), 0o600))
}

// expect waits for a change to be reported, after some steps that must have succeeded.
func (r rig) expect(name string, steps ...error) {
	r.Helper()
	if err := errors.Join(steps...); err != nil {
		r.Fatal(err)
	}
	var seen []string
	for deadline := time.Now().Add(20 * time.Second); !slices.Contains(seen, name); time.Sleep(5 * time.Millisecond) {
		seen = append(seen, r.watcher.Changed()...)
		if time.Now().After(deadline) || strings.Contains(strings.Join(seen, " "), ".swp") {
			r.Fatalf("saw %v, want %s", seen, name)
		}
	}
}

func TestSavesOfEveryKindAreSeen(t *testing.T) {
	r := start(t, func() []error { return []error{mkdir(trees)} })
	r.expect("a.xml", write(trees+"/.a.xml.swp"), write(trees+"/a.xml"))
	for range 2 {
		r.expect("a.xml", write(trees+"/.a.xml.swp"), os.Rename(trees+"/.a.xml.swp", trees+"/a.xml"))
	}
	file, err := os.Create(trees + "/b.xml")
	r.expect("b.xml", err)
	_, err = file.WriteString("<root/>")
	r.expect("b.xml", err, file.Close())
	r.expect("a.xml", os.Remove(trees+"/a.xml"))
	r.expect(watch.Everything, mkdir(trees+"/sub"))
	r.expect("sub/c.xml", write(trees+"/sub/c.xml"))
	r.expect(watch.Everything, os.RemoveAll(trees))
	r.expect(watch.Everything, mkdir(trees))
	r.expect("d.xml", write(trees+"/d.xml"))
}

func TestALinkedFileIsWatchedWhereItIs(t *testing.T) {
	r := start(t, func() []error {
		return []error{mkdir(trees), write("far/a.xml"), write("far/b.xml"), os.Symlink("../../far/a.xml", trees+"/a.xml")}
	})
	r.expect("a.xml", write("far/a.xml"))
	r.expect("a.xml", write("far/new"), os.Rename("far/new", "far/a.xml"))
	r.expect("a.xml", os.Remove("far/a.xml"))
	r.expect("a.xml", write("far/a.xml"))
	r.expect("later.xml", os.Symlink("../../far/b.xml", trees+"/later.xml"))
	r.expect("later.xml", write("far/b.xml"))
}

func TestALinkedFolderIsWatchedEvenInALoop(t *testing.T) {
	r := start(t, func() []error {
		return []error{mkdir(trees), mkdir("far/parts"), os.Symlink("../../far/parts", trees+"/parts"), os.Symlink(".", trees+"/loop")}
	})
	r.expect("parts/a.xml", write("far/parts/a.xml"))
	r.expect("b.xml", write(trees+"/b.xml"))
	r.expect(watch.Everything, os.Rename("far", "old"), mkdir("far/parts"))
	r.expect("parts/c.xml", write("far/parts/c.xml"))
}

func TestARenamedSubfolderIsWatchedUnderItsNewName(t *testing.T) {
	r := start(t, func() []error { return []error{write(trees + "/parts/deep/a.xml")} })
	r.expect(watch.Everything, os.Rename(trees+"/parts", trees+"/pieces"))
	r.expect("pieces/deep/a.xml", write(trees+"/pieces/deep/a.xml"))
	r.expect(watch.Everything, os.Rename(trees+"/pieces", "outside"))
	r.expect(watch.Everything, os.Rename("outside", trees+"/parts"))
	r.expect("parts/deep/a.xml", write(trees+"/parts/deep/a.xml"))
}

func TestTheFolderAboveMayBeReplaced(t *testing.T) {
	r := start(t, func() []error { return []error{mkdir(trees), mkdir("second/trees"), mkdir("third/trees")} })
	r.expect(watch.Everything, os.Rename("project", "first"), os.Rename("second", "project"))
	r.expect("a.xml", write(trees+"/a.xml"))
	r.expect(watch.Everything, os.RemoveAll("project"), os.Symlink("third", "project"))
	r.expect("b.xml", write("third/trees/b.xml"))
	r.expect(watch.Everything, os.Symlink("first", "new"), os.Rename("new", "project"))
	r.expect("c.xml", write("first/trees/c.xml"))
}

func TestAFolderThatComesLaterIsWatched(t *testing.T) {
	r := start(t, func() []error { return nil })
	r.expect(watch.Everything, write(trees+"/a.xml"))
	r.expect("a.xml", write(trees+"/a.xml"))
}

func TestNothingIsReportedWhileNothingChanges(t *testing.T) {
	r := start(t, func() []error {
		return []error{write(trees + "/sub/a.xml"), os.Symlink("sub/a.xml", trees+"/b.xml"), os.Symlink("nowhere", trees+"/c.xml")}
	})
	time.Sleep(time.Second)
	if seen := r.watcher.Changed(); seen != nil {
		t.Errorf("saw %v", seen)
	}
}

func TestAFileIsNoFolder(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.xml")
	if err := write(file); err != nil {
		t.Fatal(err)
	}
	w, err := watch.Start(file)
	if err == nil || w.Changed() != nil || w.Close() != nil {
		t.Errorf("got %v, %v", w, err)
	}
}
