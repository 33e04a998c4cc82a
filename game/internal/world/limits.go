package world

import (
	"fmt"
	"math"
	"slices"

	"example.com/thicket/ai"
)

// This file bounds what trees can cost. Work is in the units of ai.Limits, about
// 10 ns each. It is counted and never timed, so that a run still repeats.

// The limits of one body.
const (
	// maxTickWork is for its tree in one tick, and again for what it asks of the world.
	maxTickWork = 100_000
	maxActions  = 256 // in one tick
	maxText     = 1 << 20
)

// The limits of all the enemies together. The living kinds have equal parts of
// the first figure of each pair, and each member brings the second.
const (
	stepWork     = 5_000_000
	stepWorkEach = 500
	heldText     = 64 << 20
	heldTextEach = 2 << 10
)

// A tree of more than largeTree nodes does not stay in the processor's caches,
// so its work takes longer, and counts largeTreeWeight times towards a step's.
const (
	largeTree       = 2000
	largeTreeWeight = 16
)

func (k *Kind) weigh(work int) int {
	if len(k.behaviours) > largeTree {
		return work * largeTreeWeight
	}
	return work
}

// The limits on the number of one kind, which only a huge tree meets: the bytes
// of their instances before any key holds text, and the nodes that a halt or a
// swap of them all would visit.
const (
	maxMindBytes = 256 << 20
	maxMindNodes = 20_000_000
)

// A kind is stopped at its maxOverruns'th overrun, if there were less than
// calmTicks from each to the next. Each chunk of a step counts for one.
const (
	maxOverruns = 5
	calmTicks   = 10 * TicksPerSecond
)

// The work that the world counts for what a tree asks of it.
const (
	actionWork    = 200
	rayWork       = 4 // and 1 for each tile of its length
	fieldTileWork = 2
	// A search takes 1 for each row of cells, and 1 for each body in them.
)

// TreeLimits are those to compile a kind's tree with.
func TreeLimits() ai.Limits { return ai.Limits{Work: maxTickWork, Text: maxText} }

// An overrun says which limit was hit.
type overrun uint8

const (
	withinLimits overrun = iota
	overTreeLimit
	overSenses
	overActions
	overStepWork
	overMemory
)

func (o overrun) String() string {
	switch o {
	case overTreeLimit:
		return "its tree went over the limit on its work or its text"
	case overSenses:
		return fmt.Sprintf("its rays, paths and searches went over the limit of %d units of work in one tick", maxTickWork)
	case overActions:
		return fmt.Sprintf("it went over the limit of %d blows, shots and other actions in one tick", maxActions)
	case overStepWork:
		return "all of its kind together went over the limit on the work of one step"
	case overMemory:
		return "all of its kind together went over the limit on memory"
	default:
		return "it is within the limits"
	}
}

// usage is what a body has asked of the world in this tick.
type usage struct {
	work    int32
	actions int32
}

// spend counts work that the world is about to do for the body. It reports
// false once the body is over its limit, and the work is then left undone.
func (b *Body) spend(work int) bool {
	if b.used.work > maxTickWork {
		return false
	}
	b.used.work += int32(work)
	return true
}

// Work returns the units that the body's last tick took, in its tree and in the world.
func (b *Body) Work() int { return b.Mind.Work() + int(b.used.work) }

// Work returns those of all the bodies but the player. It looks at each, so it is not for a crowd.
func (w *World) Work() (sum int) {
	for i := range w.Bodies {
		sum += w.Bodies[i].Work()
	}
	return sum
}

// overrun returns the limit that the body's last tick went over, if any.
func (b *Body) overrun() overrun {
	switch {
	case b.used.actions > maxActions:
		return overActions
	case b.used.work > maxTickWork:
		return overSenses
	case b.Mind.HitLimit() && (b.Mind.Work() > maxTickWork || b.Species.hasFailedAtLimit()):
		// The only other limit is that on rounds. A loop that meets it just yields.
		return overTreeLimit
	}
	return withinLimits
}

func (s *Species) hasFailedAtLimit() bool {
	return slices.ContainsFunc(s.Problems, func(p Problem) bool { return p.Limit && !p.Warning })
}

// An allowance is what the members of one species may still use in one chunk.
type allowance struct {
	work, text int
	overrun    overrun // the last that a member met
}

// startingFor returns what a species starts a chunk with.
func (a allowance) startingFor(s *Species) allowance {
	if s.Stopped {
		a.work = withdrawn
	}
	return a
}

// baseAllowance returns what each living species starts each chunk with, unless it is stopped.
func (w *World) baseAllowance() allowance {
	living := 0
	for _, s := range w.Species {
		living += oneIf(s.Alive > 0)
	}
	parts := max(living*len(w.chunks), 1)
	return allowance{work: stepWork / parts, text: heldText / parts}
}

// withdrawn is the work of an allowance that no member's part can bring back to 0.
const withdrawn = math.MinInt32

// skip is for a member that does not tick because the allowance is used up.
func (a *allowance) skip(b *Body) {
	a.work += stepWorkEach
	if a.overrun == withinLimits && !b.Species.Stopped {
		a.overrun = overStepWork
	}
}

// isUnusual reports whether the body's last tick needs more checks than the count of its work.
func (b *Body) isUnusual() bool {
	return b.used.work >= maxActions*actionWork || b.Mind.HitLimit() || b.Mind.TextSize() > 0 ||
		len(b.Mind.Problems()) != int(b.problemsTold)
}

// check looks into an unusual tick.
func (a *allowance) check(b *Body, found *faults) {
	found.addProblemsOf(b)
	if o := b.overrun(); o != withinLimits {
		a.overrun = o
	}
	a.text -= max(b.Mind.TextSize()-heldTextEach, 0)
	if a.text < 0 || b.hasTooManyProblems() {
		a.overrun = overMemory
		a.work = withdrawn
	}
}

// noteOverrun counts an overrun, and stops a species that keeps having them.
func (w *World) noteOverrun(s *Species, o overrun) {
	// The chunks of a crowd all use up their work together, and that is one overrun.
	if s.Stopped || (o == overStepWork && s.overranAt == w.Tick) {
		return
	}
	if w.Tick-s.overranAt >= calmTicks {
		s.overruns = 0
	}
	s.overruns++
	s.overranAt = w.Tick
	// Text that is held stays held, so one more step would only add to it.
	if s.overruns >= maxOverruns || o == overMemory {
		w.stop(s, o)
	} else if o != overTreeLimit { // which the tree has told of itself
		w.report(s, s.limitProblem(fmt.Sprintf("%s was held back: %s", s.ID, o)))
	}
}

// hasTooManyProblems reports whether a crowd would run out of memory if each member had as many as this one.
func (b *Body) hasTooManyProblems() bool {
	const problemBytes = 400
	return b.Species.Alive*len(b.Mind.Problems()) > maxMindBytes/problemBytes
}

// stop halts every member of a species. They stand still until SetKind replaces it.
func (w *World) stop(s *Species, o overrun) {
	s.Stopped = true
	problem := s.limitProblem(fmt.Sprintf("%s is stopped until its tree is changed: %s", s.ID, o))
	problem.Stopped = true
	w.report(s, problem)
	w.Player.haltIfOf(s)
	for i := range w.Bodies {
		w.Bodies[i].haltIfOf(s)
	}
}

func (b *Body) haltIfOf(s *Species) {
	if b.Species == s {
		b.halt()
		b.Intent = Intent{}
		b.Node = 0
		b.Behaviour = Idle
	}
}

// mostMembers returns how many of a kind fit in memory.
func (k *Kind) mostMembers() int {
	return min(maxMindBytes/k.mindBytes, maxMindNodes/len(k.behaviours), MaxEnemies)
}

// checkRoomFor refuses more members than fit in memory.
func (k *Kind) checkRoomFor(members int) error {
	if members > k.mostMembers() {
		return fmt.Errorf("the tree of %s is so large that the limit is %d of them", k.ID, k.mostMembers())
	}
	return nil
}
