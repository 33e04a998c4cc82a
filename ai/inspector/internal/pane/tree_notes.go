package pane

import (
	"fmt"

	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// A note is a line in the tree's corner that says what its colours mean, or what is amiss.
type note struct {
	text  string
	color ui.Color
	// With a name, it is a control, and do is the command for a press on it.
	name string
	do   session.Command
}

func notes(v *session.View) (list []note) {
	say := func(text string, color ui.Color) { list = append(list, note{text: text, color: color}) }
	list = sourceNotes(v)
	if n, ok := faultNote(v); ok {
		list = append(list, n)
	}
	if n, ok := readOnlyNote(v); ok {
		list = append(list, n)
	}
	if v.Tree.KindDraft != nil && v.Tree.Draft == nil {
		const text = "The tree as it was then. Click here, or press N, to edit it as it is now"
		list = append(list, note{text: text, color: ui.Caution, name: "note:past", do: (*session.Session).AskForDraft})
	}
	if n, ok := heldNote(v); ok {
		list = append(list, n)
	}
	if v.Tree.Gathering {
		done := func(s *session.Session) { s.Gathering = false }
		list = append(list, note{text: "Each card that you pick is added. Pick this when done", color: ui.White, name: "note:several", do: done})
	}
	if hit := v.Time.Hit; hit != nil {
		say("Breakpoint: "+panel.BreakpointName(hit.Breakpoint), ui.Danger)
	}
	switch v.HeatScope {
	case session.AgentHeat:
		say("Time spent by "+v.AgentName(v.Agent.Kind, v.Agent.ID), ui.Danger)
	case session.KindHeat:
		say("Time spent by every "+session.KindName(v.Agent.Kind)+" watched", ui.Danger)
	default:
	}
	if row := v.Tree.Selected; row != nil && row.Node >= 0 {
		guard := v.Tree.Running.Guards[row.Node]
		if guard.Self {
			say("It can abort its own branch", ui.Info)
		}
		if len(guard.Lower) > 0 {
			say("It can take over from these", ui.Special)
		}
	}
	return list
}

// sourceNotes are those that hold with a tree on show or without.
func sourceNotes(v *session.View) []note {
	list := remoteNotes(v)
	if v.Source.Cut != "" {
		list = append(list, note{text: session.Sentence(v.Source.Cut), color: ui.Caution})
	}
	return list
}

func andMore(count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf(" (and %d more)", count)
}

// faultNote sums up what stops the draft from running, and leads to the first row at fault.
func faultNote(v *session.View) (n note, ok bool) {
	if v.Tree.Draft == nil {
		return n, false
	}
	faults := v.Tree.Draft.Errors()
	if len(faults) == 0 {
		return n, false
	}
	// The plain editor has already said so, under the selected card's parameters.
	if row := v.Tree.Selected; v.Layout.Plain != nil && row != nil && row.Info.Source == faults[0].Node {
		return n, false
	}
	show := func(s *session.Session) {
		row := v.Tree.Graph.OfSource(faults[0].Node, v.Tree.Selected)
		s.Viewport.Reveal(row)
		s.Pick(row)
	}
	text := "Not applied: " + draft.Reason(faults[0]) + andMore(len(faults)-1)
	return note{text: text, color: ui.Danger, name: "note:fault", do: show}, true
}

// readOnlyNote says that this tree cannot be edited though another can, and leads to that one.
func readOnlyNote(v *session.View) (n note, ok bool) {
	if v.Tree.KindDraft != nil || len(v.Editable) == 0 {
		return n, false
	}
	show := func(s *session.Session) { s.SelectKind(v.Editable[0]) }
	text := "You can only read this tree. Choose this note to go to the one that you can edit"
	return note{text: text, color: ui.Info, name: "note:read-only", do: show}, true
}

// heldNote tells of the changes that wait, in the past, for play to resume.
func heldNote(v *session.View) (n note, ok bool) {
	held := v.Held()
	if len(held) == 0 || !v.Time.InPast() {
		return n, false
	}
	text := fmt.Sprintf("%s%s counts once you play on from here, which drops the %s after. Click here to leave it out",
		session.Sentence(held[len(held)-1].Describe()), andMore(len(held)-1), session.Ticks(v.Time.Last-v.Time.Tick))
	return note{text: text, color: ui.Caution, name: "note:held", do: (*session.Session).DropHeld}, true
}

// paintNote cuts a note off the top of a column.
func paintNote(p *session.Painter, column *ui.Rect, n note) {
	const swatchWidth, padding, mostLines = 24, 8, 3
	c, style := p.Canvas, widget.Small(ui.Ink)
	width := min(column.W-swatchWidth-padding, c.Measure(n.text, style))
	lines := min(len(c.Wrap(n.text, width, style)), mostLines)
	textHeight := float64(lines) * style.LineHeight()
	height := textHeight + 5
	if n.do != nil {
		height = p.Target(height)
	}
	box := column.CutTop(height)
	box.W = swatchWidth + width + padding
	column.CutTop(4)
	c.Box(box, 6, ui.Surface.Mix(n.color, 0.12))
	if n.name != "" {
		p.Mark(n.name, box)
		c.Announce(ui.Control, n.name, box)
	}
	// Even a note with no command keeps a press from the card under it.
	p.Zone(n.name, box, session.Gestures{Press: func(s *session.Session, _ ui.Point) {
		if n.do != nil {
			n.do(s)
		}
	}})
	c.Box(ui.Around(box.CutLeft(swatchWidth).Center(), 10, 10), 3, n.color)
	box.CutRight(padding)
	c.Paragraph(box.Inset(0, (box.H-textHeight)/2), n.text, style)
}
