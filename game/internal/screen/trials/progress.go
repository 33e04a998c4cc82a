package trials

import (
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/trial"
)

// progress is how far the player has got. A trial's stars are kept under its ID, and the rest under these endings.
type progress struct{ marks *kept.Marks }

const (
	hintsMark = ".hints"
	nodesMark = ".nodes"
	ticksMark = ".ticks"
)

func (p progress) stars(t *trial.Trial) int { return min(p.marks.Get(t.ID), kit.MostStars) }

func (p progress) starsOf(all []*trial.Trial) (sum int) {
	for _, t := range all {
		sum += p.stars(t)
	}
	return sum
}

func (p progress) hintsSeen(t *trial.Trial) int {
	return min(p.marks.Get(t.ID+hintsMark), len(t.Hints))
}

func (p progress) seeHint(t *trial.Trial) { p.marks.Raise(t.ID+hintsMark, p.hintsSeen(t)+1) }

// best returns the fewest nodes and the least time of any pass, which need not be the same pass.
func (p progress) best(t *trial.Trial) (nodes, ticks int, passed bool) {
	nodes, hasNodes := p.marks.Least(t.ID + nodesMark)
	ticks, hasTicks := p.marks.Least(t.ID + ticksMark)
	return nodes, ticks, hasNodes && hasTicks
}

// earned says which of a trial's stars the player has: for passing, for nodes and for time.
func (p progress) earned(t *trial.Trial) [kit.MostStars]bool {
	nodes, _, _ := p.best(t)
	return starsFor(p.stars(t), nodes <= t.Par.Nodes)
}

// starsFor tells what a count of stars was for. A second is for time unless a pass has been small enough.
func starsFor(count int, smallEnough bool) [kit.MostStars]bool {
	all := count == kit.MostStars
	return [...]bool{count > 0, all || count == 2 && smallEnough, all || count == 2 && !smallEnough}
}

func (p progress) record(t *trial.Trial, r trial.Result) {
	if r.Passed() {
		p.marks.Raise(t.ID, r.Stars())
		p.marks.Lower(t.ID+nodesMark, r.Nodes)
		p.marks.Lower(t.ID+ticksMark, r.Ticks)
	}
}
