package inspector

import (
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

func (i *Inspector) nodeBreakpoint(row *graph.Row, on trace.Trigger) (b trace.Breakpoint, ok bool) {
	if i.world == nil || row.Node < 0 {
		return b, false
	}
	return trace.Breakpoint{Kind: i.tree.kind, On: on, Target: i.tree.of.Place(row.Node)}, true
}

// like matches b, whether it is for one agent or for all.
func like(b trace.Breakpoint) func(trace.Breakpoint) bool {
	return func(other trace.Breakpoint) bool {
		return other.Kind == b.Kind && other.On == b.On && other.Target == b.Target
	}
}

func (i *Inspector) hasBreakpoint(b trace.Breakpoint) bool {
	return slices.ContainsFunc(i.history.Breakpoints(), like(b))
}

func (i *Inspector) toggleBreakpoint(b trace.Breakpoint) {
	if all := i.history.Breakpoints(); i.hasBreakpoint(b) {
		i.history.SetBreakpoints(slices.DeleteFunc(all, like(b)))
	} else {
		i.history.SetBreakpoints(append(all, b))
	}
}

func (i *Inspector) breaksAt(row *graph.Row) bool {
	return row.Node >= 0 && slices.ContainsFunc(i.history.Breakpoints(), func(b trace.Breakpoint) bool {
		return b.On != trace.OnChange && b.Kind == i.tree.kind && b.Target == i.tree.of.Place(row.Node)
	})
}

func (i *Inspector) breakpointActions(row *graph.Row) (actions []Action) {
	for _, on := range []trace.Trigger{trace.OnStart, trace.OnEnd, trace.OnAbort} {
		if b, ok := i.nodeBreakpoint(row, on); ok {
			actions = append(actions, Action{Label: sentence(on.String()), Lit: i.hasBreakpoint(b), Do: func() { i.toggleBreakpoint(b) }})
		}
	}
	return actions
}

func breakpointName(b trace.Breakpoint) string {
	if b.On == trace.OnChange {
		return b.Target + " changes"
	}
	return b.Target[strings.LastIndexByte(b.Target, '/')+1:] + [...]string{" starts", " ends", " is aborted"}[min(b.On, trace.OnAbort)]
}

func (i *Inspector) paintBreakpoints(column *ui.Rect) {
	k, all := &i.kit, i.history.Breakpoints()
	if i.world == nil {
		i.paragraph(column, "A recording has no breakpoints.", plain(ui.Muted))
	} else if len(all) == 0 {
		i.paragraph(column, "To pause when a node starts, select it and press B. For a key, click the dot beside its value.", plain(ui.Muted))
	}
	for n, b := range all {
		r, name := column.CutTop(32).Inset(0, 3), "breakpoint:"+strconv.Itoa(n)
		if k.Button(name+":remove", r.CutRight(32).Inset(1, 0), ui.Button{Icon: "bin"}, "Remove") {
			i.toggleBreakpoint(b)
		}
		scope := ui.Button{Label: "any " + kindName(b.Kind), Size: 12, Disabled: !b.Alone && (!i.subject.chosen || b.Kind != i.subject.kind)}
		if b.Alone {
			scope.Label = agentName(b.Kind, b.Agent)
		}
		if k.Button(name+":scope", r.CutRight(110).Inset(2, 0), scope, "Switch between the whole kind and the agent on show") {
			all[n].Alone, all[n].Agent = !b.Alone, i.subject.id
			i.history.SetBreakpoints(all)
		}
		k.Icon("breakpoint", r.CutLeft(24).Center(), 18, ui.Danger)
		k.Text(r, breakpointName(b), plain(ui.Ink))
		k.Tip("", r, b.Target)
	}
}
