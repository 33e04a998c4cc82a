package world

import (
	"iter"
	"slices"
)

// The sides of the cells, as powers of two.
const smallCells, largeCells = 5, 6

// A grid has the enemies sorted by cell, in an array small enough to stay in
// the cache. It follows from their positions, so it is no part of the state.
type grid struct {
	shift      uint8
	cols, rows int
	starts     []int32 // where each cell's discs begin, and one more
	discs      []disc
	unsorted   []disc  // by enemy, so that sorting need not visit the bodies again
	places     []int32 // by enemy: where its disc is
}

type disc struct {
	at, shove    Vec
	radius, mass float64
	enemy        int32
	touching     int32
}

func (g *grid) cellOf(p Vec) (col, row int) {
	return int(p.X) >> (g.shift & 7), int(p.Y) >> (g.shift & 7)
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// cellsFor returns the size of cell that suits a world. Small ones hold fewer
// bodies to compare, but pay only in a crowd, and must still be a body wide.
func cellsFor(w *World) uint8 {
	const crowd = 200
	if len(w.Enemies) < crowd || slices.ContainsFunc(w.Species, func(s *Species) bool { return s.Alive > 0 && 2*s.Radius > 1<<smallCells }) {
		return largeCells
	}
	return smallCells
}

func (g *grid) rebuild(w *World) {
	g.shift = cellsFor(w)
	g.cols, g.rows = g.cellOf(w.Arena.Size())
	g.cols, g.rows = g.cols+1, g.rows+1
	n := len(w.Enemies)
	g.starts, g.discs, g.unsorted, g.places = resized(g.starts, g.cols*g.rows+2), resized(g.discs, n), resized(g.unsorted, n), resized(g.places, n)
	clear(g.starts)
	for i := range w.Enemies {
		b := &w.Enemies[i]
		col, row := g.cellOf(b.At)
		g.unsorted[i], g.places[i] = disc{at: b.At, radius: b.Species.Radius, mass: b.mass(), enemy: int32(i)}, int32(row*g.cols+col)
		g.starts[g.places[i]+2]++
	}
	var total int32
	for cell, count := range g.starts {
		total += count
		g.starts[cell] = total
	}
	for i, cell := range g.places {
		next := &g.starts[cell+1]
		g.discs[*next], g.places[i] = g.unsorted[i], *next
		*next++
	}
}

// span returns the discs of some cells of one row.
func (g *grid) span(row, firstCol, lastCol int) []disc {
	return g.discs[g.starts[row*g.cols+max(firstCol, 0)]:g.starts[row*g.cols+min(lastCol, g.cols-1)+1]]
}

// Near yields the enemies whose centres are within a distance of p.
func (w *World) Near(p Vec, distance float64) iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		g, reach := &w.grid, Vec{distance, distance}
		left, top := g.cellOf(w.Arena.Inside(p.Sub(reach)))
		right, bottom := g.cellOf(w.Arena.Inside(p.Add(reach)))
		for row := top; row <= bottom; row++ {
			for _, d := range g.span(row, left, right) {
				if d.at.Within(p, distance) && !yield(&w.Enemies[d.enemy]) {
					return
				}
			}
		}
	}
}

// Nearest returns the nearest enemy within a distance of p that passes a test,
// if one is given, or nil.
func (w *World) Nearest(p Vec, distance float64, passes func(*Body) bool) (nearest *Body) {
	for b := range w.Near(p, distance) {
		if b.At.Within(p, distance) && (passes == nil || passes(b)) {
			nearest, distance = b, b.At.Dist(p)
		}
	}
	return nearest
}
