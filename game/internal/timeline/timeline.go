// Package timeline rewinds a world. It keeps a snapshot every so often and
// all the input since, and reaches any tick between by playing that again.
package timeline

import (
	"cmp"
	"slices"

	"example.com/thicket/game/internal/world"
)

// Span is how many ticks back a timeline reaches, at the least.
const Span = 45 * world.TicksPerSecond

// A Timeline is a world and its recent past.
type Timeline struct {
	// World is the world at the tick shown. Seeking may replace it.
	World *world.World

	interval  int
	keyframes []*world.Snapshot // each from before its tick's commands
	entries   []entry           // from the first keyframe's tick to the latest
	// foothold is a snapshot from just before the goal of the last long seek, or
	// nil. It spares a crowd a long replay for each single step back.
	foothold *world.Snapshot
}

// An entry is what happened after one tick: commands, then a step.
type entry struct {
	commands []world.Command
	controls world.Controls
}

// New starts the timeline of a world.
func New(w *world.World) *Timeline {
	// A crowd's snapshots are large, so it has fewer.
	const crowd, often, seldom = 500, 60, 300
	t := &Timeline{World: w, interval: often, keyframes: []*world.Snapshot{{}}, entries: []entry{{}}}
	if len(w.Enemies) > crowd {
		t.interval = seldom
	}
	w.Save(t.keyframes[0])
	return t
}

// Range returns the first and last ticks that can be shown.
func (t *Timeline) Range() (first, last int) {
	first = t.keyframes[0].Tick()
	return first, first + len(t.entries) - 1
}

func (t *Timeline) entry(tick int) *entry { return &t.entries[tick-t.keyframes[0].Tick()] }

// Do changes the world. In the past, that drops the future.
func (t *Timeline) Do(command world.Command) error {
	if err := command(t.World); err != nil {
		return err
	}
	t.dropFuture()
	e := t.entry(t.World.Tick)
	e.commands = append(e.commands, command)
	return nil
}

// Step runs one tick. In the past, that drops the future.
func (t *Timeline) Step(controls world.Controls) {
	t.dropFuture()
	t.entry(t.World.Tick).controls = controls
	t.World.Step(controls)
	t.entries = append(t.entries, entry{})
	if t.World.Tick-t.keyframes[len(t.keyframes)-1].Tick() < t.interval {
		return
	}
	keyframe := &world.Snapshot{}
	if len(t.keyframes) > 1 && t.World.Tick-t.keyframes[1].Tick() >= Span {
		keyframe = t.keyframes[0]
		t.entries = slices.Delete(t.entries, 0, t.keyframes[1].Tick()-keyframe.Tick())
		t.keyframes = slices.Delete(t.keyframes, 0, 1)
	}
	t.World.Save(keyframe)
	t.keyframes = append(t.keyframes, keyframe)
}

func (t *Timeline) dropFuture() {
	if first, last := t.Range(); t.World.Tick < last {
		t.entries = slices.Delete(t.entries, t.World.Tick-first+1, len(t.entries))
		t.keyframes = slices.DeleteFunc(t.keyframes, func(k *world.Snapshot) bool { return k.Tick() > t.World.Tick })
		t.foothold = nil
	}
}

// Seek shows the world as it was after a tick, or the nearest one in range.
func (t *Timeline) Seek(tick int) {
	const footholdBefore = 30
	first, last := t.Range()
	tick = min(max(tick, first), last)
	keyframe := t.keyframes[(tick-first)/t.interval]
	if t.foothold != nil && t.foothold.Tick() > keyframe.Tick() && t.foothold.Tick() <= tick {
		keyframe = t.foothold
	}
	if tick < t.World.Tick || keyframe.Tick() > t.World.Tick {
		t.World = keyframe.Restore()
		t.replayCommands()
	}
	for t.World.Tick < tick {
		t.World.Step(t.entry(t.World.Tick).controls)
		if t.World.Tick == tick-footholdBefore {
			t.foothold = cmp.Or(t.foothold, &world.Snapshot{})
			t.World.Save(t.foothold)
		}
		t.replayCommands()
	}
}

func (t *Timeline) replayCommands() {
	for _, command := range t.entry(t.World.Tick).commands {
		_ = command(t.World) // it succeeded on this same state before
	}
}
