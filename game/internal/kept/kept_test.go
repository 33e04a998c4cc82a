//go:build !js

package kept_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A fillable store refuses to write while *full begins the name.
type fillable struct {
	store.Store
	full *string
}

func (f fillable) Sub(folder string) store.Store { return fillable{f.Store.Sub(folder), f.full} }

func (f fillable) Write(name string, data []byte) error {
	if strings.HasPrefix(name, *f.full) {
		return errors.New("the storage is full")
	}
	return f.Store.Write(name, data)
}

const never = "no name begins so"

func openMarks(s store.Store) (*kept.Marks, error) {
	return kept.OpenMarks(s, "marks.json", "your marks")
}

func TestVersion1OfMarksOpensAndSavesTheSame(t *testing.T) {
	fixture := must(os.ReadFile("testdata/marks1.json"))
	s := store.At(t.TempDir())
	must(0, s.Write("marks.json", fixture))
	m := must(openMarks(s))
	m.Raise("first", 2)
	m.Raise("second", 2)
	must(0, m.Save())
	if got, want := string(must(s.Read("marks.json"))), strings.Replace(string(fixture), `"second": 1`, `"second": 2`, 1); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTwoGamesKeepTheGreaterMarks(t *testing.T) {
	s := store.At(t.TempDir())
	first, second := must(openMarks(s)), must(openMarks(s))
	first.Raise("a", 3)
	second.Raise("a", 1)
	second.Raise("b", 2)
	must(0, errors.Join(first.Save(), second.Save(), first.Refresh()))
	for _, m := range []*kept.Marks{first, second, must(openMarks(s))} {
		if m.Get("a") != 3 || m.Get("b") != 2 {
			t.Errorf("got %d and %d", m.Get("a"), m.Get("b"))
		}
	}
}

func TestMarksThatCannotBeUsedAreNotOverwritten(t *testing.T) {
	for _, c := range []struct{ text, message, keptAs string }{
		{`{"version":2,"marks":[]}`, "later release", "marks.json"},
		{`{"version":1,"marks":{"a":`, "set aside", "marks.damaged-1.json"},
	} {
		s := store.At(t.TempDir())
		must(0, s.Write("marks.json", []byte(c.text)))
		m, err := openMarks(s)
		m.Raise("a", 1)
		must(0, m.Save())
		if err == nil || !strings.Contains(err.Error(), c.message) || string(must(s.Read(c.keptAs))) != c.text {
			t.Errorf("%s: got %v", c.text, err)
		}
	}
}

func TestMarksAreSavedOnceThereIsRoom(t *testing.T) {
	s := fillable{store.At(t.TempDir()), new("")}
	m := must(openMarks(s))
	m.Raise("a", 1)
	if m.Save() == nil {
		t.Error("a failure went untold")
	}
	*s.full = never
	if m.Save() != nil || must(openMarks(s)).Get("a") != 1 {
		t.Error("the mark is lost")
	}
}

func TestVersion1OfAShelf(t *testing.T) {
	shelf := kept.OpenShelf(store.At("testdata"), "shelf1")
	versions := shelf.Versions("mine.xml")
	if !slices.Equal(shelf.Names(), []string{"mine.xml"}) || len(versions) != 1 || string(versions[0].Data) != "<root>before</root>\n" {
		t.Errorf("got %q and %+v", shelf.Names(), versions)
	}
}

func TestTypingMakesOneVersionAndOnlyTheLast25AreKept(t *testing.T) {
	s := store.At(t.TempDir())
	for sitting := range 30 {
		shelf := kept.OpenShelf(s, "work")
		for edit := range 3 {
			shelf.Put("a", fmt.Append(nil, sitting, edit))
			must(0, shelf.Save())
		}
	}
	versions := kept.OpenShelf(s, "work").Versions("a")
	if len(versions) != 25 || string(versions[0].Data) != "28 2" || string(versions[24].Data) != "4 2" {
		t.Errorf("got %+v", versions)
	}
}

func TestADeletedFileCanBeFound(t *testing.T) {
	shelf := kept.OpenShelf(store.At(t.TempDir()), "work")
	shelf.Put("a", []byte("never saved"))
	must(0, shelf.Delete("a"))
	if gone := shelf.Deleted(); len(shelf.Names()) > 0 || len(gone) != 1 || string(gone[0].Data) != "never saved" {
		t.Errorf("got %q and %+v", shelf.Names(), gone)
	}
}

// What a game has saved stays to be found, until that same game edits it further.
func TestNoGameLosesAnothersWork(t *testing.T) {
	for seed := range uint64(10) {
		rng := rand.New(rand.NewPCG(seed, 0))
		s := fillable{store.At(t.TempDir()), new(never)}
		games := []*kept.Shelf{kept.OpenShelf(s, "work"), kept.OpenShelf(s, "work")}
		var typed, saved [2]string
		for step := range 40 {
			g := rng.IntN(2)
			*s.full = [...]string{never, never, never, "", "earlier"}[rng.IntN(5)]
			switch rng.IntN(5) {
			case 0:
				must(0, games[g].Refresh())
			case 1:
				_ = games[g].Delete("a") // it may be refused
			default:
				typed[g] = fmt.Sprint("step ", step)
				games[g].Put("a", []byte(typed[g]))
			}
			if games[g].Save() == nil {
				saved[g] = typed[g]
			}
			for _, want := range saved {
				if want != "" && !holds(kept.OpenShelf(s, "work"), want) {
					t.Fatalf("seed %d, step %d: %q is lost", seed, step, want)
				}
			}
		}
	}
}

func holds(shelf *kept.Shelf, text string) bool {
	return string(shelf.Get("a")) == text || slices.ContainsFunc(shelf.Versions("a"), func(v kept.Version) bool { return string(v.Data) == text })
}

func TestTwoGamesKeepTheLeastOfEachRecord(t *testing.T) {
	s := store.At(t.TempDir())
	one, two := must(openMarks(s)), must(openMarks(s))
	one.Lower("nodes", 5)
	one.Lower("ticks", 300)
	two.Lower("nodes", 7)
	two.Lower("ticks", 0)
	must(0, errors.Join(one.Save(), two.Save()))
	later := must(openMarks(s))
	nodes, _ := later.Least("nodes")
	ticks, hasTicks := later.Least("ticks")
	if _, hasOther := later.Least("other"); nodes != 5 || ticks != 0 || !hasTicks || hasOther {
		t.Errorf("the records are %d nodes and %d ticks", nodes, ticks)
	}
}
