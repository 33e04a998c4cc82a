package world_test

import (
	"math"
	"slices"
	"testing"

	"example.com/thicket/game/internal/world"
)

func sharesOf(w *world.World, kind string, weighted int) []world.Share {
	s := w.SpeciesOf(kind)
	return s.Shares(s.WeightedNodes[weighted], w.Bodies[0].Mind.View())
}

func nudge(t *testing.T, w *world.World, kind string, weighted, child, steps int) {
	for range max(steps, -steps) {
		weights := world.Nudged(sharesOf(w, kind, weighted), child, math.Copysign(world.WeightStep, float64(steps)))
		do(t, w, world.SetWeights(kind, w.SpeciesOf(kind).WeightedNodes[weighted].Node, weights))
	}
}

func expectDraws(t *testing.T, shares []world.Share, want ...float64) {
	t.Helper()
	total := 0
	for _, share := range shares {
		total += share.Draws
	}
	for i, share := range shares {
		drawn := 100 * float64(share.Draws) / float64(total)
		if total < 1000 || math.Abs(share.Percent-want[i]) > 1e-9 || math.Abs(drawn-want[i]) > 3 || want[i] == 0 && share.Draws > 0 {
			t.Errorf("child %d has odds of %v and %.1f%% of %d draws, want %v", i, share.Percent, drawn, total, want[i])
		}
	}
}

func TestTheGruntsBlowsFollowItsWeights(t *testing.T) {
	w := duel(t, "grunt", 6, 50)
	for _, test := range []struct {
		steps int
		hyper float64
	}{{0, 30}, {12, 90}, {-30, 0}, {1, 5}} {
		nudge(t, w, "grunt", 0, 1, test.steps)
		wait(w, 50_000)
		expectDraws(t, sharesOf(w, "grunt", 0), 100-test.hyper, test.hyper)
	}
}

func TestIdleHabitsFollowTheirWeights(t *testing.T) {
	w := world.New(shipped(), world.Setup{Mode: world.Crowd, Enemies: 500})
	wait(w, 3000)
	expectDraws(t, sharesOf(w, "grunt", 1), 30, 30, 40)
}

func TestNudgingKeepsTheOthersInProportion(t *testing.T) {
	shares := func(percents ...float64) (all []world.Share) {
		for _, p := range percents {
			all = append(all, world.Share{Percent: p})
		}
		return all
	}
	if got := world.Nudged(shares(15, 30, 55), 2, 15); !slices.Equal(got, []float64{10, 20, 70}) {
		t.Errorf("got %v", got)
	}
	if got := world.Nudged(shares(0, 0, 100), 2, -10); !slices.Equal(got, []float64{5, 5, 90}) {
		t.Errorf("from all of it: got %v", got)
	}
}

func TestAWeightFromAKeyIsPinnedUntilReset(t *testing.T) {
	const calm = 2
	w := duel(t, "boss", 1, 200)
	wait(w, 5)
	nudge(t, w, "boss", calm, 0, 1)
	pinned := sharesOf(w, "boss", calm)[0]
	w.Bodies[0].Health *= 0.7
	wait(w, 600)
	if now := sharesOf(w, "boss", calm)[0]; now.Percent != pinned.Percent || !now.Tuned || now.Key != "health" {
		t.Errorf("pinned as %+v, but now %+v", pinned, now)
	}
	do(t, w, world.SetWeights("boss", w.SpeciesOf("boss").WeightedNodes[calm].Node, nil))
	if now := sharesOf(w, "boss", calm)[0]; now.Percent > pinned.Percent-15 || now.Tuned {
		t.Errorf("after a reset it is %+v", now)
	}
}
