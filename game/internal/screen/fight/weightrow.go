package fight

import (
	"fmt"

	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

// A weightRow is one child of a weighted node.
type weightRow struct {
	// weighted is the parent's index among the kind's weighted nodes.
	weighted int
	// child is the row's place among its siblings, and node its number in the tree.
	child, node int
	// shares has those of all the siblings.
	shares []world.Share
}

func weightRows(m mind) []weightRow {
	var rows []weightRow
	for i, weighted := range m.species.WeightedNodes {
		shares := m.species.Shares(weighted, m.view)
		for child, node := range m.view.Outline().Nodes[weighted.Node].Children {
			rows = append(rows, weightRow{weighted: i, child: child, node: node, shares: shares})
		}
	}
	return rows
}

// draws counts those of all the siblings.
func (r weightRow) draws() (draws int) {
	for _, sibling := range r.shares {
		draws += sibling.Draws
	}
	return draws
}

func (r weightRow) drawnText() string {
	draws := r.draws()
	if draws == 0 {
		return "none yet"
	}
	percent := 100 * float64(r.shares[r.child].Draws) / float64(draws)
	if draws >= 10_000 {
		return fmt.Sprintf("%.0f%% of %dk", percent, draws/1000)
	}
	return fmt.Sprintf("%.0f%% of %d", percent, draws)
}

const (
	oddsWidth  = 42
	drawnWidth = 82
)

func (r weightRow) paint(c *ui.Canvas, m mind, line ui.Rect, number int, chosen bool) {
	share := r.shares[r.child]
	aside := ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right}
	if key := line.CutLeft(22); number < 9 {
		c.Key(key, fmt.Sprint(number+1))
	}
	odds := ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right}
	if share.Tuned {
		odds.Color = ui.Accent
	}
	c.Text(line.CutRight(drawnWidth), r.drawnText(), aside)
	c.Text(line.CutRight(oddsWidth), fmt.Sprintf("%.0f%%", share.Percent), odds)

	color := render.Color(m.species.BehaviourOf(r.node))
	bar := line.Inset(0, 1)
	c.Box(bar, 4, ui.Raised)
	c.Box(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W * share.Percent / 100, H: bar.H}, 4, color.Fade(0.3))
	if chosen {
		c.Frame(bar, 4, 1.5, ui.Accent)
	}
	bar = bar.Inset(6, 0)
	if share.Key != "" {
		source := share.Key
		if share.Tuned {
			source = "pinned"
		}
		bar.CutRight(c.Text(bar, source, aside) + 4)
	}

	outline := m.view.Outline()
	name := outline.Nodes[r.node].Label()
	path := overlay.Path(outline, outline.Nodes[r.node].Parent)
	owner := path[len(path)-1] + " > "
	if c.Measure(owner+name, ui.Style{Size: 13}) <= bar.W {
		bar.CutLeft(c.Text(bar, owner, ui.Style{Size: 13, Color: ui.Ink.Fade(0.8)}))
	}
	c.Text(bar, name, ui.Style{Size: 13, Color: ui.White})
}
