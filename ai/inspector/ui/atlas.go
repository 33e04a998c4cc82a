package ui

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	atlasSize = 2048
	// gutter keeps filtering from reading a neighbour.
	gutter = 2
	// solid is a point in the middle of the white block that every atlas starts with.
	solid = gutter + 2
)

// An atlas is the one texture that a canvas draws from. It touches the GPU only
// in texture, so a canvas can be filled with no display.
type atlas struct {
	image   *ebiten.Image
	shelves []shelf
	// pieces are all that has been placed, of which the first few are uploaded to the image.
	pieces   []*image.RGBA
	uploaded int
	stamps   map[stampKey]stamp
	full     bool
}

// A shelf is a strip across the atlas, filled from the left with pieces of about one height.
type shelf struct{ y, height, used int }

// A stampKey names something baked at one size: a glyph, a picture or a corner.
type stampKey struct {
	picture      *Picture
	char         rune
	font         Font
	size, stroke int32
}

// A stamp is a baked image's place in the atlas, and where it goes from the pen.
type stamp struct {
	area   image.Rectangle
	offset image.Point
}

// prepare empties an atlas that has filled up: what is still in use is baked again.
func (a *atlas) prepare() {
	if a.stamps != nil && !a.full {
		return
	}
	*a = atlas{image: a.image, stamps: map[stampKey]stamp{}}
	a.place(image.White, image.Rect(0, 0, 4, 4))
}

// bake adds the part of src within bounds, whose corner is its offset from the pen.
func (a *atlas) bake(key stampKey, src image.Image, bounds image.Rectangle) stamp {
	s := stamp{area: a.place(src, bounds), offset: bounds.Min}
	a.stamps[key] = s
	return s
}

func (a *atlas) place(src image.Image, bounds image.Rectangle) image.Rectangle {
	if bounds.Empty() {
		return image.Rectangle{}
	}
	area, ok := a.reserve(bounds.Dx()+2*gutter, bounds.Dy()+2*gutter)
	if !ok {
		a.full = true
		return image.Rectangle{}
	}
	pixels := image.NewRGBA(area)
	draw.Draw(pixels, area.Inset(gutter), src, bounds.Min, draw.Src)
	a.pieces = append(a.pieces, pixels)
	return area.Inset(gutter)
}

func (a *atlas) reserve(w, h int) (image.Rectangle, bool) {
	height := (h + 7) / 8 * 8
	bottom := 0
	for i := range a.shelves {
		s := &a.shelves[i]
		bottom = s.y + s.height
		if s.height == height && s.used+w <= atlasSize {
			s.used += w
			return image.Rect(s.used-w, s.y, s.used, s.y+h), true
		}
	}
	if bottom+height > atlasSize || w > atlasSize {
		return image.Rectangle{}, false
	}
	a.shelves = append(a.shelves, shelf{y: bottom, height: height, used: w})
	return image.Rect(0, bottom, w, bottom+h), true
}

func (a *atlas) texture() *ebiten.Image {
	if a.image == nil {
		a.image = ebiten.NewImageWithOptions(image.Rect(0, 0, atlasSize, atlasSize), &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, pixels := range a.pieces[a.uploaded:] {
		if part, ok := a.image.SubImage(pixels.Rect).(*ebiten.Image); ok {
			part.WritePixels(pixels.Pix)
		}
	}
	a.uploaded = len(a.pieces)
	return a.image
}

// pixels returns the texture as an ordinary image.
func (a *atlas) pixels() *image.RGBA {
	var used image.Rectangle
	for _, piece := range a.pieces {
		used = used.Union(piece.Rect)
	}
	whole := image.NewRGBA(used)
	for _, piece := range a.pieces {
		draw.Draw(whole, piece.Rect, piece, piece.Rect.Min, draw.Src)
	}
	return whole
}
