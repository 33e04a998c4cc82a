package trace

import "example.com/thicket/ai"

// A Remote is a world in another process, as a viewer has it. Package remote
// makes one, and the inspector shows one. None of its methods waits for that process.
type Remote interface {
	// Receive takes in what has arrived. With hold set, as for a paused view,
	// the news has the same history as before, which loses nothing.
	Receive(hold bool) News
	// Watch asks for an agent to be watched, as [History.Watch] does.
	Watch(id ai.Entity)
	// Send asks for a change. If the game then refuses it, later news says so.
	Send(change Change) error
}

// News is how things stand with a [Remote].
type News struct {
	// Name is what to call the world, and TickRate is its ticks in a second.
	Name     string
	TickRate int

	// History is never nil. Another takes its place, and its breakpoints, after a
	// lost connection, a new game or a long hold.
	History *History
	// Current is set unless a newer history waits for a hold to end.
	Current bool
	// Census lists all the agents, as they were up to a few seconds ago.
	Census []Listing
	// Hit is the first breakpoint that was hit since the last news, or nil. It is nil during a hold.
	Hit *Hit

	// Lost says why there is no connection. It is nil while there is one.
	Lost error
	// Stalled is set if there is one, but the world is not stepping.
	Stalled bool
	// ReadOnly says why changes are refused. It is nil if they are taken.
	ReadOnly error
	// Refusal is why the game refused a change since the last news, or nil.
	Refusal error
}
