package inspector

import (
	"fmt"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

func (i *Inspector) paintKeys(column *ui.Rect) {
	m := i.subject.moment
	if d := i.tree.draft; d != nil {
		defer i.buttons(column, "edit:", i.declareAction(i.tree.graph.Rows[0].Inner))
	}
	if m == nil {
		i.paragraph(column, "There is no agent here, so no blackboard.", plain(ui.Muted))
		return
	}
	if len(m.Keys) == 0 {
		i.paragraph(column, "This tree has no keys.", plain(ui.Muted))
	}
	for key := range m.Keys {
		if r := column.CutTop(38); i.kit.Visible(r.Inset(0, -80)) {
			i.paintKey(key, r)
		}
	}
}

// keyColor tells apart the keys that are drawn in the arena.
func keyColor(key int) ui.Color {
	return [...]ui.Color{ui.Info, ui.Special, ui.Caution, ui.Accent}[key%4]
}

func (i *Inspector) paintKey(index int, r ui.Rect) {
	k, m := &i.kit, i.subject.moment
	info := m.Tree.Keys[index]
	key, waits := i.key(index)
	if age := m.Tick - key.At; key.Written && age < 30 && info.Type != ai.TypeVector && info.Type != ai.TypeFloat {
		k.Box(r.Inset(0, 1), 5, ui.Info.Fade(0.12*(1-float64(age)/30)))
	}
	controls := r.Inset(0, 6)
	if i.world != nil {
		i.paintKeyButtons(&controls, info.Name, key.Pinned)
	}
	i.paintValue(controls.CutRight(min(126, controls.W/2)).Inset(2, 0), info, key.Value)
	r.W = controls.W
	r = r.Inset(4, 2)
	name := ui.Style{Size: 13, Font: ui.Bold}
	if t := key.Value.Type(); t == ai.TypeVector || t == ai.TypeEntity {
		name.Color = keyColor(index)
	}
	k.Text(r.CutTop(18), info.Name, name)
	about, style := info.Type.String(), small(ui.Faint)
	if info.Shared {
		about = "shared " + about
	}
	shown := about
	if waits {
		about, style.Color = about+" · from the next tick", ui.Caution
		shown += " · next tick"
	} else if key.Written {
		about += fmt.Sprintf(" · %s, tick %d", m.Writer(index), key.At)
		shown += fmt.Sprintf(" · %s, %d", strings.TrimPrefix(m.Writer(index), "the "), key.At)
	}
	if k.Measure(about, style) <= r.W {
		shown = about
	}
	k.Text(r, shown, style)
	if max(k.Measure(about, style), k.Measure(info.Name, name)) > r.W {
		k.Tip("", r, info.Name+": "+about)
	}
}

func (i *Inspector) paintKeyButtons(r *ui.Rect, name string, pinned bool) {
	k, b := &i.kit, trace.Breakpoint{Kind: i.subject.kind, On: trace.OnChange, Target: name}
	area, color := r.CutRight(28).Inset(1, 0), ui.Edge
	if k.Row("break:"+name, area, false) {
		i.toggleBreakpoint(b)
	}
	k.Tip("break:"+name, area, "Break when "+name+" changes")
	if i.hasBreakpoint(b) {
		color = ui.Danger
	}
	k.Icon("breakpoint", area.Center(), 18, color)
	pin := ui.Button{Icon: "pin", Lit: pinned, Disabled: !i.inWorld()}
	if k.Button("pin:"+name, r.CutRight(32).Inset(1, 0), pin, "Pin it, so that nothing else can write it") {
		c := i.changeOf(trace.PinKey)
		c.Key = name
		if pinned {
			c.Action = trace.UnpinKey
		}
		i.change(c)
	}
}

// parseValue reads what was typed for a key. Nothing unsets it.
func parseValue(t ai.Type, text string) (ai.Value, error) {
	if text == "" {
		return ai.Value{}, nil
	}
	return ai.ParseValue(t, text)
}

func (i *Inspector) paintValue(r ui.Rect, info ai.KeyInfo, value ai.Value) {
	k, name, shown := &i.kit, "key:"+info.Name, trace.FormatValue(value)
	if value.Type() == ai.TypeVector {
		p, _ := ai.As[ai.Vector](value)
		shown = strings.Trim(shown, "()")
		if len(shown) > 13 {
			shown = fmt.Sprintf("%.0f, %.0f", p.X, p.Y)
		}
	}
	c := i.changeOf(trace.SetKey)
	c.Key = info.Name
	truth, _ := ai.As[bool](value)
	switch {
	case !i.inWorld():
		k.Text(r.Inset(7, 0), shown, ui.Style{Size: 13, Font: ui.Mono})
		k.Tip("", r, value.String())
	case info.Type == ai.TypeBool:
		if k.Button(name, r, ui.Button{Label: shown, Lit: truth}, "Change it. Pin it too, or a service may change it back") {
			c.Value = ai.ValueOf(!truth)
			i.change(c)
		}
	default:
		field := widget.Field{Shown: shown, Hint: "unset", Color: ui.Faint}
		if value.IsSet() {
			field.Text, field.Color = value.String(), ui.Ink
		}
		field.Check = func(text string) (err error) {
			c.Value, err = parseValue(info.Type, text)
			return err
		}
		field.Commit = func(string) { i.change(c) }
		k.Field(name, r, field)
	}
}
