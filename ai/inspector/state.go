package inspector

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// State is what an inspector shows, as plain data.
type State struct {
	Open, Paused bool
	// Tick is the tick on show, which the timeline can move from First to Last.
	Tick, First, Last int64
	// Events is how many of that tick's events are shown, or [trace.AllEvents].
	Events int
	// Kind is the kind whose tree is shown. Agent means something if HasAgent is set.
	Kind     string
	Agent    ai.Entity
	HasAgent bool
	// Selected and Running name the selected node and the end of the running
	// branch, as their controls do after "node:". Either may be empty.
	Selected, Running string
	// Hit is the breakpoint at which it paused, until time moves on.
	Hit *trace.Hit
	// Notice is what [Inspector.Notify] or an error is showing.
	Notice string
}

// State returns what the inspector shows.
func (i *Inspector) State() State {
	s, t := i.session, i.session.Time()
	state := State{
		Open:   s.IsOpen(),
		Paused: t.Paused,
		Tick:   t.Tick,
		First:  t.First,
		Last:   t.Last,
		Events: t.Events,
		Kind:   s.Kind(),
		Hit:    t.Hit,
		Notice: s.Notice().Text,
	}
	state.Agent, state.HasAgent = s.Selected()
	if row := s.Viewport.Selected(); row != nil {
		state.Selected = row.Name
	}
	if row := s.RunningRow(); row != nil {
		state.Running = row.Name
	}
	return state
}

// Controls returns where the last Update painted each control, card and pane
// that can be seen, by name. It is for tests and tutorials.
func (i *Inspector) Controls() map[string]ui.Rect {
	if !i.IsOpen() {
		return map[string]ui.Rect{}
	}
	return i.session.Widgets.Areas()
}
