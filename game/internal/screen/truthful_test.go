package screen

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

// This file tests that what a fight's screen says is so.

// spawnNear puts an enemy beside the player, and selects it.
func (r *rig) spawnNear(kind string) *world.Body {
	must(0, r.stage().Do(world.Spawn(kind, r.world().Player.At.Add(world.Vec{X: 120}))))
	spawned := &r.world().Bodies[len(r.world().Bodies)-1]
	r.stage().Pin(spawned)
	return spawned
}

func newSafeSandbox(t *testing.T) *rig {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyG)
	return r
}

func TestMobsAndAlarmsAreOutOfSightUntilTheyMatter(t *testing.T) {
	ofMobs := []string{"hemmed_in", "riled", "in_mob", "Swarm", "Mingle"}
	r := newRig(t, "#play")
	r.press(ebiten.KeyB)
	r.until("the second wave", func() bool {
		for _, word := range append(ofMobs, "alarm") {
			r.expectNo(word)
		}
		r.wait(9)
		return r.world().WaveNumber == 2
	})
	r.expect("Idle", "Chase", "Attack", "Hyper-attack", "distance < 28", "2 more branches")

	r = newRig(t, "#crowd=50")
	r.wait(60)
	r.expect(ofMobs...)
	r.expectNo("alarm")

	r = newSafeSandbox(t)
	r.spawnNear("sentry")
	r.spawnNear("grunt")
	r.wait(2)
	r.expect("Answer alarm")
	r.expectNo("Swarm")
}

func TestAnEnemyThatIsOpenIsNeverMarkedAsADanger(t *testing.T) {
	for _, kind := range []string{"grunt", "charger", "boss", "toad"} {
		r := newSafeSandbox(t)
		enemy := r.spawnNear(kind)
		r.until(kind+"'s opening", func() bool { return enemy.Open() })
		if look := render.LookOf(enemy); look.Color != ui.Accent || !r.shows(look.State) || look.State == "" {
			t.Errorf("%s looks like %+v: %s", kind, look, r)
		}
	}
	r := newSafeSandbox(t)
	r.world().Player.At.X = 3 * world.Tile
	charger := r.spawnNear("charger")
	r.until("the daze", func() bool { return charger.Pose == world.Dazed })
	r.expect("dazed")
	r.expectNo("hyper-attack")
}

func TestTheOddsUnderANoRepeatAreThoseThatAreDrawn(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.drop("crab.xml", strings.Replace(crab, `<Wander name="Scuttle"/>`,
		`<NoRepeat weights="89;8;3"><Wait name="A" ticks="1"/><Wait name="B" ticks="1"/><Wait name="C" ticks="1"/></NoRepeat>`, 1))
	r.press(ebiten.KeyG)
	for range 4000 {
		r.stage().Step(world.Controls{})
	}
	r.wait(1)
	r.expect("NoRepeat, never twice running")
	rows := regexp.MustCompile(`(\d+)% of \d+ \d+→(\d+)%`).FindAllStringSubmatch(r.String(), -1)
	for _, row := range rows {
		if drawn, said := must(strconv.Atoi(row[1])), must(strconv.Atoi(row[2])); math.Abs(float64(drawn-said)) > 3 {
			t.Errorf("it says %s", row[0])
		}
	}
	if len(rows) != 3 {
		t.Errorf("it shows %s", r)
	}
}

func TestEveryWeightHasANameFromTheTreeBesideIt(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.size = ui.Pt(1280, 800)
	r.press(ebiten.KeyP)
	for _, kind := range r.trees.Rules().Kinds {
		r.spawnNear(kind.ID)
		r.wait(2)
		at := slices.IndexFunc(r.texts, func(text Text) bool { return text.Text == "Keys" })
		var tree []string
		for _, text := range r.texts {
			if text.Area.Y < r.texts[at].Area.Y && text.Area.X > r.stage().Camera.View.Right() {
				tree = append(tree, strings.Split(text.Text, " > ")...)
			}
		}
		nodes := kind.Program.Outline().Nodes
		for _, weighted := range kind.WeightedNodes {
			for _, node := range append([]int{weighted.Node}, nodes[weighted.Node].Children...) {
				if name := nodes[node].Name; name != "" && !slices.Contains(tree, name) || node != weighted.Node && !r.has(name) {
					t.Errorf("%s has no %q among %q", kind.ID, name, tree)
				}
			}
		}
	}
}

func TestClearEndsAnAlarm(t *testing.T) {
	r := newSafeSandbox(t)
	sentry := r.spawnNear("sentry")
	sentry.Facing = world.Vec{X: -1}
	r.until("the alarm", func() bool { return lesson.IsSet(sentry.Mind.View(), "alarm") })
	r.tap("Clear")
	if lesson.IsSet(r.spawnNear("grunt").Mind.View(), "alarm") {
		t.Error("it is still set")
	}
}

func TestARestartKeepsTheSandboxsSwitches(t *testing.T) {
	r := newSafeSandbox(t)
	r.press(ebiten.KeyB, ebiten.KeyV, ebiten.KeyF, ebiten.KeyR, ebiten.KeyN)
	if w := r.world(); w.Tick > 10 || !w.Invulnerable || !w.Autopilot || !r.stage().Follows || w.Bodies[0].Species != w.Species[1] {
		t.Errorf("it shows %s", r)
	}
}

func TestADeathInTheSandboxCountsNoWaves(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.spawnNear("grunt")
	r.world().Player.Health = 1
	r.until("the result", func() bool { return r.shows("The thicket has you") })
	r.expectNo("wave")
}

func TestAnEnemySpawnedWhilePausedHasALabel(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyP, ebiten.KeyN)
	view := r.stage().Camera.View
	if !slices.ContainsFunc(r.texts, func(text Text) bool { return text.Text == "not started" && view.Overlaps(text.Area) }) {
		t.Errorf("it shows %s", r)
	}
}

func TestHelpGoesBackToWhereItWasOpened(t *testing.T) {
	for _, closing := range []ebiten.Key{ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyH} {
		r := newRig(t, "#play")
		r.press(ebiten.KeyEscape, ebiten.KeyH, closing)
		r.expect("Resume")
		r.press(ebiten.KeyEscape, ebiten.KeyH, closing)
		r.expectNo("Resume")
	}
}
