package world

import "sync"

const (
	// nearReach is how many tiles the field to a place spreads each way. From
	// further off, a body heads straight for the place.
	nearReach  = 24
	nearFields = 256
	// The scent is a field over the whole arena. That is slow to make, so it leads
	// only to the player's district, a square of tiles which they seldom leave.
	districtSide = 12
	scentFields  = 4
)

// paths are one worker's flow fields.
type paths struct {
	near fieldCache
	// scent is the world's, for as long as the step is scentTick.
	scent     *field
	scentTick int
}

// scents are the fields over the whole arena, which all workers share.
type scents struct {
	lock  sync.Mutex
	cache fieldCache
}

func (p *paths) fieldTo(a *Arena, goal Vec) *field {
	if p.near.arena != a {
		p.near = newFieldCache(a, nearReach, nearFields)
	}
	return p.near.to(a.index(goal))
}

// scent returns the field that leads to the player's district.
func (b *Body) scent() *field {
	w := b.World
	p := &b.worker.paths
	if p.scentTick != w.Tick {
		p.scent = w.scents.toDistrictOf(w.Arena, w.Player.At)
		p.scentTick = w.Tick
	}
	return p.scent
}

func (s *scents) toDistrictOf(a *Arena, p Vec) *field {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.cache.arena != a {
		s.cache = newFieldCache(a, max(a.Cols, a.Rows), scentFields)
	}
	col, row := tileOf(p)
	col += districtSide/2 - col%districtSide
	row += districtSide/2 - row%districtSide
	return s.cache.to(a.index(a.NearestFloor(middleOf(col, row))))
}

// Waypoint returns the point that a body should walk straight to, on its way
// round walls to a goal on the floor. It is for drawing: a tree calls Walk.
func (w *World) Waypoint(from, goal Vec, radius float64) Vec {
	if w.Arena.Clear(from, goal, radius) {
		return goal
	}
	f := w.workers.all[0].paths.fieldTo(w.Arena, goal)
	return f.waypoint(w.Arena, from, goal, radius)
}

// waypoint returns the furthest of the next few tiles that a body can walk straight to.
func (f *field) waypoint(a *Arena, from, goal Vec, radius float64) Vec {
	const tilesSkipped = 3
	col, row := tileOf(from)
	nextCol, nextRow := f.downhill(col, row)
	if nextCol == col && nextRow == row {
		return goal
	}
	for range tilesSkipped {
		col, row = f.downhill(nextCol, nextRow)
		atGoal := nextCol == col && nextRow == row
		if atGoal || !a.Clear(from, middleOf(col, row), radius) {
			break
		}
		nextCol, nextRow = col, row
	}
	return middleOf(nextCol, nextRow)
}

func (b *Body) fieldTo(goal Vec) *field { return b.worker.paths.fieldTo(b.World.Arena, goal) }

// Walk heads for a point round walls, at a multiple of its usual speed.
func (b *Body) Walk(goal Vec, pace float64) {
	a := b.World.Arena
	b.Goal = a.NearestFloor(goal)
	next := b.Goal
	if !b.CanWalkTo(b.Goal) {
		next = b.fieldTo(b.Goal).waypoint(a, b.At, b.Goal, b.Species.Radius)
	}
	b.Step = next.Sub(b.At).Limit(b.Species.Speed * pace)
}

// WalkingDistance estimates how far it is to walk between two points on the floor.
func (b *Body) WalkingDistance(from, goal Vec) float64 {
	cost := b.fieldTo(goal).cell(tileOf(from)).cost
	if cost == unreached {
		return from.Dist(goal)
	}
	return float64(int(cost) * Tile / straightCost)
}

// Track heads for the player from anywhere in the arena, at a multiple of its
// usual speed. It casts no rays, so a whole crowd can afford it.
func (b *Body) Track(pace float64) {
	const (
		// Within so many tiles, it has a field that leads to the player's own.
		nearTiles = nearReach - 4
		// The cosine of the angle within which the straight line is as good as the field.
		agrees = 0.7
	)
	a := b.World.Arena
	player := b.World.Player.At
	var f *field
	if b.At.Within(player, nearTiles*Tile) {
		f = b.fieldTo(player)
	} else {
		f = b.scent()
	}
	direction := b.At.Toward(player)
	col, row := tileOf(b.At)
	nextCol, nextRow := f.downhill(col, row)
	if nextCol != col || nextRow != row {
		flow := b.At.Toward(middleOf(nextCol, nextRow))
		if a.tiles[row*a.Cols+col] != open || flow.Dot(direction) < agrees {
			direction = flow
		}
	}
	b.Goal = player
	b.Step = direction.Scale(b.Species.Speed * pace)
}
