package inspector

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/rewind"
)

// Paused reports whether the game is paused.
func (i *Inspector) Paused() bool { return i.session.Paused() }

// ShouldStep reports whether the world is to take a step now: it is not paused,
// or the user has asked for one. Follow each step with [Inspector.Observe].
func (i *Inspector) ShouldStep() bool { return i.session.ShouldStep() }

// Observe takes in the step that the world has just made. At a breakpoint it
// pauses, opens, and shows the agent that hit it. It then takes no command but P and Escape
// until the player has let go of the keys and buttons for half a second.
func (i *Inspector) Observe() {
	wasOpen := i.IsOpen()
	i.recordStep()
	i.session.Observe()
	if i.session.Time().Hit != nil {
		i.handover.interrupt(wasOpen)
	}
}

// recordStep drives the ready-made rewinder. A game's own records its steps itself.
func (i *Inspector) recordStep() {
	if past, ok := i.options.Rewinder.(*rewind.Rewinder); ok {
		past.Record()
	}
}

// SetPaused pauses or resumes. With a [Rewinder], play resumes from the tick on
// show, and what came after is dropped.
func (i *Inspector) SetPaused(paused bool) { i.session.SetPaused(paused) }

// SeekTo pauses and shows a tick, or the nearest that it can reach.
func (i *Inspector) SeekTo(tick int64) { i.session.SeekTo(tick) }

// Step pauses and goes one tick forwards or back. Past the last tick, or after
// a change in the past, the world takes a new step.
func (i *Inspector) Step(forwards bool) { i.session.Step(forwards) }

// Selected returns the agent on show, if there is one.
func (i *Inspector) Selected() (id ai.Entity, ok bool) { return i.session.Selected() }

// Select shows an agent, and in a crowd starts to watch it.
func (i *Inspector) Select(id ai.Entity) { i.session.Select(id) }

// SelectKind shows an agent of a kind, as soon as there is one.
func (i *Inspector) SelectKind(kind string) { i.session.SelectKind(kind) }
