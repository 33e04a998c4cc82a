package screen

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

// Each test here is a way in which a user could lose their trees.

const crab = `<root BTCPP_format="4"><Enemy name="Crab"/><BehaviorTree ID="Crab"><Wander name="Scuttle"/></BehaviorTree></root>`

// gruntWith returns the shipped grunt, with another name for Strike.
func gruntWith(name string) string {
	return strings.Replace(shipped("grunt.xml"), `name="Strike"`, `name="`+name+`"`, 1)
}

// editing starts in the inspector, paused on a grunt.
func editing(t *testing.T) *rig { return newRig(t, "#sandbox").inspectGrunt() }

func (r *rig) inspectGrunt() *rig {
	r.press(ebiten.KeyN, ebiten.KeyP, ebiten.KeyI)
	return r
}

func (r *rig) rename(node, name string) {
	r.t.Helper()
	r.use("Search")
	r.enter(node)
	r.wait(20)
	r.press(ebiten.KeyF2)
	r.enter(name)
}

func (r *rig) runs(kind, node string) bool {
	s := r.fight().Stage().World.SpeciesOf(kind)
	return s != nil && slices.ContainsFunc(s.Program.Outline().Nodes, func(n ai.NodeInfo) bool { return n.Name == node })
}

func (r *rig) expectToRun(kind, node string) {
	r.t.Helper()
	if !r.runs(kind, node) {
		r.t.Fatalf("the %s does not run %s: %s", kind, node, r)
	}
}

func (r *rig) stored(name string) string {
	data, _ := r.config.Read(name)
	return string(data)
}

func (r *rig) expectSaved(name, words string) {
	r.t.Helper()
	if text := r.stored("trees/" + name); !strings.Contains(text, words) {
		r.t.Fatalf("%s lacks %q:\n%s\n%s", name, words, text, r)
	}
}

func (r *rig) toMyTrees() {
	r.t.Helper()
	switch {
	case r.fight() == nil:
	case r.inspector().IsOpen():
		r.use("action:More")
	default:
		r.press(ebiten.KeyEscape)
	}
	r.click("My trees")
}

func TestADropLeavesTheEditsTheirUndoAndTheirAutosave(t *testing.T) {
	for name, dropped := range map[string]string{"good": gruntWith("Theirs"), "misspelt": strings.ReplaceAll(gruntWith("Theirs"), "WindUp", "WindUpp"), "cut": "<root><Enemy"} {
		t.Run(name, func(t *testing.T) {
			r := editing(t)
			r.rename("Strike", "First")
			r.rename("First", "Second")
			r.drop("grunt.xml", dropped)
			r.wait(autosaveTicks)
			if r.runs("grunt", "Theirs") != (name == "good") || r.runs("grunt", "Second") == (name == "good") {
				t.Fatalf("the wrong grunt runs: %s", r)
			}
			if autosaves := r.config.List("autosave"); len(autosaves) != 1 {
				t.Fatalf("the autosaves are %v", autosaves)
			}
			r.use("action:More", "menu:Keep it or give it back")
			r.click("Give it back")
			r.expectToRun("grunt", "Second")
			r.expectNo("has a fault")
			r.pressCtrl(ebiten.KeyZ)
			r.expectToRun("grunt", "First")

			r.drop("grunt.xml", dropped)
			r = r.reopen("#sandbox")
			r.click("Bring them back")
			r.expectToRun("grunt", "First")
		})
	}
}

func linkTo(t *testing.T, namesAndTexts ...string) string {
	sender := newRig(t, "#sandbox")
	sender.drop(namesAndTexts...)
	return must(sender.trees.Share(5)).Fragment
}

func TestSavingNeverKeepsALinksTreeUnasked(t *testing.T) {
	r := editing(t)
	r.rename("Strike", "Mine")
	r.pressCtrl(ebiten.KeyS)
	r = r.reopen(linkTo(t, "grunt.xml", gruntWith("Theirs")))
	r.expect("This link brings grunt.xml")
	r.expectNo("Playing with your saved")
	r.expectToRun("grunt", "Theirs")
	r.press(ebiten.KeyEscape)
	r.click("Title screen", "Sandbox")
	r.press(ebiten.KeyV)
	r.inspectGrunt().rename("Flee", "Bolt")
	r.pressCtrl(ebiten.KeyS)
	r.expect("What is borrowed is not saved: grunt.xml")
	r.expectSaved("archer.xml", "Bolt")
	r.expectSaved("grunt.xml", "Mine")

	r.toMyTrees()
	r.click("grunt.xml", "Keep it under another name")
	r.enter("Rival")
	r.expectSaved("rival.xml", `name="Rival"`)
	r.expectSaved("rival.xml", "Theirs")
	r.expectSaved("grunt.xml", "Mine")
	r.click("Open")
	r.expect("Rival #", "Theirs")
	r.expectToRun("grunt", "Mine")
}

func TestKeepingInPlaceOfMineKeepsMineAsAVersion(t *testing.T) {
	r := editing(t)
	r.rename("Strike", "Mine")
	r.pressCtrl(ebiten.KeyS)
	r.drop("grunt (1).xml", gruntWith("Theirs"))
	r.expect("Borrowed grunt (1).xml as grunt.xml")
	r.pressCtrl(ebiten.KeyS)
	r.click("Keep it in place of mine")
	r.expectSaved("grunt.xml", "Theirs")
	r.toMyTrees()
	r.click("grunt.xml", "Saved, replaced by a borrowed tree")
	r.expect(`name="Mine"`)
	r.click("Restore")
	r.expectSaved("grunt.xml", "Mine")
}

func TestTheLastGoodTreeOutlivesASavedFault(t *testing.T) {
	for _, kind := range []string{"grunt", "crab"} {
		r := newRig(t, "#sandbox")
		name := kind + ".xml"
		good := strings.Replace(crab, "Scuttle", "Good", 1)
		r.trees.SetText(name, []byte(good))
		r.trees.SetText(name, []byte(strings.Replace(good, "Wander", "Wandr", 1)))
		r.treeActions.SaveAll("")
		r.wait(1)
		r.expect(name + " has a fault, so the last good tree runs until it is mended")
		r = r.reopen("#sandbox")
		r.expect("so the last good tree runs", "did you mean Wander?")
		r.expectNo("Playing with your saved")
		r.expectToRun(kind, "Good")
	}
}

func TestTheBannerSaysWhatRunsAndGoesWhenTheFaultIsMended(t *testing.T) {
	config := store.At(t.TempDir())
	must(0, config.Write("trees/grunt.xml", []byte(strings.Replace(gruntWith("Mine"), `"70;30"`, `"70;thirty"`, 1))))
	must(0, config.Write("trees/crab.xml", []byte(strings.Replace(crab, `"Scuttle"/>`, `"Scuttle"/`, 1))))
	r := startRig(t, config, launch.Options{Link: "#sandbox"})
	r.wait(1)
	r.expect("crab.xml has a fault, so it does not run", "1 more file")

	r.toMyTrees()
	r.click("crab.xml", "Mend as text")
	r.expect("Line 1: ")
	r.press(ebiten.KeyEnd)
	r.press(slices.Repeat([]ebiten.Key{ebiten.KeyArrowLeft}, len("</BehaviorTree></root>"))...)
	r.write(">")
	r.wait(1)
	r.expect("It has no fault.")
	r.pressCtrl(ebiten.KeyS)
	r.expectSaved("crab.xml", crab)
	r.press(ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyEscape)
	r.expect("grunt.xml has a fault, so the shipped tree runs")
	r.expectToRun("crab", "Scuttle")

	editor := r.trees.Editor("grunt")
	must(0, editor.SetEntry(r.trees.Status("grunt.xml").Found[0].Node.Children[1], "weights", "30"))
	r.wait(3)
	r.expectNo("has a fault")
	r.expectToRun("grunt", "Mine")
}

func TestSaveTakesWhatIsBeingTyped(t *testing.T) {
	r := editing(t)
	r.use("node:Grunt", "param:health")
	r.write("77")
	r.pressCtrl(ebiten.KeyS)
	r.expect("Saved ")
	r.expectSaved("grunt.xml", `health="77"`)
}

func TestTunedWeightsAreOfferedBack(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyEqual, ebiten.KeyEqual, ebiten.KeyEscape)
	r.click("Title screen", "Endless")
	r.expect("40%")
	r = r.reopen("#sandbox")
	r.expect("You changed the odds or the tree in grunt.xml")
	r.click("Bring them back")
	r.expect("40%")

	r = newRig(t, "#sandbox")
	r.press(ebiten.KeyEqual)
	r.wait(autosaveTicks)
	r.press(ebiten.KeyDigit0)
	r.reopen("#sandbox").expectNo("Unsaved edits")
}

func TestAStepBackDoesNotUndoAWeight(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.wait(20)
	r.press(ebiten.KeyP, ebiten.KeyEqual, ebiten.KeyComma, ebiten.KeyComma)
	r.expect("Your change counts again when play goes on")
	r.press(ebiten.KeyP)
	r.expect("Hyper-attack", "65%", "35%")
	r.expectNo("Your change counts again")
	if s := r.world().SpeciesOf("grunt"); !slices.Equal(s.Tuned(s.WeightedNodes[0]), []float64{65, 35}) {
		t.Errorf("the weights are %v", s.Tuned(s.WeightedNodes[0]))
	}

	r.press(ebiten.KeyP, ebiten.KeyComma, ebiten.KeyEqual)
	r.expect("what came after it is gone")
}

func TestPlayGoesOnWithTheTreeInUseAfterARewind(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyN)
	r.drop("grunt.xml", gruntWith("Theirs"))
	r.press(ebiten.KeyP)
	r.inspector().SeekTo(1)
	r.expectToRun("grunt", "Strike")
	r.press(ebiten.KeyP)
	r.expectToRun("grunt", "Theirs")
}

func TestALiveWindowsEditsAreNotOfferedButAllOthersAre(t *testing.T) {
	first := editing(t)
	first.rename("Strike", "First")
	first.trees.SetText("archer.xml", []byte(crab))
	first.wait(autosaveTicks)
	second := first.another("#sandbox")
	second.expectNo("Unsaved edits")
	second.inspectGrunt().rename("Strike", "Second")
	second.trees.SetText("crab.xml", []byte(crab))
	second.toMyTrees()
	second.click("grunt.xml")
	second.expect("being made in another window")
	must(0, first.Close())

	third := second.reopen("#sandbox")
	third.expect("You changed the odds or the tree in archer.xml, crab.xml, grunt.xml in 2 sittings")
	third.click("Bring them back")
	third.expectToRun("grunt", "Second")
	third.expectToRun("crab", "Scuttle")
	third.expectToRun("archer", "Scuttle")

	fourth := third.reopen("")
	fourth.click("Discard them", "My trees", "grunt.xml", "Unsaved edits, replaced by edits")
	fourth.expect(`name="First"`)
	fourth.click("Back", "Unsaved edits, dropped")
	fourth.expect(`name="Second"`)
	fourth.reopen("").expectNo("Unsaved edits")
}

// unwritable is a store to which nothing can be written, whoever runs the test.
type unwritable struct{ store.Store }

func (unwritable) Write(string, []byte) error { return errors.New("the disk is full") }

func TestNothingIsReplacedUnaskedIfNoCopyCanBeKept(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "grunt.xml")
	r := startRig(t, unwritable{store.At(t.TempDir())}, launch.Options{Link: "#sandbox", TreesDir: dir}).inspectGrunt()
	r.rename("Strike", "Mine")
	must(0, os.WriteFile(file, []byte(gruntWith("Theirs")), 0o600))
	r.pressCtrl(ebiten.KeyS)
	r.click("Keep mine")
	r.expect("No copy can be kept", "the disk is full")
	r.click("Leave it as it is")
	if !strings.Contains(string(must(os.ReadFile(file))), "Theirs") {
		t.Fatal("it was overwritten")
	}
	r.pressCtrl(ebiten.KeyS)
	r.click("Keep mine", "Go on without a copy")
	r.expect("Saved ")
	r.use("action:More", "menu:Restore the shipped tree")
	r.click("Go on without a copy")
	r.expect("The shipped grunt.xml is back.")
	r.expectNo("earlier versions")
}

func TestAReadOnlyFileIsAskedAbout(t *testing.T) {
	r := editing(t)
	r.rename("Strike", "Old")
	r.pressCtrl(ebiten.KeyS)
	must(0, os.Chmod(r.config.Where("trees/grunt.xml"), 0o444))
	r.rename("Old", "New")
	r.pressCtrl(ebiten.KeyS)
	r.expect("It is read-only")
	r.expectSaved("grunt.xml", "Old")
	r.click("Change it anyway")
	r.expectSaved("grunt.xml", "New")
}

func TestNothingEndsARunUnasked(t *testing.T) {
	r := newRig(t, "#play")
	run := r.fight()
	r.press(ebiten.KeyI)
	r.use("action:More", "menu:New enemy")
	r.expect("That ends this run.")
	r.click("Stay here")
	r.drop("crab.xml", crab)
	r.expect("See it in the sandbox?", "That ends this run.")
	if r.fight() != run {
		t.Fatal("the run has ended")
	}
	r.click("Go to the sandbox")
	r.expect("Sandbox", "Crab #")
}

func TestOneBadFileDoesNotRefuseTheRestOfADrop(t *testing.T) {
	r := newRig(t, "")
	r.drop("photo.png", "\x89PNG", "bad.xml", "<root><Enemy", "bob's crab.xml", crab, "Grunt.XML", gruntWith("Theirs"),
		"spy.xml", `<root><Enemy/><include path="../profile.xml"/></root>`)
	var kinds []string
	for _, b := range r.world().Bodies {
		kinds = append(kinds, b.Species.ID)
	}
	if !slices.Equal(kinds, []string{"bob's crab", "grunt"}) || r.world().Mode != world.Sandbox {
		t.Errorf("it shows %v", kinds)
	}
	r.expectToRun("grunt", "Theirs")
	var said strings.Builder
	for _, notice := range r.notices.Take() {
		said.WriteString(notice.Text)
	}
	for _, words := range []string{"photo.png was not taken", "bad.xml has a fault", "spy.xml includes"} {
		if !strings.Contains(said.String(), words) {
			t.Errorf("%q is not in %s", words, &said)
		}
	}
}

func TestAMisspeltEnemyIsWarnedOf(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.drop("crab.xml", strings.Replace(crab, "Enemy", "Enemey", 1))
	r.expect("did you mean Enemy?")
}

func TestQuittingAsksIfTheEditsAreStoredNowhere(t *testing.T) {
	r := startRig(t, unwritable{store.At(t.TempDir())}, launch.Options{})
	r.trees.SetText("crab.xml", []byte(crab))
	r.click("Quit")
	if r.Quitting || !r.WouldLoseWork() {
		t.Fatal("it quit unasked")
	}
	r.click("Quit, and lose them")
	if !r.Quitting {
		t.Error("it did not quit when asked")
	}
}

func TestWhatIsBeingTypedIsOfferedBack(t *testing.T) {
	r := editing(t)
	r.use("node:Grunt", "param:health")
	r.write("77")
	r.reopen("").expect("You changed the odds or the tree in grunt.xml")
}

func TestOpeningATreeEndsNoLessonAndDropsNoFutureUnasked(t *testing.T) {
	r := newRig(t, "#lesson=1")
	r.toMyTrees()
	r.click("grunt.xml", "Open")
	r.expect("That ends this lesson.")

	r = newRig(t, "#sandbox")
	r.wait(100)
	r.inspector().SeekTo(20)
	r.toMyTrees()
	r.click("archer.xml", "Open")
	if state := r.inspector().State(); state.Kind != "archer" || state.Last < 100 {
		t.Errorf("it shows %+v", state)
	}
}

func TestDroppingAMissingIncludeMendsItsEnemy(t *testing.T) {
	r := newRig(t, "#sandbox")
	r.drop("crab.xml", `<root main_tree_to_execute="M"><Enemy/><include path="moves.xml"/><BehaviorTree ID="M"><SubTree ID="Crab"/></BehaviorTree></root>`)
	r.expect("cannot include moves.xml")
	r.drop("moves.xml", strings.Replace(crab, `<Enemy name="Crab"/>`, "", 1))
	r.expectNo("has a fault")
	r.expectToRun("crab", "Scuttle")
}

func TestEditsThatHaveBeenRestoredAreNotOfferedAgain(t *testing.T) {
	r := newRig(t, "")
	r.trees.SetText("crab.xml", []byte(crab))
	r = r.reopen("")
	r.click("Ask me next time", "My trees", "crab.xml", "Bring it back")
	r.trees.SetText("crab.xml", []byte(crab+"\n"))
	r.click("Save")
	r.reopen("").expectNo("Unsaved edits")
}
