package session

import (
	"fmt"

	"example.com/thicket/ai/trace"
)

// A Request is a change to a key, a pin or a tunable that the user has asked for.
type Request struct {
	trace.Change
	// Tree is the one whose tunable a Tune names.
	Tree *trace.Tree
}

// replaces reports whether a request leaves nothing of an older one.
func (r Request) replaces(old Request) bool {
	if r.Action == trace.Tune || old.Action == trace.Tune {
		return r.Action == old.Action && r.Kind == old.Kind && r.Tunable == old.Tunable
	}
	// A pin and an unpin replace each other.
	return r.Agent == old.Agent && r.Key == old.Key && (r.Action == trace.SetKey) == (old.Action == trace.SetKey)
}

// Describe names a request for the middle of a sentence.
func (r Request) Describe() string {
	switch r.Action {
	case trace.Tune:
		t := r.Tree.Tunables[r.Tunable]
		return fmt.Sprintf("your change to the %s of %s", t.Param, r.Tree.Nodes[t.Node].Label())
	case trace.PinKey:
		return "your pin on " + r.Key
	case trace.UnpinKey:
		return "your unpinning of " + r.Key
	default:
		return "your change to " + r.Key
	}
}
