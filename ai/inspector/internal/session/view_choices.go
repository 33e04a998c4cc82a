package session

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/trace"
)

// Score returns the score by which a card's parent chooses it, for the agent on show.
func (v *View) Score(c *graph.Card) (score float64, ok bool) {
	at := slices.IndexFunc(c.Rows, func(row *graph.Row) bool { return v.State(row) != nil })
	if at < 0 {
		return 0, false
	}
	return v.Agent.Moment.Score(c.Rows[at].Node)
}

// EventOf says how things stand with the event that a row waits for, as [trace.Moment.DescribeEvent] does.
func (v *View) EventOf(row *graph.Row) (line string, waits bool) {
	if row.Info.Traits.Event == "" || v.State(row) == nil {
		return "", false
	}
	m := v.Agent.Moment
	return m.DescribeEvent(slices.IndexFunc(m.Tree.Events, func(e ai.EventInfo) bool { return slices.Contains(e.Nodes, row.Node) }))
}

// Pick returns the pick to draw in the arena: the last of the selected node, or else the one that the agent is acting on.
func (v *View) Pick() (pick trace.Pick, ok bool) {
	m := v.Agent.Moment
	if m == nil {
		return pick, false
	}
	if row := v.Tree.Selected; row != nil && row.Info.Traits.Picks {
		return m.Pick(row.Node)
	}
	return m.CurrentPick()
}
