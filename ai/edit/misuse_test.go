package edit_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
)

func TestWhatIsNotThereIsAnErrorAndNoPanic(t *testing.T) {
	b := open(t, source, nil)
	tree := b.Definition().Trees[0]
	for i, err := range []error{
		b.Rename(nil, "x"), b.Set(nil, "a", "b"), b.Unset(nil, "a"), b.SetEntry(nil, "weights", "1"),
		b.Delete(nil), b.Strip(nil), b.Lower(nil), b.Realise(nil), b.SetDisabled(nil, true),
		b.Move(nil, edit.Place{}), b.Move(b.node("a"), edit.Place{}),
		second(b.Duplicate(nil)), second(b.Wrap(nil, "Inverter")), second(b.Extract(nil, "X")), second(b.Add(edit.Place{}, "Work")),
		b.RenameTree(nil, "X"), b.DeleteTree(nil), b.RemoveKey(nil, "near"),
		b.DeclareKey(tree, ai.KeyDecl{Name: "odd", Type: 200}),
	} {
		if err == nil {
			t.Errorf("edit %d was made", i)
		}
	}
	if b.Accepts(nil) || b.Choices(nil, "aborts") != nil || b.Entries(nil, "weights") != nil || edit.Hint(nil) != "" || b.saved() != source {
		t.Error("something was there")
	}
	b.History().Push(edit.Action{Label: "a note"})
	if label, _ := b.History().Undo(); label != "a note" {
		t.Errorf("it undid %q", label)
	}
	for _, index := range []int{-5, 99} {
		b.made(b.Add(b.under("pick", index), "Work"))
	}
	if got := len(b.Entries(b.node("pick"), "weights")); got != 4 {
		t.Errorf("there are %d weights", got)
	}
}

func TestPortDefaultsSurviveRenames(t *testing.T) {
	b := open(t, `<root BTCPP_format="4">
		<Blackboard><Key name="pace" type="int" default="2"/></Blackboard>
		<Blackboard tree="Go"><Key name="pace" type="int"/></Blackboard>
		<BehaviorTree ID="Main"><SubTree ID="Go"/></BehaviorTree>
		<BehaviorTree ID="Go"><Sleep msec="{pace}"/></BehaviorTree>
		<TreeNodesModel><SubTree ID="Go"><input_port name="pace" default="{=}"/></SubTree></TreeNodesModel></root>`, nil)
	trees := b.Definition().Trees
	b.must(b.RenameTree(trees[1], "Walk"))
	b.must(b.ChangeKey(trees[1], "pace", ai.KeyDecl{Name: "speed", Type: ai.TypeInt}))
	b.must(b.ChangeKey(trees[0], "pace", ai.KeyDecl{Name: "gait", Type: ai.TypeInt, Default: "2"}))
	for _, want := range []string{`<SubTree ID="Walk" speed="{gait}"/>`, `<SubTree ID="Walk">`, `name="speed" default="{pace}"`} {
		if !strings.Contains(b.saved(), want) {
			t.Errorf("there is no %s in\n%s", want, b.saved())
		}
	}
}
