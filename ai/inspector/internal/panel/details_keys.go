package panel

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// HasKeys reports whether the agent on show has any.
func HasKeys(v *session.View) bool { return v.Agent.Moment != nil && len(v.Agent.Moment.Keys) > 0 }

// PaintPlainKeys is the plain editor's blackboard: each key with its value, and what it means if that is known.
func PaintPlainKeys(p *session.Painter, v *session.View, column *ui.Rect) {
	if !HasKeys(v) {
		return
	}
	c := p.Canvas
	p.Heading(column, "What it knows: its keys")
	for index, info := range v.Agent.Moment.Tree.Keys {
		key, _ := v.Key(index)
		line := column.CutTop(19).Inset(4, 0)
		line.CutLeft(c.Text(line, info.Name, ui.Style{Size: 13, Font: ui.Bold}) + 8)
		value := widget.Code()
		value.Color = ui.Muted
		if on, _ := ai.As[bool](key.Value); on && info.Type == ai.TypeBool {
			value.Color = ui.Accent
		}
		if v.Time.Tick > 0 {
			c.Text(line, readable.Value(key.Value), value)
		}
		p.Paragraph(column, meaningOf(v, info.Name), widget.Small(ui.Muted))
	}
}

// meaningOf returns the description of the service's output that writes a key of its own name, or "".
func meaningOf(v *session.View, key string) string {
	if v.Tree.KindDraft == nil {
		return ""
	}
	for _, t := range v.Tree.KindDraft.Types() {
		for _, port := range t.Ports {
			if t.Kind == ai.KindService && port.Role == ai.RoleOutput && port.Name == key {
				return port.Doc
			}
		}
	}
	return ""
}
