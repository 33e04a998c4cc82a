package bout

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// afterTicks is how long a fight plays on after its end, so that the last blow is seen to land.
const afterTicks = 40

// A speed is how fast a fight plays.
type speed struct {
	name         string
	stepsPerTick float64
}

// speeds are in the order in which their button goes round.
func speeds() []speed { return []speed{{"1×", 1}, {"2×", 2}, {"4×", 4}, {"¼×", 0.25}} }

// A clock says how many steps a running world takes in each tick of the window.
type clock struct {
	// chosen is an index into speeds.
	chosen int
	// owed is the part of a step that has built up.
	owed float64
}

func (c *clock) speed() speed { return speeds()[c.chosen] }

func (c *clock) nextSpeed() { *c = clock{chosen: (c.chosen + 1) % len(speeds())} }

func (c *clock) due() (steps int) {
	c.owed += c.speed().stepsPerTick
	steps = int(c.owed)
	c.owed -= float64(steps)
	return steps
}

// lag is how much of the last step has yet to be shown.
func (c *clock) lag() float64 { return max(0, 1-c.owed-c.speed().stepsPerTick) }

// An opening is where the inspector is to stand once the fight has been played.
type opening struct {
	tick int
	who  ai.Entity
}

// Restart goes back to the start of the fight, paused.
func (v *View) Restart() {
	id, chosen := v.inspector.Selected()
	v.begin()
	if chosen && v.stage.World.Body(id) != nil {
		v.Select(id)
	}
}

// Play plays the fight: on from the tick on show, or from the start if it is over.
func (v *View) Play() {
	// A tree that was swapped in before the first step would not start quite as a new one does.
	if v.Over() || v.stage.World.Tick == 0 && !v.altered {
		v.Restart()
	}
	v.inspector.SetPaused(false)
}

// Playing reports whether time is passing.
func (v *View) Playing() bool { return !v.inspector.Paused() }

// Over reports whether the fight has been shown to its end.
func (v *View) Over() bool {
	w := v.stage.World
	return w.Outcome != world.Playing && w.Tick >= w.EndedAt+afterTicks
}

// OpenAt plays the whole fight unseen, a little in each tick, and leaves the inspector paused at a tick, on a body.
func (v *View) OpenAt(tick int, who ai.Entity) {
	v.Restart()
	v.winding = &opening{tick: tick, who: who}
	v.Select(who)
	v.Inspect(true)
}

// Winding reports whether OpenAt has yet to get there.
func (v *View) Winding() bool { return v.winding != nil }

func (v *View) advance(f kit.Frame) {
	switch {
	case f.Covered:
	case v.winding != nil:
		v.wind()
	case v.Playing() && !f.Window.Late:
		v.play(v.clock.due())
	case !v.Playing():
		v.play(1) // the inspector may have been asked for a step
	}
	v.stage.Lag = 0
	if v.Playing() {
		v.stage.Lag = v.clock.lag()
	}
	v.stage.Effects.Shake(&v.stage.Camera, v.needs.Settings.Shakes() && v.Playing())
}

func (v *View) play(steps int) {
	for ; steps > 0 && v.inspector.ShouldStep(); steps-- {
		if v.Over() {
			v.inspector.SetPaused(true)
			return
		}
		v.step()
		if !v.needs.Settings.Muted() {
			v.needs.Mixer.Hear(v.stage.World)
		}
		if v.inspector.State().Hit != nil {
			v.Inspect(true)
		}
	}
}

func (v *View) step() {
	v.stage.Step(world.Controls{})
	v.inspector.Observe()
	v.stage.TellOfProblems(v.needs.Notices)
}

func (v *View) wind() {
	// A stranger's trees may make each step dear.
	const stepsPerTick, workPerTick = 90, 100_000
	ended := func() bool { return v.stage.World.Outcome != world.Playing || v.stage.World.Tick >= longestHistory }
	work := 0
	for steps := 0; steps < stepsPerTick && work < workPerTick && !ended(); steps++ {
		v.step()
		work += v.stage.World.Work()
	}
	v.stage.Effects.Clear()
	if !ended() {
		return
	}
	v.inspector.SeekTo(int64(v.winding.tick))
	v.Select(v.winding.who)
	v.winding = nil
}
