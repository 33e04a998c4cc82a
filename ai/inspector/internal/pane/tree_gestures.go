package pane

import (
	"cmp"
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

func treeGestures(v *session.View) session.Gestures {
	return session.Gestures{
		Drag:       func(s *session.Session, d widget.Drag) { dragTree(s, &v.Tree, d) },
		MiddleDrag: func(s *session.Session, moved ui.Point) { s.Viewport.PanBy(moved) },
		Wheel:      wheelTree,
		Pinch: func(s *session.Session, factor float64, about ui.Point) {
			s.Carried = nil // the first finger may have begun to drag a card
			s.Viewport.ZoomBy(factor, about)
		},
		RightPress: func(s *session.Session, at ui.Point) {
			row := v.Tree.RowAt(at)
			if row == nil || !v.Tree.Several(row) {
				s.Pick(row)
			}
			s.OpenTreeMenu(command.NodeMenu(v, row, at))
		},
	}
}

func wheelTree(s *session.Session, w widget.Wheel) {
	if w.Notches.Y != 0 {
		s.Viewport.ZoomBy(1+0.15*min(max(w.Notches.Y, -3), 3), w.At)
	} else {
		s.Viewport.PanBy(ui.Pt(40*w.Notches.X, 0))
	}
}

// dragTree is a click on a row, the move of a draft's cards, a box that selects them, or else a pan.
func dragTree(s *session.Session, t *session.Tree, d widget.Drag) {
	adds := t.Draft != nil && (d.Adds || s.Gathering)
	if d.Began && t.Draft != nil && !d.Adds {
		row := t.RowAt(d.Origin)
		if row != nil && row.Card.Parent != nil && (!s.Gathering || t.Several(row)) {
			s.Carried = &session.Carried{Row: row}
		}
	}
	switch {
	case s.Carried != nil:
		carry(s, t, d)
	case !s.Box.Empty() || d.Began && d.Adds && t.Draft != nil:
		drawBox(s, t, d)
	case d.Far:
		s.Viewport.PanBy(d.Moved)
	case d.Released && adds:
		if row := tappedRow(s, t, d.At); row != nil {
			s.Viewport.Toggle(row)
			s.ShowNodePanel()
		}
	case d.Released:
		row := tappedRow(s, t, d.At)
		s.Pick(row)
		if row != nil && row.Presence == ai.Ghost {
			command.MakeReal(t.Draft, row.Info.Source)(s)
		}
	}
}

// tappedRow returns the row at a point, or nil. A finger may miss a row by half its own width.
func tappedRow(s *session.Session, t *session.Tree, at ui.Point) *graph.Row {
	row := t.RowAt(at)
	for miss := 2.0; row == nil && s.Layout.ByTouch && miss <= ui.FingerSize/2; miss += 2 {
		row = cmp.Or(
			t.RowAt(at.Add(ui.Pt(0, miss))), t.RowAt(at.Sub(ui.Pt(0, miss))),
			t.RowAt(at.Add(ui.Pt(miss, 0))), t.RowAt(at.Sub(ui.Pt(miss, 0))),
		)
	}
	return row
}

func carry(s *session.Session, t *session.Tree, d widget.Drag) {
	carried := s.Carried
	carried.At = d.At
	nearEdge := t.Area.Contains(d.At) && !t.Area.Inset(24, 24).Contains(d.At)
	switch {
	case d.Released:
		s.Carried = nil
		if target, ok := dropAt(t, d.At, t.Branches(carried.Row)); ok && !carried.Abandoned {
			command.Move(t.Draft, command.Targets(t, carried.Row), target.place)(s)
		}
	case nearEdge && !t.Overview.Empty() && !carried.Abandoned:
		s.Viewport.PanBy(t.Area.Center().Sub(d.At).Mul(0.03))
	}
}

// A drop is where a dragged card would go.
type drop struct {
	place edit.Place
	mark  ui.Rect
	words string
}

// nearestCard returns the card nearest to a point of the screen, or nil if none is close.
func nearestCard(t *session.Tree, at ui.Point) (nearest *graph.Card) {
	least := 90.0
	for _, c := range t.Graph.Shown {
		r := t.ToScreen(c.Area)
		outside := ui.Pt(max(r.X-at.X, at.X-r.Right(), 0), max(r.Y-at.Y, at.Y-r.Bottom(), 0))
		if outside.Len() < least {
			nearest = c
			least = outside.Len()
		}
	}
	return nearest
}

// dropAt finds the card nearest to a point. Its middle takes a child, and its sides a sibling.
func dropAt(t *session.Tree, at ui.Point, dragged []*graph.Card) (d drop, ok bool) {
	near := nearestCard(t, at)
	if near == nil || slices.ContainsFunc(dragged, near.Within) || !t.Area.Contains(at) {
		return d, false
	}
	r, label := t.ToScreen(near.Area), near.Main().Info.Label()
	// These are measured the way that its siblings lie.
	offset, half := at.X-r.Center().X, r.W/2
	if near.Hangs {
		offset, half = at.Y-r.Center().Y, r.H/2
	}
	switch {
	case near.Parent == nil || math.Abs(offset) < half/2 && t.Draft.Accepts(near):
		return drop{place: near.PlaceInside(), mark: r.Inset(-4, -4), words: "into " + label}, true
	case offset > 0:
		d = drop{place: near.PlaceAfter(), words: "after " + label}
	default:
		d = drop{place: near.PlaceBefore(), words: "before " + label}
	}
	if shift := math.Copysign(half+5, offset); near.Hangs {
		d.mark = ui.Around(r.Center().Add(ui.Pt(0, shift)), r.W, 4)
	} else {
		d.mark = ui.Around(r.Center().Add(ui.Pt(shift, 0)), 4, r.H)
	}
	isSibling := len(dragged) > 0 && near.Parent == dragged[0].Parent
	return d, isSibling || t.Draft.Accepts(near.Parent)
}

// paintCarried dims the card that is being dragged, and shows where it would go.
func paintCarried(c *ui.Canvas, v *session.View) {
	carried := v.Tree.Carried
	if carried == nil || carried.Abandoned || carried.Row == nil {
		return
	}
	dragged := v.Tree.Branches(carried.Row)
	for _, each := range dragged {
		c.Box(v.Tree.ToScreen(each.Area), 7, ui.Backdrop.Fade(0.6))
	}
	words := command.Count(dragged)
	if target, ok := dropAt(&v.Tree, carried.At, dragged); ok {
		c.Frame(target.mark, 8, 2, ui.Caution)
		words += " " + target.words
	}
	paintCarriedWords(c, carried.At, words)
}

func paintCarriedWords(c *ui.Canvas, pointer ui.Point, words string) {
	style := ui.Style{Size: 13, Font: ui.Bold, Align: ui.Center}
	chip := ui.Rect{X: pointer.X + 12, Y: pointer.Y + 12, W: c.Measure(words, style) + 20, H: 26}
	c.Box(chip, 6, ui.Edge)
	c.Text(chip, words, style)
}
