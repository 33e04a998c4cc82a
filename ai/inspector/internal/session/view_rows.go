package session

import (
	"cmp"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/trace"
)

// State returns a row's node at the moment on show, or nil.
func (v *View) State(row *graph.Row) *trace.NodeState {
	if m := v.Agent.Moment; m != nil && row.Node >= 0 {
		return &m.Nodes[row.Node]
	}
	return nil
}

// KeysAreBlank reports whether the plain editor is to say nothing of keys and tests, since no service has run yet.
func (v *View) KeysAreBlank() bool { return v.Layout.Plain != nil && v.Time.Tick == 0 }

// IsRunning reports whether a row is on the running branch.
func (v *View) IsRunning(row *graph.Row) bool {
	n := v.State(row)
	return n != nil && n.Running
}

// AsItRuns reports whether the agent on show runs a row's node with the parameters that the row has.
func (v *View) AsItRuns(row *graph.Row) bool {
	return v.State(row) != nil && slices.Equal(row.Info.Attrs, v.Tree.Running.Nodes[row.Node].Attrs)
}

// Describe returns a row's own line, live if it can be.
func (v *View) Describe(row *graph.Row) string {
	if !v.AsItRuns(row) {
		return Written(row)
	}
	var line string
	// Only the moment has a timer in the world's time.
	_, counting := v.Agent.Moment.Waiting(row.Node)
	coolsDown := counting && row.Info.Traits.Cooldown
	if v.Agent.Fresh != nil && !coolsDown {
		line = v.Agent.Fresh.Describe(row.Node)
	} else {
		line = v.Agent.Moment.Describe(row.Node)
	}
	// A node with nothing of its own to say lists its parameters, of which its test says enough.
	if row.Info.Traits.Test != "" && line == listParams(row) {
		return Written(row)
	}
	return line
}

// Written returns a row's test or script, or else its parameters, as its file has them.
func Written(row *graph.Row) string {
	for _, a := range row.Info.Attrs {
		if a.Name == row.Info.Traits.Test || a.Name == row.Info.Traits.Script {
			return a.Value
		}
	}
	return listParams(row)
}

func listParams(row *graph.Row) string {
	var parts []string
	for _, a := range row.Info.Attrs {
		if !strings.HasPrefix(a.Name, "_") {
			parts = append(parts, a.Name+" "+a.Value)
		}
	}
	return strings.Join(parts, ", ")
}

// LacksWeights reports whether a row should draw its children by weights, and runs with none.
func (v *View) LacksWeights(row *graph.Row) bool {
	param := row.Info.Traits.Weights
	isWeight := func(t ai.Tunable) bool { return t.Node == row.Node && t.Param == param }
	return param != "" && v.AsItRuns(row) && len(row.Card.Children) > 0 && !slices.ContainsFunc(v.Tree.Running.Tunables, isWeight)
}

// A Warning is what is wrong with a node. It has no Text if nothing is.
type Warning struct {
	Text string
	// Fatal is set if it keeps the tree from compiling.
	Fatal bool
}

// Warning returns what is wrong with a row.
func (v *View) Warning(row *graph.Row) Warning {
	if v.Tree.Draft != nil {
		fault, found := v.Tree.Draft.FaultOf(row.Info.Source)
		switch {
		case found && fault.Warning && hasOnlyGhosts(row.Card):
			return Warning{Text: "empty so far"}
		case found && v.Layout.Plain != nil && row.Info.Kind == ai.KindComposite && len(row.Card.Children) == 0:
			return Warning{Text: "now add what goes in it"}
		case found:
			return Warning{Text: draft.Reason(fault), Fatal: !fault.Warning}
		}
	}
	n := v.State(row)
	switch {
	case n == nil:
		return Warning{}
	case v.host.NodeWarning != nil:
		return Warning{Text: cmp.Or(v.host.NodeWarning(v.Agent.ID, row.Node), n.Problem)}
	}
	return Warning{Text: n.Problem}
}

func hasOnlyGhosts(c *graph.Card) bool {
	isReal := func(child *graph.Card) bool { return child.Main().Presence != ai.Ghost }
	return len(c.Children) > 0 && !slices.ContainsFunc(c.Children, isReal)
}
