package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

func canvas(scale float64) (*ui.Canvas, *[]string) {
	var texts []string
	c := &ui.Canvas{OnText: func(text string, _ ui.Rect) { texts = append(texts, text) }}
	c.Begin(800, 600, scale)
	return c, &texts
}

func TestTextStaysInItsRectangle(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 2} {
		c, texts := canvas(scale)
		for _, text := range []string{"Fight > Strike > Hyper-attack", "プレイヤーを追いかけて攻撃する"} {
			whole := c.Measure(text, ui.Style{})
			c.Text(ui.Rect{W: whole, H: 20}, text, ui.Style{})
			cut := c.Text(ui.Rect{W: whole / 2, H: 20}, text, ui.Style{})
			if (*texts)[0] != text || !strings.HasSuffix((*texts)[1], "…") || cut > whole/2+1 || cut < whole/4 {
				t.Errorf("scale %v: drew %q, the second %v wide of %v", scale, *texts, cut, whole)
			}
			*texts = nil
		}
	}
}

func TestWrapKeepsEveryWord(t *testing.T) {
	c, _ := canvas(1)
	const text = "A guard aborts its branch\nwhen the test turns false: Donaudampfschifffahrtsgesellschaft"
	for _, width := range []float64{0, 60, 150, 1000} {
		lines := c.Wrap(text, width, ui.Style{})
		squeeze := strings.NewReplacer(" ", "", "\n", "")
		if squeeze.Replace(strings.Join(lines, "")) != squeeze.Replace(text) {
			t.Errorf("width %v: %q", width, lines)
		}
		if width > 0 && slices.ContainsFunc(lines, func(l string) bool { return c.Measure(l, ui.Style{}) > width }) {
			t.Errorf("width %v: a line of %q is too long", width, lines)
		}
	}
}

func TestDrawCallsDoNotGrowWithWhatIsDrawn(t *testing.T) {
	sheet, err := ui.ParsePictures([]byte(`<svg viewBox="0 0 8 8"><circle id="dot" cx="4" cy="4" r="3" fill="#ff0000"/></svg>`))
	if err != nil {
		t.Fatal(err)
	}
	c, _ := canvas(2)
	for i := range 1000 {
		at := ui.Pt(float64(i%700), 100)
		c.Sprite(sheet["dot"], at, 20, ui.Pose{Angle: 1})
		c.Ring(at, 12, 1, ui.Ink)
		c.Icon("move", at, 14, ui.Ink)
		c.Box(ui.Around(at, 60, 18), 4, ui.Raised)
		c.Text(ui.Around(at, 60, 18), "Chase", ui.Style{})
	}
	if c.DrawCalls() != 1 {
		t.Errorf("%d draw calls", c.DrawCalls())
	}
	if got := sheet["dot"].Rasterize(16); got.RGBAAt(8, 8).R != 255 || got.RGBAAt(0, 0).A != 0 {
		t.Errorf("the dot is %v in the middle and %v in the corner", got.RGBAAt(8, 8), got.RGBAAt(0, 0))
	}
}

func TestParsePicturesExplainsFaults(t *testing.T) {
	for body, want := range map[string]string{
		`<rect id="a"/>`:                `picture "a": <rect> is not one of`,
		`<path d="M1 1 l2 2"/>`:         `unexpected "l2"`,
		`<path d="L1 1"/>`:              "starts with M",
		`<path d="M1 1 L2"/>`:           "in the middle",
		`<circle r="1" fill="maroon"/>`: `"maroon" is not`,
	} {
		if _, err := ui.ParsePictures([]byte(`<svg viewBox="0 0 8 8">` + body + `</svg>`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}

func TestKeysRepeatAndQuickTapsCount(t *testing.T) {
	var in ui.Input
	repeats := 0
	for range 60 {
		in.Advance(ui.Devices{Held: []ebiten.Key{ebiten.KeyA}})
		if in.Repeated(ebiten.KeyA) {
			repeats++
		}
	}
	if repeats != 9 || in.Hit(ebiten.KeyA) {
		t.Errorf("%d repeats in a second", repeats)
	}
	for range 2 {
		in.Advance(ui.Devices{Struck: []ebiten.Key{ebiten.KeyA}})
		if !in.Hit(ebiten.KeyA) {
			t.Error("a tap within one tick was lost")
		}
	}
}

func TestKeysUsedWithCommandNeverStick(t *testing.T) {
	const command, shift, w, z = ebiten.KeyMetaLeft, ebiten.KeyShiftLeft, ebiten.KeyW, ebiten.KeyZ
	type keys = []ebiten.Key
	var in ui.Input
	// As a browser on a Mac tells it: W is let go, and Z tapped twice, while Command is down.
	for n, step := range []struct {
		held, struck keys
		ticks, undos int
		walks        bool
	}{
		{held: keys{w}, struck: keys{w}, ticks: 5, walks: true},
		{held: keys{w, command, shift, z}, struck: keys{command, shift, z}, ticks: 90, undos: 1},
		{held: keys{w, command, shift, z}, struck: keys{z}, ticks: 90, undos: 1},
		{held: keys{w, shift, z}, ticks: 90},
		{held: keys{w, shift, z}, struck: keys{w}, ticks: 5, walks: true},
	} {
		undos := 0
		for range step.ticks {
			in.Advance(ui.Devices{Held: step.held, Struck: step.struck})
			step.struck = nil
			if in.Repeated(z) {
				undos++
			}
		}
		if undos != step.undos || in.Holding(w) != step.walks || in.Shift() != (n > 0) {
			t.Errorf("step %d: %d undos, and %v are held", n, undos, in.Held)
		}
	}
}

func TestAFingerOrTheMouseClicksAButton(t *testing.T) {
	c, _ := canvas(1)
	area, inside, outside := ui.Rect{X: 10, Y: 10, W: 80, H: 30}, ui.Pt(20, 20), ui.Pt(200, 200)
	for name, test := range map[string]struct {
		steps []ui.Devices
		want  bool
	}{
		"mouse":      {[]ui.Devices{{Cursor: inside, Left: true}, {Cursor: inside}}, true},
		"finger":     {[]ui.Devices{{Touches: []ui.Touch{{ID: 3, At: inside}}}, {}}, true},
		"slides off": {[]ui.Devices{{Cursor: inside, Left: true}, {Cursor: outside}}, false},
		"slides on":  {[]ui.Devices{{Cursor: outside, Left: true}, {Cursor: inside}}, false},
	} {
		var in ui.Input
		clicked := false
		for _, step := range test.steps {
			in.Advance(step)
			clicked = ui.Button{Label: "Play"}.Do(c, &in, area)
		}
		if clicked != test.want {
			t.Errorf("%s: clicked is %v", name, clicked)
		}
	}
}
