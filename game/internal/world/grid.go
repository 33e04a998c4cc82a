package world

import (
	"iter"
	"slices"
)

// The sides of the grid's cells, as powers of two.
const (
	smallCells = 5
	largeCells = 6
)

// A grid has the enemies sorted by cell, as discs that are small enough to stay
// in the cache. It follows from their positions, so it is no part of the state.
//
// Cells are numbered row by row. An empty column on each side and an empty row
// below give every cell the same neighbours, with no test for the edge.
type grid struct {
	shift      uint8   // a cell's side is 1 << shift
	cols, rows int     // the empty ones included
	widest     float64 // the greatest diameter of a disc

	// By enemy: what sorting needs, so that it does not visit the bodies.
	unsorted []disc
	cells    []int32

	discs  []disc  // by cell, and then by enemy
	shoves []shove // by disc
	starts []int32 // by cell, and one more: the index of its first disc
	bands  []band
}

// A disc is the ground that a body stands on.
type disc struct {
	at     Vec
	radius float64
	enemy  int32 // an index into World.Bodies
	cell   int32
}

// A band is a run of cells, which one goroutine sorts.
type band struct {
	firstCell, endCell int32
	enemies            []int32 // those in its cells, in order
	places             []int32 // for each of them, the index of its disc
}

// resized returns s with a length of n. What it holds is left over from earlier use.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// cellOf returns the column and row of a point that is inside the arena.
func (g *grid) cellOf(p Vec) (col, row int) {
	shift := g.shift & 7 // the mask spares the compiler a test for a huge shift
	return int(p.X)>>shift + 1, int(p.Y) >> shift
}

// reset fits the grid to the arena and to the list of enemies.
func (g *grid) reset(w *World) {
	const crowd = 200
	g.widest = 0
	for _, s := range w.Species {
		if s.Alive > 0 {
			g.widest = max(g.widest, 2*s.Radius)
		}
	}
	// Small cells hold fewer bodies to compare, but pay only in a crowd, and must still be a body wide.
	g.shift = largeCells
	if len(w.Bodies) >= crowd && g.widest <= 1<<smallCells {
		g.shift = smallCells
	}
	lastCol, lastRow := g.cellOf(w.Arena.Size())
	g.cols = lastCol + 2
	g.rows = lastRow + 2
	g.starts = resized(g.starts, g.cols*g.rows+1)
	count := len(w.Bodies)
	g.unsorted = resized(g.unsorted, count)
	g.cells = resized(g.cells, count)
	g.discs = resized(g.discs, count)
	g.shoves = resized(g.shoves, count)
	for i := range w.Bodies {
		g.record(i, &w.Bodies[i])
	}
}

// record notes where an enemy stands, for the next sort.
func (g *grid) record(enemy int, b *Body) {
	col, row := g.cellOf(b.At)
	cell := int32(row*g.cols + col)
	g.cells[enemy] = cell
	d := &g.unsorted[enemy]
	d.at = b.At
	d.radius = b.Species.Radius
	d.enemy = int32(enemy)
	d.cell = cell
}

// sortGrid puts the discs in order of cell.
func (w *World) sortGrid() {
	w.grid.cutBands(w.cores())
	w.share(len(w.grid.bands), func(w *World, _ *worker, part int) { w.grid.sortBand(&w.grid.bands[part]) })
}

// cutBands divides the cells so that each band would have had as many discs at
// the last sort. Any division gives the same order.
func (g *grid) cutBands(count int) {
	g.bands = resized(g.bands, count)
	allCells := int32(len(g.starts))
	var first int32
	for i := range g.bands {
		end := allCells
		if i+1 < count {
			boundary := g.discs[len(g.discs)*(i+1)/count].cell
			end = min(max(boundary, first), allCells)
		}
		g.bands[i].firstCell = first
		g.bands[i].endCell = end
		first = end
	}
}

// sortBand is a counting sort of the enemies in one band.
func (g *grid) sortBand(b *band) {
	total := g.selectBodies(b)
	enemies := b.enemies
	cells := g.cells
	starts := g.starts
	own := starts[b.firstCell:b.endCell]
	clear(own)
	for _, enemy := range enemies {
		starts[cells[enemy]]++
	}
	for i, count := range own {
		total += count
		own[i] = total
	}
	// Each entry is now its cell's end. Filling from the back moves it to the start.
	b.places = resized(b.places, len(enemies))
	places := b.places
	for i, enemy := range slices.Backward(enemies) {
		cell := cells[enemy]
		starts[cell]--
		places[i] = starts[cell]
	}
	for i, enemy := range enemies {
		g.discs[places[i]] = g.unsorted[enemy]
	}
}

// selectBodies lists a band's bodies, and returns how many are in earlier bands.
func (g *grid) selectBodies(b *band) (earlier int32) {
	enemies := resized(b.enemies, len(g.cells))
	first := b.firstCell
	width := uint32(b.endCell - first)
	count := 0
	for enemy, cell := range g.cells {
		enemies[count] = int32(enemy)
		count += oneIf(uint32(cell-first) < width)
		earlier += int32(oneIf(cell < first))
	}
	b.enemies = enemies[:count]
	return earlier
}

// oneIf compiles to code with no branch, which is quicker where the answer is hard to predict.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// span returns the range of the discs in some cells of one row.
func (g *grid) span(row, firstCol, lastCol int) (first, end int32) {
	rowStart := row * g.cols
	return g.starts[rowStart+max(firstCol, 0)], g.starts[rowStart+min(lastCol+1, g.cols)]
}

// rowsNear yields, row by row, the discs in the cells of a square round p.
func (w *World) rowsNear(p Vec, distance float64) iter.Seq[[]disc] {
	return func(yield func([]disc) bool) {
		g := &w.grid
		reach := Vec{distance, distance}
		left, top := g.cellOf(w.Arena.Inside(p.Sub(reach)))
		right, bottom := g.cellOf(w.Arena.Inside(p.Add(reach)))
		for row := top; row <= bottom; row++ {
			first, end := g.span(row, left, right)
			if !yield(g.discs[first:end]) {
				return
			}
		}
	}
}

// Near yields the enemies whose centres are within a distance of p.
func (w *World) Near(p Vec, distance float64) iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		for discs := range w.rowsNear(p, distance) {
			for i := range discs {
				d := &discs[i]
				if d.at.Within(p, distance) && !yield(&w.Bodies[d.enemy]) {
					return
				}
			}
		}
	}
}

// Nearest returns the nearest enemy within a distance of p that passes a test,
// if one is given, or nil.
func (w *World) Nearest(p Vec, distance float64, passes func(*Body) bool) *Body {
	var nearest *Body
	for b := range w.Near(p, distance) {
		if b.At.Within(p, distance) && (passes == nil || passes(b)) {
			nearest = b
			distance = b.At.Dist(p)
		}
	}
	return nearest
}
