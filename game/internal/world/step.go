package world

// Step runs one tick.
func (w *World) Step(c Controls) {
	w.endPhase(Waiting)
	w.Tick++
	w.Events = w.Events[:0]
	if w.Tick > 1 { // the first step also tells of what went wrong in setting up
		w.NewProblems = w.NewProblems[:0]
	}
	switch {
	case w.HasPlayer():
		w.tickTrees()
		w.playPlayer(c)
	case w.Outcome == Playing:
		w.tickTrees()
	default:
		holdStill(w)
	}
	w.endPhase(Thinking)

	w.moveBodies()
	w.flyShots()
	w.removeDead()
	bringCompanionBack(w)
	w.admitArrivals()
	if w.mode.afterStep != nil {
		w.mode.afterStep(w)
	}
	w.reindex()
	w.endPhase(Moving)
}

// reindex brings up to date what follows from the enemies and their places.
func (w *World) reindex() {
	if w.gridIsStale {
		w.gridIsStale = false
		w.cutChunks()
		w.grid.reset(w)
	}
	w.sortGrid()
}

// bodiesChanged must follow any change to who is in the list of enemies, or to their kinds.
func (w *World) bodiesChanged() {
	w.gridIsStale = true
	for _, s := range w.Species {
		s.Alive = 0
		s.aliveOn = [sides]int{}
	}
	w.allies = w.allies[:0]
	for i := range w.Bodies {
		b := &w.Bodies[i]
		b.Rank = b.Species.aliveOn[b.Side]
		b.Species.aliveOn[b.Side]++
		b.Species.Alive++
		if b.Side == PlayerSide {
			w.allies = append(w.allies, i)
		}
	}
}

// end decides the fight.
func (w *World) end(o Outcome) {
	w.Outcome = o
	w.EndedAt = w.Tick
	w.Player.emit(Ended, 0)
}
