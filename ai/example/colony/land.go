package main

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
)

// land has walls (#), the store (S), berries (b), timber (t) and the wolf's den (D).
const land = `
################################
#..............................#
#.bb..........#..........ttt...#
#.bb..........#..........tt....#
#.............#................#
#.....####.........####........#
#..............................#
#...........###.###............#
#...........#.....#.......#....#
#....#.........S..........#....#
#....#......#.....#.......#....#
#....#......###.###............#
#..............................#
#........####.......####.......#
#.t............................#
#.tt..........####.........b...#
#.............#D...........bb..#
################################`

const (
	columns, rows = 32, 18
	cell          = 20 // pixels
)

// A spot is a place, in pixels. Trees know it as Spot, with the fields x and y.
type spot struct{ X, Y float64 }

func centreOf(column, row int) spot {
	return spot{float64(column*cell + cell/2), float64(row*cell + cell/2)}
}

func (s spot) column() int { return int(s.X) / cell }
func (s spot) row() int    { return int(s.Y) / cell }

func (s spot) centred() spot { return centreOf(s.column(), s.row()) }

func (s spot) distanceTo(other spot) float64 { return math.Hypot(other.X-s.X, other.Y-s.Y) }

// towards returns the place that is at most a distance along the way to a goal.
func (s spot) towards(goal spot, distance float64) spot {
	gap := s.distanceTo(goal)
	if gap <= distance {
		return goal
	}
	return spot{s.X + (goal.X-s.X)*distance/gap, s.Y + (goal.Y-s.Y)*distance/gap}
}

func (s spot) ground() byte {
	if s.X < 0 || s.Y < 0 || s.column() >= columns || s.row() >= rows {
		return '#'
	}
	return strings.TrimSpace(land)[s.row()*(columns+1)+s.column()]
}

func (s spot) isWall() bool { return s.ground() == '#' }

func (s spot) neighbours() []spot {
	return []spot{{s.X + cell, s.Y}, {s.X - cell, s.Y}, {s.X, s.Y + cell}, {s.X, s.Y - cell}}
}

func (s spot) isBesideWall() bool {
	return !s.isWall() && slices.ContainsFunc(s.neighbours(), spot.isWall)
}

// appendSpots appends the centre of each cell that passes a test.
func appendSpots(spots []spot, passes func(spot) bool) []spot {
	for i := range columns * rows {
		if s := centreOf(i%columns, i/columns); passes(s) {
			spots = append(spots, s)
		}
	}
	return spots
}

func spotsOf(ground byte) []spot {
	return appendSpots(nil, func(s spot) bool { return s.ground() == ground })
}

// sees reports whether no wall stands between two places.
func sees(from, to spot) bool {
	for from != to && !from.isWall() {
		from = from.towards(to, cell/4)
	}
	return !from.isWall()
}

// findPath returns the cells to walk through. It searches outwards from the goal.
func findPath(ctx context.Context, from, goal spot) ([]spot, error) {
	from, goal = from.centred(), goal.centred()
	next := map[spot]spot{goal: goal}
	for queue := []spot{goal}; len(queue) > 0 && ctx.Err() == nil; queue = queue[1:] {
		for _, s := range queue[0].neighbours() {
			if _, reached := next[s]; !reached && !s.isWall() {
				next[s] = queue[0]
				queue = append(queue, s)
			}
		}
	}
	if _, reached := next[from]; !reached || goal.isWall() {
		return nil, errors.New("there is no way there")
	}
	var path []spot
	for from != goal {
		from = next[from]
		path = append(path, from)
	}
	return path, nil
}
