package overlay

import (
	"cmp"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// A Subject is an agent to label.
type Subject struct {
	ID ai.Entity
	// At and Radius are its place and size on the screen.
	At     ui.Point
	Radius float64
	// Moved is how far At has come since the last tick, for [ui.Canvas.FlushBetween]. It may be left out.
	Moved ui.Point
	// Node is the end of its running branch. With no Outline it gets no label,
	// and others' labels keep clear of it.
	Outline  *ai.Outline
	Node     int
	Selected bool
	// Team, if set, makes its label a pill edged in that colour, which sets it apart from the rest.
	Team ui.Color
	// State, if set, ends the label, as "dazed" might. Color and Icon, if set, stand for its behaviour's.
	State string
	Color ui.Color
	Icon  string
}

// Labels places a label by each agent so that none overlap. Where there is no
// room, a label shrinks to its last name, and then to its icon. The zero Labels
// is ready to use.
type Labels struct {
	frame  int
	slots  map[ai.Entity]int // where each label was last, so that it does not jump about
	placed []label
}

type label struct {
	Subject
	area ui.Rect
	// name is the last of its path, and lead those before. Either may be left out.
	lead, name string
	slot       int
}

const (
	labelHeight = 20
	labelIcon   = 13
	labelPad    = 5
	// A slot is one of rings × sides places round an agent. Lower ones are better.
	rings, sides = 7, 8
	// settleFrames is how often a label looks for a better slot.
	settleFrames = 30
)

func leadStyle() ui.Style { return ui.Style{Size: 12, Color: ui.Muted} }

func nameStyle(color ui.Color) ui.Style { return ui.Style{Size: 12, Font: ui.Bold, Color: color} }

// Draw paints the labels inside an area. Earlier subjects get the better places.
func (l *Labels) Draw(c *ui.Canvas, area ui.Rect, subjects []Subject) {
	l.frame++
	l.placed = l.placed[:0]
	for _, s := range subjects {
		if s.Outline != nil && area.Contains(s.At) {
			l.place(c, area, s, subjects)
		}
	}
	if l.slots == nil {
		l.slots = map[ai.Entity]int{}
	}
	clear(l.slots)
	for _, p := range l.placed {
		l.slots[p.ID] = p.slot
		c.Moving(p.Moved, func() { p.drawLeader(c) })
	}
	for _, p := range l.placed {
		c.Moving(p.Moved, func() { p.draw(c) })
	}
}

// At returns the agent whose label was last drawn over a point.
func (l *Labels) At(p ui.Point) (ai.Entity, bool) {
	for _, placed := range l.placed {
		if placed.area.Contains(p) {
			return placed.ID, true
		}
	}
	return 0, false
}

func (l *Labels) place(c *ui.Canvas, area ui.Rect, s Subject, all []Subject) {
	path := Path(s.Outline, s.Node)
	if s.State != "" {
		path = append(path[max(0, len(path)-longestPath+1):], s.State)
	}
	last := len(path) - 1
	whole := label{Subject: s, name: path[last]}
	if last > 0 {
		whole.lead = strings.Join(path[:last], " > ") + " > "
	}
	for _, form := range [...]label{whole, {Subject: s, name: whole.name}, {Subject: s}} {
		width := labelIcon + 2*labelPad + c.Measure(form.lead, leadStyle()) + c.Measure(form.name, nameStyle(0))
		if form.name != "" {
			width = min(width+labelPad, 280)
		}
		form.slot = l.freeSlot(s, width, area, all)
		if form.slot >= 0 {
			form.area = slotArea(s, width, form.slot, area)
			l.placed = append(l.placed, form)
			return
		}
	}
}

// freeSlot returns the best slot that covers no label and no body, or -1.
func (l *Labels) freeSlot(s Subject, width float64, area ui.Rect, all []Subject) int {
	free := func(slot int) bool {
		r := slotArea(s, width, slot, area)
		for _, other := range l.placed {
			if other.area.Inset(-1, -1).Overlaps(r) {
				return false
			}
		}
		for _, other := range all {
			if ui.Around(other.At, 1.7*other.Radius, 1.7*other.Radius).Overlaps(r) {
				return false
			}
		}
		return true
	}
	if slot, had := l.slots[s.ID]; had && (l.frame+int(s.ID))%settleFrames != 0 && free(slot) {
		return slot
	}
	for slot := range rings * sides {
		if free(slot) {
			return slot
		}
	}
	return -1
}

func slotArea(s Subject, width float64, slot int, within ui.Rect) ui.Rect {
	ring := slot / sides
	side := slot % sides
	reach := s.Radius + 10 + float64(ring)*(labelHeight+3)
	up := reach + labelHeight/2
	half := width / 2
	offset := [sides]ui.Point{
		{Y: -up}, {X: half, Y: -up}, {X: -half, Y: -up}, // above
		{Y: up}, {X: half, Y: up}, {X: -half, Y: up}, // below
		{X: reach + half}, {X: -reach - half}, // beside
	}[side]
	return ui.Around(s.At.Add(offset), width, labelHeight).MovedInto(within)
}

func (p label) look() (ui.Color, string) {
	color, icon := ui.Behaviour(p.Outline.Nodes[p.Node].Behaviour)
	return cmp.Or(p.Color, color), cmp.Or(p.Icon, icon)
}

// drawLeader joins a label to its agent, unless it is in the best slot, just above.
func (p label) drawLeader(c *ui.Canvas) {
	inner := p.area.Inset(8, 0)
	end := ui.Pt(min(max(p.At.X, inner.X), inner.Right()), min(max(p.At.Y, inner.Y), inner.Bottom()))
	if along := end.Sub(p.At); p.slot > 0 && along.Len() > p.Radius {
		color, _ := p.look()
		c.Line(p.At.Add(along.Mul(p.Radius/along.Len())), end, 1, color.Fade(0.7))
	}
}

func (p label) draw(c *ui.Canvas) {
	color, icon := p.look()
	switch {
	case p.Team != 0:
		c.Box(p.area, labelHeight/2, ui.Backdrop.Mix(p.Team, 0.12))
		c.Frame(p.area, labelHeight/2, 1.5, p.Team)
	case p.Selected:
		c.Box(p.area, 6, ui.Backdrop)
		c.Frame(p.area, 6, 1, ui.Ink)
	default:
		c.Box(p.area, 6, ui.Backdrop.Fade(0.8))
		c.Frame(p.area, 6, 1, color.Fade(0.45))
	}
	row := p.area
	c.Icon(icon, row.CutLeft(labelIcon+2*labelPad).Center(), labelIcon, color)
	row.CutLeft(c.Text(row, p.lead, leadStyle()))
	c.Text(row, p.name, nameStyle(color))
}
