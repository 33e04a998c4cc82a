package main

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/colornames"
)

// game is the colony as an ordinary Ebitengine game, which knows nothing of trees or the inspector.
type game struct {
	colony *colony
	notice string
}

func (g *game) Update() error {
	var push spot
	for key, way := range map[ebiten.Key]spot{ebiten.KeyW: {Y: -1}, ebiten.KeyA: {X: -1}, ebiten.KeyS: {Y: 1}, ebiten.KeyD: {X: 1}} {
		if ebiten.IsKeyPressed(key) {
			push = spot{push.X + way.X, push.Y + way.Y}
		}
	}
	g.colony.step(push)
	if inpututil.IsKeyJustPressed(ebiten.KeyF5) {
		g.notice = fmt.Sprintf("Saved at step %d", g.colony.Steps)
		if err := g.colony.save(saveFile); err != nil {
			g.notice = "Not saved: " + err.Error()
		}
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	square := func(at spot, side float32, fill color.RGBA) {
		vector.FillRect(screen, float32(at.X)-side/2, float32(at.Y)-side/2, side, side, fill, false)
	}
	screen.Fill(colornames.Darkolivegreen)
	grounds := map[byte]color.RGBA{'#': colornames.Darkslategray, 'S': colornames.Khaki, 'b': colornames.Orchid, 't': colornames.Sienna}
	for ground, fill := range grounds {
		for _, at := range spotsOf(ground) {
			square(at, cell, fill)
		}
	}
	kinds := map[string]color.RGBA{"worker": colornames.Wheat, "guard": colornames.Deepskyblue}
	loads := map[goods]color.RGBA{food: grounds['b'], wood: grounds['t']}
	for _, s := range g.colony.Settlers {
		square(s.At, 12, kinds[s.Kind])
		square(s.At, 6, loads[s.Carries])
	}
	square(g.colony.Wolf, 14, colornames.Orangered)
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf("Food %d   Wood %d   %s", g.colony.Food, g.colony.Wood, g.notice), cell, 2)
	ebitenutil.DebugPrintAt(screen, "You are the red wolf. Guards are blue, workers pale.   WASD moves   F5 saves   I inspects", cell, (rows-1)*cell+2)
}

func (*game) Layout(int, int) (width, height int) { return columns * cell, rows * cell }
