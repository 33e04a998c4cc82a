package trace

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

// step puts an event that is about to apply into words.
func (m *Moment) step(e *entry) Step {
	s := Step{Node: e.node, Key: e.key, Tree: m.Tree}
	var title string
	if e.node != none {
		title = m.Tree.title(e.node)
	}
	switch e.op {
	case opEntered:
		s.Kind = ai.Entered
		s.Text = title + " started"
	case opEnded:
		s.Kind = ai.Ended
		s.Status = ai.Status(e.a)
		s.Text = title + " " + verb(s.Status)
	case opWrote:
		s.Kind = ai.Wrote
		s.Text = m.describeWrite(e.writer(), e.key, e.value)
	case opServed:
		s.Kind = ai.Served
		s.Text = title + " ran"
	case opAborted:
		s.Kind = ai.GuardAborted
		s.Text = title + " aborted its branch: " + m.firedBy(e)
	case opTookOver:
		s.Kind = ai.GuardTookOver
		s.Text = title + " took over: " + m.firedBy(e)
	default:
		s.Kind = ai.Complained
		s.Text = title + " had a problem: " + e.text
	}
	return s
}

func (m *Moment) firedBy(e *entry) string {
	if key, value := m.writeBehind(e); key != none {
		return m.Tree.Keys[key].Name + " is " + readable.Value(value)
	}
	return "the time is up"
}
