package inspector_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/inspector/ui/canvastest"
)

func TestTheDebuggerLooksRight(t *testing.T) {
	u := watch(t, newFlock(t, sleeper(), 3), inspector.Options{})
	u.Size = ui.Pt(960, 600)
	u.Wait(100)
	u.Click("key:tired")
	u.Click("break:bed")
	u.Wait(20)
	u.SetPaused(true)
	u.Drag(u.At("tree", 0.02, 0.5))
	canvastest.Golden(t, &u.Canvas, "debugger")
}

func TestTheEditorLooksRightOnAPhone(t *testing.T) {
	_, u := editable(t, sleeper)
	u.Size = ui.Pt(390, 640)
	u.Wait(60)
	u.SetPaused(true)
	u.Click("node:WeightedRandom")
	u.Press(ebiten.KeyJ)
	u.Click("param:weights:1")
	u.Type("77")
	canvastest.Golden(t, &u.Canvas, "editor-phone")
}
