package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/inspector/ui"
)

func mustYard(t *testing.T) *yard {
	y, err := newYard()
	if err != nil {
		t.Fatal(err)
	}
	return y
}

func play(t *testing.T) (*yard, *uitest.User) {
	y := mustYard(t)
	return y, uitest.New(t, inspect(y), func() { y.step(ai.Vector{}) })
}

func (y *yard) state() (state []byte) {
	for _, g := range y.guards {
		state = fmt.Append(g.mind.AppendState(state), g.at, g.swing)
	}
	return state
}

// written spells a definition's nodes on one line.
func written(nodes []*ai.Node) string {
	var parts []string
	for _, n := range nodes {
		part := [...]string{"", "-", "?"}[n.Presence] + n.Type + n.Name
		for _, a := range n.Attrs {
			part += " " + a.Name + "=" + a.Value
		}
		if len(n.Children) > 0 {
			part += "(" + written(n.Children) + ")"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func (y *yard) has(t *testing.T, part string) {
	t.Helper()
	if all := written(y.definition.Trees[0].Children); !strings.Contains(all, part) {
		t.Fatalf("%q is not in %s", part, all)
	}
}

func running(name string) func(inspector.State) bool {
	return func(s inspector.State) bool { return s.Running == name }
}

func TestBreakScrubAndResume(t *testing.T) {
	y, u := play(t)
	u.Click("node:Chase")
	u.Read("When “sees” is false: sees is false")
	u.Press(ebiten.KeyB)
	u.Until("the breakpoint", func(s inspector.State) bool { return s.Hit != nil })
	hit := *u.State().Hit
	u.Wait(5)
	u.Read(fmt.Sprintf("Chase took over from Patrol at tick %d: Look set sees to true", hit.Tick))
	if s := u.State(); !s.Paused || y.tick != hit.Tick || s.Agent != hit.Agent || s.Running != "Chase" {
		t.Fatalf("at the breakpoint: %+v", s)
	}
	atHit := y.state()

	u.Press(ebiten.KeyShiftLeft, ebiten.KeyComma)
	u.Read("When “sees” started")
	u.Drag(u.At("timeline", 0.9, 0.5), u.At("timeline", 0.3, 0.5))
	if s := u.State(); y.tick != s.Tick || s.Tick > hit.Tick/2 || s.Last != hit.Tick || s.Running != "Stroll" {
		t.Fatalf("scrubbed back to tick %d: %+v", y.tick, s)
	}
	u.Click("Play")
	u.Until("the breakpoint again", func(s inspector.State) bool { return s.Hit != nil })
	if *u.State().Hit != hit || !bytes.Equal(y.state(), atHit) {
		t.Errorf("resumed to %+v, not %+v", u.State().Hit, hit)
	}
}

func TestLookingChangesNothing(t *testing.T) {
	y, u := play(t)
	for _, key := range []ebiten.Key{ebiten.KeyH, ebiten.KeyH, ebiten.KeyArrowDown, ebiten.KeyV, ebiten.KeyV} {
		u.Wait(80)
		u.Press(key)
		u.Press(ebiten.KeyPageUp)
		u.Press(ebiten.KeyPeriod)
		u.Press(ebiten.KeyShiftLeft, ebiten.KeyPeriod)
		u.Press(ebiten.KeyP)
	}
	u.Wait(300)
	unwatched := mustYard(t)
	for unwatched.tick < y.tick {
		unwatched.step(ai.Vector{})
	}
	if y.tick < 400 || !bytes.Equal(y.state(), unwatched.state()) {
		t.Errorf("the runs differ at tick %d", y.tick)
	}
}

func TestPinningAKeyInThePast(t *testing.T) {
	_, u := play(t)
	u.Wait(20)
	u.SeekTo(10)
	u.Click("pin:distance")
	u.Click("key:distance")
	u.Enter("near")
	u.Read(`"near" is not a whole number`)
	if !u.HasKeyboard() {
		t.Fatal("the keys went to the game")
	}
	u.Press(ebiten.KeyControlLeft, ebiten.KeyA)
	u.Enter("5")
	u.Read("from the next tick")
	u.Press(ebiten.KeyPeriod)
	u.Wait(1)
	u.Read("took over from Patrol at tick 11: the inspector set distance to 5")
	if s := u.State(); s.Last != 11 || u.HasKeyboard() {
		t.Errorf("%+v", s)
	}
	u.Press(ebiten.KeyP)
	u.Wait(30)
	u.Read("int · the inspector, tick 11")
}

func TestBuildingABranchWithTheMouse(t *testing.T) {
	y, u := play(t)
	u.RightClick("node:Selector")
	u.Type("smash")
	u.Click("menu:Smash")
	u.Click("edit:Attach")
	u.Enter("when")
	u.Click("param:test")
	u.Type("distanse > 100")
	u.Read("did you mean distance?")
	u.Press(ebiten.KeyEnter)
	u.Read("Not applied: unknown key distanse")
	good := y.program
	u.Click("param:test")
	u.Enter("distance > 100")
	u.Click("param:aborts:lower")
	if u.Sees("Not applied") || y.program == good {
		t.Fatal("the mended tree was not applied")
	}
	u.Drag(u.At("node:Smash#2", 0.5, 0.4), u.At("node:Chase", 0.5, 0.5), u.At("node:Strike", 0.05, 0.5))
	y.has(t, "Selector(When test=distance > 100 aborts=lower(Smash), When test=distance < 40")
	u.Until("the new branch", running("Smash"))
	for range 6 {
		u.Click("Undo")
	}
	if got := written(y.definition.Trees[0].Children); got != written(guardTree().Trees[0].Children) {
		t.Errorf("undone to %s", got)
	}
	u.Until("the old tree", running("Stroll"))
}

func TestBuildingABranchWithTheKeyboard(t *testing.T) {
	y, u := play(t)
	u.Press(ebiten.KeyM)
	u.Enter("search")
	u.Enter("guard")
	u.Press(ebiten.KeyM)
	u.Enter("declare")
	u.Enter("bored")
	u.Enter("bool")
	u.Press(ebiten.KeySlash)
	u.Enter("selector")
	u.Press(ebiten.KeyN)
	u.Enter("sequence")
	y.has(t, "Sequence(?ScriptCondition")
	u.Press(ebiten.KeyF2)
	u.Enter("Fidget")
	u.Press(ebiten.KeyArrowDown)
	u.Press(ebiten.KeyN)
	u.Enter("jab")
	u.Press(ebiten.KeyArrowUp)
	u.Press(ebiten.KeyU)
	u.Enter("when")
	// Into the panel, down from its tab to the test, and open that.
	for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter} {
		u.Press(key)
	}
	u.Enter("!bored")
	u.Press(ebiten.KeyEscape)
	u.Press(ebiten.KeyControlLeft, ebiten.KeyArrowLeft)
	y.has(t, "When test=!bored(SequenceFidget(Jab, ?Sleep _hint=Then act msec=1000)), SequencePatrol")
	u.Until("the new branch", running("Jab#2"))
	u.Press(ebiten.KeyArrowDown)
	u.Press(ebiten.KeyBackslash)
	u.Read("It is disabled")
	u.Until("the old branch", running("Stroll"))
}

func TestGhostsSubtreesAndAbortModes(t *testing.T) {
	y, u := play(t)
	u.Click("node:Patrol")
	u.Press(ebiten.KeyN)
	u.Enter("selector")
	u.Read("What to do")
	u.Click("node:Sleep#2")
	y.has(t, "Sleep msec=1000))")
	u.RightClick("node:Patrol")
	u.Enter("make a subtree")
	u.Press(ebiten.KeyEnter)
	y.has(t, "SubTree ID=Patrol")
	u.Until("the subtree", running("Stroll"))
	u.Click("node:Jab")
	u.Press(ebiten.KeyU)
	u.Enter("when")
	if _, offered := u.Controls()["param:aborts:lower"]; offered || u.At("param:aborts:self", 0, 0) == (ui.Point{}) {
		t.Error("aborting lower priority is offered under a WeightedRandom")
	}
}

func TestAWeightsSliderIsOneStep(t *testing.T) {
	y, u := play(t)
	u.Click("node:Strike")
	u.Drag(u.At("slider:weights:0", 0.7, 0.5), u.At("slider:weights:0", 0.4, 0.5), u.At("slider:weights:0", 0, 0.5))
	y.has(t, "weights=0;30")
	u.Read("0% / 100%")
	u.Press(ebiten.KeyControlLeft, ebiten.KeyZ)
	y.has(t, "weights=70;30")
	u.Press(ebiten.KeyControlLeft, ebiten.KeyY)
	y.has(t, "weights=0;30")
}

func TestAnEditOutlastsARewind(t *testing.T) {
	y, u := play(t)
	u.Wait(30)
	u.Click("node:Stroll")
	u.Press(ebiten.KeyDelete)
	u.Until("the edit", running("Sleep"))
	u.Press(ebiten.KeyHome)
	u.Press(ebiten.KeyPeriod)
	u.Read("The tree as it was then")
	if u.State().Running != "Stroll" {
		t.Fatalf("in the past: %+v", u.State())
	}
	u.Press(ebiten.KeyP)
	if s := u.State(); s.Running != "Sleep" || y.tick > 5 {
		t.Errorf("resumed: %+v", s)
	}
}

func TestFiddlingBreaksNothing(t *testing.T) {
	for seed := range uint64(3) {
		y, rng := mustYard(t), rand.New(rand.NewPCG(seed, 0))
		shop := inspector.NewWorkshop(y.registry, map[string]*ai.Definition{"Guard": y.definition}, y.swap)
		u := uitest.New(t, inspector.New(y, inspector.Options{Rewinder: y, Workshop: shop}), func() { y.step(ai.Vector{}) })
		u.Size = []ui.Point{u.Size, u.Size, {X: 600, Y: 420}}[seed%3]
		for range 400 {
			u.Fiddle(rng)
		}
		u.SetOpen(false)
		for more := true; more; {
			_, more = shop.Editor("Guard").History().Undo()
		}
		if got := written(y.definition.Trees[0].Children); got != written(guardTree().Trees[0].Children) {
			t.Errorf("seed %d: undone to %s", seed, got)
		}
	}
}
