package world

import (
	"slices"

	"example.com/thicket/ai"
)

const (
	// restTicks is the pause between waves, and firstGroupTicks that before a wave's first group.
	restTicks       = 150
	firstGroupTicks = 30
	// A group arrives when the last is down to stragglers, or has had groupTicks.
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
	// ExtraDamage is the part by which every blow hurts more than usual.
	ExtraDamage float64
}

// waveProgress is how far a fight of waves has got.
type waveProgress struct {
	// WaveNumber counts from 1, and BeganAt is when that wave did. Both are 0 in a mode with no waves.
	WaveNumber, BeganAt int
	// ClearedAt is when the wave was cleared, or 0 while it goes on.
	ClearedAt int
	// groupsSent counts the wave's groups so far, and nextGroupAt is the latest that another comes.
	groupsSent, nextGroupAt int
}

// A wavePlan runs a mode that is made of waves, which are numbered from 1.
type wavePlan struct {
	wave func(w *World, number int) Wave
	// isLast reports whether clearing a wave wins the fight.
	isLast func(w *World, number int) bool
}

func (p wavePlan) begin(w *World, setup Setup) { p.beginWave(w, max(1, setup.Wave)) }

func (p wavePlan) advance(w *World) {
	left := w.Standing(EnemySide)
	switch {
	case w.Outcome != Playing:
	case w.ClearedAt > 0:
		if w.Tick-w.ClearedAt >= restTicks {
			p.beginWave(w, w.WaveNumber+1)
		}
	case w.groupsSent < len(w.Wave.Groups):
		if w.Tick >= w.nextGroupAt || p.lastGroupBeaten(w, left) {
			p.sendGroup(w)
		}
	case left == 0:
		p.clearWave(w)
	}
}

func (p wavePlan) beginWave(w *World, number int) {
	w.waveProgress = waveProgress{WaveNumber: number, BeganAt: w.Tick, nextGroupAt: w.Tick + firstGroupTicks}
	w.Wave = p.wave(w, number)
	if w.Arena != w.Wave.Arena {
		w.Arena = w.Wave.Arena
		w.Player.At = w.Arena.Start
		gatherAllies(w)
		w.gridIsStale = true
	}
	// A new wave has heard no alarm.
	w.groups[EnemySide] = &ai.Group{}
	for _, s := range w.Species {
		if s.Side == EnemySide {
			mustFit(addSharedKeys(s.Kind, w.groups[EnemySide]))
		}
	}
	w.Player.emit(WaveBegan, float64(number))
}

func (p wavePlan) clearWave(w *World) {
	w.ClearedAt = w.Tick
	w.Shots = w.Shots[:0]
	w.Score += waveScore
	if p.isLast(w, w.WaveNumber) {
		w.end(Won)
		return
	}
	healed := w.Player.heal(waveHeal)
	w.Player.emit(WaveCleared, healed)
}

// lastGroupBeaten reports whether the enemies left are only stragglers.
func (wavePlan) lastGroupBeaten(w *World, left int) bool {
	if w.groupsSent == 0 {
		return false
	}
	sent := len(w.Wave.Groups[w.groupsSent-1])
	if left > min(stragglers, sent-1) {
		return false
	}
	return !slices.ContainsFunc(w.Species, func(s *Species) bool { return s.Boss && s.aliveOn[EnemySide] > 0 })
}

// sendGroup brings the next group through the gates in turn, passing over those near the player.
func (wavePlan) sendGroup(w *World) {
	const (
		safeDistance = 5 * Tile
		fromGate     = 12 // how far from the gate's middle each one arrives
		ticksApart   = 12
	)
	gates := w.Arena.Gates
	gate := w.rng.below(len(gates))
	for i, kind := range w.Wave.Groups[w.groupsSent] {
		for range gates {
			gate = (gate + 1) % len(gates)
			if !gates[gate].Within(w.Player.At, safeDistance) {
				break
			}
		}
		place := gates[gate].Add(w.rng.direction().Scale(fromGate))
		w.scheduleArrival(w.SpeciesOf(kind), place, EnemySide, i*ticksApart)
	}
	w.groupsSent++
	w.nextGroupAt = w.Tick + groupTicks
}
