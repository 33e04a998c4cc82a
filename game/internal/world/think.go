package world

import "slices"

// tickTrees ticks every body's tree.
func (w *World) tickTrees() {
	w.allowance = w.baseAllowance()
	w.together = w.canTickTogether()
	if w.together {
		w.groups[EnemySide].Concurrently(func() { w.share(len(w.chunks), (*World).tickChunk) })
	} else {
		for part := range w.chunks {
			w.tickChunk(w.workers.all[0], part)
		}
	}
	w.Doing = [Behaviours]int{}
	for i := range w.chunks {
		w.takeIn(&w.chunks[i])
	}
	// Stopping a kind changes its members, so it waits for all the held actions.
	for i := range w.chunks {
		w.takeInFaults(&w.chunks[i].faults)
	}
}

// canTickTogether reports whether the trees are to tick as if all at once: what
// each does to the world and to shared keys is then held until the last has
// ticked. That allows several cores, but does not depend on there being any.
func (w *World) canTickTogether() bool {
	needsOrder := func(s *Species) bool { return s.Alive > 0 && s.touchesOthers }
	// Only the enemies' shared keys are held, so there must be no allies.
	return len(w.Bodies) >= largeCrowd && w.hasOnlyThePlayer() && !slices.ContainsFunc(w.Species, needsOrder)
}

func (w *World) tickChunk(k *worker, part int) {
	c := &w.chunks[part]
	c.doing = [Behaviours]int{}
	if w.together {
		k.chunk = c
	}
	k.paths.forgetGoals()
	k.allowances = resized(k.allowances, len(w.Species))
	for i, s := range w.Species {
		k.allowances[i] = w.allowance.startingFor(s)
	}
	enemies := w.Bodies[c.first:c.end]
	for i := range enemies {
		b := &enemies[i]
		b.worker = k
		b.think(&k.allowances[b.Species.index], &c.faults)
		c.doing[b.Behaviour]++
	}
	for i, a := range k.allowances {
		c.faults.addOverrun(w.Species[i], a.overrun)
	}
	k.chunk = nil
}

// takeIn does a chunk's held actions, and counts its behaviours.
func (w *World) takeIn(c *chunk) {
	for i := range c.held {
		a := &c.held[i]
		a.do(a)
	}
	clear(c.held)
	c.held = c.held[:0]
	for behaviour, count := range c.doing {
		w.Doing[behaviour] += count
		w.BehaviourTicks[behaviour] += count
	}
}

// tickBot ticks the player's tree, which has only the limits of one body.
func (w *World) tickBot() {
	p := &w.Player
	p.worker.paths.forgetGoals()
	own := allowance{text: maxText}.startingFor(p.Species)
	var found faults
	p.think(&own, &found)
	found.addOverrun(p.Species, own.overrun)
	w.takeInFaults(&found)
}

// think ticks the body's tree, if its species is running and has the allowance.
func (b *Body) think(a *allowance, found *faults) {
	b.wasBraced = b.Braced
	b.Intent = Intent{}
	if a.work < 0 {
		a.skip(b)
		return
	}
	b.used = usage{}
	b.Mind.Tick(b)
	if b.UsingSkill() {
		b.Species.skills[b.skill.slot].play(b)
	}
	a.work += stepWorkEach - b.Species.weigh(b.Mind.Work()) - int(b.used.work)
	if b.isUnusual() {
		a.check(b, found)
	}
	if node := b.Mind.View().Current(); node >= 0 {
		b.Node = node
		b.Behaviour = b.Species.behaviours[node]
	}
}

// halt ends whatever the body's tree is running.
func (b *Body) halt() {
	b.used = usage{}
	b.Mind.Halt(b)
}
