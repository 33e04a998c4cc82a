package screen

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// slashUntil stands and slashes.
func (r *rig) slashUntil(what string, done func() bool) {
	r.t.Helper()
	r.until(what, func() bool {
		r.tick(Input{Devices: ui.Devices{Held: []ebiten.Key{ebiten.KeyJ}}})
		return done()
	})
}

func TestAScoreIsKeptHoweverTheFightIsLeft(t *testing.T) {
	for name, test := range map[string]struct {
		link, item string
		leave      func(*rig)
	}{
		"restarting at once after dying": {"#play", "Play", func(r *rig) {
			r.until("the end", func() bool { return r.world().Outcome == world.Lost })
			r.press(ebiten.KeyR)
		}},
		"the menu":           {"#endless", "Endless", func(r *rig) { r.press(ebiten.KeyEscape); r.click("Title screen") }},
		"closing the window": {"#endless", "Endless", func(*rig) {}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, test.link)
			r.slashUntil("a kill", func() bool { return r.world().Score > 0 })
			w := r.world()
			test.leave(r)
			r.reopen("").expect(fmt.Sprint(test.item, " best ", w.Score))
		})
	}
}

func TestARunIsContinuedFromItsWave(t *testing.T) {
	r := newRig(t, "#play")
	r.press(ebiten.KeyB)
	r.until("wave 3", func() bool { return r.world().WaveNumber == 3 })
	r = r.reopen("#play")
	r.press(ebiten.KeyB)
	r.until("wave 2", func() bool { return r.world().WaveNumber == 2 })
	r = r.reopen("")
	r.expect("Continue from wave 3", "ten waves to the boss")
	r.press(ebiten.KeyEnter)
	r.expect("Wave 3 of 10")
}

func TestASettingInOneWindowKeepsTheOthersScores(t *testing.T) {
	first := newRig(t, "#endless")
	second := first.another("")
	first.slashUntil("a kill", func() bool { return first.world().Score > 0 })
	best := fmt.Sprint("Endless best ", first.world().Score)
	must(0, first.Close())
	second.click("Settings", "Screen shake")
	third := second.reopen("")
	third.expect(best)
	third.click("Settings")
	third.expect("Screen shake off")
}
