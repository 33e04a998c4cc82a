package remote

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// A request is the JSON of a POST. It has one of its fields.
type request struct {
	Watch  *watchRequest  `json:"watch,omitempty"`
	Change *changeRequest `json:"change,omitempty"`
}

type watchRequest struct {
	Viewer string    `json:"viewer"`
	Agent  ai.Entity `json:"agent"`
}

// A changeRequest is apart from [trace.Change], which may change while the protocol may not.
type changeRequest struct {
	Action string    `json:"action"`
	Agent  ai.Entity `json:"agent"`
	Key    string    `json:"key,omitempty"`
	// Value is nil to unset the key.
	Value *spelledValue `json:"value,omitempty"`
	// Tunable is named in full, since the tree may have been swapped since the viewer saw it.
	Tunable tunableName `json:"tunable,omitzero"`
	Number  float64     `json:"number,omitempty"`
}

type spelledValue struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

type tunableName struct {
	Node     int    `json:"node"`
	NodeType string `json:"node_type"`
	Param    string `json:"param"`
	Child    int    `json:"child"`
}

// actionNames is indexed by a [trace.Action].
func actionNames() []string {
	return []string{trace.SetKey: "set", trace.PinKey: "pin", trace.UnpinKey: "unpin", trace.Tune: "tune"}
}

func nameOfTunable(tree *ai.Outline, t ai.Tunable) tunableName {
	return tunableName{Node: t.Node, NodeType: tree.Nodes[t.Node].Type, Param: t.Param, Child: t.Child}
}

// requestFor takes the tree that the viewer last saw the agent run.
func requestFor(c trace.Change, tree *ai.Outline) (changeRequest, error) {
	if c.Action < trace.SetKey || c.Action > trace.Tune {
		return changeRequest{}, fmt.Errorf("unknown action %d", c.Action)
	}
	r := changeRequest{Action: actionNames()[c.Action], Agent: c.Agent, Key: c.Key, Number: c.Number}
	if c.Value.IsSet() {
		r.Value = &spelledValue{Type: c.Value.Type().String(), Text: c.Value.String()}
	}
	if c.Action == trace.Tune {
		if c.Tunable < 0 || c.Tunable >= len(tree.Tunables) {
			return r, fmt.Errorf("the tree has no tunable %d", c.Tunable)
		}
		r.Tunable = nameOfTunable(tree, tree.Tunables[c.Tunable])
	}
	return r, nil
}

// changeOf returns a change that names only what the agent has.
func (r changeRequest) changeOf(agent trace.Agent) (trace.Change, error) {
	action := slices.Index(actionNames(), r.Action)
	if action < int(trace.SetKey) {
		return trace.Change{}, fmt.Errorf("unknown action %q", r.Action)
	}
	c := trace.Change{Action: trace.Action(action), Agent: agent.ID, Kind: agent.Kind}
	tree := agent.View.Outline()
	if c.Action == trace.Tune {
		c.Number = r.Number
		c.Tunable = slices.IndexFunc(tree.Tunables, func(t ai.Tunable) bool { return nameOfTunable(tree, t) == r.Tunable })
		if c.Tunable < 0 {
			return c, errors.New("the agent now runs a tree without that number")
		}
		return c, nil
	}
	if !slices.ContainsFunc(tree.Keys, func(k ai.KeyInfo) bool { return k.Name == r.Key }) {
		return c, fmt.Errorf("unknown key %q", r.Key)
	}
	c.Key = r.Key
	if r.Value != nil {
		c.Value = r.Value.value()
	}
	return c, nil
}

// value leaves as a string what it cannot read, since a key reads text as its own type or refuses it.
func (s spelledValue) value() ai.Value {
	if t, err := ai.ParseType(s.Type); err == nil {
		if value, err := ai.ParseValue(t, s.Text); err == nil {
			return value
		}
	}
	return ai.ValueOf(s.Text)
}

// A waitingChange is on its way from a request's goroutine to the game's.
type waitingChange struct {
	request changeRequest
	result  chan error // with room for one
	claimed atomic.Bool
}

// claim succeeds once: for the game, to make the change, or for the request, to withdraw it.
func (w *waitingChange) claim() bool { return w.claimed.CompareAndSwap(false, true) }

func (w *waitingChange) carryOut(change func(changeRequest) error) {
	if w.claim() {
		w.result <- change(w.request)
	}
}
