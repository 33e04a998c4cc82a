package screen

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// retype leaves a field open, with new text in it.
func (r *rig) retype(field, text string) {
	r.t.Helper()
	r.tap(field)
	r.pressCtrl(ebiten.KeyA)
	r.write(text)
}

func (r *rig) storedFirstTree() string {
	r.wait(autosaveTicks + 1)
	return string(must(r.config.Read(firstTreeName())))
}

func TestTheClickThatEndsTypingInATrialIsNotLost(t *testing.T) {
	r := openTrial(t, "1")
	r.addNodes("Chase", "Wait")
	r.retype("param:ticks", "7")
	r.retype("param:vary", "3")
	r.addNodes("Attack")
	if text := r.storedFirstTree(); !strings.Contains(text, `ticks="7" vary="3"`) || !strings.Contains(text, "<Attack") {
		t.Errorf("the tree is\n%s", text)
	}
}

func TestAFileDroppedOnATrialClosesTheEditorsMenu(t *testing.T) {
	r := openTrial(t, "1")
	r.addNodes("Wait")
	r.tap("Replace")
	if !r.inspectorOnShow().HasKeyboard() {
		t.Fatalf("no menu opened: %s", r)
	}
	r.drop("mine.xml", string(allTrials()[0].Solution()))
	if r.inspectorOnShow().HasKeyboard() {
		t.Errorf("the menu of the other tree is still open: %s", r)
	}
	r.expectNodes("Chase", "Attack")
}

func TestAVerdictDoesNotOutlastAnEditThatADroppedFileEnded(t *testing.T) {
	for name, text := range map[string]string{"broken.xml": "<root", "squad.xml": string(must(rival(1).Bytes()))} {
		r := openTrial(t, "1")
		r.addNodes("Wait")
		r.judge()
		r.expect("Won 0 of 10")
		r.tap("node:Wait")
		r.retype("param:ticks", "7")
		r.drop(name, text)
		if r.tapIfThere("Cancel") {
			r.tap("Back")
		}
		r.expect("Win all 10 seeds")
		if tick := r.world().Tick; tick != 0 || !strings.Contains(r.storedFirstTree(), `ticks="7"`) {
			t.Errorf("after %s it is at tick %d of\n%s", name, tick, r.storedFirstTree())
		}
	}
}
