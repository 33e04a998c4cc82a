package world

// An action is something that a tree does to the world beyond its own body.
// In a large crowd it is held until every tree has ticked, so it has a copy of
// all that the body may go on to change.
type action struct {
	do   func(*action)
	body *Body
	// seen is the body as it acted, and the event to tell of, if any.
	seen   Event
	damage float64
	// force is how hard a blow pushes, or how fast thorns fly.
	force float64
	// count is how many thorns are shot, or enemies summoned.
	count    int
	summoned *Species
	// other is whom it tramples or mends.
	other *Body
	// held means that it is done after every tree has ticked.
	held bool
}

// act does an action now, or holds it for later. Past the body's limit, it drops it.
func (b *Body) act(a action) {
	b.used.actions++
	if b.used.actions > maxActions || !b.spend(actionWork) {
		return
	}
	a.body = b
	a.seen = b.event(a.seen.Kind, a.seen.Amount)
	k := b.worker
	if k.chunk != nil {
		a.held = true
		k.chunk.held = append(k.chunk.held, a)
		return
	}
	// A copy in the worker keeps the action off the heap.
	k.acting = a
	a.do(&k.acting)
}

func (a *action) source() source { return source{a.body.Species.index, a.seen.Behaviour, a.seen.Side} }

// Announce adds an event at the body.
func (b *Body) Announce(kind EventKind, amount float64) {
	b.act(action{do: (*action).announce, seen: Event{Kind: kind, Amount: amount}})
}

func (a *action) announce() {
	w := a.body.World
	w.Events = append(w.Events, a.seen)
}

// Strike lands the body's Blow on its foes.
func (b *Body) Strike(damage, push float64) {
	if b.spendOnMembers(b.Side.Other(), b.Blow.At, b.Blow.extent()) {
		b.act(action{do: (*action).strike, seen: Event{Kind: Struck, Amount: damage}, damage: damage, force: push})
	}
}

func (a *action) strike() {
	a.announce()
	w := a.body.World
	blow := a.seen.Blow
	for foe := range a.seen.Side.Other().membersNear(w, blow.At, blow.extent()) {
		if blow.Covers(foe.At, foe.Species.Radius) && w.Arena.Sees(blow.At, foe.At) {
			a.wound(foe, blow.At.Toward(foe.At).Scale(a.force))
		}
	}
}

// TrampleReach is the gap within which a rush touches a foe.
const TrampleReach = 4

// Trample hurts and pushes the foes that the body touches.
func (b *Body) Trample(damage float64) {
	const push = 9
	for foe := range b.Members(b.Side.Other(), b.Species.Radius+TrampleReach+maxRadius) {
		if b.Gap(foe) < TrampleReach {
			b.act(action{do: (*action).trample, other: foe, damage: damage, force: push})
		}
	}
}

func (a *action) trample() {
	now := int32(a.body.World.Tick)
	foe := a.other
	if foe.ID != PlayerID { // who has a grace from every blow
		if now-foe.trampledAt < graceTicks {
			return
		}
		foe.trampledAt = now
	}
	a.wound(foe, a.seen.At.Toward(foe.At).Scale(a.force))
}

func (a *action) wound(foe *Body, push Vec) {
	damage := float64(a.damage * a.body.Species.Power)
	a.source().hurt(foe, damage, push)
}

// Scatter pushes the others of its side out of the body's Blow.
func (b *Body) Scatter(push float64) {
	if b.spendOnSearch(b.Blow.At, b.Blow.Reach) {
		b.act(action{do: (*action).scatter, force: push})
	}
}

func (a *action) scatter() {
	blow := a.seen.Blow
	for other := range a.body.World.Near(blow.At, blow.Reach) {
		if other != a.body && other.Side == a.seen.Side && !a.findsBraced(other) && blow.Covers(other.At, 0) {
			other.knock = blow.At.Toward(other.At).Scale(a.force * usualMass / other.mass())
		}
	}
}

// findsBraced reports whether another enemy was braced when the body acted,
// which was before the trees of those with later IDs ticked.
func (a *action) findsBraced(other *Body) bool {
	if a.held && other.ID > a.body.ID {
		return other.wasBraced
	}
	return other.Braced
}

// Shoot lets thorns fly along the body's Blow: down a lane, across an arc or all round a ring.
func (b *Body) Shoot(count int, speed, damage float64) {
	fired := Event{Kind: Fired, Amount: float64(count)}
	b.act(action{do: (*action).shoot, seen: fired, count: count, force: speed, damage: damage})
}

func (a *action) shoot() {
	w := a.body.World
	blow := a.seen.Blow
	var degreesApart float64
	switch blow.Shape {
	case Ring:
		degreesApart = 360 / float64(max(a.count, 1))
	case Arc:
		degreesApart = blow.Width / float64(max(a.count-1, 1))
	case Lane, Spot:
	}
	count := min(a.count, maxShots-len(w.Shots))
	if s := a.body.Species; count < a.count {
		w.report(s, s.limitProblem(tooManyShots))
	}
	w.volleys++
	for i := range count {
		fromMiddle := degreesApart * float64(2*i+1-a.count) / 2
		w.Shots = append(w.Shots, Shot{
			At:       a.seen.At,
			Velocity: blow.Direction.Turn(fromMiddle).Scale(a.force),
			damage:   a.damage * a.body.Species.Power,
			by:       a.source(),
			volley:   w.volleys,
		})
	}
	a.announce()
}

// Summon calls some of a kind to the ground around the body, and to its side. It reports
// whether there is such a kind.
func (b *Body) Summon(kind string, count int) bool {
	s := b.World.SpeciesOf(kind)
	if s == nil {
		return false
	}
	b.act(action{do: (*action).summon, summoned: s, count: count})
	return true
}

func (a *action) summon() {
	w := a.body.World
	room := maxSummoned - len(w.Bodies) - len(w.Arrivals)
	for range min(a.count, room) {
		if a.seen.Side.admit(w, a.summoned) != nil {
			return
		}
		offset := w.rng.direction().Scale(a.body.Species.Radius + 2*Tile)
		w.scheduleArrival(a.summoned, a.seen.At.Add(offset), a.seen.Side, 0)
	}
}

// Mend gives back some of an ally's health.
func (b *Body) Mend(patient *Body, amount float64) {
	b.act(action{do: (*action).mend, other: patient, seen: Event{Amount: amount}})
}

func (a *action) mend() {
	healed := a.other.heal(a.seen.Amount)
	a.other.emit(Mended, healed)
}
