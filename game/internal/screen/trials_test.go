package screen

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/trials"
	"example.com/thicket/game/internal/trial"
)

func allTrials() []*trial.Trial { return must(trial.All()) }

func firstTrialOf(kind trial.Kind) *trial.Trial {
	all := allTrials()
	return all[slices.IndexFunc(all, func(t *trial.Trial) bool { return t.Kind == kind })]
}

func openTrial(t *testing.T, name string) *rig {
	r := newRig(t, "#trial="+name)
	r.wait(2)
	return r
}

func (r *rig) hasControl(name string) bool {
	_, has := r.inspectorOnShow().Controls()[name]
	return has
}

// addNodes uses the palette.
func (r *rig) addNodes(types ...string) {
	r.t.Helper()
	for _, name := range types {
		r.tap("palette:" + name)
	}
}

// judge runs the tree, and waits for all its seeds to come in.
func (r *rig) judge() {
	r.t.Helper()
	r.tap("Run", "Skip to the verdict")
	r.until("the verdict", func() bool { return !r.has("Judging") })
	r.wait(100)
}

func (r *rig) passFirstTrial() {
	r.t.Helper()
	r.addNodes("Chase", "Attack")
	r.judge()
	r.expect("Perfect")
}

// readHints goes through all of them, to the one that offers the solution.
func (r *rig) readHints() {
	r.tap("Hint")
	for r.tapIfThere("Another hint") {
		continue
	}
}

func TestTheFirstTrialIsPassedByMouseAloneAndByTouchAlone(t *testing.T) {
	first := allTrials()[0]
	for _, phone := range []ui.Point{{}, {X: 390, Y: 664}, {X: 320, Y: 568}} {
		r := newRig(t, "")
		if phone != (ui.Point{}) {
			r.onPhone(phone)
		}
		r.tap("Trials", first.Title)
		r.expect(first.Brief, first.Goal)
		r.tapIfThere("Go")
		r.addNodes("Chase", "Attack")
		r.tap("Run")
		r.until("the running branch", func() bool { return r.inspectorOnShow().State().Running == "Attack" })
		r.until("the stars", func() bool { return r.shows("Perfect") })
		r.expect(first.Moral)
		r.tap("Next trial")
		r.expect(allTrials()[1].Goal)

		r = r.reopen("#trials")
		r.expect("3 of ", "3 nodes")
		r.tap(first.Title)
		if !r.hasControl("node:Attack") {
			t.Errorf("the tree was not kept: %s", r)
		}
	}
}

func TestPlayStaysFirstOnTheTitle(t *testing.T) {
	r := newRig(t, "")
	r.wait(1)
	r.press(ebiten.KeyEnter)
	r.expect("Wave 1")
}

func TestALostSeedSaysWhyAndOpensTheInspectorWhereItWentWrong(t *testing.T) {
	first := allTrials()[0]
	want := must(first.Enter(&must(first.Read("", first.Starter())).Definition)).Play(4)
	r := openTrial(t, "1")
	r.judge()
	r.expect("Won 0 of 10", want.Reason)
	r.tap("Seed 4")
	r.wait(60)
	s := r.inspectorOnShow().State()
	if !r.hasControl("tab:Blackboard") || !s.Paused || s.Tick != int64(want.WrongAt) || s.Agent != want.Who {
		t.Errorf("the inspector shows %+v, not %+v", s, want)
	}
	r.press(ebiten.KeyEscape)
	r.expect("Won 0 of 10")
}

func TestStarsAreKeptThoughTheFightIsNotWatchedToItsEnd(t *testing.T) {
	r := openTrial(t, "1")
	r.addNodes("Chase", "Attack")
	r.tap("Run", "Pause")
	r.wait(3000)
	r.expectNo("Won")
	r.tap("Trials")
	r.expect("3 of ")
}

func TestAnEditStopsTheFightAndTheNextNodeGoesAfterIt(t *testing.T) {
	r := openTrial(t, "1")
	r.tap("Run")
	r.wait(30)
	r.addNodes("Chase")
	r.wait(30)
	if s := r.inspectorOnShow().State(); !s.Paused || s.Tick != 0 || s.Selected != "Chase" {
		t.Errorf("the inspector shows %+v", s)
	}
	r.expect("Win all 10 seeds")
	r.tap("Play")
	r.expect("This is seed 1")
}

func TestAnUnfinishedTreeSaysWhyItCannotRunAndIsStillKept(t *testing.T) {
	r := openTrial(t, "1")
	r.addNodes("Chase", "Sequence")
	r.tap("Run")
	r.expect("It cannot run yet")
	r = r.reopen("#trial=1")
	r.tap("Run")
	r.expect("It cannot run yet")
}

func TestEveryTrialsSolutionIsReachedByItsHintsAndPasses(t *testing.T) {
	for _, each := range allTrials() {
		t.Run(each.ID, func(t *testing.T) {
			t.Parallel()
			r := openTrial(t, each.ID)
			r.expect(each.Brief, each.Goal)
			r.readHints()
			r.expect(strings.Join(each.Hints, " "))
			r.tap("The solution")
			r.expect("The solution is on show")
			// The trials' own tests judge them all.
			if each.ID == firstTrialOf(each.Kind).ID {
				r.judge()
				r.expect("10 of 10", each.Moral)
			}
		})
	}
}

func TestHintsComeOneAtATimeAndAreRemembered(t *testing.T) {
	hints := allTrials()[0].Hints
	r := openTrial(t, "1")
	r.tap("Hint")
	r.expect(hints[0])
	r.expectNo(hints[1])
	r.tap("Another hint")
	r = r.reopen("#trial=1")
	r.tap("Hint")
	r.expect(hints[0], hints[1])
	r.expectNo(hints[2])
}

func TestTheSolutionGivesNoStarsAndReplacesNothingUnlessItIsKept(t *testing.T) {
	r := openTrial(t, "1")
	r.addNodes("Attack", "Wait")
	r.readHints()
	r.tap("The solution", "node:Chase", "Delete")
	r.expect("not yours yet")
	r.judge()
	r.tap("Back to mine")
	if !r.hasControl("node:Wait") {
		t.Fatalf("the player's tree is gone: %s", r)
	}
	r.another("#trials").expect("0 of ")

	r.tap("Hint", "The solution")
	r.judge()
	r.tap("Keep it")
	r = r.reopen("#trials")
	r.expect("3 of ")
	r.tap(allTrials()[0].Title, "More", "Earlier trees")
	r.click("replaced")
	if !r.hasControl("node:Wait") {
		t.Errorf("the player's tree is not among the earlier ones: %s", r)
	}
}

func TestStartingAgainKeepsTheOldTree(t *testing.T) {
	r := openTrial(t, "1")
	r.addNodes("Attack")
	r.tap("More", "Start again")
	if r.hasControl("node:Attack") {
		t.Fatal("it did not start again")
	}
	r.tap("More", "Earlier trees")
	r.click("replaced")
	r.tap("Keep it")
	if !r.reopen("#trial=1").hasControl("node:Attack") {
		t.Error("the old tree did not come back")
	}
}

func TestASabotageRefusesWhatItDoesNotAllowWithTheReason(t *testing.T) {
	sabotage := firstTrialOf(trial.Sabotage)
	r := openTrial(t, sabotage.ID)
	r.expect("You have made 0 of the")
	r.press(ebiten.KeySlash)
	r.enter("Selector")
	r.press(ebiten.KeyArrowDown, ebiten.KeyDelete)
	r.expect("here you may only")
	if kept := r.reopen("").config.List("solutions"); len(kept) > 0 {
		t.Errorf("%v was kept", kept)
	}
}

func TestAnotherKindsTreeCanBeReadButNotEdited(t *testing.T) {
	r := openTrial(t, "1")
	for _, figure := range r.Report().Enemies {
		if figure.Kind != allTrials()[0].KindID() {
			r.clickAt(figure.At)
		}
	}
	r.wait(2)
	r.expect("You can only read this tree")
	if r.hasControl("palette:Attack") {
		t.Error("it has a palette")
	}
	r.tap("note:read-only")
	r.addNodes("Attack")
}

func TestAKeyPinnedByHandDoesNotCountInTheJudging(t *testing.T) {
	all := allTrials()
	keyed := all[slices.IndexFunc(all, func(t *trial.Trial) bool { return strings.Contains(string(t.Solution()), `"danger"`) })]
	r := openTrial(t, keyed.ID)
	r.readHints()
	r.tap("The solution", "Run", "Inspect", "tab:Blackboard", "pin")
	r.wait(5)
	r.expect("does not count")
	r.press(ebiten.KeyEscape)
	r.tap("Skip to the verdict")
	r.until("the verdict", func() bool { return !r.has("Judging") })
	r.expect("Won 10 of 10")
}

func TestLessonsAndTrialsLeadToEachOther(t *testing.T) {
	for _, each := range allTrials() {
		if each.Lesson == "" {
			continue
		}
		r := openTrial(t, each.ID)
		r.tap("More", "Its lesson")
		r.expect("Lesson ")
		r.tap("Its trial")
		if _, back := r.shown().(*trials.Screen); !back {
			t.Errorf("the lesson %s does not lead to a trial", each.Lesson)
		}
	}
}

func tourTrials(r *rig, look func(string)) {
	look("trials")
	r.tap(allTrials()[0].Title)
	look("trial-brief")
	r.tapIfThere("Go")
	look("trial-empty")
	r.addNodes("Attack")
	look("trial-node")
	r.tap("Run")
	r.wait(40)
	look("trial-running")
	r.tap("Skip to the verdict")
	r.until("the verdict", func() bool { return !r.has("Judging") })
	look("trial-lost")
	r.tap("See why")
	r.wait(30)
	look("trial-why")
	r.tap("cross")
	r.tapIfThere("Edit the tree")
	r.tap("node:Attack", "Delete")
	r.tap("More")
	look("trial-more")
	r.tap("Start again")
	r.passFirstTrial()
	look("trial-won")
	r.tap("Fight beside it", "Trials")
	look("trials-passed")
	r.tap("Companion")
	look("trials-companion")
	r.tap("1. ", "Back", "Play")
	r.wait(200)
	look("run-companion")
	r.tap("Menu")
	look("menu-companion")
}

// tourHardTrials has the most to show.
func tourHardTrials(r *rig, look func(string)) {
	all := allTrials()
	for _, each := range []*trial.Trial{firstTrialOf(trial.Mend), firstTrialOf(trial.Sabotage), all[len(all)-1]} {
		name := "trial-" + string(each.Kind)
		r.tap(each.Title)
		look(name + "-brief")
		r.tapIfThere("Go")
		r.wait(20)
		look(name)
		r.readHints()
		look(name + "-hints")
		r.tap("The solution")
		look(name + "-solution")
		r.tap("Run")
		r.wait(150)
		look(name + "-running")
		r.tap("Trials")
	}
}
