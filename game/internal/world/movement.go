package world

const (
	usualMass = 15 * 15
	turnRate  = 0.3
	knockKept = 0.82
	// firmness is the part of an overlap that is undone in one tick.
	firmness = 0.6
)

func (b *Body) mass() float64 { return float64(b.Species.Radius * b.Species.Radius) }

// moveBodies parts the bodies that overlap, and takes each one's step.
func (w *World) moveBodies() {
	p, g := &w.Player, &w.grid
	player := disc{at: p.At, radius: p.Species.Radius, mass: 2 * usualMass}
	for row := range g.rows {
		for col := range g.cols {
			g.separate(col, row)
		}
	}
	if col, row := g.cellOf(p.At); !w.Dashing() && w.Outcome != Lost {
		for y := max(row-1, 0); y <= min(row+1, g.rows-1); y++ {
			player.part(g.span(y, col-1, col+1))
		}
	}
	w.shoves = resized(w.shoves, len(w.Enemies))
	for _, d := range g.discs {
		w.shoves[d.enemy] = d.at
	}
	for i := range w.Enemies {
		w.Enemies[i].move(w.shoves[i])
	}
	p.move(player.at)
}

// separate parts the discs of a cell from those after them in the grid.
func (g *grid) separate(col, row int) {
	cell := row*g.cols + col
	if g.starts[cell] == g.starts[cell+1] {
		return
	}
	beside, below := g.span(row, col, col+1), []disc(nil)
	if row+1 < g.rows {
		below = g.span(row+1, col-1, col+1)
	}
	for i := range g.starts[cell+1] - g.starts[cell] {
		beside[i].part(beside[i+1:])
		beside[i].part(below)
	}
}

func (d *disc) part(others []disc) {
	for i := range others {
		o := &others[i]
		if !d.at.Within(o.at, d.radius+o.radius) {
			continue
		}
		apart, distance := Vec{X: 1}, d.at.Dist(o.at)
		if distance > 0 {
			apart = o.at.Sub(d.at).Scale(1 / distance)
		}
		apart = apart.Scale(firmness * (d.radius + o.radius - distance) / (d.mass + o.mass))
		d.at, o.at = d.at.Sub(apart.Scale(o.mass)), o.at.Add(apart.Scale(d.mass))
	}
}

// move takes the body's step from where the others have shoved it to.
func (b *Body) move(shoved Vec) {
	from, wanted := b.At, b.Step.Add(b.knock)
	if !b.Braced {
		wanted = wanted.Add(shoved.Sub(b.At))
	}
	if wanted != (Vec{}) {
		b.At = b.World.Arena.slide(from, wanted, b.Species.Radius)
	}
	b.Velocity = b.At.Sub(from)
	b.Blocked = b.Velocity.Dot(b.Step) < 0.4*b.Step.Dot(b.Step)
	if b.knock = b.knock.Scale(knockKept); b.knock.Within(Vec{}, 0.05) {
		b.knock = Vec{}
	}
	b.turn()
}

func (b *Body) turn() {
	look := b.Look
	if look == (Vec{}) {
		look = b.Step.Unit()
	}
	switch agreement := look.Dot(b.Facing); {
	case look == (Vec{}):
	case agreement > 0.999:
		b.Facing = look
	case agreement < -0.9:
		b.Facing = b.Facing.Add(b.Facing.Side().Scale(2 * turnRate)).Unit()
	default:
		b.Facing = b.Facing.Add(look.Sub(b.Facing).Scale(turnRate)).Unit()
	}
}
