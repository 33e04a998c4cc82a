package inspector

import (
	"fmt"
	"math"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

type heatScope uint8

const (
	noHeat heatScope = iota
	agentHeat
	kindHeat
	heatScopes
)

// heat is the view of where the time goes.
type heat struct {
	scope heatScope
	// usage is the kind's, on that tree and tick.
	usage []trace.Usage
	tree  *trace.Tree
	tick  int64
}

func (h *heat) next() { h.scope = (h.scope + 1) % heatScopes }

func (i *Inspector) refreshHeat() {
	if h, of := &i.tree.heat, i.tree.of; h.scope == kindHeat && of != nil && (h.tree != of || h.tick != i.clock.tick) {
		h.usage, h.tree, h.tick = i.history.Usage(of, i.clock.tick), of, i.clock.tick
	}
}

// usage returns a row's, and its share of all the time. ok is false with no heat to show.
func (i *Inspector) usage(row *graph.Row) (u trace.Usage, share float64, ok bool) {
	h := &i.tree.heat
	if h.scope == noHeat || i.state(row) == nil {
		return u, 0, false
	}
	u, whole := i.subject.moment.Usage(row.Node), i.subject.moment.Usage(0)
	if h.scope == kindHeat && h.tree == i.tree.of {
		u, whole = h.usage[row.Node], h.usage[0]
	}
	return u, float64(u.Ticks) / float64(max(whole.Ticks, 1)), true
}

func (i *Inspector) neverRan(row *graph.Row) bool {
	u, _, ok := i.usage(row)
	return ok && u.Runs == 0
}

// heated returns a card's colour in the heat view, and otherwise the usual one.
func (i *Inspector) heated(row *graph.Row, usual ui.Color) ui.Color {
	switch u, share, ok := i.usage(row); {
	case !ok:
		return usual
	case u.Runs == 0:
		return ui.Surface
	default:
		return ui.Raised.Mix(ui.Danger, 0.06+0.6*math.Sqrt(share))
	}
}

func (i *Inspector) heatLine(row *graph.Row) string {
	u, share, _ := i.usage(row)
	if u.Runs == 0 {
		return "never ran"
	}
	return fmt.Sprintf("%.0f%% · %d×", 100*share, u.Runs)
}
