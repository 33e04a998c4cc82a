package screen

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// These tests hold a trial's screen to showing what a player needs in order to see why.

func TestATreeThatEndsInEveryTickSaysWhatItLeftOut(t *testing.T) {
	r := openTrial(t, "friendly-bouncer")
	r.judge()
	r.tap("See why")
	r.wait(60)
	r.expect("Why not Attack?", "It was not reached")
}

func TestTheKeysOfTheFallenStayOnShow(t *testing.T) {
	r := openTrial(t, "left-hand")
	r.tap("Run")
	r.until("the loss", func() bool { return r.shows("Won 0 of 10") })
	r.expect("is gone. This is its last moment.", "What it last knew", "Kite/distance")
}

func TestAWinLeavesItsLastBlowLit(t *testing.T) {
	r := openTrial(t, "first-blood")
	r.addNodes("Chase", "Attack")
	r.tap("Run")
	r.until("the stars", func() bool { return r.shows("Perfect") })
	if running := r.inspectorOnShow().State().Running; running != "Attack" {
		t.Errorf("the tree shows %q", running)
	}
}

func TestACardSaysWhatItsGuardAborts(t *testing.T) {
	openTrial(t, "two-minds").expect("aborts both")
}

func TestAPickListsTheFunctionsOfItsItemsAndNamesItsWinner(t *testing.T) {
	r := openTrial(t, "medic-first")
	r.tap("node:PickBest")
	r.expect("What it can ask of an item", "wounds_of(it)")
	r.expectNo("sees(it")
	r.tap("Run")
	r.wait(5)
	r.expect("best Bodyguard #")
}

func TestANewNodeTakesTheKeyThatWasMadeForIt(t *testing.T) {
	r := openTrial(t, "shadows")
	r.addNodes("PickBest", "MoveTo")
	r.expect("to {best}")
	r.expectNo("unknown key")
}

func TestASabotageSaysWhatItAllowsAndOffersNoDeletion(t *testing.T) {
	r := openTrial(t, "loaded-dice")
	r.expect("You may change weights")
	r.tap("node:Doom")
	if !r.hasControl("Done") || r.hasControl("edit:Delete") || r.hasControl("edit:Replace") {
		t.Errorf("the controls are %v", r.inspectorOnShow().Controls())
	}
}

func TestAnEditAfterALossTellsOfNoDroppedPast(t *testing.T) {
	r := openTrial(t, "friendly-bouncer")
	r.judge()
	r.tap("See why")
	r.wait(60)
	r.press(ebiten.KeyEscape)
	r.tap("node:Attack", "Earlier")
	r.wait(2)
	r.expectNo("changed the past")
}
