package screen

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// use clicks each of the inspector's controls in turn.
func (r *rig) use(t *testing.T, controls ...string) {
	t.Helper()
	for _, name := range controls {
		r.wait(20)
		area, ok := r.desk.Controls()[name]
		if !ok {
			t.Fatalf("there is no %s among %v", name, r.texts)
		}
		r.tick(Input{Devices: ui.Devices{Cursor: area.Center(), Left: true}})
		r.tick(Input{Devices: ui.Devices{Cursor: area.Center()}})
	}
	r.wait(2)
}

func (r *rig) enter(text string) {
	r.tick(Input{Devices: ui.Devices{Typed: []rune(text)}})
	r.press(ebiten.KeyEnter)
}

func (r *rig) expect(t *testing.T, starts ...string) {
	t.Helper()
	for _, start := range starts {
		if !r.shows(start) {
			t.Fatalf("%q is not among %v", start, r.texts)
		}
	}
}

func TestASpawnedEnemyIsWatchedFromItsFirstThought(t *testing.T) {
	for _, keys := range [][]ebiten.Key{{ebiten.KeyN}, {ebiten.KeyP, ebiten.KeyN, ebiten.KeyP}} {
		r := newRig(t, "#sandbox")
		r.wait(1)
		r.expect(t, "Pick an enemy")
		r.press(append(keys, ebiten.KeyI)...)
		r.expect(t, "Grunt #1", r.desk.State().Running+" started at tick")
	}
}

func TestTheGruntsWholeTreeCanBeRead(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyN, ebiten.KeyI)
	r.wait(30)
	r.expect(t, "Hurt", "sees_player || riled", "distance < 28 || hemmed_in", "Prowl")
	for _, text := range r.texts {
		if strings.HasSuffix(text.Text, "…") && !strings.HasSuffix(text.Text, " …") {
			t.Errorf("%q is cut in the middle of a word", text.Text)
		}
	}
}

func TestAnEnemyThatDiedUnseenStillShowsItsTree(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyV, ebiten.KeyN, ebiten.KeyU, ebiten.KeyP, ebiten.KeyI)
	r.expect(t, "Archer #1 is not alive", "Retreat", "Click the coloured part")
}

func TestTheInspectorLeavesTheBotOnceThereIsAnEnemyAgain(t *testing.T) {
	r := newRig(t, "#play")
	r.press(ebiten.KeyB)
	for len(r.world().Enemies) == 0 {
		r.wait(1)
	}
	r.press(ebiten.KeyI)
	var kinds []string
	for range 20 * world.TicksPerSecond {
		r.wait(1)
		kinds = append(kinds, r.desk.State().Kind)
	}
	kinds = slices.Compact(kinds)
	if len(kinds) < 3 || !slices.Equal(kinds[:3], []string{"grunt", "bot", "grunt"}) {
		t.Errorf("it showed %q", kinds)
	}
}

func TestANewEnemysLookAndStatsAreEditedAndUndone(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyP, ebiten.KeyI)
	r.use(t, "action:More", "menu:New enemy")
	r.enter("grunt")
	r.expect(t, "there is already an enemy called grunt")
	r.press(slices.Repeat([]ebiten.Key{ebiten.KeyBackspace}, 5)...)
	r.enter("mad wasp")
	r.use(t, "node:MadWasp", "param:sprite", "menu:hunter", "param:health")
	r.enter("25")
	r.wait(1)
	if s := r.world().SpeciesOf("mad-wasp"); s.Sprite != "hunter" || s.Health != 25 || r.shows("Reloaded") {
		t.Errorf("it is %+v, and the screen says %v", s.Stats, r.texts)
	}
	r.use(t, "Undo", "Undo")
	if s := r.world().SpeciesOf("mad-wasp"); s.Sprite != "grunt" || s.Health == 25 {
		t.Errorf("undone, it is %+v", s.Stats)
	}
	r.use(t, "Add")
	if r.desk.Controls()["menu:Selector"].Empty() {
		t.Error("the add menu does not start with the composites")
	}
}

func TestAnUnknownSpriteIsWarnedOf(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.tick(Input{Dropped: []DroppedFile{{Name: "crab.xml", Data: []byte(`<root><Enemy sprite="crab"/><BehaviorTree><Wander/></BehaviorTree></root>`)}}})
	if found := r.studio.Check("crab"); found.Err() != nil || !strings.Contains(found.Error(), `no sprite "crab"`) {
		t.Errorf("found %v", found)
	}
}

func TestHelpOnATouchScreenNamesNoKeys(t *testing.T) {
	r := newRig(t, "#play")
	r.tick(Input{Devices: ui.Devices{Touches: []ui.Touch{{At: ui.Pt(400, 400)}}}})
	r.wait(2)
	r.desk.fight.dialog = (&help{}).do
	r.wait(1)
	if r.shows("WASD") || !r.shows("Drag in the arena") {
		t.Errorf("it says %v", r.texts)
	}
}

func TestAParentIsFoundByItsBranchsName(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyN, ebiten.KeyP, ebiten.KeyI)
	r.use(t, "node:Prowl", "Commands")
	r.enter("move to")
	r.enter("answer alarm")
	r.wait(30)
	if places := r.desk.Controls(); places["node:Prowl"].X > places["node:Swarm"].X || places["node:Prowl"].X < places["node:Answer alarm"].X {
		t.Errorf("it is at %v", places["node:Prowl"])
	}
}
