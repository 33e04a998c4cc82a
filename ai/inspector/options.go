package inspector

import (
	"cmp"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// Options fits an inspector to its game. Every field may be left out.
type Options struct {
	// Limits bounds the history.
	Limits trace.Limits
	// TickRate is the ticks in a second, for the timeline. It is 60 unless set.
	TickRate int

	// Rewinder lets the timeline take the whole world back. With none, the
	// past is shown from the history, and play resumes from the present.
	// Package rewind has one for any game that can copy its state.
	Rewinder Rewinder
	// Command is given each change to a key, a pin or a tunable, and must make
	// it by the end of the next step. With none, changes are applied at once.
	// One that the user asks for in the past is given when play resumes.
	Command func(trace.Change) error

	// Workshop makes the inspector an editor. With a treeset.Set, it also
	// reloads and saves the files, and asks about conflicts.
	Workshop Workshop
	// Extras returns the game's own elements of a kind's tree file, such as its
	// stats, whose attributes can then be edited on the root's card. If the
	// workshop's Types has one of that name and of [ai.KindRoot], its ports give the widgets.
	Extras func(kind string) []*ai.Node

	// ToScreen says where the game has drawn a point of its world, so that
	// agents can be picked and keys drawn there. With none, the inspector draws
	// a map of the recorded positions in the arena's place.
	ToScreen func(ai.Vector) ui.Point
	// NoArena leaves the arena out, for agents that are nowhere.
	NoArena bool

	// Vitals returns how the player stands, which then shows while the inspector
	// is open: a few words, and the share of their health that is left, from 0 to 1.
	Vitals func() (text string, share float64)

	// Actions returns the game's own toolbar buttons, for the kind on show.
	Actions func(kind string) []Action
	// NodeActions returns the game's own buttons for a node of an agent's outline.
	NodeActions func(agent ai.Entity, node int) []Action
	// NodeWarning returns what is wrong with a node, such as "not runnable", or "".
	NodeWarning func(agent ai.Entity, node int) string
}

// A Rewinder is a world that can be put back as it was.
type Rewinder interface {
	// Range returns the first and last ticks that SeekTo can reach. The last is
	// the furthest that the world has stepped to, until a step or a change in
	// the past drops what came after.
	Range() (first, last int64)
	// SeekTo puts the world as it was after a tick. The agents keep their IDs,
	// but may be new instances.
	SeekTo(tick int64) error
}

// An Action is a button of the game's own.
type Action struct {
	// Label names it. Icon, which may be empty, is one of package ui's.
	Label, Icon string
	// Tip says more while the pointer rests on it.
	Tip string
	// Lit marks a switch that is on, or the button that most wants pressing.
	Lit      bool
	Disabled bool
	// Do is called once whatever the user was typing has been committed.
	Do func()
}

// A Prompt is a question that the game asks over the inspector.
type Prompt struct {
	Title, Message string
	// Choices are its answers.
	Choices []Action
	// With Submit it asks for a line of text instead, which starts as Text and
	// must pass Check, if that is not nil.
	Text   string
	Check  func(string) error
	Submit func(string)
	// Cancel, if not nil, is called when it is dismissed with no answer.
	Cancel func()
}

func (o Options) host() session.Host {
	host := session.Host{
		TickRate:    cmp.Or(max(o.TickRate, 0), 60),
		NoArena:     o.NoArena,
		Extras:      o.Extras,
		ToScreen:    o.ToScreen,
		NodeWarning: o.NodeWarning,
		Vitals:      o.Vitals,
	}
	if o.Actions != nil {
		host.Actions = func(kind string) []session.Action { return forSession(o.Actions(kind)) }
	}
	if o.NodeActions != nil {
		host.NodeActions = func(agent ai.Entity, node int) []session.Action { return forSession(o.NodeActions(agent, node)) }
	}
	return host
}

func forSession(actions []Action) []session.Action {
	converted := make([]session.Action, len(actions))
	for i, a := range actions {
		converted[i] = session.Action(a)
	}
	return converted
}

func (p Prompt) menu() session.Menu {
	m := session.Menu{Title: p.Title, Message: p.Message, Text: p.Text, Check: p.Check}
	if p.Submit != nil {
		m.Submit = func(_ *session.Session, text string) { p.Submit(text) }
	} else {
		m.Items = command.ActionItems(forSession(p.Choices))
	}
	if p.Cancel != nil {
		m.Cancel = func(*session.Session) { p.Cancel() }
	}
	return m
}
