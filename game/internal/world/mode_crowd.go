package world

import "math"

// Crowd is Setup.Enemies of the first wave's first kind, in an arena made to fit
// them. The player cannot die, and the dead come back elsewhere.
const Crowd crowdMode = 3

type crowdMode int

func (crowdMode) rules() modeRules {
	return modeRules{
		arena:        crowdArena,
		begin:        spawnCrowd,
		revive:       reviveElsewhere,
		invulnerable: true,
		nowhereSafe:  true,
	}
}

func spawnCrowd(w *World, setup Setup) {
	species := w.SpeciesOf(w.rules.Waves[0].Groups[0][0])
	count := min(setup.Enemies, species.mostMembers())
	if err := species.checkRoomFor(setup.Enemies); err != nil {
		w.report(species, species.limitProblem(err.Error()))
	}
	w.Bodies = make([]Body, 0, count)
	for range count {
		w.spawn(species, w.randomPlace(), EnemySide)
	}
}

func reviveElsewhere(w *World, dead *Body) {
	dead.BodyState = w.newBodyState(dead.ID, dead.Species, w.randomPlace(), dead.Side)
}

// randomPlace returns a point in the arena, which may be in a wall.
func (w *World) randomPlace() Vec {
	size := w.Arena.Size()
	x := w.rng.below(int(size.X))
	y := w.rng.below(int(size.Y))
	return Vec{float64(x), float64(y)}
}

// crowdArena is half as wide again as it is high, with a short hedge in each plot.
func crowdArena(w *World, setup Setup) *Arena {
	const (
		tilesPerEnemy = 3.5
		fewestRows    = 16
		plotSide      = 7
	)
	rows := max(fewestRows, int(math.Sqrt(float64(setup.Enemies)*tilesPerEnemy/1.5)))
	a := newArena("Wilds", rows*3/2, rows)
	for top := 1; top+plotSide < a.Rows; top += plotSide {
		for left := 1; left+plotSide < a.Cols; left += plotSide {
			plantHedge(a, left, top, &w.rng)
		}
	}
	a.survey()
	a.Start = a.NearestFloor(a.Size().Scale(0.5))
	a.Gates = []Vec{middleOf(1, 1)}
	return a
}

// plantHedge walls two or three tiles in a line, near the middle of a plot.
func plantHedge(a *Arena, left, top int, rng *random) {
	row := top + 2 + rng.below(2)
	col := left + 2 + rng.below(2)
	stride := 1 // across
	if rng.below(2) == 1 {
		stride = a.Cols // down
	}
	for i := range 2 + rng.below(2) {
		a.walls.add(a.tileAt(col, row) + i*stride)
	}
}
