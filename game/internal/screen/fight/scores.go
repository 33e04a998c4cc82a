package fight

import (
	"fmt"
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A scoresView is the part of the panel that shows the scores by which an enemy chooses.
type scoresView struct{ scroll kit.Follower }

const mostScoreRows = 5

func scoresHeight(scores []world.Score) float64 {
	if len(scores) == 0 {
		return 0
	}
	return headingHeight + float64(min(len(scores), mostScoreRows))*weightHeight + 4
}

func (v *scoresView) update(f kit.Frame, outline *ai.Outline, scores []world.Score, area ui.Rect) {
	if len(scores) == 0 {
		return
	}
	head := cutSection(f.Canvas, &area, scoresTab)
	aside := ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right}
	chooser := outline.Nodes[outline.Nodes[scores[0].Node].Parent]
	if margin, given := chooser.Source.Attr(chooser.Traits.Margin); given {
		head.CutRight(f.Canvas.Text(head, "margin "+margin, aside) + 12)
	}
	f.Canvas.Text(head, chooser.Type, aside)
	v.scroll.Watch(f.In, area)
	for i, score := range scores {
		if score.Running {
			v.scroll.Follow(float64(i)*weightHeight, float64(i+1)*weightHeight, area.H)
		}
	}
	v.scroll.Do(f, area, float64(len(scores))*weightHeight, func(f kit.Frame, area ui.Rect) {
		for _, score := range scores {
			paintScore(f.Canvas, outline, score, area.CutTop(weightHeight))
		}
	})
}

func paintScore(c *ui.Canvas, outline *ai.Outline, score world.Score, line ui.Rect) {
	c.Text(line.CutRight(oddsWidth), scoreText(score.Value), ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right})
	color := render.Color(score.Behaviour)
	bar := line.Inset(0, 1)
	c.Box(bar, 4, ui.Raised)
	c.Box(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W * score.Part, H: bar.H}, 4, color.Fade(0.3))
	if score.Running {
		c.Frame(bar, 4, 1.5, color)
	}
	bar = bar.Inset(6, 0)
	bar.CutLeft(c.Text(bar, overlay.Name(outline, score.Node), ui.Style{Size: 13, Color: ui.White}) + 8)
	c.Text(bar, score.Formula, ui.Style{Size: 12, Color: ui.Ink.Fade(0.8), Align: ui.Right})
}

// scoreText keeps a fraction only of a small score.
func scoreText(score float64) string {
	if math.Abs(score) >= 10 {
		score = math.Round(score)
	}
	return fmt.Sprintf("%.4g", math.Round(score*100)/100)
}
