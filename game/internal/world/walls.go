package world

import (
	"iter"
	"math"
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
	x := crossingsOf(from.X, direction.X)
	y := crossingsOf(from.Y, direction.Y)
	for travelled := 0.0; travelled < limit; {
		if a.Wall(x.tile, y.tile) {
			return travelled
		}
		if x.next < y.next {
			travelled = x.next
			x = x.advanced()
		} else {
			travelled = y.next
			y = y.advanced()
		}
	}
	return limit
}

// crossings follow a ray across the grid lines of one axis.
type crossings struct {
	tile int     // the column or row that it is in
	step int     // what a crossing adds to tile
	next float64 // how far along the ray the next crossing is
	gap  float64 // and how far it is from one to another
}

func crossingsOf(from, direction float64) crossings {
	tile := int(from) / Tile
	switch {
	case direction > 0:
		line := float64((tile + 1) * Tile)
		return crossings{tile: tile, step: 1, next: (line - from) / direction, gap: Tile / direction}
	case direction < 0:
		line := float64(tile * Tile)
		return crossings{tile: tile, step: -1, next: (line - from) / direction, gap: -Tile / direction}
	}
	return crossings{tile: tile, next: math.Inf(1)}
}

func (c crossings) advanced() crossings {
	c.tile += c.step
	c.next += c.gap
	return c
}

// Sees reports whether no wall stands between two points.
func (a *Arena) Sees(from, to Vec) bool {
	distance := from.Dist(to)
	return a.Ray(from, from.Toward(to), distance) >= distance
}

// Clear reports whether a body can walk straight from one point to another.
// It casts a ray from each of the body's sides.
func (a *Arena) Clear(from, to Vec, radius float64) bool {
	direction := from.Toward(to)
	distance := from.Dist(to)
	side := direction.Side().Scale(wallRadius(radius) - 1)
	return a.Ray(from.Add(side), direction, distance) >= distance &&
		a.Ray(from.Sub(side), direction, distance) >= distance
}

// slide moves a body along walls, in steps too short to take its centre into one.
// The radius is a wallRadius.
func (a *Arena) slide(from, by Vec, radius float64) Vec {
	steps := 1
	if length := math.Abs(by.X) + math.Abs(by.Y); length >= radius-1 {
		steps += int(length / (radius - 1))
		by = by.Scale(1 / float64(steps))
	}
	for range steps {
		from = from.Add(by)
		if a.mayTouchWall(from) {
			from = a.pushOut(from, radius)
		}
	}
	return from
}

// nearestCorner returns the tile whose top left corner is nearest to p. A body
// there is narrower than a tile, so it can touch only the four tiles that meet at that corner.
func nearestCorner(p Vec) (col, row int) {
	return tileOf(Vec{p.X + Tile/2, p.Y + Tile/2})
}

func (a *Arena) mayTouchWall(p Vec) bool { return a.wallAtCorner.has(a.tileAt(nearestCorner(p))) }

// pushOut returns the centre of a circle once it is clear of the walls round it.
func (a *Arena) pushOut(p Vec, radius float64) Vec {
	homeCol, homeRow := tileOf(p)
	cornerCol, cornerRow := nearestCorner(p)
	// These are across that corner from home.
	otherCol := 2*cornerCol - 1 - homeCol
	otherRow := 2*cornerRow - 1 - homeRow
	// The sides go before the diagonal, or a body would catch on the seams of a flat wall.
	for _, tile := range [...]struct{ col, row int }{{otherCol, homeRow}, {homeCol, otherRow}, {otherCol, otherRow}} {
		if !a.Wall(tile.col, tile.row) {
			continue
		}
		left := float64(tile.col * Tile)
		top := float64(tile.row * Tile)
		nearest := Vec{clamp(p.X, left, left+Tile), clamp(p.Y, top, top+Tile)}
		if p == nearest {
			return middleOf(homeCol, homeRow)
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
