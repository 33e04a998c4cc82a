package inspector

import (
	"math"

	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
)

// A drag is a card on its way to another place.
type drag struct {
	row       *graph.Row
	abandoned bool
}

// A drop is where a dragged card would go.
type drop struct {
	place edit.Place
	mark  ui.Rect
	words string
}

// dropAt finds the card nearest to a point. Its middle takes a child, and its sides a sibling.
func (t *treeView) dropAt(p ui.Point, dragged *graph.Card) (d drop, ok bool) {
	var near *graph.Card
	least := 90.0
	for _, c := range t.graph.Shown {
		r := t.toScreen(c.Area)
		if distance := ui.Pt(max(r.X-p.X, p.X-r.Right(), 0), max(r.Y-p.Y, p.Y-r.Bottom(), 0)).Len(); distance < least {
			near, least = c, distance
		}
	}
	if near == nil || near.Within(dragged) || !t.area.Contains(p) {
		return d, false
	}
	r, label := t.toScreen(near.Area), near.Main().Info.Label()
	offset, half := p.X-r.Center().X, r.W/2
	if near.Hangs {
		offset, half = p.Y-r.Center().Y, r.H/2
	}
	if near.Parent == nil || math.Abs(offset) < half/2 && t.draft.accepts(near) {
		return drop{inside(near), r.Inset(-4, -4), "into " + label}, true
	}
	d = drop{place: placeOf(near), words: "before " + label}
	if offset > 0 {
		d.place.Index, d.words = d.place.Index+1, "after "+label
	}
	if shift := math.Copysign(half+5, offset); near.Hangs {
		d.mark = ui.Around(r.Center().Add(ui.Pt(0, shift)), r.W, 4)
	} else {
		d.mark = ui.Around(r.Center().Add(ui.Pt(shift, 0)), 4, r.H)
	}
	return d, near.Parent == dragged.Parent || t.draft.accepts(near.Parent)
}

func (i *Inspector) dragCard() {
	k, t := &i.kit, &i.tree
	row, p := t.drag.row, k.In.Pointer
	if t.drag.abandoned {
		return
	}
	if inner := t.area.Inset(24, 24); !inner.Contains(p) && t.area.Contains(p) && !i.overview().Empty() {
		t.panBy(t.area.Center().Sub(p).Mul(0.03))
	}
	d, ok := t.dropAt(p, row.Card)
	if ok && k.In.Released {
		i.made(row.Info.Source, t.draft.editor.Move(row.Info.Source, d.place))
	}
	k.Box(t.toScreen(row.Card.Area), 7, ui.Backdrop.Fade(0.6))
	words := row.Card.Main().Info.Label()
	if ok {
		k.Frame(d.mark, 8, 2, ui.Caution)
		words += " " + d.words
	}
	style := ui.Style{Size: 13, Font: ui.Bold, Align: ui.Center}
	chip := ui.Rect{X: p.X + 12, Y: p.Y + 12, W: k.Measure(words, style) + 20, H: 26}
	k.Box(chip, 6, ui.Edge)
	k.Text(chip, words, style)
}
