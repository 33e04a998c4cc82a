package screen

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// scrollTo turns the wheel over the inspector's panel until a control is in view.
func (r *rig) scrollTo(control string) {
	r.t.Helper()
	r.until(control, func() bool {
		controls := r.inspector().Controls()
		if controls[control].H >= 20 {
			return true
		}
		r.tick(Input{Devices: ui.Devices{Cursor: controls["tab:Node"].Center().Add(ui.Pt(0, 80)), Wheel: ui.Pt(0, -1)}})
		return false
	})
}

func TestEachOfTheGruntsKeysCanBeRenamed(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyN, ebiten.KeyI, ebiten.KeyP)
	r.use("node:Grunt")
	for _, key := range r.world().Enemies[0].Mind.View().Outline().Keys {
		r.scrollTo("declared:" + key.Name)
		r.use("declared:" + key.Name)
		r.enter("my_" + key.Name)
		r.expectNo("Not applied")
	}
	r.press(ebiten.KeyP)
	r.until("a blow", func() bool { return r.world().Player.Health < r.world().Player.Species.Health })
	for _, key := range r.world().Enemies[0].Mind.View().Outline().Keys {
		if !strings.HasPrefix(key.Name, "my_") {
			t.Errorf("it still has %s", key.Name)
		}
	}
}

// fightingUntilABreakpoint plays with some input until the grunt's first Hit stops the game.
func fightingUntilABreakpoint(t *testing.T, playing func(tick int) ui.Devices) (r *rig, play func()) {
	r = newRig(t, "#sandbox")
	r.press(ebiten.KeyN)
	r.inspector().History().SetBreakpoints([]trace.Breakpoint{{Kind: "grunt", On: trace.OnChange, Target: "sees_player"}})
	tick := 0
	play = func() {
		tick++
		r.tick(Input{Devices: playing(tick)})
	}
	for !r.inspector().IsOpen() {
		if tick > 60*world.TicksPerSecond {
			t.Fatalf("the breakpoint never came: %s", r)
		}
		play()
	}
	return r, play
}

func TestABreakpointDoesNotTurnPlayIntoCommands(t *testing.T) {
	keys := []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyA, ebiten.KeyD, ebiten.KeySpace, ebiten.KeyJ, ebiten.KeyShiftLeft}
	for name, playing := range map[string]func(tick int) ui.Devices{
		"a held arrow": func(int) ui.Devices { return ui.Devices{Held: keys[:1]} },
		"tapped keys":  func(tick int) ui.Devices { return ui.Devices{Held: keys[tick/9%len(keys):][:1]} },
		"clicks": func(tick int) ui.Devices {
			return ui.Devices{Cursor: ui.Pt(float64(200+tick*7%700), float64(100+tick*13%400)), Left: tick%12 < 4, Right: tick%50 == 0}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, play := fightingUntilABreakpoint(t, playing)
			play()
			stopped := r.inspector().State()
			for range 2 * world.TicksPerSecond {
				play()
			}
			if now := r.inspector().State(); now != stopped || r.inspector().HasKeyboard() {
				t.Fatalf("it stopped as %+v, and is now %+v", stopped, now)
			}
			r.wait(world.TicksPerSecond)
			r.use("node:Grunt")
			if r.inspector().State().Selected != "Grunt" {
				t.Errorf("after a rest, a click gave %+v", r.inspector().State())
			}
		})
	}
}

func TestThePlayersHealthAndDeathShowInTheInspector(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 390, Y: 664}} {
		r := newRig(t, "#play")
		r.size = size
		r.until("an enemy", func() bool { return len(r.world().Enemies) > 0 })
		r.press(ebiten.KeyI)
		r.until("a wound", func() bool { return r.world().Player.Health < 70 })
		r.wait(1)
		r.expect(fmt.Sprintf("Your health: %.0f", r.world().Player.Health))
		r.until("the end", func() bool { return r.world().Outcome == world.Lost })
		r.wait(2)
		r.expect("You fell at tick")
	}
}

func TestAddIsOnAPhonesToolbar(t *testing.T) {
	for _, width := range []float64{360, 390} {
		r := newRig(t, "#sandbox")
		r.size = ui.Pt(width, 664)
		r.press(ebiten.KeyN, ebiten.KeyI)
		r.use("Add")
		r.use("menu:Selector", "Undo", "Panels")
		r.expect("Undone: add Selector")
	}
}
