// Package kit has what every screen is made of: the player's input, menus,
// lists, questions and notices. It knows of no screen.
package kit

import "example.com/thicket/ai/inspector/ui"

// NarrowScreen is the width below which the interface is that of a phone.
const NarrowScreen = 700

// A Frame is one tick of a screen: what the player did, and where to paint.
type Frame struct {
	Canvas *ui.Canvas
	In     *Controller
	Keys   *Bindings
	Window *Input
	// Covered means that a question lies over the screen, which should stand still.
	Covered bool
}

// WithoutInput returns the frame for what lies under a dialog.
func (f Frame) WithoutInput() Frame {
	f.In = &Controller{Input: ui.Input{Pointer: ui.Pt(-1, -1), Coarse: f.In.Coarse}, Device: f.In.Device}
	return f
}

// Restart wipes what has been painted in this tick.
func (f Frame) Restart() { f.Canvas.Begin(f.Window.Size.X, f.Window.Size.Y, f.Window.Scale) }

// Small reports whether the screen is a phone's, upright or on its side.
func (f Frame) Small() bool {
	const short = 450
	screen := f.Canvas.Bounds()
	return screen.W < NarrowScreen || screen.H < short
}

// Clicked makes a control of an area that the caller paints, and reports whether it was clicked.
func (f Frame) Clicked(name string, r ui.Rect) bool {
	return f.In.Clicked(f.Canvas.Announce(ui.Control, name, f.In.Reach(r)))
}
