package fight

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

const (
	sleeperLineHeight = 22
	sleepersHeight    = headingHeight + 4*sleeperLineHeight + 4
)

// paintSleepers sets the actors side by side: what each one's guard aborts, whether it sees the player, and what it runs.
func paintSleepers(c *ui.Canvas, w *world.World, actors []lesson.Actor, area ui.Rect) {
	cutSection(c, &area, sleepersSection)
	width := area.W / float64(len(actors))
	for _, actor := range actors {
		column := area.CutLeft(width)
		if b := lesson.ActorOf(w, actor.Tree); b != nil {
			paintSleeper(c, b, column)
		}
	}
}

func paintSleeper(c *ui.Canvas, b *world.Body, column ui.Rect) {
	const key = "sees_player"
	paintLine := func(text string, color ui.Color, font ui.Font) {
		c.Text(column.CutTop(sleeperLineHeight), text, ui.Style{Size: 13, Color: color, Font: font})
	}
	outline := b.Species.Program.Outline()
	paintLine(b.Species.Name, ui.Ink, ui.Bold)
	aborts := "none"
	if at := slices.IndexFunc(outline.Nodes, func(n ai.NodeInfo) bool { return n.Traits.Test != "" }); at >= 0 {
		if written, given := outline.Nodes[at].Source.Attr("aborts"); given {
			aborts = written
		}
	}
	paintLine(fmt.Sprintf("aborts=%q", aborts), ui.Special, ui.Regular)
	if lesson.IsSet(b.Mind.View(), key) {
		paintLine(key+": true", ui.Accent, ui.Regular)
	} else {
		paintLine(key+": false", ui.Muted, ui.Regular)
	}
	if b.Node != 0 {
		path := overlay.Path(outline, b.Node)
		paintLine("runs "+path[len(path)-1], render.LookOf(b).Color, ui.Bold)
	}
}
