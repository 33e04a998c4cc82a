package ui

import (
	"cmp"
	_ "embed" // for the icons
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

//go:embed icons.svg
var iconSheet string

const (
	// designSize is the side of the square in which a picture's paths are kept.
	designSize = 512
	// maxPicture bounds what is baked, in device pixels.
	maxPicture = 384
)

// A Picture is square vector art, baked at the sizes at which it is drawn.
type Picture struct{ figures []figure }

type figure struct {
	path         rasterx.Path
	fill, stroke color.NRGBA
	width        float64
}

// A Pose is how a sprite is turned and lit. The zero Pose draws it as it is.
type Pose struct {
	// Angle turns it clockwise, in radians.
	Angle float64
	// Stretch lengthens it along its own x by that fraction, and narrows it to match.
	Stretch float64
	// Tint multiplies its colours.
	Tint Color
	// Flash, from 0 to 1, brightens it towards white.
	Flash float64
}

// Icon paints a built-in icon, which is sharp at any size. An unknown name
// gives the icon of a plain task.
func (c *Canvas) Icon(name string, center Point, size float64, color Color) {
	if c.icons == nil {
		c.icons = builtIn(ParsePictures([]byte(iconSheet)))
	}
	area := Around(center, size, size)
	if side := min(c.pixel(size), maxPicture); side > 0 && c.Visible(area) {
		to := image.Rect(0, 0, side, side).Add(c.pixels(area).Min)
		c.blit(to, c.baked(cmp.Or(c.icons[name], c.icons["task"]), side), color.tint())
	}
}

// Sprite paints a picture that may move and turn smoothly.
func (c *Canvas) Sprite(p *Picture, center Point, size float64, pose Pose) {
	if p == nil || !c.Visible(Around(center, 1.5*size, 1.5*size)) {
		return
	}
	// It is baked at one of a few sizes, a little larger than it is drawn.
	side := 12
	for float64(side) < size*c.scale*1.2 && side < maxPicture {
		side += side / 2
	}
	from := c.baked(p, min(side, maxPicture))
	t := cmp.Or(pose.Tint, White).tint()
	if from.Empty() {
		return
	}
	for i := range t[:3] {
		t[i] *= float32(1 + 5*pose.Flash)
	}
	along := polar(size*c.scale/2, pose.Angle)
	across := Pt(-along.Y, along.X).Mul(1 / (1 + pose.Stretch))
	along = along.Mul(1 + pose.Stretch)
	center = center.Mul(c.scale)
	i := c.open(smooth)
	for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		at := center.Add(along.Mul(float64(2*corner.X - 1))).Add(across.Mul(float64(2*corner.Y - 1)))
		source := from.Min.Add(corner.Mul(from.Dx()))
		c.vertex(float32(at.X), float32(at.Y), float32(source.X), float32(source.Y), t)
	}
	c.indices = append(c.indices, i, i+1, i+2, i+1, i+3, i+2)
}

func (c *Canvas) baked(p *Picture, side int) image.Rectangle {
	key := stampKey{picture: p, size: int32(side)}
	s, ok := c.atlas.stamps[key]
	if !ok {
		pixels := p.Rasterize(side)
		s = c.atlas.bake(key, pixels, pixels.Rect)
	}
	return s.area
}

// Rasterize returns the picture as an image with the given side.
func (p *Picture) Rasterize(side int) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	scale := float64(side) / designSize
	scanner := rasterx.NewScannerGV(side, side, pixels, pixels.Rect)
	filler := rasterx.NewFiller(side, side, scanner)
	stroker := rasterx.NewStroker(side, side, scanner)
	paint := func(f figure, to rasterx.Adder, with color.NRGBA) {
		if with.A > 0 {
			f.path.AddTo(&rasterx.MatrixAdder{Adder: to, M: rasterx.Identity.Scale(scale, scale)})
			scanner.SetColor(with)
			scanner.Draw()
			scanner.Clear()
		}
	}
	for _, f := range p.figures {
		paint(f, filler, f.fill)
		stroker.SetStroke(fixed.Int26_6(math.Round(f.width*scale*64)), 4<<6, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
		paint(f, stroker, f.stroke)
	}
	return pixels
}
