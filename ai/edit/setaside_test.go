package edit_test

import (
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
)

func TestStepsThatAreSetAsideComeBack(t *testing.T) {
	history := &edit.History{}
	open := func() (*edit.Editor, *ai.Node) {
		node := ai.Use("Work")
		return edit.New(ai.Define("Main", nil, node), edit.Options{Types: newRegistry().Types(), History: history}), node
	}
	hidden, hiddenNode := open()
	shown, shownNode := open()
	for _, err := range []error{shown.Rename(shownNode, "shown"), hidden.Rename(hiddenNode, "one"), hidden.Rename(hiddenNode, "two")} {
		if err != nil {
			t.Fatal(err)
		}
	}
	history.Undo()

	putBack := hidden.SetAside()
	history.Undo()
	if _, more := history.NextUndo(); more || shownNode.Name != "" || hiddenNode.Name != "one" {
		t.Fatalf("while set aside, the names are %q and %q", shownNode.Name, hiddenNode.Name)
	}

	putBack()
	for _, step := range []struct {
		do   func() (string, bool)
		want string
	}{{history.Redo, "two"}, {history.Undo, "one"}, {history.Undo, ""}} {
		step.do()
		if hiddenNode.Name != step.want {
			t.Errorf("the name is %q, want %q", hiddenNode.Name, step.want)
		}
	}
}
