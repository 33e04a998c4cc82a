package world

import "math"

// Tile is the side of a square of the arena.
const Tile = 40

// An Arena is a walled grid. It never changes, so worlds may share one.
type Arena struct {
	Name       string
	Cols, Rows int
	Start      Vec   // the player's
	Gates      []Vec // where enemies arrive
	Posts      []Vec // what a patrol visits, in order

	walls    tileSet
	nearWall tileSet // the walls, and the tiles that touch one
	// wallAtCorner has the tiles whose top left corner is also that of a wall.
	wallAtCorner tileSet
	exits        []uint8 // by tile: a bit for each way out that cuts no corner
}

// A tileSet has a bit for each tile, so that even a crowd's stays in the cache.
// Tiles are numbered row by row.
type tileSet []uint64

func newTileSet(tiles int) tileSet { return make(tileSet, (tiles+63)/64) }

func (s tileSet) add(tile int) { s[tile/64] |= 1 << (tile % 64) }

func (s tileSet) has(tile int) bool { return s[uint(tile)/64]&(1<<(uint(tile)%64)) != 0 }

// newArena returns an empty floor with a wall round it.
func newArena(name string, cols, rows int) *Arena {
	a := &Arena{Name: name, Cols: cols, Rows: rows, walls: newTileSet(cols * rows)}
	for row := range rows {
		for col := range cols {
			if col == 0 || row == 0 || col == cols-1 || row == rows-1 {
				a.walls.add(a.tileAt(col, row))
			}
		}
	}
	return a
}

// survey works out what follows from the walls.
func (a *Arena) survey() {
	a.exits = make([]uint8, a.tiles())
	a.nearWall = newTileSet(a.tiles())
	a.wallAtCorner = newTileSet(a.tileAt(a.Cols, a.Rows) + 1)
	for row := range a.Rows {
		for col := range a.Cols {
			a.surveyTile(col, row)
		}
	}
}

func (a *Arena) surveyTile(col, row int) {
	tile := a.tileAt(col, row)
	if a.walls.has(tile) {
		a.nearWall.add(tile)
		for _, corner := range [...]int{tile, tile + 1, tile + a.Cols, tile + a.Cols + 1} {
			a.wallAtCorner.add(corner)
		}
		return
	}
	for d := range ways {
		cols, rows := d.offset()
		if a.Wall(col+cols, row+rows) {
			a.nearWall.add(tile)
		} else if !a.Wall(col+cols, row) && !a.Wall(col, row+rows) {
			a.exits[tile] |= 1 << d
		}
	}
}

// Size returns the arena's width and height.
func (a *Arena) Size() Vec { return Vec{float64(a.Cols * Tile), float64(a.Rows * Tile)} }

// Wall reports whether a tile is wall. All outside the arena is.
func (a *Arena) Wall(col, row int) bool {
	outside := uint(col) >= uint(a.Cols) || uint(row) >= uint(a.Rows)
	return outside || a.walls.has(a.tileAt(col, row))
}

// Inside returns the point of the arena nearest to p, which may be anything
// that a tree file or the inspector put in a key.
func (a *Arena) Inside(p Vec) Vec {
	size := a.Size()
	return Vec{clamp(p.X, 0, size.X-1), clamp(p.Y, 0, size.Y-1)}
}

// clamp returns the number in a range that is nearest to v, and low for NaN.
func clamp(v, low, high float64) float64 {
	switch {
	case v > high:
		return high
	case v > low:
		return v
	}
	return low
}

func (a *Arena) tiles() int { return a.Cols * a.Rows }

// tileAt returns the number of a tile.
func (a *Arena) tileAt(col, row int) int { return row*a.Cols + col }

// tileUnder returns the number of the tile of a point that is inside the arena.
func (a *Arena) tileUnder(p Vec) int { return a.tileAt(tileOf(p)) }

// tileOf returns the tile of a point that is inside the arena. Dividing is quicker with no sign.
func tileOf(p Vec) (col, row int) {
	return int(uint32(int32(p.X)) / Tile), int(uint32(int32(p.Y)) / Tile)
}

func middleOf(col, row int) Vec { return Vec{float64(col*Tile + Tile/2), float64(row*Tile + Tile/2)} }

// NearestFloor returns p, or if that is in a wall, the middle of a floor tile near it.
func (a *Arena) NearestFloor(p Vec) Vec {
	p = a.Inside(p)
	if !a.walls.has(a.tileUnder(p)) {
		return p
	}
	for reach := 1; ; reach++ {
		if floor, found := a.nearestFloorWithin(p, reach); found {
			return floor
		}
	}
}

// nearestFloorWithin looks at the tiles up to reach away from p's.
func (a *Arena) nearestFloorWithin(p Vec, reach int) (nearest Vec, found bool) {
	col, row := tileOf(p)
	least := math.Inf(1)
	for y := row - reach; y <= row+reach; y++ {
		for x := col - reach; x <= col+reach; x++ {
			if a.Wall(x, y) {
				continue
			}
			if distance := middleOf(x, y).Dist(p); distance < least {
				least = distance
				nearest = middleOf(x, y)
				found = true
			}
		}
	}
	return nearest, found
}
