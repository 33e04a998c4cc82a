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
	// tilesSkipped is how far ahead along a field a walker looks for a straight way.
	tilesSkipped = 3
)

// paths are one worker's flow fields.
type paths struct {
	near fieldCache
	// recentGoals are tiles, plus 1, whose fields have been paid for in this chunk.
	recentGoals [64]int32
	// blank is a field that knows no way.
	blank field
	// scent is the world's, for as long as the step is scentTick.
	scent        *field
	scentVersion uint32
	scentTick    int
}

// scents are the fields over the whole arena, which all workers share.
type scents struct {
	lock    sync.Mutex
	cache   fieldCache
	goal    int    // of the field in use
	version uint32 // counts the changes of that field
}

func (p *paths) fieldTo(a *Arena, goal Vec) *field {
	if p.near.arena != a {
		p.near = newFieldCache(a, nearReach, nearFields)
	}
	return p.near.to(a.tileUnder(goal))
}

// A scentMemo is the way that a body last read from the scent. It stays on a tile
// for many ticks, and in a crowd each reading of that large field misses the cache.
type scentMemo struct {
	tile    int32
	version uint32 // the field's, or 0
	next    way
}

// followScent returns the way from the body's tile towards the player's district.
func (b *Body) followScent(tile, col, row int) way {
	w := b.World
	p := &b.worker.paths
	if p.scentTick != w.Tick {
		p.scent, p.scentVersion = w.scents.toDistrictOf(w.Arena, w.Player.At)
		p.scentTick = w.Tick
	}
	memo := &b.scent
	if memo.tile != int32(tile) || memo.version != p.scentVersion {
		*memo = scentMemo{tile: int32(tile), version: p.scentVersion, next: p.scent.wayFrom(col, row)}
	}
	return memo.next
}

func (s *scents) toDistrictOf(a *Arena, p Vec) (f *field, version uint32) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.cache.arena != a {
		s.cache = newFieldCache(a, max(a.Cols, a.Rows), scentFields)
		s.goal = -1
	}
	col, row := tileOf(p)
	col += districtSide/2 - col%districtSide
	row += districtSide/2 - row%districtSide
	goal := a.tileUnder(a.NearestFloor(middleOf(col, row)))
	if goal != s.goal {
		s.goal = goal
		s.version++
	}
	return s.cache.to(goal), s.version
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
		nextCol = col
		nextRow = row
	}
	return middleOf(nextCol, nextRow)
}

func (p *paths) forgetGoals() { clear(p.recentGoals[:]) }

// fieldTo counts the work of making a field even if the cache has it, unless the
// same chunk has just asked for it. What the cache has differs after a rewind.
func (b *Body) fieldTo(goal Vec) *field {
	const side = 2*nearReach + 1
	a := b.World.Arena
	p := &b.worker.paths
	tile := a.tileUnder(goal)
	if recent := &p.recentGoals[tile%len(p.recentGoals)]; *recent != int32(tile+1) {
		if !b.spend(fieldTileWork * min(side*side, a.tiles())) {
			return &p.blank
		}
		*recent = int32(tile + 1)
	}
	return p.fieldTo(a, goal)
}

// Walk heads for a point round walls, at a multiple of its usual speed.
func (b *Body) Walk(goal Vec, pace float64) {
	a := b.World.Arena
	b.Goal = a.NearestFloor(goal)
	next := b.Goal
	if !b.CanWalkTo(b.Goal) {
		if !b.spendOnRays(2*tilesSkipped, tilesSkipped*Tile) {
			return
		}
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

// Track heads for its target from anywhere in the arena, at a multiple of its
// usual speed. It casts no rays, so a whole crowd can afford it.
func (b *Body) Track(pace float64) {
	const (
		// Within so many tiles, it has a field that leads to the player's own.
		nearTiles = nearReach - 4
		// The cosine of the angle within which the straight line is as good as the field.
		agrees = 0.7
	)
	if foe := b.Foe(); foe != &b.World.Player {
		if foe != nil {
			b.Walk(foe.At, pace) // only the player leaves a scent
		}
		return
	}
	a := b.World.Arena
	player := b.World.Player.At
	col, row := tileOf(b.At)
	tile := a.tileAt(col, row)
	var next way
	if b.At.Within(player, nearTiles*Tile) {
		next = b.fieldTo(player).wayFrom(col, row)
	} else {
		next = b.followScent(tile, col, row)
	}
	direction := b.At.Toward(player)
	if next != nowhere {
		cols, rows := next.offset()
		flow := b.At.Toward(middleOf(col+cols, row+rows))
		takesFlow := oneIf(flow.Dot(direction) < agrees) | oneIf(a.nearWall.has(tile))
		direction = [...]Vec{direction, flow}[takesFlow]
	}
	b.Goal = player
	b.Step = direction.Scale(b.Species.Speed * pace)
}
