package edit_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
)

const source = `<root BTCPP_format="4">
  <Blackboard>
    <Key name="near" type="bool" default="true"/> <!-- set by the host -->
    <Key name="rage" type="float" default="30"/>
  </Blackboard>
  <BehaviorTree ID="Main">
    <Selector name="top">
      <!-- Fight first. -->
      <When name="guard" test="near" aborts="both">
        <WeightedRandom name="pick" weights="70;{rage}">
          <Work name="a"/> <!-- light -->
          <Cooldown name="rest" ticks="5"><Work name="b"/></Cooldown>
        </WeightedRandom>
      </When>
      <Sequence name="idle">
        <Work name="c"/>
      </Sequence>
    </Selector>
  </BehaviorTree>
</root>
`

// A worker counts how many of its tasks are in progress.
type worker struct{ started, ended, strays int }

func newRegistry() *ai.Registry[worker] {
	r := ai.NewRegistry[worker]()
	r.Task(ai.Spec{Name: "Work"}, func(s *ai.Setup) ai.Task[worker] {
		open := ai.Kept[bool](s)
		return ai.Task[worker]{
			Start: func(w *worker, c ai.Context) { w.started++; *open.Of(c) = true },
			Tick: func(_ *worker, c ai.Context) ai.Status {
				return [...]ai.Status{ai.Running, ai.Running, ai.Running, ai.Success, ai.Failure}[c.IntN(5)]
			},
			WindDown: func(_ *worker, c ai.Context) bool { return c.IntN(2) == 0 },
			End: func(w *worker, c ai.Context, _ ai.Status) {
				w.ended++
				if !*open.Of(c) {
					w.strays++
				}
				*open.Of(c) = false
			},
		}
	})
	r.Service(ai.Spec{Name: "Watch"}, func(*ai.Setup) ai.Service[worker] {
		return ai.Service[worker]{
			Start: func(w *worker, _ ai.Context) { w.started++ },
			Run:   func(*worker, ai.Context) {},
			Stop:  func(w *worker, _ ai.Context) { w.ended++ },
		}
	})
	idle := ai.Task[worker]{Tick: func(*worker, ai.Context) ai.Status { return ai.Success }}
	r.Task(ai.Spec{Name: "Look"}, func(s *ai.Setup) ai.Task[worker] {
		ai.Output[bool](s, ai.Port{Name: "near", Default: "{=}"})
		return idle
	})
	r.Task(ai.Spec{Name: "Flee"}, func(s *ai.Setup) ai.Task[worker] {
		ai.Input[bool](s, ai.Port{Name: "while", Default: "{near}"})
		return idle
	})
	return r
}

type fataller interface {
	Fatal(...any)
	Fatalf(string, ...any)
}

// A bench is a file open in an editor.
type bench struct {
	*edit.Editor
	t        fataller
	file     *treefile.File
	registry *ai.Registry[worker]
	main     *ai.Tree
}

func open(t fataller, text string, ghosts *edit.Ghosts) bench {
	file, err := treefile.Parse("t.xml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	r := newRegistry()
	return bench{edit.New(&file.Definition, edit.Options{Types: r.Types(), Ghosts: ghosts}), t, file, r, file.Definition.MainTree()}
}

func (b bench) nodes() []*ai.Node {
	var all []*ai.Node
	for _, tree := range b.Definition().Trees {
		all = append(all, tree.Children...)
	}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Children...)
	}
	return all
}

func (b bench) node(name string) *ai.Node {
	all := b.nodes()
	return all[slices.IndexFunc(all, func(n *ai.Node) bool { return n.Name == name })]
}

func (b bench) under(name string, index int) edit.Place {
	return edit.Place{Parent: b.node(name), Index: index}
}

func (b bench) saved() string {
	data, err := b.file.Bytes()
	if err != nil {
		b.t.Fatal(err)
	}
	return string(data)
}

func (b bench) must(err error) {
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b bench) made(n *ai.Node, err error) *ai.Node {
	b.must(err)
	return n
}

// sketch shows the trees: ~ marks a ghost and ! a disabled node.
func (b bench) sketch() string {
	var trees []string
	for _, tree := range b.Definition().Trees {
		text := tree.ID
		for _, k := range tree.Keys {
			text += " " + k.Name + ":" + k.Type.String() + "=" + k.Default
		}
		trees = append(trees, text+": "+sketch(tree.Children))
	}
	return strings.Join(trees, " | ")
}

func sketch(nodes []*ai.Node) string {
	var parts []string
	for _, n := range nodes {
		text := [...]string{"", "!", "~"}[n.Presence] + ai.NodeInfo{Name: n.Name, Type: n.Type}.Label()
		for _, a := range n.Attrs {
			if a.Name != "_hint" {
				text += "(" + a.Value + ")"
			}
		}
		if len(n.Children) > 0 {
			text += "[" + sketch(n.Children) + "]"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " ")
}

func second[T ai.Node | ai.Tree](_ *T, err error) error { return err }

func TestEdits(t *testing.T) {
	for _, c := range []struct {
		name string
		edit func(bench) error
		want string
	}{
		{"add with a fair weight", func(b bench) error { return second(b.Add(b.under("pick", 1), "Sleep")) }, "pick(70;70;{rage})[a Sleep(1000) rest"},
		{"add a composite", func(b bench) error { return second(b.Add(b.under("idle", 9), "Sequence")) }, "idle[c Sequence[~ScriptCondition(true) ~Sleep(1000)]]"},
		{"delete a card", func(b bench) error { return b.Delete(b.node("b")) }, "pick(70)[a]]"},
		{"duplicate a card", func(b bench) error { return second(b.Duplicate(b.node("b"))) }, "pick(70;{rage};{rage})[a rest(5)[b] rest(5)[b]]"},
		{"reorder", func(b bench) error { return b.Move(b.node("a"), b.under("pick", 2)) }, "pick({rage};70)[rest(5)[b] a]"},
		{"re-parent", func(b bench) error { return b.Move(b.node("b"), b.under("idle", 0)) }, "pick(70)[a]] idle[rest(5)[b] c]"},
		{"wrap", func(b bench) error { return second(b.Wrap(b.node("a"), "Chance")) }, "pick(70;{rage})[Chance(0.5)[a] rest"},
		{"strip", func(b bench) error { return b.Strip(b.node("rest")) }, "pick(70;{rage})[a b]"},
		{"rename", func(b bench) error { return b.Rename(b.node("c"), " 休み ") }, "idle[休み]"},
		{"set", func(b bench) error { return b.Set(b.node("rest"), "ticks", "9") }, "rest(9)"},
		{"unset", func(b bench) error { return b.Unset(b.node("guard"), "aborts") }, "guard(near)["},
		{"set an entry", func(b bench) error { return b.SetEntry(b.node("b"), "weights", "5") }, "pick(70;5)"},
		{"disable", func(b bench) error { return b.SetDisabled(b.node("a"), true) }, "pick(70;{rage})[!a rest"},
		{"extract", func(b bench) error { return second(b.Extract(b.node("guard"), "Fight")) }, "top[SubTree(Fight)(true) idle[c]] | Fight: guard(near)(both)[pick"},
		{"declare", func(b bench) error {
			return b.DeclareKey(b.main, ai.KeyDecl{Name: "hp", Type: ai.TypeInt, Default: "3"})
		}, "rage:float=30 hp:int=3:"},
		{"rename a key in a test", func(b bench) error { return b.ChangeKey(b.main, "near", ai.KeyDecl{Name: "close", Type: ai.TypeBool}) }, "close:bool= rage:float=30: top[guard(close)"},
		{"rename a key in a list", func(b bench) error { return b.ChangeKey(b.main, "rage", ai.KeyDecl{Name: "ire", Type: ai.TypeInt}) }, "pick(70;{ire})"},
		{"add a tree", func(b bench) error { return second(b.AddTree("Other")) }, "| Other: ~Selector"},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := open(t, source, edit.DefaultGhosts())
			before := b.nodes()
			b.must(c.edit(b))
			edited, after := b.sketch(), b.nodes()
			if !strings.Contains(edited, c.want) {
				t.Errorf("got %s\nwant %s", edited, c.want)
			}
			if _, err := b.registry.Compile(b.Definition()); err != nil {
				t.Error(err)
			}
			b.History().Undo()
			if b.saved() != source || !slices.Equal(b.nodes(), before) {
				t.Errorf("undoing gave\n%s", b.saved())
			}
			b.History().Redo()
			if b.sketch() != edited || !slices.Equal(b.nodes(), after) || b.Revision() != 3 {
				t.Errorf("redoing gave %s at revision %d", b.sketch(), b.Revision())
			}
		})
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	b := open(t, source, nil)
	for want, err := range map[string]error{
		"did you mean Selector?":    second(b.Add(b.under("top", 0), "Selecter")),
		"a has no room":             b.Move(b.node("b"), b.under("a", 0)),
		"rest has no room":          second(b.Add(b.under("rest", 0), "Work")),
		"Sleep has no room":         second(b.Wrap(b.node("a"), "Sleep")),
		"into itself":               b.Move(b.node("top"), b.under("idle", 0)),
		"no longer there":           b.Delete(ai.Use("Work")),
		"one child":                 b.Strip(b.node("top")),
		"control character":         b.Rename(b.node("a"), "\x1b[31m"),
		"name of a parameter":       b.Set(b.node("a"), "two words", "1"),
		"no entry in weights":       b.SetEntry(b.node("c"), "weights", "1"),
		"already a key":             b.DeclareKey(b.main, ai.KeyDecl{Name: "near"}),
		"name of a key":             b.DeclareKey(b.main, ai.KeyDecl{Name: "a b"}),
		"ambiguous":                 b.DeclareKey(b.main, ai.KeyDecl{Name: "k", Type: ai.TypeFloat, Default: "0,5"}),
		"no key called":             b.RemoveKey(b.main, "far"),
		"already a tree":            second(b.Extract(b.node("a"), "Main")),
		"the name of a node type":   second(b.AddTree("Work")),
		"the tree Main is in use":   b.DeleteTree(b.main),
		"no decorator or service i": b.Lower(b.node("rest")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	b.must(b.Set(b.node("rest"), "ticks", "5"))
	b.must(b.Move(b.node("a"), b.under("pick", 1)))
	if _, ok := b.History().NextUndo(); ok || b.saved() != source || b.Revision() != 0 {
		t.Errorf("something changed:\n%s", b.saved())
	}
}

func TestASubtreeKeepsItsKeysThroughRenames(t *testing.T) {
	b := open(t, source, nil)
	b.made(b.Extract(b.node("guard"), "Fight"))
	b.must(b.ChangeKey(b.main, "near", ai.KeyDecl{Name: "close", Type: ai.TypeBool}))
	b.must(b.RenameTree(b.Definition().Trees[1], "Brawl"))
	program, err := b.registry.Compile(b.Definition())
	b.must(err)
	if len(program.Outline().Keys) != 2 || !strings.Contains(b.sketch(), "SubTree(Brawl)(true)({close})") {
		t.Errorf("got %s with the keys %v", b.sketch(), program.Outline().Keys)
	}
	b.must(b.Set(b.node("c"), "_skipIf", "_mine"))
	if _, err := b.Extract(b.node("idle"), "Idle"); err == nil {
		t.Error("a branch lost its private key")
	}
}

func TestOnlyAllowedAbortModesAreOffered(t *testing.T) {
	b := open(t, source, nil)
	guard := b.node("guard")
	check := func(n *ai.Node, want string) {
		t.Helper()
		if got := strings.Join(b.Choices(n, "aborts"), " "); got != want {
			t.Errorf("offered %q, want %q in %s", got, want, b.sketch())
		}
	}
	check(guard, "none self lower both")
	check(b.node("rest"), "none")
	use := b.made(b.Extract(guard, "Fight"))
	check(guard, "none self lower both")
	b.must(b.Move(use, b.under("idle", 0)))
	check(guard, "none self")
}

func TestADragAndTheHostsActionsShareTheHistory(t *testing.T) {
	b := open(t, source, nil)
	h, tuned := b.History(), true
	h.Begin()
	for _, weight := range []string{"60", "50", "40"} {
		b.must(b.SetEntry(b.node("a"), "weights", weight))
	}
	h.End()
	h.Push(edit.Action{Label: "tune", Undo: func() { tuned = false }, Redo: func() { tuned = true }})
	if label, _ := h.Undo(); label != "tune" || tuned || !strings.Contains(b.saved(), "40;") {
		t.Errorf("undid %q", label)
	}
	if label, _ := h.Undo(); label != "set weights of a" || b.saved() != source {
		t.Errorf("undid %q, giving\n%s", label, b.saved())
	}
	b.Close()
	if label, _ := h.Redo(); label != "tune" || !tuned || b.saved() != source {
		t.Errorf("redid %q after the editor was closed", label)
	}
	if _, ok := h.NextRedo(); ok {
		t.Error("there is more to redo")
	}
}
