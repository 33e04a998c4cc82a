package session

import (
	"slices"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/trace"
)

// like matches b, whether it is for one agent or for all.
func like(b trace.Breakpoint) func(trace.Breakpoint) bool {
	return func(other trace.Breakpoint) bool {
		return other.Kind == b.Kind && other.On == b.On && other.Target == b.Target
	}
}

// ToggleBreakpoint sets a breakpoint, or removes it if it is set.
func (s *Session) ToggleBreakpoint(b trace.Breakpoint) {
	all := s.source.Breakpoints()
	if slices.ContainsFunc(all, like(b)) {
		s.source.SetBreakpoints(slices.DeleteFunc(all, like(b)))
	} else {
		s.source.SetBreakpoints(append(all, b))
	}
}

// ReplaceBreakpoint puts a breakpoint in the place of the one that waits for the same event.
func (s *Session) ReplaceBreakpoint(b trace.Breakpoint) {
	all := s.source.Breakpoints()
	if at := slices.IndexFunc(all, like(b)); at >= 0 {
		all[at] = b
		s.source.SetBreakpoints(all)
	}
}

// HasBreakpoint reports whether a breakpoint is set, for one agent or for all.
func (v *View) HasBreakpoint(b trace.Breakpoint) bool {
	return slices.ContainsFunc(v.Breakpoints, like(b))
}

// BreakpointsFor lists the breakpoints that could be set on a row.
func (v *View) BreakpointsFor(row *graph.Row) []trace.Breakpoint {
	if !v.Source.Live || row.Node < 0 {
		return nil
	}
	var list []trace.Breakpoint
	for _, on := range [...]trace.Trigger{trace.OnStart, trace.OnEnd, trace.OnAbort} {
		list = append(list, trace.Breakpoint{Kind: v.Agent.Kind, On: on, Target: v.Tree.Running.Place(row.Node)})
	}
	return list
}

// BreaksAt reports whether any breakpoint is set on a row.
func (v *View) BreaksAt(row *graph.Row) bool {
	return len(v.Breakpoints) > 0 && slices.ContainsFunc(v.BreakpointsFor(row), v.HasBreakpoint)
}
