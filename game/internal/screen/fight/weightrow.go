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

func (r weightRow) share() world.Share { return r.shares[r.child] }

func (r weightRow) name(m mind) string { return m.view.Outline().Nodes[r.node].Label() }

// remark says what else decides the row's odds, if anything does.
func (r weightRow) remark(mind) string {
	if share := r.share(); share.Key != "" && share.Tuned {
		return "pinned"
	}
	return r.share().Key
}

func (r weightRow) paint(c *ui.Canvas, m mind, line ui.Rect, number int, chosen bool) {
	aside := ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right}
	if key := line.CutLeft(22); number < 9 {
		c.Key(key, fmt.Sprint(number+1))
	}
	c.Text(line.CutRight(drawnWidth), r.drawnText(), aside)
	r.paintOdds(c, line.CutRight(oddsWidth))
	bar := line.Inset(0, 1)
	r.paintBar(c, m, bar)
	if chosen {
		c.Frame(bar, 4, 1.5, ui.Accent)
	}
	bar = bar.Inset(6, 0)
	spare := bar
	spare.CutLeft(c.Measure(r.name(m), ui.Style{Size: 13}) + 6)
	if width := c.Text(spare, r.remark(m), aside); width > 0 {
		bar.CutRight(width + 4)
	}
	r.paintName(c, m, bar)
}

func (r weightRow) paintOdds(c *ui.Canvas, area ui.Rect) {
	style := ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right}
	if r.share().Tuned {
		style.Color = ui.Accent
	}
	c.Text(area, fmt.Sprintf("%.0f%%", r.share().Percent), style)
}

func (r weightRow) paintBar(c *ui.Canvas, m mind, bar ui.Rect) {
	c.Box(bar, 4, ui.Raised)
	c.Box(bar.CutLeft(bar.W*r.share().Percent/100), 4, render.Color(m.species.BehaviourOf(r.node)).Fade(0.3))
}

// paintName puts the branch's name before the row's, if there is room.
func (r weightRow) paintName(c *ui.Canvas, m mind, area ui.Rect) {
	outline := m.view.Outline()
	path := overlay.Path(outline, outline.Nodes[r.node].Parent)
	owner := path[len(path)-1] + " > "
	if c.Measure(owner+r.name(m), ui.Style{Size: 13}) <= area.W {
		area.CutLeft(c.Text(area, owner, ui.Style{Size: 13, Color: ui.Ink.Fade(0.8)}))
	}
	c.Text(area, r.name(m), ui.Style{Size: 13, Color: ui.White})
}
