package world

import "slices"

// CompanionRest is how long a companion that has fallen stays away.
const CompanionRest = 15 * TicksPerSecond

// companionship is how the player's companion stands.
type companionship struct {
	// companion is its index in World.Species plus 1, or 0 for none.
	companion int
	// companionSeenAt is the last tick in which it was there.
	companionSeenAt int
}

// Companion returns the species of the player's companion, or nil.
func (w *World) Companion() *Species {
	if w.companion == 0 {
		return nil
	}
	return w.Species[w.companion-1]
}

// addCompanion puts a kind at the player's side.
func addCompanion(w *World, k *Kind) {
	s := newSpecies(k.OnSide(PlayerSide), len(w.Species))
	mustFit(addSharedKeys(s.Kind, w.groups[PlayerSide]))
	w.Species = append(w.Species, s)
	w.companion = len(w.Species)
	w.spawn(s, besidePlayer(w), PlayerSide)
}

// DismissCompanion takes it out of the fight for good.
func DismissCompanion() Command {
	return func(w *World) error {
		s := w.Companion()
		if s == nil {
			return nil
		}
		w.companion = 0
		for i := range w.Bodies {
			if b := &w.Bodies[i]; b.Species == s {
				b.halt()
			}
		}
		w.Bodies = slices.DeleteFunc(w.Bodies, func(b Body) bool { return b.Species == s })
		w.Arrivals = slices.DeleteFunc(w.Arrivals, func(a Arrival) bool { return a.species == s.index })
		w.bodiesChanged()
		w.reindex()
		return nil
	}
}

func besidePlayer(w *World) Vec { return w.Player.At.Add(w.rng.direction().Scale(Tile)) }

// bringCompanionBack does so once it has been away for long enough.
func bringCompanionBack(w *World) {
	s := w.Companion()
	switch {
	case s == nil || w.Outcome != Playing:
	case s.fightsFor(w, PlayerSide):
		w.companionSeenAt = w.Tick
	case w.Tick-w.companionSeenAt >= CompanionRest-ArrivalTicks:
		w.scheduleArrival(s, besidePlayer(w), PlayerSide, 0)
	}
}

// gatherAllies brings them to the player, as into a new arena.
func gatherAllies(w *World) {
	for _, i := range w.allies {
		b := &w.Bodies[i]
		b.At = w.Arena.standingPlace(besidePlayer(w), b.Species.Radius)
	}
	for i := range w.Arrivals {
		w.Arrivals[i].At = w.Arena.NearestFloor(w.Player.At)
	}
}
