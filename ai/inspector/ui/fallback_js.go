package ui

import (
	"fmt"
	"image"
	"math"
	"syscall/js"
)

// fallbackGlyph has the browser draw a glyph, which saves shipping a font for every script.
func fallbackGlyph(r rune, size int) (mask image.Image, bounds image.Rectangle, advance int) {
	bounds = image.Rect(-size/4, -size*5/4, size*3/2, size/2)
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", bounds.Dx())
	canvas.Set("height", bounds.Dy())
	pen := canvas.Call("getContext", "2d")
	pen.Set("font", fmt.Sprintf("%dpx sans-serif", size))
	pen.Call("fillText", string(r), -bounds.Min.X, -bounds.Min.Y)
	drawn := image.NewNRGBA(bounds)
	js.CopyBytesToGo(drawn.Pix, pen.Call("getImageData", 0, 0, bounds.Dx(), bounds.Dy()).Get("data"))
	width := pen.Call("measureText", string(r)).Get("width").Float()
	return copyMask(bounds, drawn, bounds.Min), bounds, int(math.Round(width))
}
