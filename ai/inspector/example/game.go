package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"example.com/thicket/ai"
)

// game is the yard as an ordinary Ebitengine game, which knows nothing of the inspector.
type game struct{ yard *yard }

func (g game) Update() error {
	var push ai.Vector
	ways := map[ebiten.Key]ai.Vector{ebiten.KeyW: {Y: -1}, ebiten.KeyA: {X: -1}, ebiten.KeyS: {Y: 1}, ebiten.KeyD: {X: 1}}
	for key, way := range ways {
		if ebiten.IsKeyPressed(key) {
			push.X += way.X
			push.Y += way.Y
		}
	}
	g.yard.step(push)
	return nil
}

func (g game) Draw(screen *ebiten.Image) {
	square := func(at ai.Vector, side float32, fill color.RGBA) {
		vector.FillRect(screen, float32(at.X)-side/2, float32(at.Y)-side/2, side, side, fill, false)
	}
	screen.Fill(color.RGBA{0x1b, 0x2a, 0x24, 0xff})
	square(g.yard.thief, 14, color.RGBA{0xff, 0xff, 0xff, 0xff})
	for _, one := range g.yard.guards {
		square(one.at, 18+float32(one.swing), color.RGBA{0xf5, 0xa5, 0x47, 0xff})
	}
}

func (game) Layout(int, int) (screenWidth, screenHeight int) { return width, height }
