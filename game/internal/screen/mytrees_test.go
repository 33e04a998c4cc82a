package screen

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/store"
)

// withCrab starts in My trees, with a crab that has been saved some times.
func withCrab(t *testing.T, saves int) *rig {
	r := newRig(t, "")
	for n := range saves {
		r.trees.SetText("crab.xml", []byte(strings.Replace(crab, "Scuttle", fmt.Sprint("Step", n), 1)))
		must(0, r.trees.Save("crab.xml", 0))
	}
	r.click("My trees")
	return r
}

func TestDeleteIsUndoneAtOnceOrLater(t *testing.T) {
	r := withCrab(t, 1)
	r.trees.SetText("crab.xml", []byte(crab))
	r.click("crab.xml", "Delete")
	if r.stored("trees/crab.xml") != "" || r.trees.Editor("crab") != nil {
		t.Fatal("it is still there")
	}
	r.click("Undo")
	r.expect("Saved, and edited since")
	r.expectSaved("crab.xml", "Step0")
	r.click("Save", "Delete")
	r = r.reopen("")
	r.click("My trees", "crab.xml", "Bring it back")
	r.expectSaved("crab.xml", "Scuttle")
}

func TestRenameTakesTheVersionsAlongAndDuplicateLeavesThem(t *testing.T) {
	r := withCrab(t, 2)
	r.click("crab.xml", "Rename")
	r.enter("Grunt")
	r.expect("there is already an enemy called grunt")
	r.press(ebiten.KeyEscape)
	r.click("Rename")
	r.enter("King Crab")
	r.expectSaved("king-crab.xml", `name="King Crab"`)
	r.click("Saved, replaced by a save")
	r.expect("Step0")
	r.click("Back", "Duplicate", "Save the copy")
	r.expectSaved("king-crab-2.xml", "Step1")
	r.expect("None yet.")
	if names := r.config.List("trees"); len(names) != 2 {
		t.Errorf("the files are %v", names)
	}
}

func TestADownloadOfAllIsImportedWhole(t *testing.T) {
	const wide = "\xff\xfe<\x00r\x00o\x00o\x00t\x00/\x00>\x00"
	const king = `<root><!-- Mine --><Enemy/><include path="grunt.xml"/><BehaviorTree ID="K"><Wait/></BehaviorTree></root>`
	r := withCrab(t, 1)
	for name, text := range map[string]string{"grunt.xml": gruntWith("Mine"), "parts/wide.xml": wide, "king.xml": king} {
		r.trees.SetText(name, []byte(text))
	}
	r.click("Download all")
	r.expect("thicket-trees.zip")
	t.Chdir(r.config.Where("downloads"))

	other := newRig(t, "")
	other.click("My trees", "Import", "thicket-trees.zip")
	other.expect("Imported and saved crab.xml, king.xml, parts/wide.xml.", "Borrowed grunt.xml")
	other.click("grunt.xml", "Keep it as my grunt")
	other.expectSaved("grunt.xml", "Mine")
	other.expectSaved("crab.xml", "Step0")
	other.expectSaved("king.xml", king)
	other.expectSaved("parts/wide.xml", wide)

	other.click("Download", "Download")
	if other.stored("downloads/grunt.xml") != gruntWith("Mine") || other.stored("downloads/grunt (1).xml") == "" {
		t.Errorf("the downloads are %v", other.config.List("downloads"))
	}
}

func TestTheReleasesBackupsAreVersions(t *testing.T) {
	config := store.At(t.TempDir())
	must(0, config.Write("backup/grunt.xml", []byte(gruntWith("Old"))))
	must(0, config.Write("backup/crab.xml.unsaved", []byte(crab)))
	r := startRig(t, config, launch.Options{})
	r.click("My trees", "grunt.xml", "Saved, backed up by an earlier release", "Restore")
	r.expectSaved("grunt.xml", "Old")
	r.click("Back", "crab.xml", "Unsaved edits, backed up", "Restore")
	r.expectSaved("crab.xml", "Scuttle")
}

func TestTheOldestVersionIsReachedByKeysOrByFinger(t *testing.T) {
	const saves = treefolder.VersionsKept + 5
	oldest := fmt.Sprint(`"Step`, saves-1-treefolder.VersionsKept, `"`)
	r := withCrab(t, saves)
	r.press(ebiten.KeyEnter, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyEnter)
	r.expect(oldest)

	r.size = ui.Pt(390, 664)
	r.press(ebiten.KeyEscape)
	for range 6 {
		for y := 600.0; y > 100; y -= 50 {
			r.tick(Input{Devices: ui.Devices{Touches: []ui.Touch{{At: ui.Pt(200, y)}}}})
		}
		r.wait(1)
	}
	r.click("Saved, replaced by a save")
	if !strings.Contains(r.String(), "as it was") {
		t.Fatalf("it shows %s", r)
	}
	r.click("Restore")
	r.expectSaved("crab.xml", oldest)
}

func TestEditingAsTextKeepsLettersAndLineEndingsAndIsUndone(t *testing.T) {
	latin1 := "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\r\n" + strings.Replace(crab, "Scuttle", "Caf\xe9", 1) + "\r\n"
	r := withCrab(t, 0)
	r.drop("crab.xml", latin1)
	r.click("crab.xml", "Edit as text")
	r.press(ebiten.KeyPageDown)
	r.write("<!-- crème -->")
	r.press(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyBackspace)
	r.write("x")
	r.pressCtrl(ebiten.KeyZ)
	r.click("Save")
	if got := r.stored("trees/crab.xml"); got != strings.Replace(latin1, "\xe9", "é", 1)+"<!-- crème -->\r\n" {
		t.Errorf("it saved %q", got)
	}
}

func TestNoTextOfMyTreesOverlapsOrLeavesTheScreen(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 390, Y: 664}, {X: 320, Y: 568}, {X: 750, Y: 340}} {
		r := withCrab(t, 3)
		r.trees.SetText("archer.xml", []byte(strings.Replace(shipped("archer.xml"), "<Selector>", "<Selector", 1)))
		r.trees.SetText("grunt.xml", []byte(gruntWith("Mine")))
		must(0, r.trees.Save("grunt.xml", 0))
		r.drop("grunt.xml", gruntWith("Theirs"))
		r.size = size
		look := func(name string, clicks ...string) {
			r.click(clicks...)
			r.notices.Take()
			r.wait(1)
			r.shot(fmt.Sprintf("%s-%.0f", name, size.X))
			r.expectTidy(t, fmt.Sprint(name, " at ", size))
		}
		look("list")
		look("borrowed", "grunt.xml")
		r.press(ebiten.KeyEscape)
		look("broken", "archer.xml")
		look("mending", "Mend as text")
		r.press(ebiten.KeyEscape, ebiten.KeyEscape)
		look("file", "crab.xml")
	}
}

// shot keeps a picture of the interface if THICKET_SHOTS names a folder.
func (r *rig) shot(name string) {
	if dir := os.Getenv("THICKET_SHOTS"); dir != "" {
		file := must(os.Create(filepath.Join(dir, name+".png")))
		must(0, png.Encode(file, r.Canvas.Rasterize()))
		must(0, file.Close())
	}
}
