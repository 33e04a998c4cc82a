package screen

import (
	"strings"
	"testing"
)

// breakCrab leaves a crab that ran as Good, and now has a fault.
func (r *rig) breakCrab() {
	good := strings.Replace(crab, "Scuttle", "Good", 1)
	r.trees.SetText("crab.xml", []byte(good))
	r.trees.SetText("crab.xml", []byte(strings.Replace(good, "Wander", "Wandr", 1)))
}

func TestTheLastGoodTreeGoesWhereverItsBrokenFileDoes(t *testing.T) {
	for name, test := range map[string]struct {
		kind string
		do   func(*rig) *rig
	}{
		"brought back": {"crab", func(r *rig) *rig {
			r.breakCrab()
			r = r.reopen("")
			r.click("Bring them back", "My trees", "crab.xml", "Save")
			return r
		}},
		"saved after another window has started": {"crab", func(r *rig) *rig {
			r.trees.SetText("crab.xml", []byte(crab))
			must(0, r.trees.Save("crab.xml", 0))
			r.breakCrab()
			r.wait(autosaveTicks)
			must(0, r.another("").Close())
			r.treeActions.SaveAll("")
			return r
		}},
		"deleted and undone": {"crab", func(r *rig) *rig {
			r.breakCrab()
			r.click("My trees", "crab.xml", "Save", "Delete")
			r.expect("the last to compile before it was deleted")
			r.click("Undo")
			return r
		}},
		"borrowed and kept": {"crab", func(r *rig) *rig {
			r.drop("crab.xml", crab)
			r.breakCrab()
			r.treeActions.SaveAll("crab.xml")
			r.click("Keep it")
			return r
		}},
		"renamed": {"lobster", func(r *rig) *rig {
			r.breakCrab()
			must(r.trees.Rename("crab.xml", "Lobster", 0))
			return r
		}},
	} {
		t.Run(name, func(t *testing.T) {
			r := test.do(newRig(t, "")).reopen("#sandbox")
			r.expect("so the last good tree runs")
			r.expectToRun(test.kind, "Good")
		})
	}
}
