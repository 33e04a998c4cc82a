package fight

import (
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/lesson"
)

const (
	pickLineHeight = 20
	pickHeight     = headingHeight + 3*pickLineHeight + 4
)

// paintPick shows the test and the score of a tree's first PickBest, and how its last pick went.
func paintPick(c *ui.Canvas, outline *ai.Outline, pick trace.Pick, area ui.Rect) {
	at := lesson.FirstPicker(outline)
	if at < 0 {
		return
	}
	node := outline.Nodes[at]
	c.Text(cutSection(c, &area, pickSection), node.Label(), ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right})
	paintLine := func(name, text string) {
		line := area.CutTop(pickLineHeight).Inset(4, 0)
		c.Text(line.CutLeft(42), name, ui.Style{Size: 12, Color: ui.Muted})
		c.Text(line, text, ui.Style{Size: 12})
	}
	for _, port := range []string{"where", "score"} {
		expression, _ := node.Source.Attr(port)
		paintLine(port, expression)
	}
	paintLine("last", pickText(pick))
}

func pickText(pick trace.Pick) string {
	switch {
	case pick.Tried == 0:
		return "no pick yet"
	case pick.Winner < 0:
		return fmt.Sprintf("all %d refused", pick.Tried)
	}
	return fmt.Sprintf("%d of %d refused, best score %s", pick.Refused, pick.Tried, scoreText(pick.Candidates[pick.Winner].Score))
}
