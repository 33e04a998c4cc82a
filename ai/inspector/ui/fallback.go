//go:build !js

package ui

import (
	"image"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
)

const bitmapSize = 12

// fallbackGlyph scales a glyph of a bitmap font that covers most scripts.
func fallbackGlyph(r rune, size int) (mask image.Image, bounds image.Rectangle, advance int) {
	from, bitmap, at, width, _ := bitmapfont.Face.Glyph(fixed.Point26_6{}, r)
	// Near a whole multiple, staying on it keeps the strokes crisp.
	if multiple := (size + bitmapSize/2) / bitmapSize * bitmapSize; multiple > 0 && max(size-multiple, multiple-size) <= size/6 {
		size = multiple
	}
	bounds = image.Rectangle{Min: from.Min.Mul(size).Div(bitmapSize), Max: from.Max.Mul(size).Div(bitmapSize)}
	scaled := image.NewAlpha(bounds)
	draw.BiLinear.Scale(scaled, bounds, copyMask(from, bitmap, at), from, draw.Src, nil)
	return scaled, bounds, width.Round() * size / bitmapSize
}
