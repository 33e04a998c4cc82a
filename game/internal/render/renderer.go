package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// A Renderer draws scenes. It keeps the ground as an image, because a plain
// copy costs far less than the hundreds of turned sprites that make it.
type Renderer struct {
	Art     *Art
	canvas  ui.Canvas
	ground  *ebiten.Image
	painted groundKey
}

// groundKey is what the kept ground shows: the view, and a margin for it to scroll and shake in.
type groundKey struct {
	arena  *world.Arena
	camera Camera
	scale  float64
}

const groundMargin = 96

// Draw paints a scene in its camera's view of a screen that has scale device pixels to a unit.
func (r *Renderer) Draw(screen *ebiten.Image, s Scene, scale float64) {
	pixel := func(v float64) int { return int(math.Round(v * scale)) }
	view := s.Camera.View
	shift := r.keepGround(s, scale)
	corner := image.Pt(pixel(groundMargin-shift.X), pixel(groundMargin-shift.Y))
	from := image.Rect(0, 0, pixel(view.W)+1, pixel(view.H)+1).Add(corner)
	if part, ok := r.ground.SubImage(from).(*ebiten.Image); ok {
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Translate(float64(pixel(view.X)), float64(pixel(view.Y)))
		screen.DrawImage(part, &options)
	}
	r.canvas.Begin(view.Right(), view.Bottom(), scale)
	r.canvas.Clip(view, func() { r.Art.Action(&r.canvas, s) })
	r.canvas.Flush(screen)
}

// keepGround paints the ground again if it no longer covers the view, and
// returns how far the view's contents have moved since it was painted.
func (r *Renderer) keepGround(s Scene, scale float64) ui.Point {
	now := s.Camera
	old := &r.painted.camera
	shift := now.Screen(old.center).Sub(now.View.Center())
	size := ui.Rect{W: now.View.W + 2*groundMargin, H: now.View.H + 2*groundMargin}
	same := r.painted.arena == s.World.Arena && r.painted.scale == scale && old.Zoom == now.Zoom && old.View == size
	if same && max(math.Abs(shift.X), math.Abs(shift.Y)) < groundMargin-2 {
		return shift
	}
	r.painted = groundKey{
		arena:  s.World.Arena,
		camera: Camera{View: size, Zoom: now.Zoom, center: now.center},
		scale:  scale,
	}
	bounds := image.Rect(0, 0, int(size.W*scale)+2, int(size.H*scale)+2)
	if r.ground == nil || !bounds.In(r.ground.Bounds()) {
		if r.ground != nil {
			r.ground.Deallocate()
		}
		r.ground = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	r.canvas.Begin(size.W, size.H, scale)
	r.canvas.Fill(size, ui.Backdrop)
	r.Art.Ground(&r.canvas, old, s.World.Arena)
	r.canvas.Flush(r.ground)
	return now.shake
}
