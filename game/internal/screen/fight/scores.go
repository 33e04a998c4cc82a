package fight

import (
	"fmt"
	"math"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

// This file is the part of the panel that shows the scores by which an enemy chooses.

const mostScoreRows = 5

func scoresHeight(scores []world.Score) float64 {
	if len(scores) == 0 {
		return 0
	}
	return headingHeight + float64(min(len(scores), mostScoreRows))*weightHeight + 4
}

func paintScores(c *ui.Canvas, outline *ai.Outline, scores []world.Score, area ui.Rect) {
	if len(scores) == 0 {
		return
	}
	head := cutSection(c, &area, "Scores")
	chooser := outline.Nodes[outline.Nodes[scores[0].Node].Parent]
	if margin, given := chooser.Source.Attr(chooser.Traits.Margin); given {
		c.Text(head, "margin "+margin, ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right})
	}
	fits := max(1, int(area.H/weightHeight+0.01))
	first := 0
	for i, score := range scores {
		if score.Running {
			first = max(0, i+1-fits)
		}
	}
	for _, score := range scores[first:min(first+fits, len(scores))] {
		paintScore(c, outline, score, area.CutTop(weightHeight))
	}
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
	bar.CutLeft(c.Text(bar, outline.Nodes[score.Node].Label(), ui.Style{Size: 13, Color: ui.White}) + 8)
	c.Text(bar, score.Formula, ui.Style{Size: 12, Color: ui.Ink.Fade(0.8), Align: ui.Right})
}

// scoreText keeps a fraction only of a small score.
func scoreText(score float64) string {
	if math.Abs(score) >= 10 {
		score = math.Round(score)
	}
	return fmt.Sprintf("%.4g", math.Round(score*100)/100)
}
