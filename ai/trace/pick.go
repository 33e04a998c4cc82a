package trace

import (
	"math"
	"slices"

	"example.com/thicket/ai"
)

// A Pick is how the items of a list fared when a node such as PickBest chose one.
type Pick struct {
	Node int
	Tick int64
	// Candidates are in the list's order. Of a list of more than 1,024, they
	// are the first and the winner. They must not be changed.
	Candidates []Candidate
	// Winner is an index into Candidates, or -1 if none passed.
	Winner int
	// Tried counts the items, kept or not, and Refused those that were turned down.
	Tried, Refused int

	run int64 // that of the composite above it, in which it was made
}

// A Candidate is one item in a [Pick]. It has no Score if it was refused.
type Candidate struct {
	Item    ai.Value
	Score   float64
	Refused bool
}

const (
	maxCandidates    = 1024
	bytesOfCandidate = 64
)

// Pick returns the last pick that a node has made, if any.
func (m *Moment) Pick(node int) (pick Pick, ok bool) {
	if !m.hasNode(node) || m.Nodes[node].pick == nil {
		return Pick{}, false
	}
	return *m.Nodes[node].pick, true
}

// CurrentPick returns the latest of the picks that the agent may still be acting on:
// those whose composite has been running ever since, and those of the last 60 ticks.
func (m *Moment) CurrentPick() (pick Pick, ok bool) {
	const lingers = 60
	for node := 1; node < len(m.Nodes); node++ {
		p := m.Nodes[node].pick
		if p == nil || ok && p.Tick < pick.Tick {
			continue
		}
		owner := &m.Nodes[m.Tree.ownerOf(node)]
		if owner.Running && owner.usage.Runs == p.run || m.Tick-p.Tick < lingers {
			pick, ok = *p, true
		}
	}
	return pick, ok
}

// ownerOf returns the composite whose child has a node on its card, or the root.
func (t *Tree) ownerOf(node int) int { return max(t.Nodes[t.topOf(node)].Parent, 0) }

// beats reports whether c would win over the best so far, which may be none.
func (p *Pick) beats(c Candidate) bool {
	return !c.Refused && (p.Winner == none || c.Score > p.Candidates[p.Winner].Score)
}

// runnerUp returns the best candidate but the winner, or none.
func (p *Pick) runnerUp() int {
	best := none
	for i, c := range p.Candidates {
		if i != p.Winner && !c.Refused && (best == none || c.Score > p.Candidates[best].Score) {
			best = i
		}
	}
	return best
}

func (p *Pick) size() (bytes int) {
	for _, c := range p.Candidates {
		bytes += bytesOfCandidate + sizeOf(c.Item)
	}
	return bytes
}

// entries returns the candidates' entries, and then one with the op that ends them.
func (p *Pick) entries(last op) []entry {
	list := make([]entry, 0, len(p.Candidates)+1)
	for _, c := range p.Candidates {
		list = append(list, entry{op: opCandidate, node: p.Node, key: none, a: int64(math.Float64bits(c.Score)), b: number01(c.Refused), value: c.Item})
	}
	return append(list, entry{op: last, node: p.Node, key: none, a: int64(p.Tried), b: int64(p.Refused)})
}

// A tally gathers a pick as its items are tried.
type tally struct{ Pick }

func (t *tally) start(node int) {
	clear(t.Candidates)
	t.Pick = Pick{Node: node, Winner: none, Candidates: t.Candidates[:0]}
}

func (t *tally) add(c Candidate) {
	if t.Node <= 0 {
		return // watching began in the middle of it
	}
	t.Tried++
	if c.Refused {
		t.Refused++
	}
	wins := t.beats(c)
	switch {
	case len(t.Candidates) < maxCandidates:
		t.Candidates = append(t.Candidates, c)
	case wins:
		t.Candidates[maxCandidates-1] = c
	}
	if wins {
		t.Winner = len(t.Candidates) - 1
	}
}

func (m *Moment) noteCandidate(e *entry) {
	c := Candidate{Item: smallValue(e.value, maxAbortText), Score: math.Float64frombits(uint64(e.a)), Refused: e.b == 1}
	if len(m.picking) < maxCandidates && !math.IsNaN(c.Score) {
		m.picking = append(m.picking, c)
	}
}

// pickOf returns the pick that an opPicked or opHadPicked ends.
func (m *Moment) pickOf(e *entry) *Pick {
	p := &Pick{Node: e.node, Tick: m.Tick - int64(as[int](e.value)), Candidates: m.picking, Winner: none, Tried: int(e.a), Refused: int(e.b)}
	p.run = m.Nodes[m.Tree.ownerOf(e.node)].usage.Runs
	for i, c := range p.Candidates {
		if p.beats(c) {
			p.Winner = i
		}
	}
	return p
}

func (m *Moment) notePick(e *entry) {
	p, n := m.pickOf(e), &m.Nodes[e.node]
	m.picking = nil
	if n.pick != nil {
		m.textBytes -= n.pick.size()
	}
	if m.textBytes > textAllowance {
		p.Candidates = slices.Clone(p.Candidates[max(p.Winner, 0) : p.Winner+1])
		p.Winner = min(p.Winner, 0)
	}
	m.textBytes += p.size()
	n.pick = p
}
