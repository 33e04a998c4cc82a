package world

import (
	"slices"

	"example.com/thicket/ai"
)

// maxProblems is how many a species keeps, besides the one that says it was stopped.
const maxProblems = 100

// A Problem is something that went wrong while a kind's tree ran.
type Problem struct {
	// Kind is the kind's ID.
	Kind string
	// Stopped marks the problem that says that the game has stopped the kind.
	Stopped bool
	// Diagnostic's String is the line to show. It names the file, and the node where that is known.
	ai.Diagnostic
}

// SameAs reports whether two problems are about the same thing. Their messages
// may still differ, since each enemy tells what its own keys held.
func (p Problem) SameAs(other Problem) bool {
	if p.Kind != other.Kind || p.Stopped != other.Stopped {
		return false
	}
	if p.Node == nil || other.Node == nil {
		return p.Message == other.Message
	}
	if p.Limit && p.Warning {
		// A tick that yields does so at whichever node it has reached.
		return p.Reason == other.Reason
	}
	return p.Node == other.Node && p.Limit == other.Limit
}

// AppendNew appends to a list of problems those that it lacks.
func AppendNew(known []Problem, problems ...Problem) []Problem {
	for _, p := range problems {
		if !slices.ContainsFunc(known, p.SameAs) {
			known = append(known, p)
		}
	}
	return known
}

// limitProblem returns a problem with one of the world's own limits.
func (s *Species) limitProblem(message string) Problem {
	diagnostic := ai.Diagnostic{Pos: ai.Pos{File: s.file}, Warning: true, Limit: true, Message: message}
	return Problem{Kind: s.ID, Diagnostic: diagnostic}
}

// isNews reports whether a species would keep a problem.
func (s *Species) isNews(p Problem) bool {
	return (p.Stopped || len(s.Problems) < maxProblems) && !slices.ContainsFunc(s.Problems, p.SameAs)
}

// report tells of a problem, unless the species has had it before.
func (w *World) report(s *Species, p Problem) {
	if s.isNews(p) {
		s.Problems = append(s.Problems, p)
		w.NewProblems = append(w.NewProblems, p)
	}
}
