package world

import (
	"fmt"
	"math"
	"strings"
)

// Tile is the side of a square of the arena.
const Tile = 40

// An Arena is a walled grid. It never changes, so worlds may share one.
type Arena struct {
	Name       string
	Cols, Rows int
	Start      Vec   // the player's
	Gates      []Vec // where enemies arrive
	Posts      []Vec // what a patrol visits, in order
	tiles      []tile
	exits      []uint8 // by tile: a bit for each way out that cuts no corner
}

type tile uint8

const (
	open   tile = iota
	byWall      // floor that touches a wall, so bodies on it must be checked
	wall
)

// ParseArena reads a map: # is wall, . floor, @ the player's start, + a gate,
// and the digits are posts. The edge must be wall.
func ParseArena(name, text string) (*Arena, error) {
	rows := strings.Fields(text)
	if len(rows) < 3 {
		return nil, fmt.Errorf("arena %s: it needs at least three rows", name)
	}
	a := newArena(name, len(rows[0]), len(rows))
	posts := map[rune]Vec{}
	for y, row := range rows {
		if len(row) != a.Cols {
			return nil, fmt.Errorf("arena %s: row %d has %d tiles, but the first has %d", name, y+1, len(row), a.Cols)
		}
		for x, mark := range row {
			switch at := a.center(y*a.Cols + x); {
			case mark == '#':
				a.tiles[y*a.Cols+x] = wall
			case a.Wall(x, y):
				return nil, fmt.Errorf("arena %s: row %d has a gap in the outer wall", name, y+1)
			case mark == '@':
				a.Start = at
			case mark == '+':
				a.Gates = append(a.Gates, at)
			case mark >= '1' && mark <= '9':
				posts[mark] = at
			case mark != '.':
				return nil, fmt.Errorf("arena %s: row %d has %q, which is not one of # . @ + 1-9", name, y+1, mark)
			}
		}
	}
	for mark := '1'; mark <= '9'; mark++ {
		if at, ok := posts[mark]; ok {
			a.Posts = append(a.Posts, at)
		}
	}
	if a.Start == (Vec{}) || len(a.Gates) == 0 {
		return nil, fmt.Errorf("arena %s: it needs a start (@) and a gate (+)", name)
	}
	a.survey()
	return a, nil
}

// newArena returns an empty floor with a wall round it.
func newArena(name string, cols, rows int) *Arena {
	a := &Arena{Name: name, Cols: cols, Rows: rows, tiles: make([]tile, cols*rows)}
	for i := range a.tiles {
		if x, y := i%cols, i/cols; x == 0 || y == 0 || x == cols-1 || y == rows-1 {
			a.tiles[i] = wall
		}
	}
	return a
}

// survey works out what follows from the walls.
func (a *Arena) survey() {
	a.exits = make([]uint8, len(a.tiles))
	for i, t := range a.tiles {
		col, row := i%a.Cols, i/a.Cols
		for d := way(0); d < ways && t != wall; d++ {
			if cols, rows := d.offset(); a.Wall(col+cols, row+rows) {
				a.tiles[i] = byWall
			} else if !a.Wall(col+cols, row) && !a.Wall(col, row+rows) {
				a.exits[i] |= 1 << d
			}
		}
	}
}

// Size returns the arena's width and height.
func (a *Arena) Size() Vec { return Vec{float64(a.Cols * Tile), float64(a.Rows * Tile)} }

// Wall reports whether a tile is wall. All outside the arena is.
func (a *Arena) Wall(col, row int) bool {
	return col < 0 || row < 0 || col >= a.Cols || row >= a.Rows || a.tiles[row*a.Cols+col] == wall
}

// Inside returns the point of the arena nearest to p, which may be anything
// that a tree file or the inspector put in a key.
func (a *Arena) Inside(p Vec) Vec {
	clamp := func(v, limit float64) float64 {
		if v > 0 { // also false of NaN
			return min(v, limit-1)
		}
		return 0
	}
	return Vec{clamp(p.X, a.Size().X), clamp(p.Y, a.Size().Y)}
}

// index is the tile of a point that is inside the arena.
func (a *Arena) index(p Vec) int { return int(p.Y)/Tile*a.Cols + int(p.X)/Tile }

func (a *Arena) center(i int) Vec { return middleOf(i%a.Cols, i/a.Cols) }

func tileOf(p Vec) (col, row int) { return int(p.X) / Tile, int(p.Y) / Tile }

func middleOf(col, row int) Vec { return Vec{float64(col*Tile + Tile/2), float64(row*Tile + Tile/2)} }

// NearestFloor returns p, or if that is in a wall, the middle of a floor tile near it.
func (a *Arena) NearestFloor(p Vec) Vec {
	p = a.Inside(p)
	at := a.index(p)
	if a.tiles[at] != wall {
		return p
	}
	for reach, best, nearest := 1, math.Inf(1), p; ; reach++ {
		for y := at/a.Cols - reach; y <= at/a.Cols+reach; y++ {
			for x := at%a.Cols - reach; x <= at%a.Cols+reach; x++ {
				if a.Wall(x, y) {
					continue
				}
				if middle := a.center(y*a.Cols + x); middle.Dist(p) < best {
					best, nearest = middle.Dist(p), middle
				}
			}
		}
		if nearest != p {
			return nearest
		}
	}
}
