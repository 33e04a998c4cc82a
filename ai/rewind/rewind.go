// Package rewind takes a game back in time, by keeping a copy of it for each
// step. It links no graphics.
package rewind

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// A Rewinder holds a world's recent past. It is an inspector.Rewinder.
type Rewinder struct {
	world trace.World
	// save copies the game's own state, and returns what puts that back.
	save func() (restore func())
	// most is how many moments are kept.
	most int
	// moments are in order. The world stands at the one with the index now.
	moments []moment
	now     int

	agents []trace.Agent // scratch
}

// A moment is the world after one step.
type moment struct {
	tick    int64
	restore func()
	minds   *ai.Checkpoint
}

// New returns a rewinder that keeps the last steps of a world, up to a number
// of them. Memory grows with that number, and with the size of the world.
//
// A copy of the world is clone(*world). So clone must copy whatever the world
// changes through a slice, map or pointer, except for the agents' instances,
// groups and tunings: the rewinder finds those by AppendAgents, and puts them
// back in place, each on the program that it ran then.
func New[W any, P interface {
	*W
	trace.World
}](world P, steps int, clone func(W) W) *Rewinder {
	save := func() func() {
		saved := clone(*world)
		return func() { *world = clone(saved) }
	}
	r := &Rewinder{world: world, save: save, most: max(steps, 0) + 1}
	r.Record()
	return r
}

// Record keeps the step that the world has just made. A step from the past
// drops what came after. If the world's tick has gone back, as in a new game,
// all is dropped. An inspector that has the rewinder calls Record itself.
func (r *Rewinder) Record() {
	tick := r.world.Tick()
	switch {
	case len(r.moments) == 0:
	case tick == r.moments[r.now].tick:
		return
	case tick > r.moments[r.now].tick:
		r.keepFirst(r.now + 1)
	default:
		r.keepFirst(0)
	}
	var earlier *ai.Checkpoint
	if len(r.moments) > 0 {
		earlier = r.moments[0].minds
	}
	minds := &ai.Checkpoint{}
	if len(r.moments) == r.most {
		minds = r.moments[0].minds // for its memory
		r.moments[0] = moment{}
		r.moments = r.moments[1:]
	}
	r.agents = r.world.AppendAgents(r.agents[:0])
	minds.Save(r.views, earlier)
	r.moments = append(r.moments, moment{tick: tick, restore: r.save(), minds: minds})
	r.now = len(r.moments) - 1
}

func (r *Rewinder) keepFirst(count int) { r.moments = slices.Delete(r.moments, count, len(r.moments)) }

func (r *Rewinder) views(yield func(ai.View) bool) {
	for _, agent := range r.agents {
		if agent.View != (ai.View{}) && !yield(agent.View) {
			return
		}
	}
}

// Range returns the first and last ticks that [Rewinder.SeekTo] can reach.
func (r *Rewinder) Range() (first, last int64) {
	return r.moments[0].tick, r.moments[len(r.moments)-1].tick
}

// SeekTo puts the world as it was after a tick. If one step passed over that
// tick, the world goes on to the next that was kept, in the way that it was going.
func (r *Rewinder) SeekTo(tick int64) error {
	if first, last := r.Range(); tick < first || tick > last {
		return fmt.Errorf("tick %d is not kept: the ticks from %d to %d are", tick, first, last)
	}
	to, exact := slices.BinarySearchFunc(r.moments, tick, func(m moment, tick int64) int { return cmp.Compare(m.tick, tick) })
	if !exact && to <= r.now {
		to--
	}
	if err := r.moments[to].minds.Restore(); err != nil {
		return err
	}
	r.moments[to].restore()
	r.now = to
	return nil
}
