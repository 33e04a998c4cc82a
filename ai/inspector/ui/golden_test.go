package ui_test

import (
	"fmt"
	"testing"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/inspector/ui/canvastest"
)

// paintSampler uses each way of painting once.
func paintSampler(t *testing.T, c *ui.Canvas) {
	sheet, err := ui.ParsePictures([]byte(`<svg viewBox="0 0 8 8">
		<path id="dart" d="M1 1 L7 4 L1 7 Q3 4 1 1 Z" fill="#f5d547" stroke="#ffffff" stroke-width="0.4"/></svg>`))
	if err != nil {
		t.Fatal(err)
	}
	c.Fill(c.Bounds(), ui.Surface)
	page := c.Bounds().Inset(8, 6)
	c.Text(page.CutTop(20), "Regular, 0123456789 “quoted”", ui.Style{})
	c.Text(page.CutTop(20), "Bold in the middle", ui.Style{Font: ui.Bold, Align: ui.Center, Color: ui.Accent})
	c.Text(page.CutTop(20), "mono && distance < 28", ui.Style{Font: ui.Mono, Size: 12, Align: ui.Right})
	c.Text(page.CutTop(20), "プレイヤーを追う, and then far too much to fit", ui.Style{})
	c.Paragraph(page.CutTop(36), "A paragraph wraps at spaces, and ends in an ellipsis when its room runs out, as here.", ui.Style{Size: 12, Color: ui.Muted})

	buttons := page.CutTop(30)
	for _, b := range []ui.Button{{Label: "Play", Icon: "play", Lit: true}, {Label: "Undo", Key: "Z"}, {Icon: "bin", Disabled: true}} {
		b.Do(c, &ui.Input{}, buttons.CutLeft(b.Width(c)+4).Inset(2, 2))
	}

	cell := func() ui.Point { return page.CutLeft(36).Center() }
	c.Disc(cell(), 13, ui.Danger)
	c.Ring(cell(), 12, 2, ui.Info)
	c.Arc(cell(), 12, 0, 4, 3, ui.Special.Fade(0.6))
	c.Frame(ui.Around(cell(), 28, 28), 8, 2, ui.Caution)
	c.Sprite(sheet["dart"], cell(), 32, ui.Pose{Angle: 0.6, Stretch: 0.1})
	crossed := cell()
	c.Clip(ui.Around(crossed, 20, 20), func() {
		c.Line(crossed.Add(ui.Pt(-30, -20)), crossed.Add(ui.Pt(30, 20)), 3, ui.Ink)
	})
}

func TestEachWayOfPaintingLooksRight(t *testing.T) {
	for _, scale := range []float64{1, 2} {
		var c ui.Canvas
		c.Begin(240, 200, scale)
		paintSampler(t, &c)
		canvastest.Golden(t, &c, fmt.Sprintf("sampler-%vx", scale))
	}
}
