package world

import "slices"

// faults are what went wrong while some trees ticked. They wait here until all
// have, because trees that tick at once must not change their species.
type faults struct {
	problems []speciesProblem
	overruns []speciesOverrun
}

type speciesProblem struct {
	species *Species
	Problem
}

type speciesOverrun struct {
	species *Species
	overrun overrun
}

func (f *faults) addOverrun(s *Species, o overrun) {
	if o != withinLimits {
		f.overruns = append(f.overruns, speciesOverrun{s, o})
	}
}

// addProblemsOf adds those of a body's problems that it has yet to tell of, and are news.
func (f *faults) addProblemsOf(b *Body) {
	all := b.Mind.Problems()
	for _, diagnostic := range all[min(int(b.problemsTold), len(all)):] {
		p := Problem{Kind: b.Species.ID, Diagnostic: diagnostic}
		isKnown := func(other speciesProblem) bool { return p.SameAs(other.Problem) }
		if b.Species.isNews(p) && !slices.ContainsFunc(f.problems, isKnown) {
			f.problems = append(f.problems, speciesProblem{b.Species, p})
		}
	}
	b.problemsTold = int32(len(all))
}

// takeInFaults reports the problems, counts the overruns, and empties both lists.
func (w *World) takeInFaults(f *faults) {
	for _, p := range f.problems {
		w.report(p.species, p.Problem)
	}
	for _, o := range f.overruns {
		w.noteOverrun(o.species, o.overrun)
	}
	*f = faults{}
}
