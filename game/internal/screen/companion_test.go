package screen

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/world"
)

// withCompanion passes the first trial, takes its mind along, and starts again at a link.
func withCompanion(t *testing.T, link string) *rig {
	r := openTrial(t, "1")
	r.passFirstTrial()
	r.tap("Fight beside it")
	return r.reopen(link)
}

func TestACompanionJoinsOnlyTheModesThatTakeOne(t *testing.T) {
	r := withCompanion(t, "")
	r.expect("with a companion")
	for link, joins := range map[string]bool{"#play": true, "#endless": true, "#sandbox": true, "#lesson=1": false, "#crowd=50": false} {
		if got := r.another(link).world().Standing(world.PlayerSide) == 1; got != joins {
			t.Errorf("in %s a companion joined: %v", link, got)
		}
	}
}

func TestAScoreMadeWithACompanionIsKeptApartEvenIfItIsSentHome(t *testing.T) {
	r := withCompanion(t, "#play")
	must(0, r.stage().Do(world.SetInvulnerable(true)))
	r.until("the companion's first win", func() bool { return r.world().Score > 0 })
	r.tap("Menu", "Companion", "Go alone", "Resume")
	r.wait(world.CompanionRest + 60)
	if r.world().Standing(world.PlayerSide) > 0 {
		t.Error("it is still there")
	}
	must(0, r.stage().Do(world.SetInvulnerable(false)))
	r.until("the result", func() bool { return r.shows("The thicket has you") })
	r.expect("New best score with a companion")
	score := r.world().Score

	r = r.reopen("#play")
	if p := r.settings.Profile; p.BestRun != 0 || p.BestRunTogether != score || r.world().Companion() != nil {
		t.Errorf("the profile has %+v", p.Values)
	}
}

func TestACompanionIsEditedWithinTheFullPaletteAndKeepsItsEdits(t *testing.T) {
	r := withCompanion(t, "#sandbox")
	hasFollow := func() bool {
		for _, n := range r.world().Companion().Program.Outline().Nodes {
			if n.Type == "Follow" {
				return true
			}
		}
		return false
	}
	r.clickAt(r.Report().Enemies[0].At)
	r.tap("Inspect", "Add")
	r.enter("Follow")
	r.wait(2)
	if !hasFollow() {
		t.Fatalf("the edit does not run: %s", r)
	}
	r.input.Copy(`<Hit damage="999"/>`)
	r.pressCtrl(ebiten.KeyV)
	r.expect("damage is not yours to set")

	r = r.reopen("#sandbox")
	best := must(r.config.Read("solutions/" + companion.BestName(allTrials()[0])))
	if !hasFollow() || strings.Contains(string(best), "Follow") {
		t.Fatalf("the edit was lost, or went to the trial's tree:\n%s", best)
	}
	r.tap("Menu", "Companion", "Drop its edits")
	r = r.reopen("#sandbox")
	if hasFollow() {
		t.Error("the edit was not dropped")
	}
}

func TestACompanionWhoseEditsAreBrokenRunsTheTreeThatPassed(t *testing.T) {
	r := withCompanion(t, "")
	for _, text := range []string{"<root", `<root><BehaviorTree><Sequence/></BehaviorTree></root>`, `<root><BehaviorTree><Hit/></BehaviorTree></root>`} {
		must(0, r.config.Write("solutions/"+companion.EditedName(allTrials()[0]), []byte(text)))
		next := r.another("#sandbox")
		next.expect("runs the tree that passed")
		if next.world().Standing(world.PlayerSide) != 1 {
			t.Errorf("with %s it did not join", text)
		}
	}
}

func TestTheSandboxSpawnsAnyKindAsAnAlly(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.tap("As an ally")
	kinds := r.trees.Rules().Kinds
	for _, kind := range kinds {
		r.tap(kind.Name)
	}
	r.wait(120)
	r.paintArena()
	w := r.world()
	if w.Standing(world.PlayerSide) < len(kinds) || w.Standing(world.EnemySide) > 0 || w.Player.Health < w.Player.Species.Health {
		t.Errorf("there are %d allies and %d enemies", w.Standing(world.PlayerSide), w.Standing(world.EnemySide))
	}
}
