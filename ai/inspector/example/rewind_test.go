package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// strike is the index of the guard's WeightedRandom.
const strike = 5

func (y *yard) odds(guard int) string { return y.guards[guard].mind.View().Describe(strike) }

func (y *yard) dropFuture() { y.past = y.past[:y.tick-y.past[0].tick+1] }

// debug pauses at tick 100 with no editor, in a game that drops its future at
// any command, as one that keeps a log of commands must.
func debug(t *testing.T) (*yard, *uitest.User) {
	y := mustYard(t)
	command := func(c trace.Change) error {
		y.dropFuture()
		for n, g := range y.guards {
			if c.Action == trace.Tune || c.Agent == ai.Entity(n+1) {
				if err := c.Apply(g.mind.View()); err != nil {
					return err
				}
			}
		}
		return nil
	}
	u := uitest.New(t, inspector.New(y, inspector.Options{Rewinder: y, Command: command}), func() { y.step(ai.Vector{}) })
	u.Wait(99)
	u.SetPaused(true)
	return y, u
}

func tune(u *uitest.User) {
	u.Click("node:Strike")
	u.Click("param:weights:0")
	u.Enter("10")
}

func expectAt(u *uitest.User, tick, last int64) {
	u.Helper()
	if s := u.State(); s.Tick != tick || s.Last != last {
		u.Fatalf("it is at tick %d of %d, not %d of %d", s.Tick, s.Last, tick, last)
	}
}

func TestAWeightOutlastsAStepBack(t *testing.T) {
	for _, stepsOn := range []int{0, 3} {
		y, u := debug(t)
		tune(u)
		for range stepsOn {
			u.Press(ebiten.KeyPeriod)
		}
		u.SeekTo(100)
		u.Press(ebiten.KeyComma)
		u.Read("Your change to the weights of Strike counts once you play on")
		u.Press(ebiten.KeyP)
		u.Read("Your change to the weights of Strike counts from here")
		if y.odds(0) != "25% / 75%" || y.odds(2) != "25% / 75%" {
			t.Errorf("after %d steps on and one back, the odds are %s and %s", stepsOn, y.odds(0), y.odds(2))
		}
	}
}

func TestAChangeIsStillThereAfterAStepBackAndOn(t *testing.T) {
	y, u := debug(t)
	u.Click("pin:sees")
	u.Click("key:sees")
	u.Press(ebiten.KeyComma)
	u.Press(ebiten.KeyComma)
	u.Press(ebiten.KeyPeriod)
	expectAt(u, 99, 100)
	u.Press(ebiten.KeyPeriod)
	u.Read("from the next tick")
	u.Press(ebiten.KeyP)
	u.Wait(30)
	if u.State().Running != "Chase" || !y.guards[0].mind.View().Pinned(1) {
		t.Errorf("%+v", u.State())
	}
}

func TestAPinInThePastKeepsTheFutureUntilPlayResumes(t *testing.T) {
	y, u := debug(t)
	u.SeekTo(40)
	u.Click("pin:sees")
	u.Read("Your pin on sees counts once you play on from here, which drops the 60 ticks after")
	u.Press(ebiten.KeyEnd)
	expectAt(u, 100, 100)
	u.SeekTo(40)
	u.Press(ebiten.KeyPeriod)
	expectAt(u, 41, 41)
	if !y.guards[0].mind.View().Pinned(1) {
		t.Error("the pin was lost")
	}
}

func TestAPhoneTellsOfAChangeInThePastToo(t *testing.T) {
	_, u := debug(t)
	u.Size = ui.Pt(390, 700)
	u.SeekTo(40)
	u.Click("Panels")
	u.Click("pin:distance")
	u.Read("Your pin on distance counts once you play on")
	u.Click("note:held")
	if u.Sees("Your pin") {
		t.Error("it could not be left out")
	}
}

func TestAChangeInThePastCanBeLeftOut(t *testing.T) {
	y, u := debug(t)
	u.SeekTo(40)
	u.Click("pin:sees")
	tune(u)
	u.Read("(and 1 more)")
	u.Click("note:held")
	u.Press(ebiten.KeyPeriod)
	expectAt(u, 41, 100)
	u.Press(ebiten.KeyP)
	if y.guards[0].mind.View().Pinned(1) || y.odds(0) != "70% / 30%" {
		t.Errorf("it was made all the same: the odds are %s", y.odds(0))
	}
}

func TestAChangeThatCannotBeMadeWherePlayResumesIsToldOf(t *testing.T) {
	y, u := debug(t)
	other, err := y.registry.Compile(guardTree())
	if err == nil {
		err = y.swap("Guard", other)
	}
	if err != nil {
		t.Fatal(err)
	}
	u.Press(ebiten.KeyPeriod)
	tune(u)
	u.SeekTo(40)
	u.Press(ebiten.KeyP)
	u.Read("change to the weights of Strike was left out: Guard runs another tree at this tick")
}

func TestAFutureThatTheGameDropsIsToldOf(t *testing.T) {
	y, u := debug(t)
	u.SeekTo(40)
	u.Wait(1)
	y.dropFuture()
	u.Wait(1)
	u.Read("the 60 ticks after tick 40")

	_, u = debug(t)
	u.SeekTo(40)
	u.Press(ebiten.KeyPeriod)
	u.Press(ebiten.KeyP)
	u.Press(ebiten.KeyP)
	if notice := u.State().Notice; notice != "" {
		t.Errorf("resuming, which is meant to drop it, said %q", notice)
	}
}
