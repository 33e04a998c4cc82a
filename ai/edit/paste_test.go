package edit_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
)

func (b bench) copyTo(other bench, at edit.Place, nodes ...*ai.Node) error {
	text, err := b.Copy(nodes...)
	if err == nil {
		_, err = other.Paste(at, text)
	}
	return err
}

// expect fails unless the trees compile with no warning, and their sketch has each part.
func (b bench) expect(parts ...string) {
	program, err := b.registry.Compile(b.Definition())
	if err != nil || len(program.Warnings()) > 0 && !strings.Contains(b.sketch(), "~") {
		b.t.Fatalf("%s: %v", b.sketch(), warningsOr(program, err))
	}
	for _, part := range parts {
		if !strings.Contains(b.sketch(), part) {
			b.t.Fatalf("got %s\nwant %s", b.sketch(), part)
		}
	}
}

func warningsOr(program *ai.Program[worker], err error) error {
	if err != nil {
		return err
	}
	return program.Warnings()
}

func file(elements string) string { return `<root BTCPP_format="4">` + elements + `</root>` }

const bare = `<root BTCPP_format="4"><BehaviorTree ID="Other"><Selector name="top"><Work name="own"/></Selector></BehaviorTree></root>`

func TestCardsArePastedWithTheKeysAndSubtreesThatTheyUse(t *testing.T) {
	from, to := open(t, source, nil), open(t, bare, nil)
	from.made(from.Extract(from.node("pick"), "Fight"))
	from.must(from.copyTo(to, to.under("top", 0), from.node("guard"), from.node("c")))
	to.expect("Other near:bool=true rage:float=30: top[guard(near)(both)[SubTree(Fight)(true)] c own] | Fight: pick(70;{rage})[a rest(5)[b]]")

	from.must(from.copyTo(to, to.under("top", 9), from.node("guard")))
	if trees := len(to.Definition().Trees); trees != 2 {
		t.Errorf("the same subtree again made %d trees", trees)
	}
	from.must(from.Delete(from.node("a")))
	from.must(from.copyTo(to, to.under("top", 9), from.node("guard")))
	to.expect("[SubTree(Fight2)(true)]] | Fight: pick(70;{rage})[a rest(5)[b]] | Fight2: pick({rage})[rest(5)[b]]")
	if saved := open(t, to.saved(), nil); saved.sketch() != to.sketch() {
		t.Errorf("saved, it is %s", saved.sketch())
	}
	for range 3 {
		to.History().Undo()
	}
	if to.saved() != open(t, bare, nil).saved() {
		t.Errorf("undone, it is %s", to.saved())
	}
}

func TestAPastedCardKeepsItsWeight(t *testing.T) {
	b := open(t, source, nil)
	b.must(b.copyTo(b, b.under("pick", 0), b.node("b")))
	b.must(b.copyTo(b, b.under("idle", 0), b.node("a")))
	b.expect("pick({rage};70;{rage})[rest(5)[b] a rest", "idle[a c]")
}

func TestWhatPeoplePaste(t *testing.T) {
	for text, want := range map[string]string{
		`<Work name="x"/> <Work name="y"/>`:                       "idle[x y c]",
		"\ufeff\r\n<!-- mine -->\r\n<Inverter><Work/></Inverter>": "idle[Inverter[Work] c]",
		`<BehaviorTree ID="T"><Work name="休み"/></BehaviorTree>`:   "idle[休み c]",
		`<When test="near && rage < 3"><Work/></When>`:            "idle[When(near && rage < 3)[Work] c]",
		`<?xml version="1.0"?>` + bare:                            "idle[top[own] c]",
		`<Work _entry_weights="1;2"/>`:                            "idle[Work c]",
		"":                                                        "no cards to paste",
		"Dear Sir":                                                "no cards to paste",
		`<Sequence><Work/>`:                                       "nothing was pasted",
		`<!-- nothing -->`:                                        "nothing was pasted",
		strings.Repeat("<Inverter>", 999) + strings.Repeat("<", 999): "nothing was pasted",
	} {
		b := open(t, source, nil)
		_, err := b.Paste(b.under("idle", 0), text)
		if err == nil {
			b.expect(want)
		} else if !strings.Contains(err.Error(), want) || b.saved() != source {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
}

func TestAPasteThatDoesNotFitChangesNothing(t *testing.T) {
	from, to := open(t, source, nil), open(t, bare, nil)
	before := to.saved()
	if err := from.copyTo(to, to.under("own", 0), from.node("guard")); err == nil || to.saved() != before {
		t.Errorf("got %v, and %s", err, to.saved())
	}
}

func TestATypeIsChangedInPlace(t *testing.T) {
	for _, c := range []struct{ node, to, want string }{
		{"pick", "Sequence", "guard(near)(both)[pick[a rest(5)[b]]]"},
		{"idle", "WeightedRandom", "idle[c]"},
		{"rest", "TimeLimit", "pick(70;{rage})[a rest(5)[b]]"},
		{"guard", "Precondition", "guard(near)[pick"},
		{"c", "Sequence", "idle[c[~ScriptCondition(true) ~Sleep(1000)]]"},
		{"a", "Sleep", "pick(70;{rage})[a(1000) rest"},
	} {
		b := open(t, source, edit.DefaultGhosts())
		b.made(b.ChangeType(b.node(c.node), c.to))
		b.expect(c.want)
		loaded := open(t, b.saved(), nil)
		if loaded.node(c.node).Type != c.to || !strings.Contains(b.saved(), "Fight first") || !strings.Contains(b.saved(), "light") {
			t.Errorf("%s was saved as\n%s", c.node, b.saved())
		}
		b.History().Undo()
		if b.saved() != source {
			t.Errorf("undone, it is %s", b.saved())
		}
	}
	b := open(t, source, nil)
	if _, err := b.ChangeType(b.node("pick"), "Work"); err == nil || b.saved() != source {
		t.Errorf("children were lost: %v", err)
	}
}

func TestChangedShowsWhatWasUndone(t *testing.T) {
	for want, change := range map[string]func(bench) error{
		"rest": func(b bench) error { return b.Delete(b.node("b")) },
		"idle": func(b bench) error { return second(b.Add(b.under("idle", 0), "Work")) },
		"a":    func(b bench) error { return b.Set(b.node("a"), "_skipIf", "near") },
	} {
		b := open(t, source, nil)
		b.must(change(b))
		b.History().Undo()
		if got := b.Changed(); got != b.node(want) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
