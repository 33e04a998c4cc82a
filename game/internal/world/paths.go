package world

const (
	// nearReach is how many tiles the field to a place spreads each way. From
	// further off, a body heads straight for the place.
	nearReach, nearFields = 24, 256
	// The scent is a field over the whole arena. That is slow to make, so it leads
	// only to the player's district, a square of tiles which they seldom leave.
	districtSide, scentFields = 12, 4
)

// paths are a world's flow fields.
type paths struct {
	near, scents fields
	scent        *field
	scentFor     Vec // where the player stood
}

func (w *World) fieldTo(goal Vec) *field {
	if w.paths.near.arena != w.Arena {
		w.paths.near.reset(w.Arena, nearReach, nearFields)
	}
	return w.paths.near.to(w.Arena.index(goal))
}

func (w *World) scent() *field {
	a, p := w.Arena, &w.paths
	if p.scents.arena != a {
		p.scents.reset(a, max(a.Cols, a.Rows), scentFields)
		p.scent = nil
	}
	if p.scent == nil || p.scentFor != w.Player.At {
		col, row := tileOf(w.Player.At)
		middle := middleOf(col-col%districtSide+districtSide/2, row-row%districtSide+districtSide/2)
		p.scent, p.scentFor = p.scents.to(a.index(a.NearestFloor(middle))), w.Player.At
	}
	return p.scent
}

// Waypoint returns the point that a body should walk straight to, on its way
// round walls to a goal on the floor.
func (w *World) Waypoint(from, goal Vec, radius float64) Vec {
	a := w.Arena
	if a.Clear(from, goal, radius) {
		return goal
	}
	f := w.fieldTo(goal)
	col, row := tileOf(from)
	nextCol, nextRow := f.downhill(col, row)
	if nextCol == col && nextRow == row {
		return goal
	}
	for range 3 {
		col, row = f.downhill(nextCol, nextRow)
		if nextCol == col && nextRow == row || !a.Clear(from, middleOf(col, row), radius) {
			break
		}
		nextCol, nextRow = col, row
	}
	return middleOf(nextCol, nextRow)
}

// WalkingDistance estimates how far a body must walk between two points on the floor.
func (w *World) WalkingDistance(from, goal Vec) float64 {
	if cost := w.fieldTo(goal).cell(tileOf(from)).cost; cost != unreached {
		return float64(int(cost) * Tile / straight)
	}
	return from.Dist(goal)
}

// Track heads for the player from anywhere in the arena, at a multiple of its
// usual speed. It casts no rays, so a whole crowd can afford it.
func (b *Body) Track(pace float64) {
	// The cosine of the angle within which the straight line is as good as the field.
	const agrees = 0.7
	w, player := b.World, b.World.Player.At
	var f *field
	if b.At.Within(player, (nearReach-4)*Tile) {
		f = w.fieldTo(player)
	} else {
		f = w.scent()
	}
	col, row := tileOf(b.At)
	direction := b.At.Toward(player)
	if nextCol, nextRow := f.downhill(col, row); nextCol != col || nextRow != row {
		flow := b.At.Toward(middleOf(nextCol, nextRow))
		if w.Arena.tiles[row*w.Arena.Cols+col] != open || flow.Dot(direction) < agrees {
			direction = flow
		}
	}
	b.Goal, b.Step = player, direction.Scale(b.Species.Speed*pace)
}
