package world

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

const (
	// restTicks is the pause between waves.
	restTicks = 150
	// A group arrives when the last is down to stragglers, or has had its time.
	groupTicks = 25 * TicksPerSecond
	stragglers = 1
	waveHeal   = 50
	waveScore  = 250
)

// A Wave is a fight in one arena.
type Wave struct {
	Title, Hint string
	Arena       *Arena
	// Groups arrive one after another. Each lists the kinds of its members.
	Groups [][]string
	// Venom is the part by which every blow hurts more than usual.
	Venom float64
}

// campaign is how far a run has got.
type campaign struct {
	// WaveNumber counts from 1, and BeganAt is when that wave did.
	WaveNumber, BeganAt int
	// ClearedAt is when the wave was cleared, or 0 while it goes on.
	ClearedAt        int
	groups, groupDue int
}

func (w *World) runWaves() {
	switch left := len(w.Enemies) + len(w.Arrivals); {
	case w.Outcome != Playing:
	case w.ClearedAt > 0:
		if w.Tick-w.ClearedAt >= restTicks {
			w.beginWave(w.WaveNumber + 1)
		}
	case w.groups < len(w.Wave.Groups):
		if w.Tick >= w.groupDue || w.groups > 0 && left <= min(stragglers, len(w.Wave.Groups[w.groups-1])-1) && !w.bossAlive() {
			w.sendGroup()
		}
	case left == 0:
		w.clearWave()
	}
}

func (w *World) bossAlive() bool {
	return slices.ContainsFunc(w.Species, func(s *Species) bool { return s.Boss && s.Alive > 0 })
}

func (w *World) beginWave(number int) {
	const pause = 30
	w.campaign = campaign{WaveNumber: number, BeganAt: w.Tick, groupDue: w.Tick + pause}
	if number <= len(w.rules.Waves) && w.Mode == Run {
		w.Wave = w.rules.Waves[number-1]
	} else {
		w.Wave = w.inventWave(number)
	}
	if w.Arena != w.Wave.Arena {
		w.Arena, w.Player.At = w.Wave.Arena, w.Wave.Arena.Start
	}
	// A new wave has heard no alarm.
	w.group = &ai.Group{}
	for _, s := range w.Species {
		mustFit(enrol(s.Kind, w.group))
	}
	w.Player.Announce(WaveBegan, float64(number))
}

func (w *World) sendGroup() {
	const safeDistance, spacing = 5 * Tile, 12
	gates, gate := w.Arena.Gates, w.rng.below(len(w.Arena.Gates))
	for i, kind := range w.Wave.Groups[w.groups] {
		gate++
		for tries := 1; tries < len(gates) && gates[gate%len(gates)].Within(w.Player.At, safeDistance); tries++ {
			gate++
		}
		w.expect(w.SpeciesOf(kind), gates[gate%len(gates)].Add(w.rng.direction().Scale(spacing)), i*spacing)
	}
	w.groups, w.groupDue = w.groups+1, w.Tick+groupTicks
}

func (w *World) clearWave() {
	w.ClearedAt, w.Shots = w.Tick, w.Shots[:0]
	w.Score += waveScore
	if w.Mode == Run && w.WaveNumber == len(w.rules.Waves) {
		w.end(Won)
		return
	}
	w.Player.Announce(WaveCleared, w.Player.Heal(waveHeal))
}

// inventWave spends a growing budget on random kinds, with a boss in every
// fifth wave. More enemies than the largest wave has could not be read, so from
// there on their blows grow instead.
func (w *World) inventWave(number int) Wave {
	const groups, firstBudget, growth, mostInGroup, bossEvery = 3, 350, 70, 40, 5
	const largest, venomPercent = 12, 10
	arenas := w.rules.Arenas
	wave := Wave{Title: fmt.Sprintf("Endless wave %d", number), Arena: arenas[(number-1)/2%len(arenas)]}
	if percent := venomPercent * (number - largest); percent > 0 {
		wave.Venom, wave.Hint = float64(percent)/100, fmt.Sprintf("Every blow hurts %d%% more than usual.", percent)
	}
	for range groups {
		var group []string
		for budget, tries := firstBudget+growth*min(number, largest), 0; budget > 0 && tries < mostInGroup; tries++ {
			if s := w.Species[w.rng.below(len(w.Species))]; !s.Boss {
				group, budget = append(group, s.ID), budget-int(s.Score)
			}
		}
		wave.Groups = append(wave.Groups, group)
	}
	if i := slices.IndexFunc(w.Species, func(s *Species) bool { return s.Boss }); i >= 0 && number%bossEvery == 0 {
		wave.Groups[groups-1] = []string{w.Species[i].ID}
	}
	return wave
}
