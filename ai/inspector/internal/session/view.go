package session

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/inspector/internal/viewport"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// A View is all that one tick shows. It has no way back to its session, and
// what it points to must not be changed.
type View struct {
	Screen ui.Rect
	Areas  Areas
	Layout Layout

	Source   source.About
	Past     source.Past
	Time     Time
	TickRate int
	Window   Window
	Lanes    []trace.Lane

	Agent       Agent
	Tree        Tree
	Arena       Arena
	Answer      Answer
	Breakpoints []trace.Breakpoint
	HeatScope   HeatScope
	Notice      Notice
	// Editable lists the kinds that can be edited.
	Editable []string

	host      Host
	legend    *legend
	requests  []tracked
	kindUsage []trace.Usage
}

// An Agent is the one on show.
type Agent struct {
	// ID means something if Chosen is set. Kind may be set without it.
	ID     ai.Entity
	Chosen bool
	Kind   string
	source.Sight
	// Gone means that the sight is of its last tick, and not of the tick on show.
	Gone bool
	// Lane is nil if it has not been watched.
	Lane *trace.Lane
	// Steps are its events in the tick on show, while paused.
	Steps []trace.Step
}

// A Tree is the graph on show.
type Tree struct {
	viewport.Picture
	// Running is the tree that the rows' nodes index, and RunningRow the end of
	// its running branch. Either may be nil.
	Running    *trace.Tree
	RunningRow *graph.Row
	// KindDraft is the kind's draft, or nil. Draft is the same if the graph is
	// of the draft, and nil while an earlier tree is shown in its place.
	KindDraft, Draft *draft.Draft
	// Carried is the card being dragged, or nil.
	Carried *Carried
	// Box and Gathering are the session's.
	Box       ui.Rect
	Gathering bool
}

// Refresh brings the session up to date for one tick on a screen, and returns
// what there is to show. sizeCards is called with each new graph before it is laid out.
func (s *Session) Refresh(screen ui.Rect, sizeCards func(*View)) *View {
	s.play()
	s.notice.tick()
	lanes := s.Lanes()
	s.refreshSubject(lanes)
	t := s.Time()
	selected := s.Viewport.Selected()
	remade := s.refreshGraph(t)
	s.Heat.refresh(s.source, s.shown.running, t.Tick)
	if !s.Widgets.Dragging() {
		s.Carried = nil
		s.Box = ui.Rect{}
	}
	s.Gathering = s.Gathering && s.shown.draft != nil

	v := s.view(screen, t, lanes)
	if remade {
		sizeCards(v)
	}
	s.revealWanted(v.Tree.Graph, selected)
	s.Viewport.Advance(v.Areas.Tree, v.Tree.RunningRow, t.Paused)
	v.Tree.Picture = s.Viewport.Picture()
	v.Window = s.Timeline.refresh(v)
	v.Arena = arenaOf(v, &s.mapped)
	s.answer = v.answerAfter(s.answer)
	v.Answer = s.answer
	return v
}

// Blank returns a view with no tree, for shortcuts to act on before anything has been painted.
func (s *Session) Blank(screen ui.Rect) *View {
	return &View{Screen: screen, Time: s.Time(), TickRate: s.Host.TickRate}
}

func (s *Session) view(screen ui.Rect, t Time, lanes []trace.Lane) *View {
	v := &View{
		Screen:      screen,
		Areas:       s.Layout.Arrange(screen),
		Layout:      s.Layout,
		Source:      s.source.About(),
		Past:        s.source,
		Time:        t,
		TickRate:    s.Host.TickRate,
		Lanes:       lanes,
		Breakpoints: s.source.Breakpoints(),
		HeatScope:   s.Heat.scope,
		Notice:      s.notice.Notice,
		Editable:    s.drafts.Editable(),
		host:        s.Host,
		legend:      &s.legend,
		requests:    slices.Clone(s.changes.list),
		kindUsage:   s.Heat.usage,
	}
	v.Agent = Agent{
		ID:     s.subject.id,
		Chosen: s.subject.chosen,
		Kind:   s.subject.kind,
		Sight:  s.subject.sight,
		Gone:   s.subject.gone,
		Lane:   s.subject.laneAmong(lanes),
	}
	if t.Paused {
		v.Agent.Steps = s.steps()
	}
	v.Tree = Tree{
		Picture:    s.Viewport.Picture(),
		Running:    s.shown.running,
		RunningRow: s.RunningRow(),
		KindDraft:  s.shown.from.draft,
		Draft:      s.shown.draft,
		Box:        s.Box,
		Gathering:  s.Gathering,
	}
	if s.Carried != nil {
		v.Tree.Carried = new(*s.Carried)
	}
	return v
}

// OverGame reports whether a point of the screen is on the game's own picture.
func (v *View) OverGame(at ui.Point) bool {
	if plain := v.Layout.Plain; plain != nil {
		return !plain.Palette.Contains(at) && !plain.Tree.Contains(at) && !plain.Details.Contains(at)
	}
	return v.Arena.ByGame && v.Areas.Arena.Contains(at)
}

// ShownStep returns the event that the clock stands just after, or nil at the end of a tick.
func (v *View) ShownStep() *trace.Step {
	if n := v.Time.Events; n >= 1 && n <= len(v.Agent.Steps) {
		return &v.Agent.Steps[n-1]
	}
	return nil
}

// Actions returns the game's own toolbar buttons.
func (v *View) Actions() []Action {
	if v.host.Actions == nil {
		return nil
	}
	return v.host.Actions(v.Agent.Kind)
}

// NodeActions returns the game's own buttons for a row, which may be nil.
func (v *View) NodeActions(row *graph.Row) []Action {
	if v.host.NodeActions == nil || row == nil || v.State(row) == nil {
		return nil
	}
	return v.host.NodeActions(v.Agent.ID, row.Node)
}

// Extras returns the game's own elements of the kind's tree file.
func (v *View) Extras() []*ai.Node {
	if v.host.Extras == nil {
		return nil
	}
	return v.host.Extras(v.Agent.Kind)
}

// Vitals returns the game's own gauge, which has no text if there is none.
func (v *View) Vitals() (text string, share float64) {
	if v.host.Vitals == nil {
		return "", 0
	}
	return v.host.Vitals()
}
