package ai_test

import (
	"testing"

	"example.com/thicket/ai"
)

func TestAGuardHasNewsUntilItIsAsked(t *testing.T) {
	blocked := ai.Use("When", ai.Use("Sleep").With("msec", "9000")).With("test", "false")
	guard := ai.Use("When", blocked).With("test", "sees").With("aborts", "lower")
	keys := []ai.KeyDecl{{Name: "sees", Type: ai.TypeBool}}
	def := ai.Define("T", keys, ai.Use("Selector", guard, ai.Use("Sleep").With("msec", "9000")))
	mind := must(must(ai.NewRegistry[struct{}]().Compile(def)).NewInstance(ai.Options{}))
	view := mind.View()
	const outer, inner = 2, 3

	mind.Tick(nil)
	before := view.HasNews(outer)
	if err := view.Set(0, ai.ValueOf(true)); err != nil {
		t.Fatal(err)
	}
	written := view.HasNews(outer)
	mind.Tick(nil)
	if asked := view.HasNews(outer); before || !written || asked || view.HasNews(inner) || view.HasNews(-1) {
		t.Errorf("before the write %v, after it %v, and after the next tick %v", before, written, asked)
	}
}
