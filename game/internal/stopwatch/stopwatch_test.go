package stopwatch

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func TestItSplitsAStepOnFineAndCoarseClocks(t *testing.T) {
	const enemies, reading = 2000, 100 * time.Nanosecond
	want := Times{Services: 0.6, Trees: 1, Movement: 0.7}
	for resolution, tolerance := range map[time.Duration]float64{time.Nanosecond: 0.03, 100 * time.Microsecond: 0.15, time.Millisecond: 0.25} {
		var s Stopwatch
		clock, w, dice := time.Duration(0), &world.World{}, rand.New(rand.NewPCG(1, 2))
		s.services.now = func() time.Duration {
			clock += reading
			return clock.Truncate(resolution)
		}
		s.Attach(w)
		for range 2400 {
			clock += time.Duration(dice.IntN(10_000_000))
			w.OnPhase(world.Waiting)
			for i := range enemies {
				timed := w.Services.Begin()
				clock += time.Duration(100 + i%2*400)
				if timed {
					w.Services.End()
				}
				clock += 500
			}
			w.OnPhase(world.Thinking)
			clock += 700 * time.Microsecond
			w.OnPhase(world.Moving)
		}
		got := s.Read()
		if max(math.Abs(got.Services-want.Services), math.Abs(got.Trees-want.Trees), math.Abs(got.Movement-want.Movement)) > tolerance {
			t.Errorf("a clock of %v reads %+v, want %+v", resolution, got, want)
		}
	}
}

func TestItFollowsAWorldAndChangesNothing(t *testing.T) {
	rules, _, err := content.Load(content.Trees{})
	if err != nil {
		t.Fatal(err)
	}
	setup := world.Setup{Mode: world.Crowd, Enemies: 300, Autopilot: true}
	plain, earlier, measured := world.New(rules, setup), world.New(rules, setup), world.New(rules, setup)
	var s Stopwatch
	s.Attach(earlier)
	for range 200 {
		s.Attach(measured)
		plain.Step(world.Controls{})
		measured.Step(world.Controls{})
	}
	if plain.Hash() != measured.Hash() || earlier.OnPhase != nil || earlier.Services != nil {
		t.Error("the stopwatch changed a world, or stayed on an earlier one")
	}
	if s.calls < 50 || s.services.samples == 0 {
		t.Errorf("it saw %v services a step, and timed %v", s.calls, s.services.samples)
	}
}
