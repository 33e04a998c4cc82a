package widget

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// A Completion is a way to finish what is being typed in a field.
type Completion struct {
	// Text takes the place of the bytes from From to To.
	Text     string
	From, To int
	// Label stands for Text in the list, if it is not empty. Note is a word at its right.
	Label, Note string
}

// completing is the list under an open field. It is hidden while it has no entries.
type completing struct {
	list []Completion
	// chosen is the entry that Tab takes. Enter takes it too once it is picked, by an arrow.
	chosen int
	picked bool
	// cursor is where the field's cursor was when the list was made.
	cursor int
}

// complete lists the ways to go on from the cursor.
func (f *openField[S]) complete() {
	f.completing = completing{cursor: f.line.Cursor}
	if f.Complete != nil && f.line.Cursor == f.line.Anchor {
		f.completing.list = f.Complete(f.line.Text, f.line.Cursor)
	}
}

func (f *openField[S]) take(c Completion) {
	if c.To > len(f.line.Text) {
		return // it was offered for a text that has since changed
	}
	before := f.line.Text[:c.From] + c.Text
	f.line.Text = before + f.line.Text[c.To:]
	f.line.Cursor = len(before)
	f.line.Anchor = len(before)
	f.changed()
}

// readCompleting gives the keys to the list, and reports whether it used them.
func (f *openField[S]) readCompleting(in *ui.Input) (used bool) {
	c := &f.completing
	if c.cursor != f.line.Cursor {
		*c = completing{}
	}
	step := int(Arrow(in).Y)
	switch {
	case len(c.list) == 0 && step > 0:
		f.line.Anchor = f.line.Cursor
		f.complete()
	case len(c.list) == 0:
		return false
	case step > 0 && !c.picked:
		c.picked = true
	case step != 0:
		c.chosen = (c.chosen + step + len(c.list)) % len(c.list)
		c.picked = true
	case in.Hit(ebiten.KeyTab), c.picked && hitEnter(in):
		f.take(c.list[c.chosen])
	case c.picked && in.Hit(ebiten.KeyEscape):
		*c = completing{}
	default:
		return false
	}
	return true
}

const completionsName = "completions"

// paintCompletions paints the list under a field. On a touch screen, whose keyboard would hide that, it goes above.
func (p *Painter[S]) paintCompletions(f *openField[S], field ui.Rect) {
	const tallest, leastWidth = 180, 260
	rowHeight := p.Target(25)
	mostShown := int(tallest / rowHeight)
	c, all := p.Canvas, f.completing
	first := max(0, all.chosen-mostShown+1)
	shown := all.list[first:min(first+mostShown, len(all.list))]
	screen := c.Bounds().Inset(4, 4)
	r := ui.Rect{X: field.X, Y: field.Bottom() + 3, W: max(field.W, leastWidth), H: float64(len(shown))*rowHeight + 8}
	if above := field.Y - 3 - r.H; above >= screen.Y && (p.pointer.Touching || r.Bottom() > screen.Bottom()) {
		r.Y = above
	}
	r = r.MovedInto(screen)
	p.Mark(completionsName, r)
	p.add("", r).press = func(ui.Point) {} // nothing under it is pressed
	c.Box(r, 6, ui.Surface)
	c.Frame(r, 6, 1, ui.Faint)
	r = r.Inset(4, 4)
	for i, each := range shown {
		row := r.CutTop(rowHeight)
		label := cmp.Or(each.Label, each.Text)
		control := p.add("complete:"+label, row)
		control.listed = true
		control.click = func() { f.take(each) }
		chosen := first+i == all.chosen
		if chosen && all.picked || p.Hovered(row) {
			c.Box(row, 5, ui.Raised.Mix(ui.Accent, 0.15))
		}
		row = row.Inset(4, 0)
		if chosen && !p.pointer.Touching {
			c.Key(row.CutRight(c.KeyWidth("Tab")), "Tab")
			row.CutRight(6)
		}
		row.CutLeft(c.Text(row, label, Code()) + 10)
		c.Text(row, each.Note, ui.Style{Size: 12, Color: ui.Faint, Align: ui.Right})
	}
}
