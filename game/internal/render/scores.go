package render

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// scoreBars shows what an enemy that chooses by score is weighing up: a bar for
// each choice, in the colour of its behaviour. The one that runs is underlined.
func (p *painter) scoreBars(b *world.Body) {
	const (
		width, gap, height = 7, 2, 24
		mostBars           = 8
	)
	scores := b.Species.Scores(b.Mind.View())
	if !slices.ContainsFunc(scores, func(s world.Score) bool { return s.Running }) {
		return
	}
	scores = scores[:min(len(scores), mostBars)]
	below := p.place(b).Add(ui.Pt(0, p.size(b.Species.Radius)+17+height/2))
	row := ui.Around(below, float64(len(scores))*(width+gap)-gap, height)
	p.c.Box(ui.Rect{X: row.X - 3, Y: row.Y - 3, W: row.W + 6, H: row.H + 9}, 4, ui.Backdrop.Fade(0.85))
	for _, score := range scores {
		bar := row.CutLeft(width)
		row.CutLeft(gap)
		color := Color(score.Behaviour)
		if score.Running {
			p.c.Fill(ui.Rect{X: bar.X, Y: bar.Bottom() + 2, W: width, H: 2}, ui.White)
		}
		p.c.Fill(bar, color.Fade(0.2))
		p.c.Fill(bar.CutBottom(height*score.Part), color)
	}
}
