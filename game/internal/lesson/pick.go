package lesson

import "example.com/thicket/ai"

// A Pick is how the items of a list fared in one run of a node that picks.
type Pick struct {
	Passed, Refused int
	// Best is unset if none passed.
	Best      ai.Value
	BestScore float64
}

// A pickTracer keeps a mind's last pick.
type pickTracer struct {
	mind ai.View
	pick *Pick
}

func (t *pickTracer) Trace(e ai.Event) {
	nodes := t.mind.Outline().Nodes
	if e.Node < 0 || e.Node >= len(nodes) || !nodes[e.Node].Traits.Picks {
		return
	}
	switch p := t.pick; e.Kind {
	case ai.Entered:
		*p = Pick{}
	case ai.Refused:
		p.Refused++
	case ai.Scored:
		if p.Passed == 0 || e.Score > p.BestScore {
			p.Best = e.Value
			p.BestScore = e.Score
		}
		p.Passed++
	default:
	}
}
