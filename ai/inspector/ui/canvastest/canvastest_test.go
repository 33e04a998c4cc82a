package canvastest_test

import (
	"testing"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/inspector/ui/canvastest"
)

// A witness notes a failure in place of failing.
type witness struct {
	testing.TB
	failed bool
}

func (w *witness) Errorf(string, ...any) { w.failed = true }

func line(text string, width float64) *ui.Canvas {
	var c ui.Canvas
	c.Begin(width, 20, 1)
	c.Fill(c.Bounds(), ui.Surface)
	c.Text(c.Bounds(), text, ui.Style{Size: 12, Color: ui.Muted})
	return &c
}

func TestOnlyTheSamePicturePasses(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("UPDATE_GOLDEN", "1")
	canvastest.Golden(t, line("Saved.", 80), "line")
	t.Setenv("UPDATE_GOLDEN", "")
	for _, test := range []struct {
		what, name string
		canvas     *ui.Canvas
		fails      bool
	}{
		{what: "the same", name: "line", canvas: line("Saved.", 80)},
		{what: "no full stop", name: "line", canvas: line("Saved", 80), fails: true},
		{what: "another size", name: "line", canvas: line("Saved.", 81), fails: true},
		{what: "no stored picture", name: "other", canvas: line("Saved.", 80), fails: true},
	} {
		w := &witness{TB: t}
		canvastest.Golden(w, test.canvas, test.name)
		if w.failed != test.fails {
			t.Errorf("%s: failed is %v", test.what, w.failed)
		}
	}
}
