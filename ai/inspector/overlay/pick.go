package overlay

import (
	"cmp"
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
	"example.com/thicket/ai/trace"
)

// An Arena says where things are on the screen.
type Arena struct {
	// Area is the part of the screen that shows the world.
	Area ui.Rect
	// ToScreen says where a point of the world is drawn.
	ToScreen func(ai.Vector) ui.Point
	// Locate returns where an entity is. With none, entities are not drawn.
	Locate func(ai.Entity) (ai.Vector, bool)
}

// A mark is a candidate on the screen.
type mark struct {
	trace.Candidate
	at ui.Point
	// radius is larger for an entity, whose mark is four corners round its body.
	radius   float64
	isEntity bool
	// merit runs from 0 for the lowest score to 1 for the highest.
	merit float64
}

const (
	mostScores   = 12
	entityRadius = 17
)

// DrawPick marks the candidates of a pick that are places or entities: the
// winner in white, the rest larger and greener by score, and the
// refused with a cross. The best have their scores beside them.
func (a Arena) DrawPick(c *ui.Canvas, pick trace.Pick) {
	marks := a.marksOf(pick)
	c.Clip(a.Area, func() {
		for _, m := range slices.Backward(marks) {
			m.draw(c)
		}
		if pick.Winner >= 0 {
			if winner, ok := a.markOf(pick.Candidates[pick.Winner]); ok {
				winner.drawAsWinner(c)
			}
		}
		a.drawScores(c, marks)
	})
}

// marksOf returns those that are in view, the best first.
func (a Arena) marksOf(pick trace.Pick) []mark {
	var marks []mark
	var scores []float64
	for _, candidate := range pick.Candidates {
		if !candidate.Refused {
			scores = append(scores, candidate.Score)
		}
		if m, ok := a.markOf(candidate); ok && a.Area.Inset(-m.radius, -m.radius).Contains(m.at) {
			marks = append(marks, m)
		}
	}
	slices.Sort(scores)
	for i := range marks {
		// By rank, so that one far-off score does not make all the others alike.
		worse, _ := slices.BinarySearch(scores, marks[i].Score)
		marks[i].merit = 1
		if len(scores) > 1 && marks[i].Score < scores[len(scores)-1] {
			marks[i].merit = float64(worse) / float64(len(scores)-1)
		}
		if marks[i].Refused {
			marks[i].merit = -1
		}
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(b.merit, a.merit) })
	return marks
}

func (a Arena) markOf(candidate trace.Candidate) (m mark, ok bool) {
	const tooFar = 1e9
	m = mark{Candidate: candidate, radius: 6}
	place, ok := candidate.Item.Position()
	if candidate.Item.Type() == ai.TypeEntity && a.Locate != nil {
		id, _ := ai.As[ai.Entity](candidate.Item)
		place, ok = a.Locate(id)
		m.isEntity = true
		m.radius = entityRadius
	}
	if !ok || !(math.Abs(place.X)+math.Abs(place.Y) < tooFar) {
		return m, false
	}
	m.at = a.ToScreen(place)
	return m, true
}

func (m mark) color() ui.Color { return ui.Caution.Mix(ui.Accent, m.merit) }

func (m mark) draw(c *ui.Canvas) {
	switch {
	case m.Refused && m.isEntity:
		drawCorners(c, m.at, m.radius, 1, ui.Danger.Fade(0.6))
		c.Icon("cross", m.at.Add(ui.Pt(0.7*m.radius, -0.7*m.radius)), 10, ui.Danger)
	case m.Refused:
		c.Icon("cross", m.at, 9, ui.Danger.Fade(0.8))
	case m.isEntity:
		drawCorners(c, m.at, m.radius, 1.5+m.merit, m.color())
	default:
		radius := m.radius * (0.45 + 0.55*m.merit)
		c.Disc(m.at, radius+1, ui.Backdrop.Fade(0.7))
		c.Disc(m.at, radius, m.color())
	}
}

func (m mark) drawAsWinner(c *ui.Canvas) {
	if m.isEntity {
		drawCorners(c, m.at, m.radius+4, 2, ui.White)
	} else {
		c.Ring(m.at, 11, 2, ui.White)
	}
}

// drawCorners frames a body. A ring would be taken for one of the game's own.
func drawCorners(c *ui.Canvas, at ui.Point, radius, width float64, color ui.Color) {
	for _, way := range [...]ui.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		corner := at.Add(way.Mul(radius))
		c.Line(corner, corner.Sub(ui.Pt(way.X*radius/2, 0)), width, color)
		c.Line(corner, corner.Sub(ui.Pt(0, way.Y*radius/2)), width, color)
	}
}

// drawScores labels the best marks, wherever a label covers no other label and no mark. The first always has one.
func (a Arena) drawScores(c *ui.Canvas, marks []mark) {
	var labels []ui.Rect
	for i, m := range marks[:min(len(marks), mostScores)] {
		if m.Refused {
			return
		}
		style := ui.Style{Size: 11, Color: m.color(), Align: ui.Center}
		gap := m.radius + 9
		if i == 0 {
			style.Font = ui.Bold
			gap += 6
		}
		text := readable.Score(m.Score)
		label := ui.Around(m.at.Add(ui.Pt(0, gap)), c.Measure(text, style)+8, 14).MovedInto(a.Area)
		covers := func(other mark) bool { return other.at != m.at && label.Inset(-4, -4).Contains(other.at) }
		if i > 0 && (slices.ContainsFunc(labels, label.Overlaps) || slices.ContainsFunc(marks, covers)) {
			continue
		}
		labels = append(labels, label)
		c.Box(label, 4, ui.Backdrop.Fade(0.85))
		c.Text(label, text, style)
	}
}
