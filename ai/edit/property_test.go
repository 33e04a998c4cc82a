package edit_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
)

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// editAtRandom tries one edit, which may well be refused.
func editAtRandom(b bench, random *rand.Rand, types []ai.NodeType) error {
	tree, nodeType := pick(random, b.Definition().Trees...), pick(random, "Work", "Watch", "When", "Selector", pick(random, types...).Name)
	all, word := b.nodes(), pick(random, "near", "rage", "x", `<é&"'>`, "two\nlines", "")
	at := edit.Place{Tree: tree, Index: random.IntN(4)}
	if len(all) == 0 {
		return second(b.Add(at, nodeType))
	}
	n := pick(random, all...)
	if random.IntN(8) > 0 {
		at.Parent = pick(random, all...)
	}
	key := ai.KeyDecl{Name: word, Type: pick(random, ai.TypeBool, ai.TypeFloat), Default: pick(random, "", "1"), Shared: random.IntN(4) == 0}
	key.TypeName = pick(random, "", "", "Mood", "float[]")
	enum := ai.EnumDecl{Name: pick(random, "Mood", word), Values: []string{pick(random, "Low", word), "High"}}
	return pick(random,
		func() error { return second(b.Add(at, nodeType)) },
		func() error { return second(b.Add(at, "Work")) },
		func() error { return b.Delete(n) },
		func() error { return second(b.Duplicate(n)) },
		func() error { return b.Move(n, at) },
		func() error { return second(b.Wrap(n, nodeType)) },
		func() error { return b.Strip(n) },
		func() error { return b.Lower(n) },
		func() error { return second(b.ChangeType(n, nodeType)) },
		func() error { return b.copyTo(b, at, n) },
		func() error { return b.Rename(n, word) },
		func() error { return b.Set(n, pick(random, "_description", "_description", "test"), word) },
		func() error { return b.Unset(n, "weights") },
		func() error { return b.SetEntry(n, "weights", fmt.Sprint(random.IntN(9))) },
		func() error { return b.SetDisabled(n, random.IntN(2) == 0) },
		func() error { return b.Realise(n) },
		func() error { return second(b.Extract(n, word)) },
		func() error { return second(b.AddTree(word)) },
		func() error { return b.RenameTree(tree, word) },
		func() error { return b.DeleteTree(tree) },
		func() error { return b.DeclareKey(tree, key) },
		func() error { return b.ChangeKey(tree, "rage", key) },
		func() error { return b.RemoveKey(tree, word) },
		func() error { return b.DeclareEnum(enum) },
		func() error { return b.ChangeEnum("Mood", enum) },
		func() error { return b.RemoveEnum(enum.Name) },
		func() error { b.History().Undo(); return nil },
		func() error { b.History().Redo(); return nil },
		func() error { b.History().Begin(); return nil },
	)()
}

func TestRandomEditsUnderARunningAgent(t *testing.T) {
	swaps, ghosts, types := 0, edit.DefaultGhosts(), newRegistry().Types()
	for seed := range uint64(50) {
		b, random, w := open(t, source, ghosts), rand.New(rand.NewPCG(seed, 0)), &worker{}
		program, err := b.registry.Compile(b.Definition())
		b.must(err)
		in, err := program.NewInstance(ai.Options{Seed: seed})
		b.must(err)
		for range 40 {
			before := b.saved()
			if editAtRandom(b, random, types) != nil && b.saved() != before {
				t.Fatalf("seed %d: a refused edit changed the file", seed)
			}
			if next, err := b.registry.Compile(b.Definition()); err != nil {
				if random.IntN(2) == 0 {
					b.History().Undo()
				}
			} else if in.Swap(w, next, nil) == nil {
				program, swaps = next, swaps+1
			}
			for range 5 {
				if near, err := ai.KeyOf[bool](program, "near"); err == nil {
					near.Set(in.Context(), random.IntN(3) > 0)
				}
				in.Tick(w)
			}
			if loaded := open(t, b.saved(), nil); loaded.sketch() != b.sketch() || loaded.saved() != b.saved() {
				t.Fatalf("seed %d: saved %s\nloaded %s", seed, b.sketch(), loaded.sketch())
			}
		}
		in.Halt(w)
		if w.started != w.ended || w.strays > 0 {
			t.Fatalf("seed %d: %+v", seed, *w)
		}
		checkUndoingAll(b, seed)
	}
	if swaps < 1000 {
		t.Errorf("only %d of 2000 edits reached the agent", swaps)
	}
}

func checkUndoingAll(b bench, seed uint64) {
	last, steps := b.saved(), 0
	for _, ok := b.History().Undo(); ok; _, ok = b.History().Undo() {
		steps++
	}
	if b.saved() != source {
		b.t.Fatalf("seed %d: undoing all gave\n%s", seed, b.saved())
	}
	for range steps {
		b.History().Redo()
	}
	if b.saved() != last {
		b.t.Fatalf("seed %d: redoing all gave\n%s\nwant\n%s", seed, b.saved(), last)
	}
}
