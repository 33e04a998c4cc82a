package screen

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

func (r *rig) awaitMatch() {
	r.t.Helper()
	r.until("the result", func() bool { return r.shows("You win") || r.shows("They win") || r.shows("A draw") })
	r.wait(50) // for the stars
}

func tourDuels(r *rig, look func(string)) {
	look("duels")
	r.tap("Change your squad")
	look("duels-builder")
	r.tap("3 grunts")
	look("duels-role")
	r.tap("Start from another tree")
	look("duels-minds")
	r.tap("Slammer", "One fewer archer", "One fewer archer", "Buy toad", "My squads")
	look("duels-squads")
	r.tap("Back", "Back", "The Wall")
	r.wait(60)
	look("duels-match")
	r.awaitMatch()
	look("duels-result")
	r.tap("More")
	look("duels-more")
	r.tap("Cancel", "Read theirs")
	look("duels-whose")
	r.tap("2 toads")
	look("duels-theirs")
	// A large screen has opened the whole inspector.
	if !r.tapIfThere("Back") {
		return
	}
	r.tap("Edit your trees", "3 grunts")
	look("duels-editor")
	r.tap("palette:Attack")
	look("duels-card")
	r.tap("Done", "Inspect")
	look("duels-inspector")
}

func TestOnAPhoneASquadsTreeIsEditedFromThePaletteWithTheScoreInSight(t *testing.T) {
	r := newRig(t, "#duels")
	r.onPhone(ui.Pt(390, 664))
	r.tap("The Rush", "Edit your trees", "3 grunts", "palette:HyperAttack")
	r.until("the score", func() bool { return r.shows("You win ") })
	if !strings.Contains(r.storedSquad(), "<HyperAttack") {
		t.Errorf("the edit is not in the squad: %s", r.storedSquad())
	}
	r.tap("Back")
	r.expect("Read theirs")
}

func rival(rung int) *duel.Squad { return must(duel.Rivals())[rung-1].Squad }

func challengeFrom(rung int) string { return must(rival(rung).Link()) }

// headline is what the screen should say of a match, worked out as thicket duel does.
func headline(home, away *duel.Squad) string {
	l := must(duel.NewLeague())
	teams := []*duel.Team{l.Enter(home), l.Enter(away)}
	m := duel.Tournament{League: l, Teams: teams, FirstSeed: duel.FirstSeed, Seeds: duel.Seeds}.Play(context.Background())[0]
	switch {
	case m.Won > m.Lost:
		return fmt.Sprintf("You win, %d to %d", m.Won, m.Lost)
	case m.Won < m.Lost:
		return fmt.Sprintf("They win, %d to %d", m.Lost, m.Won)
	}
	return fmt.Sprintf("A draw, %d all", m.Won)
}

// storedSquad returns the one file in the config folder.
func (r *rig) storedSquad() string {
	r.t.Helper()
	r.wait(autosaveTicks + 1)
	names := r.config.List("squads")
	if len(names) != 1 {
		r.t.Fatalf("the squads are %q", names)
	}
	return string(must(r.config.Read("squads/" + names[0])))
}

func TestTheLadderIsClimbedByTouchAndItsStarsAreKept(t *testing.T) {
	r := newRig(t, "").onPhone(ui.Pt(320, 568))
	r.tap("Duels")
	r.expect("0 of 21 stars")
	r.tap("The Rush")
	r.expect("Playing 10 bouts")
	r.awaitMatch()
	r.expect("You win")
	r.tap("Next: The Gadflies")
	r.expect("The Gadflies", "Playing 10 bouts")
	r.reopen("#duels").expect("3 of 21 stars")
}

func TestAChallengeGoesFromOnePlayerToAFreshOne(t *testing.T) {
	sender := newRig(t, "#duels")
	sender.tap("Change your squad", "Buy hunter", "3 grunts", "Start from another tree", "Slammer", "Back", "Challenge a friend")
	sender.pressCtrl(ebiten.KeyA)
	sender.enter("<b>Bob & 隊</b>")
	text := sender.storedSquad()

	// The friend's own grunt is a giant, which must count for nothing.
	config := store.At(t.TempDir())
	must(0, config.Write("trees/grunt.xml", []byte(strings.Replace(shipped("grunt.xml"), `health="70"`, `health="7000"`, 1))))
	r := startRig(t, config, launch.Options{Link: string(must(sender.config.Read("link.txt")))})
	r.awaitMatch()
	r.expect("<b>Bob & 隊</b> challenges you", headline(must(duel.Starter()), must(duel.Read("", []byte(text)))))
	r.tap("Read theirs", "3 grunts")
	r.expect("Slam", "only read")
	must(0, r.Close())
	if kept := config.List("squads"); len(kept) > 0 {
		t.Errorf("the link left %q", kept)
	}
}

func TestABadChallengeSaysWhyAndLeadsToTheLadder(t *testing.T) {
	rich := rival(4)
	rich.Roles[0].Count++
	for address, words := range map[string]string{
		challengeFrom(1)[:80]: "the link is damaged",
		"#duel=2.AAAA":        "reads version 1",
		must(rich.Link()):     "costs 21, but the budget is 20",
	} {
		r := newRig(t, address)
		r.wait(2)
		r.expect(words, "The ladder")
	}
}

func TestALostBoutOpensInTheInspectorBeforeTheFirstFall(t *testing.T) {
	r := newRig(t, challengeFrom(4))
	r.awaitMatch()
	r.tap("Bout 4")
	r.wait(40)
	s := r.inspectorOnShow().State()
	if !s.Open || !s.Paused || !strings.HasPrefix(s.Kind, "your ") || r.world().Standing(world.PlayerSide) != 5 {
		t.Fatalf("it opened at %+v", s)
	}
	r.inspectorOnShow().SeekTo(s.Tick + world.TicksPerSecond)
	if r.world().Body(s.Agent) != nil {
		t.Error("that body does not fall within a second")
	}
}

func TestAnEditIsKeptAndTheMatchIsPlayedAgain(t *testing.T) {
	r := newRig(t, challengeFrom(4))
	r.awaitMatch()
	before := headline(must(duel.Starter()), rival(4))
	r.tap("node:Attack", "palette:HyperAttack", "node:Attack")
	r.press(ebiten.KeyDelete)
	text := r.storedSquad()
	after := headline(must(duel.Read("", []byte(text))), rival(4))
	if !strings.Contains(text, "<HyperAttack") || before == after {
		t.Fatalf("%s, and then %s with %s", before, after, text)
	}
	r.awaitMatch()
	r.expect(after)
	if r.hasControl("palette:Hit") {
		t.Error("the palette has a blow whose damage can be set")
	}
}

func TestAnUnfinishedTreeIsKeptButCannotFight(t *testing.T) {
	r := newRig(t, challengeFrom(1))
	r.tap("node:Chase", "palette:Sequence")
	r.press(ebiten.KeyEscape)
	r = r.reopen("#duels")
	r.expect("It cannot fight yet")
	r.tap("Challenge a friend")
	r.expect("mend your squad")
	r.tap("The Rush")
	r.wait(200)
	r.expect("Your squad cannot fight yet")
}

func TestTheBuilderHoldsToTheBudgetAndLosesNoTree(t *testing.T) {
	r := newRig(t, "#duels")
	r.tap("Change your squad", "Buy toad")
	r.expect("it costs 6, and you have 3 left")
	r.tap("2 archers", "Start from another tree", "Kiter", "One fewer archer", "One fewer archer")
	r.expect("11 points left")
	r.tap("Buy archer")
	r.expect("1 archer", "Kiter")
	r.tap("One fewer archer", "One fewer grunt", "One fewer grunt", "One fewer grunt")
	r.expect("no one in it")

	r = r.reopen("#duels")
	r.tap("The Rush", "My squads")
	r.click("3 grunts, 1 archer")
	r.expect("3 grunts", "Kiter")
	r.tap("My squads", "Delete")
	r.click("3 grunts, 1 archer")
	r.expect("Kiter")
}

func TestASquadsFileCanBeDownloadedAndDroppedBack(t *testing.T) {
	r := newRig(t, challengeFrom(6))
	r.tap("More", "Download theirs")
	text := string(must(r.config.Read("downloads/the-wall-squad.xml")))

	r = newRig(t, "#play")
	r.drop("broken.xml", text[:len(text)/2])
	r.expect("broken.xml was not opened")
	r.drop("wall.xml", text)
	r.tap("Fight it")
	r.expect("The Wall challenges you")
	r.drop("wall.xml", text)
	r.tap("Add it to my squads")
	if stored := r.storedSquad(); stored != text {
		t.Errorf("it became %s", stored)
	}
	r.tap("Back", "Back")
	if r.shown() != screen(r.fight()) {
		t.Error("the run did not wait")
	}
}

func TestTwoWindowsKeepEachOthersSquads(t *testing.T) {
	first := newRig(t, "#duels")
	first.tap("Change your squad", "Buy hunter")
	first.storedSquad()
	second := first.another("#duels")
	second.tap("Change your squad", "One fewer hunter", "Buy healer")
	second.storedSquad()
	first.tap("One fewer grunt")
	first.storedSquad()
	second.tick(Input{Focused: true})
	second.expect("2 grunts", "1 hunter")
	second.tap("My squads")
	second.expect("3 grunts, 2 archers, 1 healer")
}

func TestATreeIsGivenToARoleThoughAnotherWindowHasChangedTheSquad(t *testing.T) {
	first := newRig(t, "#duels")
	first.tap("Change your squad", "Buy hunter", "3 grunts", "Start from another tree")
	first.storedSquad()
	second := first.another("#duels")
	second.tap("Change your squad", "One fewer hunter", "Buy healer")
	second.storedSquad()
	first.tick(Input{Focused: true})
	first.tap("Slammer")
	if text := first.storedSquad(); !strings.Contains(text, "Slammer") {
		t.Errorf("the squad is %s", text)
	}
	first.tap("My squads")
	first.expect("3 grunts, 2 archers, 1 healer")
}

func TestARoleWithNoRoomInTheArenaOpensItsOwnTree(t *testing.T) {
	horde := rival(1)
	horde.Roles[0].Count = duel.MostBodies
	horde.Roles = append(horde.Roles[:1], &duel.Role{Body: "toad", Count: 2, Mind: must(duel.UsualMind("toad"))})
	r := newRig(t, "#duels")
	r.drop("horde.xml", string(must(horde.Bytes())))
	r.tap("Add it to my squads", "2 toads", "Edit its tree")
	if kind := r.inspectorOnShow().State().Kind; kind != "your toad" {
		t.Errorf("it opened the tree of %s", kind)
	}
}

func TestASquadFromALaterReleaseIsLeftAlone(t *testing.T) {
	const later = `<root><Squad name="Future" version="2"/></root>`
	config := store.At(t.TempDir())
	must(0, config.Write("squads/later.xml", []byte(later)))
	r := startRig(t, config, launch.Options{Link: "#duels"})
	r.wait(1)
	r.expect("cannot be read")
	r.tap("Change your squad", "Buy hunter", "My squads")
	r.expect("reads version 1")
	must(0, r.Close())
	if got := string(must(config.Read("squads/later.xml"))); got != later || len(config.List("squads")) != 2 {
		t.Errorf("it became %s", got)
	}
}

func TestTheGameAsksBeforeLosingASquadThatCannotBeSaved(t *testing.T) {
	config := store.At(t.TempDir())
	must(0, config.Write("squads", []byte("a file where the folder should be")))
	r := startRig(t, config, launch.Options{Link: "#duels"})
	r.tap("Change your squad", "Buy hunter")
	r.wait(autosaveTicks + 1)
	r.expect("not saved")
	r.Quit()
	if r.Quitting || !r.WouldLoseWork() {
		t.Error("it would be lost without a word")
	}
}

func TestAnEditCannotMakeASquadTooLargeToKeep(t *testing.T) {
	text := strings.Replace(string(must(must(duel.Starter()).Bytes())), "</root>", "<!--notes--></root>", 1)
	text = strings.Replace(text, "notes", strings.Repeat("x", duel.MaxBytes-len(text)), 1)
	config := store.At(t.TempDir())
	must(0, config.Write("squads/full.xml", []byte(text)))
	r := startRig(t, config, launch.Options{Link: "#duels"})
	r.tap("The Rush", "palette:HyperAttack")
	r.expect("limit of 128 KiB")
	if r.hasControl("node:HyperAttack") {
		t.Error("the tree has an edit that is kept nowhere")
	}
}
