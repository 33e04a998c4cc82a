package panel

import (
	"strconv"
	"strings"

	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// BreakpointName says what a breakpoint waits for.
func BreakpointName(b trace.Breakpoint) string {
	node := b.Target[strings.LastIndexByte(b.Target, '/')+1:]
	switch b.On {
	case trace.OnChange:
		return b.Target + " changes"
	case trace.OnStart:
		return node + " starts"
	case trace.OnEnd:
		return node + " ends"
	default:
		return node + " is aborted"
	}
}

func paintBreakpoints(p *session.Painter, v *session.View, column *ui.Rect) {
	if !v.Source.Live {
		paintAdvice(p, column, "A recording has no breakpoints.")
	} else if len(v.Breakpoints) == 0 {
		paintAdvice(p, column, "To pause when a node starts, select it and press B. For a key, click the dot beside its value.")
	}
	for i, b := range v.Breakpoints {
		name := "breakpoint:" + strconv.Itoa(i)
		r := p.Line(column, 32).Inset(0, 3)
		remove := session.Button{Look: ui.Button{Icon: "bin"}, Tip: "Remove", Do: command.ToggleBreakpoint(b)}
		p.Button(name+":remove", r.CutRight(p.Target(32)).Inset(1, 0), remove)
		p.Button(name+":scope", r.CutRight(110).Inset(2, 0), scopeButton(v, b))
		p.Canvas.Icon("breakpoint", r.CutLeft(24).Center(), 18, ui.Danger)
		p.Canvas.Text(r, BreakpointName(b), widget.Plain(ui.Ink))
		p.Tip("", r, b.Target)
	}
}

func scopeButton(v *session.View, b trace.Breakpoint) session.Button {
	look := ui.Button{Label: v.AgentName(b.Kind, b.Agent), Size: 12}
	if !b.Alone {
		look.Label = "any " + session.KindName(b.Kind)
		look.Disabled = !v.Agent.Chosen || b.Kind != v.Agent.Kind
	}
	b.Alone = !b.Alone
	b.Agent = v.Agent.ID
	return session.Button{
		Look: look,
		Tip:  "Switch between the whole kind and the agent on show",
		Do:   func(s *session.Session) { s.ReplaceBreakpoint(b) },
	}
}
