package world

import "math"

const (
	// fieldReach is how many tiles a flow field spreads each way from its goal.
	// From further off, a body heads straight for the goal.
	fieldReach = 24
	fieldSide  = 2*fieldReach + 1
	maxFields  = 512
	// The costs of a step along a side and across a corner.
	straight, diagonal = 5, 7
	unreached          = math.MaxUint16
)

// A field holds the cost of reaching one tile from those around it. All bodies
// with that goal share it.
type field struct {
	col, row int
	cost     [fieldSide * fieldSide]uint16
}

// paths caches fields. They follow from the arena alone, so they are no part
// of a world's state.
type paths struct {
	arena  *Arena
	byGoal []*field
	fields []*field
	oldest int
	queue  [][2]int
}

func (p *paths) to(a *Arena, goal int) *field {
	if p.arena != a {
		p.arena, p.byGoal = a, make([]*field, len(a.tiles))
		p.fields, p.oldest = p.fields[:0], 0
	}
	f := p.byGoal[goal]
	if f != nil {
		return f
	}
	if len(p.fields) < maxFields {
		f = &field{}
		p.fields = append(p.fields, f)
	} else {
		f, p.oldest = p.fields[p.oldest], (p.oldest+1)%maxFields
		p.byGoal[f.row*a.Cols+f.col] = nil
	}
	f.col, f.row, p.byGoal[goal] = goal%a.Cols, goal/a.Cols, f
	p.spread(f)
	return f
}

// slot returns where a tile's cost is kept, or nil if it is out of reach.
func (f *field) slot(col, row int) *uint16 {
	x, y := col-f.col+fieldReach, row-f.row+fieldReach
	if x < 0 || y < 0 || x >= fieldSide || y >= fieldSide {
		return nil
	}
	return &f.cost[y*fieldSide+x]
}

func (f *field) costAt(col, row int) int {
	if cost := f.slot(col, row); cost != nil {
		return int(*cost)
	}
	return unreached
}

// steps calls visit for each tile that is one step from a tile, cutting no corner.
func (a *Arena) steps(col, row int, visit func(col, row, cost int)) {
	for i := range 9 {
		x, y := col+i%3-1, row+i/3-1
		switch {
		case i == 4 || a.Wall(x, y):
		case i%2 == 1:
			visit(x, y, straight)
		case !a.Wall(x, row) && !a.Wall(col, y):
			visit(x, y, diagonal)
		}
	}
}

func (p *paths) spread(f *field) {
	for i := range f.cost {
		f.cost[i] = unreached
	}
	*f.slot(f.col, f.row) = 0
	p.queue = append(p.queue[:0], [2]int{f.col, f.row})
	for i := 0; i < len(p.queue); i++ {
		here := f.costAt(p.queue[i][0], p.queue[i][1])
		p.arena.steps(p.queue[i][0], p.queue[i][1], func(col, row, cost int) {
			if known := f.slot(col, row); known != nil && here+cost < int(*known) {
				*known = uint16(here + cost)
				p.queue = append(p.queue, [2]int{col, row})
			}
		})
	}
}

// downhill returns the next tile towards the goal, or the same one if there is none.
func (a *Arena) downhill(f *field, from int) int {
	best, next := f.costAt(from%a.Cols, from/a.Cols)+1, from
	a.steps(from%a.Cols, from/a.Cols, func(col, row, cost int) {
		if total := f.costAt(col, row) + cost; total < best {
			best, next = total, row*a.Cols+col
		}
	})
	return next
}

// Waypoint returns the point that a body should walk straight to, on its way
// round walls to a goal on the floor.
func (w *World) Waypoint(from, goal Vec, radius float64) Vec {
	a := w.Arena
	if a.Clear(from, goal, radius) {
		return goal
	}
	f, at := w.paths.to(a, a.index(goal)), a.index(from)
	next := a.downhill(f, at)
	if next == at {
		return goal
	}
	for range 3 {
		further := a.downhill(f, next)
		if further == next || !a.Clear(from, a.center(further), radius) {
			break
		}
		next = further
	}
	return a.center(next)
}

// WalkingDistance estimates how far a body must walk between two points on the floor.
func (w *World) WalkingDistance(from, goal Vec) float64 {
	a := w.Arena
	at := a.index(from)
	if cost := w.paths.to(a, a.index(goal)).costAt(at%a.Cols, at/a.Cols); cost != unreached {
		return float64(cost * Tile / straight)
	}
	return from.Dist(goal)
}
