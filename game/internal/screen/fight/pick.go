package fight

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
)

const (
	pickLineHeight = 20
	pickHeight     = headingHeight + 3*pickLineHeight + 4
)

// paintPick shows the test and the score of a tree's first PickBest, and how its last pick went.
func paintPick(c *ui.Canvas, outline *ai.Outline, pick lesson.Pick, area ui.Rect) {
	at := slices.IndexFunc(outline.Nodes, func(n ai.NodeInfo) bool { return n.Traits.Picks })
	if at < 0 {
		return
	}
	node := outline.Nodes[at]
	cutSection(c, &area, node.Label())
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

func pickText(pick lesson.Pick) string {
	tried := pick.Passed + pick.Refused
	switch {
	case tried == 0:
		return "no pick yet"
	case pick.Passed == 0:
		return fmt.Sprintf("all %d refused", tried)
	}
	return fmt.Sprintf("%d of %d refused, best score %s", pick.Refused, tried, scoreText(pick.BestScore))
}
