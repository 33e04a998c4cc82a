package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
)

// A lessonSheet is the dialog that has a lesson's words on a phone, which has no room for them beside the arena.
type lessonSheet struct {
	card   *lessonCard
	fight  *Fight
	scroll kit.Scroll
}

func (l *lessonCard) openSheet(g *Fight) { g.dialog = &lessonSheet{card: l, fight: g} }

// Update reports whether the sheet is to close.
func (s *lessonSheet) Update(f kit.Frame) (closed bool) {
	const widest, gap = 600, 10
	c, l := f.Canvas, s.card
	text, task := ui.Style{Size: 15}, l.taskStyle(15)
	width := min(widest, c.Bounds().W-kit.DialogMargins)
	height := kit.TextHeight(c, l.Text, width-kit.BarRoom, text) + kit.TextHeight(c, l.task(), width-kit.BarRoom, task) + 2*gap
	rows := s.rowsOfTools(f, func() { closed = true })
	area := kit.Dialog(c, l.Title, ui.Ink, width, height+float64(len(rows))*ui.FingerSize)
	buttons := area.CutBottom(float64(len(rows)) * ui.FingerSize)
	s.scroll.Do(f, area, height, func(_ kit.Frame, words ui.Rect) {
		words.W = width - kit.BarRoom
		words.CutTop(c.Paragraph(words, l.Text, text) + gap)
		c.Paragraph(words, l.task(), task)
	})
	for _, tools := range rows {
		f.Tools(buttons.CutTop(ui.FingerSize).Inset(0, 3), tools...)
	}
	return closed || f.In.Asked(f.Keys.Back)
}

func (s *lessonSheet) rowsOfTools(f kit.Frame, closeSheet func()) [][]kit.Tool {
	leaving := s.card.leavingTools(f, s.fight)
	stay := kit.Tool{Button: ui.Button{Label: "Stay"}, Do: closeSheet}
	if !s.card.met {
		leaving[0].Action = kit.Action{}
		stay = kit.Tool{Action: f.Keys.Confirm, Button: ui.Button{Label: "Try it", Lit: true}, Do: closeSheet}
	}
	if f.Canvas.Bounds().W < kit.NarrowScreen && len(leaving) > 1 {
		return [][]kit.Tool{{stay, leaving[0]}, leaving[1:]}
	}
	return [][]kit.Tool{append([]kit.Tool{stay}, leaving...)}
}
