package world

import (
	"iter"
	"math"
	"math/bits"
)

// wallRadius is a body's radius against walls, at which every body fits through every gap.
func wallRadius(radius float64) float64 {
	const most = Tile/2 - 2
	if radius > most {
		return most
	}
	return radius
}

// Ray returns how far a ray in a unit direction goes before a wall, up to limit.
func (a *Arena) Ray(from, direction Vec, limit float64) float64 {
	from = a.Inside(from)
	x, y := crossingsOf(from.X, direction.X), crossingsOf(from.Y, direction.Y)
	for travelled := 0.0; travelled < limit; {
		if a.Wall(x.tile, y.tile) {
			return travelled
		}
		if x.next < y.next {
			travelled, x.tile, x.next = x.next, x.tile+x.step, x.next+x.gap
		} else {
			travelled, y.tile, y.next = y.next, y.tile+y.step, y.next+y.gap
		}
	}
	return limit
}

// crossings are the distances along a ray at which it crosses the grid lines of one axis.
type crossings struct {
	tile, step int
	next, gap  float64
}

func crossingsOf(from, direction float64) crossings {
	tile := int(from) / Tile
	switch {
	case direction > 0:
		return crossings{tile, 1, (float64((tile+1)*Tile) - from) / direction, Tile / direction}
	case direction < 0:
		return crossings{tile, -1, (float64(tile*Tile) - from) / direction, -Tile / direction}
	}
	return crossings{tile: tile, next: math.Inf(1)}
}

// Sees reports whether no wall stands between two points.
func (a *Arena) Sees(from, to Vec) bool {
	distance := from.Dist(to)
	return a.Ray(from, from.Toward(to), distance) >= distance
}

// Clear reports whether a body can walk straight from one point to another.
func (a *Arena) Clear(from, to Vec, radius float64) bool {
	direction, distance := from.Toward(to), from.Dist(to)
	side := direction.Side().Scale(wallRadius(radius) - 1)
	return a.Ray(from.Add(side), direction, distance) >= distance && a.Ray(from.Sub(side), direction, distance) >= distance
}

// slide moves a body along walls, in steps too short to take its centre into one.
func (a *Arena) slide(from, by Vec, radius float64) Vec {
	radius = wallRadius(radius)
	length := math.Abs(by.X) + math.Abs(by.Y)
	if length < radius-1 {
		return a.pushOut(from.Add(by), radius)
	}
	steps := 1 + int(length/(radius-1))
	by = by.Scale(1 / float64(steps))
	for range steps {
		from = a.pushOut(from.Add(by), radius)
	}
	return from
}

func (a *Arena) pushOut(p Vec, radius float64) Vec {
	at := a.index(p)
	if a.tiles[at] == open {
		return p
	}
	homeCol, homeRow := tileOf(p)
	// Sides go before corners, or a body would catch on the seams of a flat wall.
	for blocked := ^a.exits[at]; blocked != 0; blocked &= blocked - 1 {
		cols, rows := way(bits.TrailingZeros8(blocked)).offset()
		col, row := homeCol+cols, homeRow+rows
		if !a.Wall(col, row) {
			continue
		}
		left, top := float64(col*Tile), float64(row*Tile)
		nearest := Vec{min(max(p.X, left), left+Tile), min(max(p.Y, top), top+Tile)}
		if p == nearest {
			return a.center(at)
		}
		if p.Within(nearest, radius) {
			p = nearest.Add(nearest.Toward(p).Scale(radius))
		}
	}
	return p
}

// WallRuns yields the first column of each stretch of wall in a row, and the one after its last.
func (a *Arena) WallRuns(row int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for col := 0; col < a.Cols; col++ {
			from := col
			for col < a.Cols && a.Wall(col, row) {
				col++
			}
			if col > from && !yield(from, col) {
				return
			}
		}
	}
}
