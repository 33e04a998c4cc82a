package inspector_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
)

// A countingShop counts the definitions that are handed to it.
type countingShop struct {
	inspector.Workshop
	applied int
}

func (s *countingShop) Apply(kind string) ai.Diagnostics {
	s.applied++
	return s.Workshop.Apply(kind)
}

func TestAnEditIsAppliedOnceAndShownInItsOwnTick(t *testing.T) {
	f := newFlock(t, sleeper(), 1)
	shop := &countingShop{Workshop: f.workshop(sleeper)}
	u := watch(t, f, inspector.Options{Workshop: shop})
	u.Click("node:Snore")
	u.Frame(ui.Devices{Struck: []ebiten.Key{ebiten.KeyY}})
	if _, shown := u.Controls()["node:Snore#2"]; !shown || shop.applied != 1 {
		t.Errorf("the copy is shown: %v. It was applied %d times", shown, shop.applied)
	}
	u.Wait(10)
	if shop.applied != 1 {
		t.Errorf("it was applied %d times", shop.applied)
	}
}

func TestPaintingChangesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	_, u := editable(t, sleeper)
	u.Size = ui.Pt(700, 480)
	for n := range 200 {
		u.Fiddle(rng)
		if !u.IsOpen() {
			continue
		}
		state := u.State()
		var first, second ui.Canvas
		for _, c := range []*ui.Canvas{&first, &second} {
			c.Begin(u.Size.X, u.Size.Y, 1)
			u.Repaint(c)
		}
		if u.State() != state {
			t.Fatalf("step %d: painting took %+v to %+v", n, state, u.State())
		}
		if n%50 == 0 && !bytes.Equal(first.Rasterize().Pix, second.Rasterize().Pix) {
			t.Fatalf("step %d: one view gave two pictures", n)
		}
	}
}

func TestAShortcutWorksInTheTickThatOpensTheInspector(t *testing.T) {
	_, u := editable(t, sleeper)
	for key := range ebiten.KeyMax {
		u.SetOpen(false)
		u.Wait(1)
		u.SetOpen(true)
		paused := u.Paused()
		u.Frame(ui.Devices{Struck: []ebiten.Key{key}})
		if key == ebiten.KeyP && u.Paused() == paused {
			t.Error("P did nothing")
		}
	}
}

func TestTheClickThatOpensTheInspectorDoesNothingInIt(t *testing.T) {
	u := watch(t, newFlock(t, sleeper(), 1), inspector.Options{})
	u.Click("Close")
	u.Frame(ui.Devices{Left: true})
	u.SetOpen(true)
	u.Wait(2)
	if !u.IsOpen() {
		t.Error("the game's own button, which lies where Close does, closed it again")
	}
}
