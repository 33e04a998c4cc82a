package world

import (
	"iter"
	"slices"
)

const cellSize = 64

// A grid has the enemies sorted by cell, in an array small enough to stay in
// the cache. It follows from their positions, so it is no part of the state.
type grid struct {
	cols, rows int
	starts     []int32 // where each cell's discs begin, and one more
	discs      []disc
	cells      []int32 // by enemy
}

type disc struct {
	at           Vec
	radius, mass float64
	enemy        int32
}

func (g *grid) cellOf(p Vec) (col, row int) { return int(p.X) / cellSize, int(p.Y) / cellSize }

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (g *grid) rebuild(a *Arena, enemies []Body) {
	g.cols, g.rows = g.cellOf(a.Size())
	g.cols, g.rows = g.cols+1, g.rows+1
	g.starts, g.discs, g.cells = resized(g.starts, g.cols*g.rows+2), resized(g.discs, len(enemies)), resized(g.cells, len(enemies))
	clear(g.starts)
	for i := range enemies {
		col, row := g.cellOf(enemies[i].At)
		g.cells[i] = int32(row*g.cols + col)
		g.starts[g.cells[i]+2]++
	}
	for cell := 2; cell < len(g.starts); cell++ {
		g.starts[cell] += g.starts[cell-1]
	}
	for i := range enemies {
		b, next := &enemies[i], &g.starts[g.cells[i]+1]
		g.discs[*next] = disc{b.At, b.Species.Radius, b.mass(), int32(i)}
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
