package panel

import (
	"fmt"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
	"example.com/thicket/ai/trace"
)

func paintBlackboard(p *session.Painter, v *session.View, column *ui.Rect) {
	switch m := v.Agent.Moment; {
	case m == nil:
		paintAdvice(p, column, "There is no agent here, so no blackboard.")
	case len(m.Keys) == 0:
		paintAdvice(p, column, "This tree has no keys.")
	default:
		for key := range m.Keys {
			// A little of what is out of sight is there too, for the arrows to reach.
			if r := p.Line(column, 38); p.Canvas.Visible(r.Inset(0, -80)) {
				paintKey(p, v, key, r)
			}
		}
	}
	if v.Tree.Draft != nil {
		paintCommandButton(p, column, command.DeclareKey(v.Tree.Draft, v.Tree.Graph.Rows[0].Inner))
	}
	paintInboxes(p, v, column)
}

// KeyColor tells apart the keys that are drawn in the arena.
func KeyColor(key int) ui.Color {
	colors := [...]ui.Color{ui.Info, ui.Special, ui.Caution, ui.Accent}
	return colors[key%len(colors)]
}

func paintKey(p *session.Painter, v *session.View, index int, r ui.Rect) {
	const flashTicks = 30
	info := v.Agent.Moment.Tree.Keys[index]
	key, _ := v.Key(index)
	alwaysChanging := info.Type == ai.TypeVector || info.Type == ai.TypeFloat
	if age := v.Agent.Moment.Tick - key.At; key.Written && age < flashTicks && !alwaysChanging {
		p.Canvas.Box(r.Inset(0, 1), 5, ui.Info.Fade(0.12*(1-float64(age)/flashTicks)))
	}
	controls := ui.Around(r.Center(), r.W, p.Target(30)-4)
	if v.Source.Live {
		paintKeyBreakpoint(p, v, controls.CutRight(p.Target(28)).Inset(1, 0), info.Name)
		paintPin(p, v, controls.CutRight(p.Target(32)).Inset(1, 0), info.Name, key.Pinned)
	} else {
		paintPinMark(p, controls.CutRight(24), info.Name, key.Pinned)
	}
	paintValue(p, v, controls.CutRight(min(126, controls.W/2)).Inset(2, 0), info, key.Value)
	r.W = controls.W
	paintKeyName(p, v, index, r.Inset(4, 2))
}

// paintKeyName paints a key's name, and under it its type and who last wrote it.
func paintKeyName(p *session.Painter, v *session.View, index int, r ui.Rect) {
	c, m := p.Canvas, v.Agent.Moment
	info := m.Tree.Keys[index]
	key, waits := v.Key(index)
	nameStyle := ui.Style{Size: 13, Font: ui.Bold}
	if t := key.Value.Type(); t == ai.TypeVector || t == ai.TypeEntity {
		nameStyle.Color = KeyColor(index)
	}
	c.Text(r.CutTop(18), info.Name, nameStyle)

	style := widget.Small(ui.Faint)
	long := typeOfKey(info).Name
	if info.Shared {
		long = "shared " + long
	}
	short := long
	switch {
	case waits:
		style.Color = ui.Caution
		long += " · from the next tick"
		short += " · next tick"
	case key.Written:
		long += fmt.Sprintf(" · %s, tick %d", m.Writer(index), key.At)
		short += fmt.Sprintf(" · %s, %d", strings.TrimPrefix(m.Writer(index), "the "), key.At)
	}
	if c.Measure(long, style) <= r.W {
		c.Text(r, long, style)
	} else {
		c.Text(r, short, style)
	}
	if max(c.Measure(long, style), c.Measure(info.Name, nameStyle)) > r.W {
		p.Tip("", r, info.Name+": "+long)
	}
}

func paintKeyBreakpoint(p *session.Painter, v *session.View, r ui.Rect, key string) {
	b := trace.Breakpoint{Kind: v.Agent.Kind, On: trace.OnChange, Target: key}
	p.Row("break:"+key, r, false, command.ToggleBreakpoint(b))
	p.Tip("break:"+key, r, "Break when "+key+" changes")
	color := ui.Edge
	if v.HasBreakpoint(b) {
		color = ui.Danger
	}
	p.Canvas.Icon("breakpoint", r.Center(), 18, color)
}

func paintPin(p *session.Painter, v *session.View, r ui.Rect, key string, pinned bool) {
	action := trace.PinKey
	if pinned {
		action = trace.UnpinKey
	}
	p.Button("pin:"+key, r, session.Button{
		Look: ui.Button{Icon: "pin", Lit: pinned, Disabled: !v.Time.CanChange},
		Tip:  "Pin it, so that nothing else can write it",
		Do:   request(v.KeyRequest(action, key)),
	})
}

// paintPinMark shows a pin that cannot be changed.
func paintPinMark(p *session.Painter, r ui.Rect, key string, pinned bool) {
	if pinned {
		p.Mark("pinned:"+key, r)
		p.Canvas.Icon("pin", r.Center(), 15, ui.Accent)
		p.Tip("", r, "It is pinned, so nothing else can write it")
	}
}

// shortValue spells a value for the width of a field.
func shortValue(value ai.Value) string {
	const longest = 13
	text := readable.Brief(value)
	if value.Type() != ai.TypeVector {
		return text
	}
	text = strings.Trim(text, "()")
	if len(text) <= longest {
		return text
	}
	at, _ := ai.As[ai.Vector](value)
	return fmt.Sprintf("%.0f, %.0f", at.X, at.Y)
}

func typeOfKey(info ai.KeyInfo) *ai.DataType {
	if info.DataType != nil {
		return info.DataType
	}
	return &ai.DataType{Name: info.Type.String(), Type: info.Type}
}

func paintValue(p *session.Painter, v *session.View, r ui.Rect, info ai.KeyInfo, value ai.Value) {
	name := "key:" + info.Name
	set := v.KeyRequest(trace.SetKey, info.Name)
	t := typeOfKey(info)
	commit := func(s *session.Session, text string) {
		set.Value, _ = parseValue(t, text) // it has been checked, or comes from a list
		s.Request(set)
	}
	switch {
	case !v.Time.CanChange || t.NoText:
		p.Canvas.Text(r.Inset(7, 0), shortValue(value), widget.Code())
		p.Tip("", r, value.String())
	case info.Type == ai.TypeBool:
		truth, _ := ai.As[bool](value)
		set.Value = ai.ValueOf(!truth)
		p.Button(name, r, session.Button{
			Look: ui.Button{Label: shortValue(value), Lit: truth},
			Tip:  "Change it. Pin it too, or a service may change it back",
			Do:   request(set),
		})
	case info.Type == ai.TypeEnum:
		paintDropDown(p, name, r, shortValue(value), "Change it", enumItems(t, value.String(), unsetWord, commit))
	default:
		field := session.Field{Shown: shortValue(value), Hint: unsetWord, Color: ui.Faint, Check: checkValue(t), Commit: commit}
		field.Complete = completeItems(t)
		if value.IsSet() {
			field.Text = value.String()
			field.Color = ui.Ink
		}
		p.Field(name, r, field)
	}
}
