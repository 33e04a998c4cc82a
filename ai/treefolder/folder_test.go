//go:build !js

package treefolder_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/thicket/ai/treefolder"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, state treefolder.Store) *treefolder.Folder {
	f := treefolder.Open(treefolder.Options{Shipped: fstest.MapFS{"guard.xml": {Data: []byte("shipped")}}, Saved: treefolder.Disk(state.Where("trees")), State: state})
	t.Cleanup(func() { _ = f.Close() })
	return f
}

// copyOf returns a store that starts as a fixture.
func copyOf(t *testing.T, fixture string) treefolder.Store {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata/"+fixture)))
	return treefolder.Disk(dir)
}

func save(f *treefolder.Folder, name, text string) {
	f.Put(name, []byte(text))
	must(0, f.Save(name, 0))
}

// history gives each version as "text: why".
func history(f *treefolder.Folder, name string) (lines []string) {
	for _, v := range f.Versions(name) {
		lines = append(lines, fmt.Sprintf("%s: %s", v.Data, v.Why))
	}
	return lines
}

func expectHistory(t *testing.T, f *treefolder.Folder, name string, want ...string) {
	t.Helper()
	if got := history(f, name); !slices.Equal(got, want) {
		t.Errorf("the versions are %q, want %q", got, want)
	}
}

func TestEachVersionSaysWhyItWasReplaced(t *testing.T) {
	state := treefolder.Disk(t.TempDir())
	f := open(t, state)
	save(f, "guard.xml", "one")
	expectHistory(t, f, "guard.xml")
	save(f, "guard.xml", "two")
	must(0, state.Write("trees/guard.xml", []byte("three")))
	must(f.Refresh())
	must(0, f.Borrow("guard.xml", []byte("four"), 0))
	must(0, f.Keep("guard.xml", "guard.xml", []byte("four"), 0))
	f.Put("guard.xml", []byte("five"))
	must(0, f.Delete("guard.xml", 0))
	expectHistory(t, f, "guard.xml",
		"four: replaced by the shipped tree",
		"five: replaced by the shipped tree",
		"three: replaced by a borrowed tree",
		"two: replaced outside the game",
		"one: replaced by a save")
}

func TestASaveIsKeptThoughItIsOverwrittenWhileNothingRuns(t *testing.T) {
	state := treefolder.Disk(t.TempDir())
	save(open(t, state), "guard.xml", "mine")
	must(0, state.Write("trees/guard.xml", []byte("theirs")))
	expectHistory(t, open(t, state), "guard.xml", "mine: as it was then, and since replaced outside the game")
}

func TestAnotherRunsSaveIsKeptOnce(t *testing.T) {
	state := treefolder.Disk(t.TempDir())
	first := open(t, state)
	save(first, "guard.xml", "one")
	save(open(t, state), "guard.xml", "two")
	must(first.Refresh())
	expectHistory(t, first, "guard.xml", "one: replaced by a save")
}

func TestDroppedEditsDoNotPushOutSavedVersions(t *testing.T) {
	const many = 2 * treefolder.VersionsKept
	f := open(t, treefolder.Disk(t.TempDir()))
	for n := range many {
		save(f, "guard.xml", fmt.Sprint("saved ", n))
	}
	for n := range many {
		f.Put("guard.xml", fmt.Append(nil, "edit ", n))
		must(0, f.DropEdits("guard.xml", 0))
	}
	var want []string
	for n := range treefolder.VersionsKept {
		want = append(want, fmt.Sprintf("edit %d: dropped", many-1-n))
	}
	for n := range treefolder.VersionsKept {
		want = append(want, fmt.Sprintf("saved %d: replaced by a save", many-2-n))
	}
	expectHistory(t, f, "guard.xml", want...)
}

func TestWorkIsOfferedOnlyForItsOwnFolder(t *testing.T) {
	state := treefolder.Disk(t.TempDir())
	f := open(t, state)
	f.Put("guard.xml", []byte("mine"))
	must(0, f.Close())
	elsewhere := treefolder.Open(treefolder.Options{Shipped: fstest.MapFS{}, Saved: treefolder.Disk(t.TempDir()), State: state, ID: "elsewhere"})
	if len(must(elsewhere.Offers())) != 0 || len(must(open(t, state).Offers())) != 1 {
		t.Error("it was offered for the wrong folder")
	}
}

func TestAnAutosaveThatAnotherRunRemovesIsWrittenAgain(t *testing.T) {
	state := treefolder.Disk(t.TempDir())
	f := open(t, state)
	f.Put("guard.xml", []byte("mine"))
	must(0, f.Autosave())
	must(0, state.Remove("autosave/"+state.List("autosave")[0]))
	must(f.Refresh())
	must(0, f.Autosave())
	expectHistory(t, open(t, state), "guard.xml", "mine: being made in another window")
}

func TestVersion1OfAutosaves(t *testing.T) {
	state := treefolder.Disk(t.TempDir())
	data := must(os.ReadFile("testdata/autosave1.json"))
	must(0, state.Write("autosave/a.json", data))
	must(0, state.Write("autosave/b.json", data[:50]))
	must(0, state.Write("autosave/c.json", []byte(`{"version":3,"files":[]}`)))
	f := open(t, state)
	offers, err := f.Offers()
	if len(offers) != 1 || err == nil || !strings.Contains(err.Error(), "b.json") || !strings.Contains(err.Error(), "version 3") {
		t.Fatalf("got %v, %v", offers, err)
	}
	must(0, f.Recover(offers[0], 0))
	if !strings.Contains(string(must(f.Read("statue.xml"))), "Statue") || f.InConflict("statue.xml") {
		t.Error("the work did not come back")
	}
}

// The fixture has autosave 2, earlier version 1 and last good tree 1.
func TestAStoredFolderOpensWhole(t *testing.T) {
	f := open(t, copyOf(t, "state1"))
	must(0, f.Recover(must(f.Offers())[0], 0))
	for want, read := range map[string]treefolder.Reader{"shipped": f.Shipped, "saved": f.Saved, "edited": f.Own, "borrowed": f.Read, "good": f.LastGood("guard.xml").Read} {
		if got := string(read.Content("guard.xml")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expectHistory(t, f, "guard.xml", "caf\xe9\nedits: dropped", "first: replaced by a save")
	if versions := f.Versions("guard.xml"); f.InConflict("guard.xml") || !versions[0].Unsaved || versions[1].When.Year() != 2026 {
		t.Errorf("got %+v", versions)
	}
}

func TestNamesThatLeaveTheFolderAreRefused(t *testing.T) {
	for _, name := range []string{"", "a.txt", "../a.xml", "/a.xml", "a//b.xml", ".a.xml", ".git/a.xml", "a\x00.xml", `a\b.xml`, strings.Repeat("a", 300) + ".xml"} {
		if treefolder.CheckName(name) == nil {
			t.Errorf("%q is taken for a name", name)
		}
	}
}

func TestARenameDoesNotPushOutAnotherFilesVersions(t *testing.T) {
	f := open(t, treefolder.Disk(t.TempDir()))
	save(f, "king.xml", "king")
	must(0, f.Delete("king.xml", 0))
	for n := range treefolder.VersionsKept {
		save(f, "crab.xml", fmt.Sprint("crab ", n))
	}
	if err := f.Rename("crab.xml", "king.xml", []byte("crab"), 0); err == nil {
		t.Error("it was renamed")
	}
	expectHistory(t, f, "king.xml", "king: deleted")
}

func TestAnotherRunsRenameLeavesNothingUnderTheOldName(t *testing.T) {
	state := treefolder.Disk(t.TempDir())
	first := open(t, state)
	save(first, "crab.xml", "crab")
	must(0, open(t, state).Rename("crab.xml", "king.xml", []byte("king"), 0))
	must(first.Refresh())
	expectHistory(t, first, "crab.xml")
	expectHistory(t, first, "king.xml", "crab: renamed")
}

// A fullStore refuses to write versions while it is full.
type fullStore struct {
	treefolder.Store
	full *bool
}

func (s fullStore) Write(name string, data []byte) error {
	if *s.full && strings.HasPrefix(name, "versions/") {
		return errors.New("the disk is full")
	}
	return s.Store.Write(name, data)
}

func TestWhatCouldNotBeKeptWhenAFileChangedOutsideIsKeptOnceThereIsRoom(t *testing.T) {
	state := fullStore{treefolder.Disk(t.TempDir()), new(bool)}
	f := open(t, state)
	save(f, "guard.xml", "mine")
	f.SetRunning(treefolder.Running{Tuned: treefolder.Files{"guard.xml": []byte("tuned")}})
	must(0, state.Write("trees/guard.xml", []byte("theirs")))
	*state.full = true
	if _, err := f.Refresh(); err == nil {
		t.Error("the user was not told")
	}
	f.SetRunning(treefolder.Running{})
	must(0, f.Autosave())
	expectHistory(t, open(t, state), "guard.xml", "tuned: being made in another window", "mine: as it was then, and since replaced outside the game")

	*state.full = false
	must(0, f.Autosave())
	expectHistory(t, f, "guard.xml", "tuned: replaced outside the game", "mine: replaced outside the game")
}
