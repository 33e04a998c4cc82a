package ai_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
)

func instanceOfRoot(t *testing.T, r *ai.Registry[struct{}], root *ai.Node) *ai.Instance[struct{}] {
	t.Helper()
	program, err := r.Compile(&ai.Definition{Trees: []*ai.Tree{{ID: "Main", Children: []*ai.Node{root}}}})
	if err != nil {
		t.Fatal(err)
	}
	in, err := program.NewInstance(ai.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestAGamesOwnNodeComplainsOnce(t *testing.T) {
	r := ai.NewRegistry[struct{}]()
	r.Task(ai.Spec{Name: "Open"}, func(*ai.Setup) ai.Task[struct{}] {
		return ai.Task[struct{}]{Tick: func(_ *struct{}, c ai.Context) ai.Status {
			c.Complain("there is no door")
			return ai.Failure
		}}
	})
	in := instanceOfRoot(t, r, &ai.Node{Type: "Open"})
	in.Context().Complain("the host is no node")
	in.Tick(&struct{}{})
	in.Tick(&struct{}{})
	if got := in.Problems(); len(got) != 1 || !strings.HasSuffix(got[0].Message, "Open: there is no door") {
		t.Errorf("got %v", got)
	}
}

func TestTextSizeCountsLongStrings(t *testing.T) {
	code := "short := 'x'; long := '" + strings.Repeat("x", 100) + "'"
	in := instanceOfRoot(t, ai.NewRegistry[struct{}](), &ai.Node{Type: "Script", Attrs: []ai.Attr{{Name: "code", Value: code}}})
	before := in.TextSize()
	in.Tick(&struct{}{})
	if before != 0 || in.TextSize() != 100 {
		t.Errorf("got %d, then %d", before, in.TextSize())
	}
}
