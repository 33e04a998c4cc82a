package inspector_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

func TestACardCutsNeitherItsGuardNorItsWarning(t *testing.T) {
	const test = "tired && !isset(bed) || tired"
	def := sleeper()
	def.MainTree().Children[0].Children[0].Named("When it is late").With("test", test)
	warn := func(_ ai.Entity, node int) string { return map[int]string{2: "odd", 6: "not runnable: it fails"}[node] }
	for width := 900.0; width < 1300; width += 37 {
		u := watch(t, newFlock(t, def, 1), inspector.Options{NodeWarning: warn})
		u.Size.X = width
		u.Wait(40)
		u.Read("not runnable: it fails")
		for area, text := range u.Texts {
			if strings.HasSuffix(text, "…") && area.Overlaps(u.Controls()["tree"]) {
				t.Errorf("at a width of %v, a card says %q", width, text)
			}
		}
	}
}

func TestFollowingWastesNoRoomAndHidesNoRunningCard(t *testing.T) {
	wide := ai.Use("Sequence")
	for range 9 {
		wide.Children = append(wide.Children, ai.Use("Sequence", nap("A rather long nap", 9000)))
	}
	u := watch(t, newFlock(t, ai.Define("Wide", nil, wide), 1), inspector.Options{})
	u.Wait(60)
	places := u.Controls()
	if first := places["node:A rather long nap"]; first.Empty() || first.X > 30 {
		t.Errorf("the first card is at %v", first)
	}
	if overview := places["overview"]; overview.Empty() || overview.Overlaps(places["node:Wide"]) || overview.Overlaps(places["node:Sequence"]) {
		t.Errorf("the overview is at %v, and the root at %v", overview, places["node:Wide"])
	}
}

func TestALargeTreeAtRestOpensToItsFirstFork(t *testing.T) {
	mind := newFlock(t, ai.Define("Trunk", nil, ai.Use("Sequence", ai.Use("Sequence", bush(200)))), 1).minds[0]
	i := inspector.New(trace.Lone("Trunk", mind.View()), inspector.Options{})
	u := uitest.New(t, i, func() {})
	u.At("node:Sequence#4", 0, 0)
}

func TestFingersTapPanAndPinch(t *testing.T) {
	_, u := editable(t, sleeper)
	width := func() float64 { return u.At("node:Snore", 1, 0).X - u.At("node:Snore", 0, 0).X }
	u.Touch(u.At("node:Snore", 0.5, 0.5))
	u.Touch()
	if u.State().Selected != "Snore" {
		t.Fatalf("after a tap: %+v", u.State())
	}
	from, empty := u.At("node:Snore", 0, 0), u.At("tree", 0.05, 0.5)
	for step := range 5 {
		u.Touch(empty.Add(ui.Pt(10*float64(step), 0)))
	}
	u.Touch()
	if u.At("node:Snore", 0, 0).X < from.X+30 {
		t.Error("a drag did not pan")
	}
	// The first finger strays as far as a drag before the second lands, and is the last to lift.
	before, first, second := width(), u.At("node:Snore", 0.5, 0.5), u.At("node:Blink", 0.5, 0.5)
	u.Touch(first)
	first.X -= 10
	u.Touch(first)
	for step := range 6 {
		u.Touch(first, second.Add(ui.Pt(12*float64(step), 0)))
	}
	u.Wait(1)
	if after := width(); after < 1.1*before {
		t.Errorf("a pinch took a card from %v wide to %v", before, after)
	}
	u.Press(ebiten.KeyControlLeft, ebiten.KeyZ)
	if u.Sees("Undone") {
		t.Error("the pinch edited the tree")
	}
}
