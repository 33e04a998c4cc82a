package render

import (
	"hash/fnv"
	"math"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

const hedgeShade ui.Color = 0x173626ff

// floorOf gives each arena its own dark earth.
func floorOf(a *world.Arena) ui.Color {
	h := fnv.New32()
	_, _ = h.Write([]byte(a.Name)) // a hash never fails
	return [...]ui.Color{0x18241fff, 0x1f231cff, 0x172226ff, 0x221f1eff, 0x1c2025ff}[h.Sum32()%5]
}

// tileNoise is a fixed random number for a tile.
func tileNoise(col, row int) uint32 {
	h := uint32(col)*0x9e3779b1 ^ uint32(row)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return h ^ h>>13
}

// Ground paints what never moves: the floor and the hedges.
func (a *Art) Ground(c *ui.Canvas, camera *Camera, arena *world.Arena) {
	tileArea := func(fromCol, toCol, row int) ui.Rect {
		at := camera.Screen(world.Vec{X: float64(fromCol * world.Tile), Y: float64(row * world.Tile)})
		return ui.Rect{X: at.X, Y: at.Y, W: float64((toCol-fromCol)*world.Tile) * camera.Zoom, H: world.Tile * camera.Zoom}
	}
	whole := tileArea(0, arena.Cols, 0)
	floor := floorOf(arena)
	whole.H *= float64(arena.Rows)
	c.Fill(whole.Intersect(camera.View), floor)
	tileAt := func(x, y, beyond float64) world.Vec {
		p := camera.World(ui.Pt(x, y)).Scale(1.0 / world.Tile)
		return world.Vec{X: math.Floor(p.X + beyond), Y: math.Floor(p.Y + beyond)}
	}
	first := tileAt(camera.View.X, camera.View.Y, -1)
	last := tileAt(camera.View.Right(), camera.View.Bottom(), 1)
	shade := hedgeShade
	if camera.Distant() {
		shade = 0x2c6142ff
	}
	for row := max(0, int(first.Y)); row <= min(int(last.Y), arena.Rows-1); row++ {
		for from, to := range arena.WallRuns(row) {
			c.Fill(tileArea(from, to, row), shade)
		}
	}
	if camera.Distant() {
		return
	}
	for row := int(first.Y); row <= int(last.Y); row++ {
		for col := int(first.X); col <= int(last.X); col++ {
			area := tileArea(col, col+1, row)
			noise := tileNoise(col, row)
			if arena.Wall(col, row) {
				tilesOutside := max(0, -col, -row, col-arena.Cols+1, row-arena.Rows+1)
				a.paintHedge(c, area, noise, tilesOutside)
			} else if noise%5 == 0 {
				a.paintLitter(c, area, noise, floor)
			}
		}
	}
}

// noiseAngle turns a tile's sprite, so that no two neighbours look alike.
func noiseAngle(noise uint32) float64 { return float64(noise>>8&63) / 10 }

// paintHedge darkens a hedge by how far outside the arena it is, so that the thicket goes on into the dark.
func (a *Art) paintHedge(c *ui.Canvas, area ui.Rect, noise uint32, tilesOutside int) {
	darkness := 1 - 1/(1+1.2*float64(tilesOutside))
	pose := ui.Pose{Angle: noiseAngle(noise), Tint: ui.White.Mix(0x303030ff, darkness)}
	c.Sprite(a.hedges[noise%7%3], area.Center(), area.W*1.42, pose)
}

func (a *Art) paintLitter(c *ui.Canvas, area ui.Rect, noise uint32, floor ui.Color) {
	zoom := area.W / world.Tile
	offset := ui.Pt(float64(noise>>16&15)-8, float64(noise>>20&15)-8).Mul(zoom)
	pose := ui.Pose{Angle: noiseAngle(noise), Tint: floor.Mix(0x5f9a52ff, 0.2)}
	c.Sprite(a.litter[noise>>4%3], area.Center().Add(offset), area.W*0.55, pose)
}
