package screen

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

func TestASpawnedEnemyIsWatchedFromItsFirstThought(t *testing.T) {
	for _, keys := range [][]ebiten.Key{{ebiten.KeyN}, {ebiten.KeyP, ebiten.KeyN, ebiten.KeyP}} {
		r := newRig(t, "#sandbox")
		r.wait(1)
		r.expect("Pick an enemy")
		r.press(append(keys, ebiten.KeyI)...)
		r.expect("Grunt #1", r.inspector().State().Running+" started at tick")
	}
}

func TestTheGruntsWholeTreeCanBeRead(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyN, ebiten.KeyI)
	r.wait(30)
	r.expect("Hurt", "sees_player || riled", "distance < 28 || hemmed_in", "Prowl")
	for _, text := range r.texts {
		if strings.HasSuffix(text.Text, "…") && !strings.HasSuffix(text.Text, " …") {
			t.Errorf("%q is cut in the middle of a word", text.Text)
		}
	}
}

func TestAnEnemyThatDiedUnseenStillShowsItsTree(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyV, ebiten.KeyN, ebiten.KeyU, ebiten.KeyP, ebiten.KeyI)
	r.expect("Archer #1 is not alive", "Retreat", "Click the coloured part")
}

func TestTheInspectorLeavesTheBotOnceThereIsAnEnemyAgain(t *testing.T) {
	r := newRig(t, "#play")
	r.press(ebiten.KeyB)
	r.until("an enemy", func() bool { return len(r.world().Bodies) > 0 })
	r.press(ebiten.KeyI)
	var kinds []string
	for range 20 * world.TicksPerSecond {
		r.wait(1)
		kinds = append(kinds, r.inspector().State().Kind)
	}
	kinds = slices.Compact(kinds)
	if len(kinds) < 3 || !slices.Equal(kinds[:3], []string{"grunt", "bot", "grunt"}) {
		t.Errorf("it showed %q", kinds)
	}
}

func TestANewEnemysLookAndStatsAreEditedAndUndone(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyP, ebiten.KeyI)
	r.use("action:More", "menu:New enemy")
	r.enter("grunt")
	r.expect("there is already an enemy called grunt")
	r.press(slices.Repeat([]ebiten.Key{ebiten.KeyBackspace}, 5)...)
	r.enter("mad wasp")
	r.use("node:MadWasp", "param:sprite", "menu:hunter", "param:health")
	r.enter("25")
	r.wait(1)
	if s := r.world().SpeciesOf("mad-wasp"); s.Sprite != "hunter" || s.Health != 25 || r.shows("Reloaded") {
		t.Errorf("it is %+v, and the screen says %v", s.Stats, r.texts)
	}
	r.use("Undo", "Undo")
	if s := r.world().SpeciesOf("mad-wasp"); s.Sprite != "grunt" || s.Health == 25 {
		t.Errorf("undone, it is %+v", s.Stats)
	}
	r.use("Add")
	if r.inspector().Controls()["menu:Selector"].Empty() {
		t.Error("the add menu does not start with the composites")
	}
}

func TestAnUnknownSpriteIsWarnedOf(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.drop("crab.xml", `<root><Enemy sprite="crab"/><BehaviorTree><Wander/></BehaviorTree></root>`)
	if found := r.trees.Check("crab"); found.Err() != nil || !strings.Contains(found.Error(), `no sprite "crab"`) {
		t.Errorf("found %v", found)
	}
}

func TestHelpOnATouchScreenNamesNoKeys(t *testing.T) {
	r := newRig(t, "#play")
	r.tapAt(ui.Pt(400, 400))
	r.tap("Help")
	if r.shows("WASD") || !r.shows("Drag in the arena") {
		t.Errorf("it says %v", r.texts)
	}
}

func TestAParentIsFoundByItsBranchsName(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyN, ebiten.KeyP, ebiten.KeyI)
	r.use("node:Prowl", "Commands")
	r.enter("move to")
	r.enter("answer alarm")
	r.wait(30)
	if places := r.inspector().Controls(); places["node:Prowl"].X > places["node:Swarm"].X || places["node:Prowl"].X < places["node:Answer alarm"].X {
		t.Errorf("it is at %v", places["node:Prowl"])
	}
}
