package kit

import "example.com/thicket/ai/inspector/ui"

// DialogWidth is the usual width of the inside of a dialog.
const DialogWidth = 360

// DialogMargins is how much narrower than the screen the inside of a dialog is, at the least.
const DialogMargins = 52

// Dialog dims the screen, and returns the inside of a box with a heading.
func Dialog(c *ui.Canvas, heading string, color ui.Color, width, height float64) ui.Rect {
	const pad, headingHeight = 20, 44
	screen := c.Bounds()
	c.Fill(screen, ui.Backdrop.Fade(0.72))
	box := ui.Around(screen.Center(), min(width+2*pad, screen.W-12), min(height+2*pad+headingHeight, screen.H-12))
	c.Announce(ui.Modal, heading, box)
	c.Box(box, 14, ui.Surface)
	c.Frame(box, 14, 1, ui.Edge)
	inner := box.Inset(pad, min(pad, box.H/30))
	style := ui.Style{Size: 24, Font: ui.Bold, Align: ui.Center, Color: color}
	for style.Size > 14 && c.Measure(heading, style) > inner.W {
		style.Size -= 2
	}
	c.Text(inner.CutTop(min(headingHeight, max(inner.H/7, 34))), heading, style)
	return inner
}
