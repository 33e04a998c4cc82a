package world

import "math"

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
	g.separate()
	if col, row := g.cellOf(p.At); !w.Dashing() && w.Outcome != Lost {
		// The player may be wider than a small cell.
		for y := max(row-2, 0); y <= min(row+2, g.rows-1); y++ {
			player.part(g.span(y, col-2, col+2))
		}
	}
	for i := range w.Enemies {
		w.Enemies[i].move(&g.discs[g.places[i]])
	}
	p.move(&player)
}

// separate parts each disc from those after it in the grid.
func (g *grid) separate() {
	for row := range g.rows {
		starts := g.starts[row*g.cols : (row+1)*g.cols+1]
		for col := 0; starts[col] < starts[g.cols]; col++ {
			count := starts[col+1] - starts[col]
			if count == 0 {
				continue
			}
			beside, below := g.span(row, col, col+1), []disc(nil)
			if row+1 < g.rows {
				below = g.span(row+1, col-1, col+1)
			}
			for i := range count {
				beside[i].part(beside[i+1:])
				beside[i].part(below)
			}
		}
	}
}

// part measures from where the discs stood, and adds to their shoves. No pair
// then waits for the last, and the processor works on several at once.
func (d *disc) part(others []disc) {
	for i := range others {
		o := &others[i]
		apart, reach := o.at.Sub(d.at), d.radius+o.radius
		square := apart.Dot(apart)
		if square >= reach*reach {
			continue
		}
		distance := math.Sqrt(square)
		if distance < 1e-6 {
			apart, distance = Vec{X: 1}, 1
		}
		apart = apart.Scale(firmness * (reach - distance) / (distance * (d.mass + o.mass)))
		d.shove, o.shove = d.shove.Sub(apart.Scale(o.mass)), o.shove.Add(apart.Scale(d.mass))
		d.touching++
		o.touching++
	}
}

// headway is the part of its step that a body can take while others touch it.
// Without it, the push of thousands behind would stack those in front.
func headway(touching int32) float64 {
	const free, packed = 2, 6
	room := float64(min(max(packed-touching, 0), packed-free)) / (packed - free)
	return room * room
}

// move takes the body's step from where the others have shoved it to.
func (b *Body) move(shoved *disc) {
	from, wanted := b.At, b.Step
	if !b.Braced && b.ID != PlayerID {
		wanted = wanted.Scale(headway(shoved.touching))
	}
	wanted = wanted.Add(b.knock)
	if !b.Braced {
		wanted = wanted.Add(shoved.shove)
	}
	if wanted != (Vec{}) {
		b.At = b.World.Arena.slide(from, wanted, b.Species.Radius)
	}
	b.Velocity, b.Touching = b.At.Sub(from), int(shoved.touching)
	b.Blocked = b.Velocity.Dot(b.Step) < 0.4*b.Step.Dot(b.Step)
	b.knock = b.knock.Scale(knockKept)
	if b.knock.Within(Vec{}, 0.05) {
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
