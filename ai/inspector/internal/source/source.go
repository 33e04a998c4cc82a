// Package source is where the inspector gets its data: a live world, one in
// another process, or a recording. Only plain data comes out of a [Source], never
// a live instance or world.
package source

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// A Past answers questions about ticks gone by. Asking changes nothing.
// The methods that it shares with [trace.History] mean the same.
type Past interface {
	Moment(id ai.Entity, tick int64, events int) *trace.Moment
	Steps(id ai.Entity, tick int64) []trace.Step
	Eventful(id ai.Entity, tick int64, forwards bool) (found int64, ok bool)
	Scenery(tick int64) []trace.Box
	// Locate returns where an agent is at a tick, if it is there.
	Locate(id ai.Entity, tick int64) (ai.Vector, bool)
	// NameOf returns what the game calls an agent, or "".
	NameOf(id ai.Entity) string
}

// A Source is a world over time.
type Source interface {
	Past
	AppendLanes(lanes []trace.Lane) []trace.Lane
	Usage(tree *trace.Tree, tick int64) []trace.Usage
	Breakpoints() []trace.Breakpoint
	SetBreakpoints(breakpoints []trace.Breakpoint)
	Watch(id ai.Entity)

	// About says what kind of source it is, and how it stands.
	About() About
	// Reach returns the first and last ticks that can be shown.
	Reach() (first, last int64)
	// StandsAt reports whether the world itself is at a tick, and so can be changed there.
	StandsAt(tick int64) bool
	// Look returns an agent after that many of a tick's events.
	Look(id ai.Entity, tick int64, events int) Sight
	// Living lists all the agents where the world stands, watched or not.
	Living() []Body

	// Observe takes in the step that the world has just made. It returns the
	// world's tick, and the breakpoint that the step hit, or nil.
	Observe() (tick int64, hit *trace.Hit)
	// Play returns the tick to show after one, while not paused, and whether that is the end.
	Play(shown int64) (next int64, ended bool)
	// SeekTo takes the world to a tick, if it can go back. It returns the tick
	// to show, and whether the world moved.
	SeekTo(tick int64) (shown int64, moved bool, err error)
	// Send asks for a change where the world stands.
	Send(change trace.Change) error
}

// About describes a source.
type About struct {
	// Live is set if the world is still going on, and not recorded.
	Live bool
	// Cut says why a recording ends early, or is empty.
	Cut string
	// Remote is nil unless the world is in another process.
	Remote *trace.News
}

// A Sight is one agent at one point in time.
type Sight struct {
	// Moment is nil if the agent is not there, or has no tree.
	Moment *trace.Moment
	// CanTune is set if the agent runs the moment's tree where the world stands.
	CanTune bool
	// Fresh, if not nil, is more up to date than the moment: it has the changes made since the step.
	Fresh Details
	// Awaited is nil unless another process has been asked for the agent, and has yet to send it.
	Awaited *trace.Listing
}

// Details are what an agent says of its nodes and its tunables.
type Details interface {
	Describe(node int) string
	Tunable(index int) float64
}

// A Body is an agent's place in the world.
type Body struct {
	ID       ai.Entity
	Kind     string
	Position ai.Vector
	HasTree  bool
}
