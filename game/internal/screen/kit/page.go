package kit

import "example.com/thicket/ai/inspector/ui"

// TopBarHeight is that of the bar at the top of a page.
const TopBarHeight = 56

// Page fills the screen with an empty page, and returns what is left under its top bar.
func (f Frame) Page(heading string, buttons func(*Toolbar)) (area ui.Rect, leaving bool) {
	const widest = 1100
	area = f.Canvas.Bounds()
	f.Canvas.Fill(area, ui.Backdrop)
	f.Canvas.Fill(ui.Rect{W: area.W, H: TopBarHeight}, ui.Surface)
	area = area.Inset(max(10, (area.W-widest)/2), 0)
	leaving = f.TopBar(area.CutTop(TopBarHeight), heading, buttons)
	return area.Inset(0, 6), leaving
}

// TopBar has Back, a heading, and whatever buttons adds at the right, if it is not nil.
func (f Frame) TopBar(area ui.Rect, heading string, buttons func(*Toolbar)) (leaving bool) {
	bar := f.Toolbar(area.Inset(0, 6))
	leaving = bar.Left(f.Keys.Back, ui.Button{Icon: "left", Label: "Back", Size: 14})
	if buttons != nil {
		buttons(bar)
	}
	style := ui.Style{Size: 20, Font: ui.Bold}
	if f.Canvas.Measure(heading, style) > bar.Row.W-8 {
		style.Size = 14
	}
	f.Canvas.Text(bar.Row.Inset(4, 0), heading, style)
	return leaving
}
