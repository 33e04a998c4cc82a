package card

import (
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/viewport"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// score paints a card's score as a bar, on the scale of the best among its siblings.
func (b brush) score(card *graph.Card, r ui.Rect) {
	zoom := b.zoom
	b.p.Mark("score:"+card.Main().Name, r)
	r = ui.Rect{X: r.X + 7*zoom, Y: r.Y - zoom, W: r.W - 14*zoom, H: r.H - 2*zoom}
	style := lineStyle(zoom)
	score, known := b.v.Score(card)
	if !known {
		style.Color = ui.Muted
		if zoom >= viewport.Detailed {
			b.c.Text(r, scoreFormula(card), style)
		}
		return
	}
	b.p.Tip("", r, "Its score: "+scoreFormula(card))
	best, width := b.scaleOf(card)
	r.W -= (card.Width - width) * zoom
	color := ui.Muted
	if b.v.IsRunning(card.Main()) {
		color = ui.Accent
	}
	if zoom >= viewport.Detailed {
		text := readable.Score(score)
		style.Font = ui.Bold
		style.Align = ui.Right
		style.Color = color
		b.c.Text(r.CutRight(max(b.c.Measure(text, style)+4, 30*zoom)), text, style)
	}
	bar := r.Inset(0, r.H/2-3*zoom)
	b.c.Box(bar, 2*zoom, ui.Backdrop)
	if score > 0 {
		if score < best {
			bar.W *= score / best
		}
		b.c.Box(bar, 2*zoom, color)
	}
}

// scaleOf returns the best score and the least width among a card and its
// siblings, whose bars must all be on one scale.
func (b brush) scaleOf(card *graph.Card) (best, width float64) {
	width = card.Width
	for _, sibling := range card.Parent.Children {
		score, _ := b.v.Score(sibling)
		best = max(best, score)
		width = min(width, sibling.Width)
	}
	return best, width
}

func scoreFormula(card *graph.Card) string {
	for _, row := range card.Rows {
		for _, attr := range row.Info.Attrs {
			if attr.Name == "_score" && attr.Value != "" {
				return attr.Value
			}
		}
	}
	return "no score"
}
