package trace

import (
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

// An Action is what a [Change] does.
type Action uint8

// The actions.
const (
	SetKey Action = iota + 1
	PinKey
	UnpinKey
	Tune
)

// A Change is what a tool asks of an agent. It is plain data, so a game can
// put it in its log of commands and apply it again in a replay.
type Change struct {
	Action Action
	Agent  ai.Entity
	// Kind is the agent's. Tune is meant for all the agents of that kind.
	Kind string
	// Key is a key's name, and Value what SetKey writes.
	Key   string
	Value ai.Value
	// Tunable is an index into the outline's, and Number what Tune gives it.
	Tunable int
	Number  float64
}

// Apply makes the change to an instance, between ticks.
func (c Change) Apply(v ai.View) error {
	switch {
	case v == ai.View{}:
		return errors.New("the agent has no tree")
	case c.Action < SetKey || c.Action > Tune:
		return fmt.Errorf("unknown action %d", c.Action)
	case c.Action == Tune:
		return v.Tune(c.Tunable, c.Number)
	}
	key := slices.IndexFunc(v.Outline().Keys, func(k ai.KeyInfo) bool { return k.Name == c.Key })
	switch {
	case key < 0:
		return errors.New("unknown key " + c.Key)
	case c.Action == SetKey:
		return v.Set(key, c.Value)
	}
	v.Pin(key, c.Action == PinKey)
	return nil
}
