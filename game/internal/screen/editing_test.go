package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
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
	for _, key := range r.world().Bodies[0].Mind.View().Outline().Keys {
		r.scrollTo("declared:" + key.Name)
		r.use("declared:" + key.Name)
		r.enter("my_" + key.Name)
		r.expectNo("Not applied")
	}
	r.press(ebiten.KeyP)
	r.until("a blow", func() bool { return r.world().Player.Health < r.world().Player.Species.Health })
	for _, key := range r.world().Bodies[0].Mind.View().Outline().Keys {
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
		r.until("an enemy", func() bool { return len(r.world().Bodies) > 0 })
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

func TestAnEnumAndAListAreSavedAndOpenAgain(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyN, ebiten.KeyI, ebiten.KeyP)
	r.use("node:Grunt")
	for _, answers := range [][]string{{"posts", "vector[]"}, {"mood", "A new enum", "Mood", "Calm Cross"}} {
		r.scrollTo("edit:Declare a key")
		r.use("edit:Declare a key")
		for _, answer := range answers {
			r.enter(answer)
		}
	}
	r.scrollTo("declared:mood:default")
	r.use("declared:posts:default")
	r.enter("(100, 100), (300, 200)")
	r.use("declared:mood:default", "menu:Cross")
	r.use("node:Swarm", "clause:add", "menu:mood")
	r.pressCtrl(ebiten.KeyS)
	r.expect("Saved")
	saved := string(must(r.config.Read("trees/grunt.xml")))
	for _, want := range []string{`thicket_format="2"`, `values="Calm;Cross"`, `default="100;100|300;200"`, `!hemmed_in &amp;&amp; mood == Calm`} {
		if !strings.Contains(saved, want) {
			t.Fatalf("%s is not in\n%s", want, saved)
		}
	}

	r = r.reopen("#sandbox")
	r.press(ebiten.KeyN, ebiten.KeyI, ebiten.KeyP)
	mind := r.world().Bodies[0].Mind.View()
	if key, found := mind.Outline().FindKey("mood"); !found || mind.Value(key).String() != "Cross" {
		t.Fatalf("it has the keys %v", mind.Outline().Keys)
	}
	r.scrollTo("key:mood")
	r.use("key:mood", "menu:Calm")
	r.press(ebiten.KeyP)
	r.wait(2)
	if key, _ := mind.Outline().FindKey("mood"); mind.Value(key).String() != "Calm" {
		t.Errorf("it is %s", mind.Value(key))
	}
}

func TestEveryKeyOfEveryShippedEnemyCanBeRenamed(t *testing.T) {
	trees := newRig(t, "#sandbox").trees
	for _, kind := range trees.Kinds() {
		editor := trees.Editor(kind)
		for _, tree := range editor.Definition().Trees {
			for _, key := range tree.Keys {
				before := len(trees.Check(kind))
				renamed := key
				renamed.Name = "my_" + key.Name
				err := editor.ChangeKey(tree, key.Name, renamed)
				if found := trees.Check(kind); err != nil || len(found) != before {
					t.Errorf("%s, %s: %v %v", kind, key.Name, err, found)
				}
				editor.History().Undo()
			}
		}
	}
}

func TestAnIncludedTreeKeepsTheEnumOfItsKey(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyP, ebiten.KeyI)
	boss := r.trees.Editor("boss")
	trees := boss.Definition().Trees
	archer := trees[slices.IndexFunc(trees, func(tree *ai.Tree) bool { return tree.ID == "Archer" })]
	must(0, boss.DeclareEnum(ai.EnumDecl{Name: "Mood", Values: []string{"Calm", "Cross"}}))
	must(0, boss.DeclareKey(archer, ai.KeyDecl{Name: "mood", TypeName: "Mood", Default: "Calm"}))
	r.wait(2)
	must(0, r.trees.Editor("boss").ChangeEnum("Mood", ai.EnumDecl{Name: "Mood", Values: []string{"Easy", "Cross"}}))
	r.wait(2)
	r.pressCtrl(ebiten.KeyS)
	r.expect("Saved")
	r = r.reopen("#sandbox")
	for _, kind := range []string{"archer", "boss"} {
		enums := r.trees.Editor(kind).Definition().Enums
		if err := r.trees.Check(kind).Err(); err != nil || len(enums) == 0 || enums[0].Values[0] != "Easy" {
			t.Errorf("%s has %v, and the fault %v", kind, enums, err)
		}
	}
}
