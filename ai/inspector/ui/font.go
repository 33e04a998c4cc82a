package ui

import (
	"image"
	"image/draw"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is a typeface. Each falls back to another for the scripts that it lacks.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Mono
)

// Sizes are rounded to whole device pixels within these, which bounds the faces kept.
const (
	minFontSize = 4
	maxFontSize = 256
)

type fonts struct {
	parsed [Mono + 1]*opentype.Font
	faces  map[faceKey]*face
}

type faceKey struct {
	font Font
	size int
}

// A face is a font at one size in device pixels.
type face struct {
	faceKey
	outlines font.Face
	advances map[rune]int
}

func (f *fonts) face(which Font, size int) *face {
	key := faceKey{font: min(which, Mono), size: min(max(size, minFontSize), maxFontSize)}
	if known := f.faces[key]; known != nil {
		return known
	}
	if f.parsed[key.font] == nil {
		files := [...][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF}
		f.parsed[key.font] = builtIn(opentype.Parse(files[key.font]))
	}
	if f.faces == nil {
		f.faces = map[faceKey]*face{}
	}
	options := opentype.FaceOptions{Size: float64(key.size), DPI: 72, Hinting: font.HintingNone}
	outlines := builtIn(opentype.NewFace(f.parsed[key.font], &options))
	f.faces[key] = &face{faceKey: key, outlines: outlines, advances: map[rune]int{}}
	return f.faces[key]
}

// builtIn is for what is compiled in, and so cannot fail for a user.
func builtIn[T any](value T, err error) T {
	if err != nil {
		panic("ui: " + err.Error())
	}
	return value
}

// drawable stands a space in for characters that have no picture.
func drawable(r rune) rune {
	if !unicode.IsGraphic(r) {
		return ' '
	}
	return r
}

// advance returns how far a character moves the pen, in device pixels.
func (f *face) advance(r rune) int {
	width, ok := f.advances[r]
	if !ok {
		if exact, has := f.outlines.GlyphAdvance(drawable(r)); has {
			width = exact.Round()
		} else {
			_, _, width = fallbackGlyph(r, f.size)
		}
		f.advances[r] = width
	}
	return width
}

func (f *face) glyph(a *atlas, r rune) stamp {
	key := stampKey{char: r, font: f.font, size: int32(f.size)}
	if s, ok := a.stamps[key]; ok {
		return s
	}
	exact, has := f.outlines.GlyphAdvance(drawable(r))
	if !has {
		mask, bounds, _ := fallbackGlyph(r, f.size)
		return a.bake(key, mask, bounds)
	}
	// Centring the glyph in its rounded advance keeps the gaps between letters even.
	bounds, mask, at, _, _ := f.outlines.Glyph(fixed.Point26_6{X: (fixed.I(exact.Round()) - exact) / 2}, drawable(r))
	return a.bake(key, copyMask(bounds, mask, at), bounds)
}

// copyMask moves a font's mask, which starts at the point at, to bounds.
func copyMask(bounds image.Rectangle, mask image.Image, at image.Point) *image.Alpha {
	placed := image.NewAlpha(bounds)
	if mask != nil {
		draw.Draw(placed, bounds, mask, at, draw.Src)
	}
	return placed
}
