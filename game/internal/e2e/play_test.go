//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen"
)

func shippedTree(name string) string {
	return string(must(os.ReadFile(filepath.Join(moduleRoot, "assets", "trees", name))))
}

func writeFile(dir, name, text string) string {
	check(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	return filepath.Join(dir, name)
}

func (s sight) doing(behaviour string) bool {
	return slices.ContainsFunc(s.Enemies, func(e screen.Figure) bool { return e.Behaviour == behaviour })
}

func (p *player) firstEnemy() ui.Point { return p.Enemies[0].At }

func TestFourBehavioursShowAndTheWeightKeysChangeTheOdds(t *testing.T) {
	p := start(t, "-seed", "1")
	p.click("Sandbox")
	p.press(ebiten.KeyG, ebiten.KeyN, ebiten.KeyN, ebiten.KeyN, ebiten.KeyN, ebiten.KeyN)
	for _, label := range []string{"Idle >  ", "Fight >  Chase", "Fight > Strike >  Attack", "Fight > Strike >  Hyper-attack"} {
		p.await(label, 60)
	}
	p.shot("weights")
	for range 12 {
		p.press(ebiten.KeyEqual)
	}
	p.wait(6000)
	if w := p.weight("Hyper-attack"); w.odds != 90 || w.draws < 100 || w.drawn < 82 || w.drawn > 97 {
		t.Errorf("after twelve steps up: %+v", w)
	}
	p.hold(150, ebiten.KeyMinus)
	p.wait(200) // for the blows that were already drawn
	for range 300 {
		p.wait(10)
		if p.doing("hyper-attack") {
			t.Fatal("a hyper-attack at weight 0")
		}
	}
	if w := p.weight("Hyper-attack"); w.odds != 0 || w.drawn != 0 || w.draws < 50 {
		t.Errorf("after holding the key down: %+v", w)
	}
	p.press(ebiten.KeyR)
	if len(p.Enemies) != 0 || p.weight("Hyper-attack").odds != 0 {
		t.Errorf("after a restart: %d enemies, and %+v", len(p.Enemies), p.weight("Hyper-attack"))
	}
	p.press(ebiten.KeyDigit0, ebiten.KeyDigit3, ebiten.KeyEqual)
	if p.weight("Hyper-attack").odds != 30 || p.weight("Rest").odds != 35 {
		t.Errorf("after a reset, and a step on another weight: %s", p.sight)
	}
}

func TestTimeCanBeStoppedSteppedAndSlowed(t *testing.T) {
	p := start(t, "-link", "#play")
	p.press(ebiten.KeyP)
	for _, test := range []struct {
		key   ebiten.Key
		ticks int
	}{{ebiten.KeyQ, 0}, {ebiten.KeyPeriod, 1}, {ebiten.KeyComma, -1}, {ebiten.KeyO, 0}, {ebiten.KeyP, 10}} {
		before := p.Tick
		p.press(test.key)
		p.wait(39)
		if p.Tick-before != test.ticks {
			t.Errorf("after %v, the world moved %d ticks, want %d", test.key, p.Tick-before, test.ticks)
		}
	}
}

func TestFromTheTitleToALossAndBack(t *testing.T) {
	p := start(t, "-seed", "1")
	p.await("> ", 20) // the bot's enemies, behind the menu
	p.shot("title")
	p.press(ebiten.KeyEnter)
	p.expect("Wave 1 of 10", "WASD")
	p.until("an enemy in reach", 60, func() bool { return p.doing("attack") || p.doing("hyper-attack") })
	health := p.Enemies[0].Health
	p.clickAt(p.firstEnemy(), ebiten.MouseButtonLeft)
	if p.Enemies[0].Health >= health {
		t.Error("a click did not slash")
	}
	p.guest.PressKey(ebiten.KeyJ)
	p.until("a kill", 60, func() bool { return len(p.Enemies) == 0 })
	p.guest.ReleaseKey(ebiten.KeyJ)
	p.await("The thicket has you", 240)
	p.expect("New best score")
	p.shot("lost")
	p.press(ebiten.KeyR)
	if p.Player.Health != 100 || p.Tick > 5 {
		t.Errorf("after R, health is %v at tick %d", p.Player.Health, p.Tick)
	}
	p.press(ebiten.KeyEscape)
	p.shot("menu")
	p.click("Sound", "Controls and help")
	p.expect("How to play")
	p.shot("help")
	p.quit()

	p = startIn(t, p.config)
	p.expect("Play best ")
	p.click("Settings")
	p.expect("Sound off")
}

func TestARunCanBeWonAndLeadsOnToEndless(t *testing.T) {
	trees := t.TempDir()
	writeFile(trees, "bot.xml", strings.Replace(shippedTree("bot.xml"), `health="100"`, `health="9000" power="100"`, 1))
	p := start(t, "-seed", "1", "-trees", trees)
	p.press(ebiten.KeyEnter, ebiten.KeyB)
	for waited := 0; !p.shows("The thicket is yours"); waited++ {
		p.wait(600)
		if waited > 100 {
			t.Fatal(p.sight)
		}
	}
	p.expect("Not kept, since the bot played")
	p.shot("won")
	p.click("Endless mode")
	p.expect("Endless wave 1")
}

func TestADamagedProfileIsSetAside(t *testing.T) {
	config := t.TempDir()
	writeFile(config, "profile.json", `{"version":1,"best_`)
	startIn(t, config).expect("damaged, and has been set aside")
}

func (p *player) pad(ticks int, move ui.Point, buttons ...ebiten.StandardGamepadButton) {
	for _, held := range []bool{true, false} {
		state := vmhost.GamepadState{
			Name: "Test", StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
			StandardAxes: map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisLeftStickHorizontal: 0},
		}
		if held {
			state.StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal], state.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = move.X, move.Y
			for _, b := range buttons {
				state.StandardButtons[b] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
			}
		}
		p.guest.UpdateGamepads([]vmhost.GamepadState{state})
		p.wait(ticks)
		ticks = 2
	}
}

func TestAGamepadPlays(t *testing.T) {
	const a, x = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightLeft
	p, still := start(t, "-seed", "1"), ui.Point{}
	p.pad(1, still, a)
	p.expect("Wave 1", "L stick")
	from := p.Player.At
	p.pad(20, ui.Pt(1, 0))
	walked := p.Player.At.Sub(from)
	p.pad(20, ui.Pt(-1, 0), a)
	if dashed := p.Player.At.Sub(from.Add(walked)); walked.X < 40 || dashed.X > -2*walked.X {
		t.Errorf("it walked %v, and dashed %v", walked, dashed)
	}
	p.pad(1, still, ebiten.StandardGamepadButtonLeftRight)
	if p.weight("Hyper-attack").odds != 35 {
		t.Errorf("the D-pad left the weight at %+v", p.weight("Hyper-attack"))
	}
	p.until("a blow", 60, func() bool { return p.doing("attack") || p.doing("hyper-attack") })
	health := p.Enemies[0].Health
	p.pad(2, still, x)
	if p.Enemies[0].Health >= health {
		t.Error("X did not slash")
	}
	p.shot("gamepad")
	p.pad(1, still, ebiten.StandardGamepadButtonCenterRight)
	p.pad(1, ui.Pt(0, -1))
	p.pad(1, still, a)
	p.expect("ten waves")
}

func (p *player) tap(name string) {
	p.Helper()
	at := p.place(p.T, name)
	p.guest.PressTouch(9, at.X, at.Y)
	p.wait(2)
	p.guest.ReleaseTouch(9)
	p.wait(2)
}

func TestTouchPlaysOnAPhone(t *testing.T) {
	p := start(t, "-seed", "1")
	p.resize(390, 800)
	p.shot("phone-title")
	p.tap("Play")
	stick := p.place(t, "Drag")
	from := p.Player.InArena
	p.guest.PressTouch(1, stick.X, stick.Y)
	p.wait(1)
	p.guest.MoveTouch(1, stick.X, stick.Y-50)
	p.tap("Dash") // with a second finger
	p.wait(10)
	p.guest.ReleaseTouch(1)
	if moved := from.Y - p.Player.InArena.Y; moved < 86 {
		t.Errorf("the player moved up by %v", moved)
	}
	p.until("a blow", 120, func() bool { return p.doing("attack") || p.doing("hyper-attack") })
	health := p.Enemies[0].Health
	p.tap("Slash")
	if p.Enemies[0].Health >= health {
		t.Error("the button did not slash")
	}
	p.shot("phone-fight")
	p.tap("Weights")
	p.expect("30%")
	p.resize(800, 390)
	p.shot("phone-wide")
}

func TestACrowdShowsItsHistogramAndZoomsOut(t *testing.T) {
	p := start(t, "-enemies", "3000", "-seed", "1")
	p.wait(400)
	p.expect("3,000 minds", "services", "trees", "movement", "drawing", "of attackers", "> ")
	p.shot("crowd")
	p.hold(100, ebiten.KeyEqual)
	p.wait(400)
	p.expect("100% of attackers")
	p.hold(120, ebiten.KeyC)
	if len(p.Enemies) != 3000 {
		t.Errorf("zoomed out, %d are in view", len(p.Enemies))
	}
	p.shot("crowd-far")
}
