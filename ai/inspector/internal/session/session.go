// Package session owns all of an inspector's state.
//
// Commands change a [Session]. Once a tick, [Session.Refresh] then makes a
// [View] of it, which is all that the panes are given. The world comes from a
// [source.Source], and the trees being edited from a [draft.Set].
package session

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/inspector/internal/viewport"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// A Command is something that the user has asked for.
type Command = widget.Command[*Session]

// A Host is what the game adds. The inspector's Options say what each field means.
type Host struct {
	TickRate    int
	NoArena     bool
	Extras      func(kind string) []*ai.Node
	ToScreen    func(ai.Vector) ui.Point
	Actions     func(kind string) []Action
	NodeActions func(agent ai.Entity, node int) []Action
	NodeWarning func(agent ai.Entity, node int) string
	Vitals      func() (text string, share float64)
}

// An Action is a button of the game's own.
type Action struct {
	Label, Icon string
	Tip         string
	Lit         bool
	Disabled    bool
	Do          func()
}

// A Session is one inspector's state. Its exported fields are the parts that
// depend on no other, and that commands may change directly.
type Session struct {
	Host     Host
	Layout   Layout
	Widgets  widget.Kit[*Session]
	Viewport viewport.Viewport
	Timeline Timeline
	Heat     Heat
	// Carried is the card being dragged to another place, or nil.
	Carried *Carried
	// Box is being drawn round cards to select them, unless it is empty.
	Box ui.Rect
	// Gathering has each click add a card to the selection, as Shift does.
	Gathering bool
	Clipboard Clipboard

	source  source.Source
	drafts  *draft.Set
	open    bool
	clock   clock
	subject subject
	changes changes
	shown   shownTree
	mapped  extent // round all that the map has shown
	answer  Answer // the last that was given
	notice  notice
	legend  legend
	lanes   []trace.Lane // scratch
}

// New returns a closed session. With a nil workshop, nothing can be edited.
// panels names the side's panels, in order.
func New(from source.Source, workshop draft.Workshop, host Host, panels []string) *Session {
	s := &Session{Host: host, Layout: newLayout(host.NoArena, panels), source: from, drafts: draft.NewSet(workshop)}
	s.Viewport.Follow()
	s.clock.events = trace.AllEvents
	s.Widgets.Refused = func(s *Session, why error) { s.notice.report(why) }
	s.changes = changes{source: from, notice: &s.notice}
	s.Observe()
	return s
}

// Restart starts afresh on another source, as for a new game. It stays with the kind on show.
func (s *Session) Restart(from source.Source) {
	s.source = from
	s.drafts.Restart()
	s.clock = clock{events: trace.AllEvents}
	s.subject = subject{kind: s.subject.kind}
	s.changes = changes{source: from, notice: &s.notice}
	s.mapped = extent{}
	s.Observe()
}

// IsOpen reports whether the inspector is on the screen.
func (s *Session) IsOpen() bool { return s.open }

// SetOpen shows or hides the inspector.
func (s *Session) SetOpen(open bool) {
	s.open = open
	if !open {
		s.LetGo()
	}
}

// Do carries out one tick's commands, and then hands any edits to the game.
func (s *Session) Do(commands []Command) {
	for _, c := range commands {
		c(s)
	}
	followRemote(s)
	s.Widgets.OpenWaiting()
	s.applyEdits()
	s.changes.watchFuture(s.open && s.clock.paused && s.Layout.Plain == nil)
}
