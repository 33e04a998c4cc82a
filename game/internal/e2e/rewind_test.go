//go:build e2e

package e2e

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// pausedLate starts a game that is paused in the inspector, with a few seconds behind it.
func pausedLate(t *testing.T) *player {
	p := sandbox(t)
	p.press(ebiten.KeyI)
	p.wait(200)
	p.press(ebiten.KeyP)
	return p
}

func TestAPinWhileRewoundKeepsTheFutureUntilPlayResumes(t *testing.T) {
	p := pausedLate(t)
	end := p.Tick
	p.press(ebiten.KeyPageUp)
	p.click("pin:staggered", "key:staggered")
	p.expect("counts once you play on from here, which drops the 60 ticks after")
	p.shot("held")
	p.press(ebiten.KeyEnd)
	if p.Tick != end {
		t.Fatalf("the end is now at tick %d, not %d", p.Tick, end)
	}
	p.press(ebiten.KeyPageUp, ebiten.KeyPeriod)
	p.expect("the inspector set staggered to true")
	if p.Tick != end-59 || p.Inspector.Last != int64(p.Tick) {
		t.Errorf("a step on from %d went to %+v", end-60, p.Inspector)
	}
}

func TestAWeightSetInTheInspectorOutlastsAStepBack(t *testing.T) {
	p := pausedLate(t)
	p.search("strike")
	p.click("tab:Node", "param:weights:0")
	p.write("10")
	p.press(ebiten.KeyEnter, ebiten.KeyComma, ebiten.KeyP)
	p.expect("count from here")
	p.press(ebiten.KeyI)
	if odds := p.weight("Hyper-attack").odds; odds != 75 {
		t.Errorf("the odds are %d%%", odds)
	}
}

func TestAnEditWhileRewoundSaysWhatItDropped(t *testing.T) {
	p := pausedLate(t)
	p.press(ebiten.KeyPageUp)
	p.rename("strike", "swat")
	p.expect("dropped the 60 ticks after")
}
