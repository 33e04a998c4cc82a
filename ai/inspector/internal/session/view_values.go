package session

import (
	"slices"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/trace"
)

// KeyRequest begins a request about a key of the agent on show.
func (v *View) KeyRequest(action trace.Action, key string) Request {
	return Request{Change: trace.Change{Action: action, Agent: v.Agent.ID, Kind: v.Agent.Kind, Key: key}}
}

// TuneRequest returns the request that gives a tunable of the kind on show a value.
func (v *View) TuneRequest(index int, value float64) Request {
	change := trace.Change{Action: trace.Tune, Agent: v.Agent.ID, Kind: v.Agent.Kind, Tunable: index, Number: value}
	return Request{Change: change, Tree: v.Tree.Running}
}

// Held lists the requests that wait for play to resume.
func (v *View) Held() []Request {
	var list []Request
	for _, t := range v.requests {
		if t.waits() {
			list = append(list, t.Request)
		}
	}
	return list
}

// Key returns a key of the agent on show, with any change that is on its way.
// waits is set if that is to its value.
func (v *View) Key(index int) (key trace.KeyState, waits bool) {
	m := v.Agent.Moment
	key = m.Keys[index]
	for _, t := range v.requests {
		if t.Action == trace.Tune || t.Agent != v.Agent.ID || t.Key != m.Tree.Keys[index].Name {
			continue
		}
		if t.Action == trace.SetKey {
			key.Value = t.Value
			waits = true
		} else {
			key.Pinned = t.Action == trace.PinKey
		}
	}
	return key, waits
}

// Tunable returns a tunable of the agent on show, with any change made at this tick.
func (v *View) Tunable(index int) float64 {
	for _, t := range v.requests {
		madeHere := t.after == v.Time.Tick && (t.stage == held || t.stage == sent)
		if madeHere && t.Action == trace.Tune && t.Kind == v.Agent.Kind && t.Tunable == index {
			return t.Number
		}
	}
	if v.Agent.Fresh != nil {
		return v.Agent.Fresh.Tunable(index)
	}
	return v.Agent.Moment.Tunables[index]
}

// EntryOf returns the tunable that a per-child parameter has for a child's card,
// while the parent is written as it runs.
func (v *View) EntryOf(child *graph.Card, param string) (index int, ok bool) {
	parent, tree := child.Parent.Main(), v.Tree.Running
	if v.State(child.Main()) == nil || !v.AsItRuns(parent) {
		return 0, false
	}
	for i, t := range tree.Tunables {
		if t.Node == parent.Node && t.Param == param && t.Child >= 0 && tree.Within(child.Main().Node, tree.Nodes[t.Node].Children[t.Child]) {
			return i, true
		}
	}
	return 0, false
}

// Odds returns a card's chance in its parent's draw, from 0 to 1, with any change
// of weight that is on its way. ok is false if there is no draw, or nothing to draw.
func (v *View) Odds(c *graph.Card) (chance float64, ok bool) {
	if c.Parent == nil || c.Parent.Main().Info.Traits.Weights == "" {
		return 0, false
	}
	own, ok := v.EntryOf(c, c.Parent.Main().Info.Traits.Weights)
	if !ok {
		return 0, false
	}
	tree := v.Tree.Running
	entry := tree.Tunables[own]
	tuned := *v.Agent.Moment
	tuned.Tunables = slices.Clone(tuned.Tunables)
	var total float64
	for i, t := range tree.Tunables {
		if t.Node == entry.Node && t.Param == entry.Param {
			tuned.Tunables[i] = v.Tunable(i)
			total += tuned.Tunables[i]
		}
	}
	chance, ok = tuned.Odds(tree.Nodes[entry.Node].Children[entry.Child])
	return chance, ok && total > 0
}
