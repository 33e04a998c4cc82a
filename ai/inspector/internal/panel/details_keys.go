package panel

import (
	"strings"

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
	heading := "What it knows: its keys"
	if v.Agent.Gone {
		heading = "What it last knew: its keys"
	}
	p.Heading(column, heading)
	for index, info := range v.Agent.Moment.Tree.Keys {
		key, _ := v.Key(index)
		line := column.CutTop(19).Inset(4, 0)
		line.CutLeft(c.Text(line, info.Name, ui.Style{Size: 13, Font: ui.Bold}) + 8)
		value := widget.Code()
		value.Color = ui.Muted
		if on, _ := ai.As[bool](key.Value); on && info.Type == ai.TypeBool {
			value.Color = ui.Accent
		}
		if !v.KeysAreBlank() {
			c.Text(line, spell(v, key.Value), value)
		}
		p.Paragraph(column, meaningOf(v, info), widget.Small(ui.Muted))
	}
	paintFunctions(p, v, column)
}

// spell gives an agent its name.
func spell(v *session.View, value ai.Value) string {
	if value.Type() != ai.TypeEntity {
		return readable.Value(value)
	}
	id, _ := ai.As[ai.Entity](value)
	for _, lane := range v.Lanes {
		if lane.ID == id {
			return v.AgentName(lane.Kind, id)
		}
	}
	return readable.Value(value)
}

// paintFunctions lists what the selected node can ask of its items, if it picks among any.
func paintFunctions(p *session.Painter, v *session.View, column *ui.Rect) {
	row := v.Tree.Selected
	if row == nil || v.Tree.Draft == nil || !row.Info.Traits.Picks {
		return
	}
	scope := v.Tree.Draft.Scope(row.Info.Source, row.Owner)
	if len(scope.Keys) == 0 {
		return
	}
	item := scope.Keys[0]
	functions := scope.FunctionsOf(item.Type)
	if len(functions) > 0 {
		p.Heading(column, "What it can ask of an item")
	}
	for _, f := range functions {
		call := f.Name + "(" + strings.Join(append([]string{item.Name}, f.Params[1:]...), ", ") + ")"
		p.Canvas.Text(column.CutTop(19).Inset(4, 0), call, ui.Style{Size: 13, Font: ui.Bold})
		p.Paragraph(column, f.Doc, widget.Small(ui.Muted))
	}
}

// meaningOf says that a key is shared, or describes the service's output that writes a key of its own name, or is "".
func meaningOf(v *session.View, key ai.KeyInfo) string {
	if key.Shared {
		return "Shared: its whole group sees one value."
	}
	if v.Tree.KindDraft == nil {
		return ""
	}
	for _, t := range v.Tree.KindDraft.Types() {
		for _, port := range t.Ports {
			if t.Kind == ai.KindService && port.Role == ai.RoleOutput && port.Name == key.Name {
				return port.Doc
			}
		}
	}
	return ""
}
