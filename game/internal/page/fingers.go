package page

import "slices"

// A Finger is one touch, in the page's pixels.
type Finger struct {
	ID   int
	X, Y float64
}

// Fingers follows touches event by event. Ebitengine looks only once a frame, so it
// misses a quick tap, and it never hears that the system has cancelled a touch.
// A page runs on one thread, so there is no lock.
type Fingers struct {
	down    []Finger
	waiting []touchEvent
}

type touchEvent struct {
	Finger
	action touchAction
}

type touchAction uint8

const (
	pressed touchAction = iota
	moved
	lifted
	cancelled
)

// Advance returns the fingers that are down in the next tick, and whether one has just been cancelled.
// However quick a touch is, it has a tick where it went down, one where it last was, and one without it.
func (f *Fingers) Advance() (down []Finger, wasCancelled bool) {
	// done has the last thing that each finger did in this tick.
	done := map[int]touchAction{}
	anyLeft := false
	for ; len(f.waiting) > 0; f.waiting = f.waiting[1:] {
		e := f.waiting[0]
		before, hasActed := done[e.ID]
		movesOn := before == moved && e.action == moved
		if hasActed && !movesOn || anyLeft && e.action == pressed {
			break
		}
		done[e.ID] = e.action
		anyLeft = anyLeft || e.action == lifted || e.action == cancelled
		wasCancelled = wasCancelled || e.action == cancelled
		f.apply(e)
	}
	return slices.Clone(f.down), wasCancelled
}

func (f *Fingers) apply(e touchEvent) {
	at := slices.IndexFunc(f.down, func(finger Finger) bool { return finger.ID == e.ID })
	switch {
	case at < 0 && e.action == pressed:
		f.down = append(f.down, e.Finger)
	case at < 0: // it went down before the game began
	case e.action == lifted || e.action == cancelled:
		f.down = slices.Delete(f.down, at, at+1)
	default:
		f.down[at] = e.Finger
	}
}
