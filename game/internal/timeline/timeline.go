// Package timeline rewinds a world. It keeps a snapshot every so often and
// all the input since, and reaches any tick between by playing that again.
package timeline

import (
	"slices"

	"example.com/thicket/game/internal/world"
)

const (
	// Span is how many ticks back a timeline reaches, at the least, unless that would take more than maxBytes.
	Span = 45 * world.TicksPerSecond
	// maxBytes is for all its snapshots, of which it still keeps fewestKeyframes.
	maxBytes        = 320 << 20
	fewestKeyframes = 2
)

// A Timeline is a world and its recent past.
type Timeline struct {
	// World is the world at the tick shown. Seeking may replace it.
	World *world.World
	// Whole keeps all the past and not only the Span, for a fight that soon ends.
	Whole bool

	keyframes []*world.Snapshot // in order, each from before its tick's commands
	entries   []entry           // from the first keyframe's tick to the latest
	// seekCache is a snapshot from just before the goal of the last long seek, or
	// nil. It spares a crowd a long replay for each single step back.
	seekCache *world.Snapshot
}

// An entry is what happened after one tick: commands, then a step.
type entry struct {
	commands []world.Command
	controls world.Controls
}

// New starts the timeline of a world.
func New(w *world.World) *Timeline {
	first := &world.Snapshot{}
	w.Save(first)
	return &Timeline{World: w, keyframes: []*world.Snapshot{first}, entries: []entry{{}}}
}

// keyframeInterval returns the ticks between snapshots. A crowd's are large, so
// it has fewer, but not so few that a seek has more than mostReplayed to do.
func keyframeInterval(enemies int) int {
	const (
		crowd        = 500
		often        = 60
		seldom       = 300
		mostReplayed = 6_000_000 // enemies times ticks
	)
	if enemies <= crowd {
		return often
	}
	return min(max(mostReplayed/enemies, often), seldom)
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
	latest := t.keyframes[len(t.keyframes)-1]
	if t.World.Tick-latest.Tick() >= keyframeInterval(len(t.World.Bodies)) {
		t.addKeyframe()
	}
}

// addKeyframe saves the world, in the memory of an old keyframe if one can go.
func (t *Timeline) addKeyframe() {
	most := max(maxBytes/max(t.World.SnapshotSize(), 1), fewestKeyframes)
	keyframe := &world.Snapshot{}
	for len(t.keyframes) > 1 && (len(t.keyframes) >= most || !t.Whole && t.World.Tick-t.keyframes[1].Tick() >= Span) {
		keyframe = t.keyframes[0]
		t.entries = slices.Delete(t.entries, 0, t.keyframes[1].Tick()-keyframe.Tick())
		t.keyframes = slices.Delete(t.keyframes, 0, 1)
	}
	t.World.Save(keyframe)
	t.keyframes = append(t.keyframes, keyframe)
}

func (t *Timeline) dropFuture() {
	first, last := t.Range()
	now := t.World.Tick
	if now == last {
		return
	}
	t.entries = slices.Delete(t.entries, now-first+1, len(t.entries))
	t.keyframes = slices.DeleteFunc(t.keyframes, func(k *world.Snapshot) bool { return k.Tick() > now })
	t.seekCache = nil
}

// Seek shows the world as it was after a tick, or the nearest one in range.
func (t *Timeline) Seek(tick int) {
	const cacheTicksBefore = 30
	first, last := t.Range()
	tick = min(max(tick, first), last)
	start := t.latestSnapshot(tick)
	if tick < t.World.Tick || start.Tick() > t.World.Tick {
		t.World = start.Restore()
		t.replayCommands()
	}
	for t.World.Tick < tick {
		t.World.Step(t.entry(t.World.Tick).controls)
		if t.World.Tick == tick-cacheTicksBefore {
			if t.seekCache == nil {
				t.seekCache = &world.Snapshot{}
			}
			t.World.Save(t.seekCache)
		}
		t.replayCommands()
	}
}

// latestSnapshot returns the last snapshot from no later than a tick that is in range.
func (t *Timeline) latestSnapshot(tick int) *world.Snapshot {
	latest := t.keyframes[0]
	for _, keyframe := range t.keyframes {
		if keyframe.Tick() <= tick {
			latest = keyframe
		}
	}
	if cache := t.seekCache; cache != nil && cache.Tick() > latest.Tick() && cache.Tick() <= tick {
		return cache
	}
	return latest
}

func (t *Timeline) replayCommands() {
	for _, command := range t.entry(t.World.Tick).commands {
		_ = command(t.World) // it succeeded on this same state before
	}
}
