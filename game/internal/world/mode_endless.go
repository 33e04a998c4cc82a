package world

import (
	"fmt"
	"slices"
)

// Endless is one random wave after another, each harder, until the player falls.
const Endless endlessMode = 1

type endlessMode int

func (endlessMode) rules() modeRules {
	plan := wavePlan{
		wave:   (*World).inventWave,
		isLast: func(*World, int) bool { return false },
	}
	return modeRules{begin: plan.begin, afterStep: plan.advance}
}

// inventWave spends a growing budget on random kinds, with a boss in every
// fifth wave. More enemies than the largest wave has could not be read, so from
// there on their blows grow instead.
func (w *World) inventWave(number int) Wave {
	const (
		groups        = 3
		firstBudget   = 350
		budgetPerWave = 70
		largestWave   = 12
		percentMore   = 10 // damage, for each wave after the largest
		bossEvery     = 5
	)
	arenas := w.rules.Arenas
	wave := Wave{
		Title: fmt.Sprintf("Endless wave %d", number),
		Arena: arenas[(number-1)/2%len(arenas)],
	}
	if percent := percentMore * (number - largestWave); percent > 0 {
		wave.ExtraDamage = float64(percent) / 100
		wave.Hint = fmt.Sprintf("Every blow hurts %d%% more than usual.", percent)
	}
	budget := firstBudget + budgetPerWave*min(number, largestWave)
	for range groups {
		wave.Groups = append(wave.Groups, w.inventGroup(budget))
	}
	boss := slices.IndexFunc(w.Species, func(s *Species) bool { return s.Boss && s.Side == EnemySide })
	if boss >= 0 && number%bossEvery == 0 {
		wave.Groups[groups-1] = []string{w.Species[boss].ID}
	}
	return wave
}

// inventGroup buys random kinds other than bosses. A kind's price is its score.
func (w *World) inventGroup(budget int) []string {
	const mostDraws = 40
	var group []string
	for draws := 0; budget > 0 && draws < mostDraws; draws++ {
		s := w.Species[w.rng.below(len(w.Species))]
		if !s.Boss && s.Side == EnemySide {
			group = append(group, s.ID)
			budget -= int(s.Score)
		}
	}
	return group
}
