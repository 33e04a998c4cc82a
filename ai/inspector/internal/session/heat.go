package session

import (
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/trace"
)

// HeatScope is whose time the heat view shows.
type HeatScope uint8

// The scopes, in the order that the command goes through them.
const (
	NoHeat HeatScope = iota
	AgentHeat
	KindHeat
	heatScopes
)

// Heat is the view of where the time goes.
type Heat struct {
	scope HeatScope
	// usage is the kind's, by node, on that tree and tick.
	usage []trace.Usage
	tree  *trace.Tree
	tick  int64
}

// Next goes on to the next scope.
func (h *Heat) Next() { h.scope = (h.scope + 1) % heatScopes }

func (h *Heat) forget() { *h = Heat{scope: h.scope} }

func (h *Heat) refresh(from source.Source, tree *trace.Tree, tick int64) {
	if h.scope == KindHeat && tree != nil && (h.tree != tree || h.tick != tick) {
		*h = Heat{scope: KindHeat, usage: from.Usage(tree, tick), tree: tree, tick: tick}
	}
}

// Heat returns how much a row has run, and its share of all the time. ok is false with no heat to show.
func (v *View) Heat(row *graph.Row) (usage trace.Usage, share float64, ok bool) {
	if v.HeatScope == NoHeat || v.State(row) == nil {
		return usage, 0, false
	}
	usage, whole := v.Agent.Moment.Usage(row.Node), v.Agent.Moment.Usage(0)
	if v.HeatScope == KindHeat {
		usage, whole = v.kindUsage[row.Node], v.kindUsage[0]
	}
	return usage, float64(usage.Ticks) / float64(max(whole.Ticks, 1)), true
}
