package world

const (
	// usualMass is that of a body with a radius of 15.
	usualMass = 15 * 15
	// turnRate is the part of the way to a new heading that a body turns in a tick.
	turnRate = 0.3
	// knockKept is the part of a knock that is left after a tick. Below leastKnock, it ends.
	knockKept  = 0.82
	leastKnock = 0.05
	// blockedBelow is the part of its step that a body must make not to be Blocked.
	blockedBelow = 0.4
)

func (b *Body) mass() float64 { return float64(b.Species.Radius * b.Species.Radius) }

// moveBodies parts the bodies that overlap, and takes each one's step.
func (w *World) moveBodies() {
	w.shoveBodies()
	onPlayer := w.shovePlayer()
	w.share(len(w.chunks), (*World).moveChunk)
	if w.HasPlayer() {
		w.Player.move(&onPlayer)
	}
}

// moveChunk also does the rest of a step's work on each enemy, since a crowd is
// too large for the cache, and each pass over it costs as much as the work.
func (w *World) moveChunk(k *worker, part int) {
	c := &w.chunks[part]
	c.dead = c.dead[:0]
	k.shoves = w.grid.gatherShoves(k.shoves, c)
	for i := c.first; i < c.end; i++ {
		b := &w.Bodies[i]
		b.move(&k.shoves[i-c.first])
		w.grid.record(i, b)
		b.regainPoise()
		if b.Health <= 0 {
			c.dead = append(c.dead, i)
		}
	}
}

// headway is the part of its step that a body can take while others touch it.
// Without it, the push of thousands behind would stack those in front.
func headway(touching int32) float64 {
	const (
		free   = 2 // so many do not slow it
		packed = 6 // and so many stop it
	)
	room := float64(min(max(packed-touching, 0), packed-free)) / (packed - free)
	return room * room
}

// move takes the body's step, along with what pushes it.
func (b *Body) move(shoved *shove) {
	look := b.Look
	if look == (Vec{}) && b.Step != (Vec{}) {
		look = b.Step.Unit()
	}
	from := b.At
	wanted := b.Step
	if b.Braced {
		wanted = wanted.Add(b.knock)
	} else {
		if b.ID != PlayerID {
			wanted = wanted.Scale(headway(shoved.touching))
		}
		wanted = wanted.Add(b.knock).Add(shoved.by)
	}
	if wanted != (Vec{}) {
		b.At = b.World.Arena.slide(from, wanted, wallRadius(b.Species.Radius))
	}
	b.Velocity = b.At.Sub(from)
	b.lastPose = b.Pose
	b.lastTarget = b.target
	b.Touching = int(shoved.touching)
	b.Blocked = b.Velocity.Dot(b.Step) < blockedBelow*b.Step.Dot(b.Step)
	if b.knock != (Vec{}) {
		b.fadeKnock()
	}
	if look != (Vec{}) {
		b.turnTowards(look)
	}
}

func (b *Body) fadeKnock() {
	b.knock = b.knock.Scale(knockKept)
	if b.knock.Within(Vec{}, leastKnock) {
		b.knock = Vec{}
	}
}

// turnTowards brings the body some of the way round to a direction.
func (b *Body) turnTowards(look Vec) {
	// These are cosines of the angle still to turn.
	const (
		there  = 0.999
		behind = -0.9
	)
	switch cosine := look.Dot(b.Facing); {
	case cosine > there:
		b.Facing = look
	case cosine < behind:
		// Blending opposite directions would not turn it, so it goes clockwise.
		b.Facing = b.Facing.Add(b.Facing.Side().Scale(2 * turnRate)).Unit()
	default:
		b.Facing = b.Facing.Add(look.Sub(b.Facing).Scale(turnRate)).Unit()
	}
}
