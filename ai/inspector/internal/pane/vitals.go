package pane

import (
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// paintVitals cuts the game's own gauge, if it has one, off the top of a column.
func paintVitals(c *ui.Canvas, v *session.View, column *ui.Rect) {
	const low, iconWidth, meterWidth, padding = 0.3, 24, 56, 8
	text, share := v.Vitals()
	if text == "" {
		return
	}
	color := ui.Accent
	if share <= low {
		color = ui.Danger
	}
	style := ui.Style{Size: 12, Font: ui.Bold}
	box := column.CutTop(22)
	column.CutTop(4)
	width := iconWidth + c.Measure(text, style) + padding
	if share > 0 {
		width += meterWidth + padding
	}
	box.W = min(box.W, width)
	c.Box(box, 6, ui.Surface.Mix(color, 0.12))
	c.Icon("heart", box.CutLeft(iconWidth).Center(), 13, color)
	if share > 0 {
		meter := box.CutLeft(meterWidth).Inset(0, 8)
		c.Box(meter, 3, ui.Edge)
		c.Box(meter.CutLeft(meter.W*min(share, 1)), 3, color)
		box.CutLeft(padding)
	}
	c.Text(box, text, style)
}
