package trials

import (
	"slices"
	"time"

	"example.com/thicket/game/internal/trial"
)

// An attempt is one tree on its way through the seeds.
type attempt struct {
	// tree is the file that is being judged.
	tree    []byte
	judging *trial.Judging
	judged  bool
	result  trial.Result

	// revealing is set once the fight has been watched, or skipped. The rounds are then shown one by one.
	revealing bool
	shown     int
	// sinceShown counts the ticks since the last was.
	sinceShown int
	// explained is the index of the lost round whose reason is on show, or -1.
	explained int
}

// The part of each frame that judging may take: while the fight is watched, and while the player waits for it.
const (
	whileWatching = 4 * time.Millisecond
	whileWaiting  = 8 * time.Millisecond
)

func newAttempt(entry *trial.Entry, tree []byte) *attempt {
	return &attempt{tree: tree, judging: entry.Judge(), explained: -1}
}

// judge does a frame's share of the judging, and reports whether that has just ended it.
func (a *attempt) judge() (ended bool) {
	const ticksAtOnce = 4
	if a.judged {
		return false
	}
	allowed := whileWatching
	if a.revealing {
		allowed = whileWaiting
	}
	for began := time.Now(); !a.judged && time.Since(began) < allowed; {
		a.judged = a.judging.Advance(ticksAtOnce)
	}
	a.result = a.judging.Result()
	return a.judged
}

// reveal counts a tick, and returns the round that comes in with it, or nil.
func (a *attempt) reveal() *trial.Round {
	const ticksApart = 8
	a.sinceShown++
	if !a.revealing || a.sinceShown < ticksApart || a.shown == len(a.result.Rounds) {
		return nil
	}
	round := &a.result.Rounds[a.shown]
	if !round.Won && a.explained < 0 {
		a.explained = a.shown
	}
	a.shown++
	a.sinceShown = 0
	return round
}

// allShown reports whether every seed has come in.
func (a *attempt) allShown() bool { return a.judged && a.shown == len(a.result.Rounds) }

// wonSoFar counts only the rounds that have been shown.
func (a *attempt) wonSoFar() int {
	return len(slices.DeleteFunc(slices.Clone(a.result.Rounds[:a.shown]), func(r trial.Round) bool { return !r.Won }))
}
