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
	// noRepeats means that the parent never draws one child twice running.
	noRepeats bool
}

func weightRows(m mind) []weightRow {
	var rows []weightRow
	for i, weighted := range m.species.WeightedNodes {
		shares := m.species.Shares(weighted, m.view)
		parent := m.view.Outline().Nodes[weighted.Node]
		for child, node := range parent.Children {
			rows = append(rows, weightRow{weighted: i, child: child, node: node, shares: shares, noRepeats: parent.Traits.NoRepeats})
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

func (r weightRow) name(m mind) string { return overlay.Name(m.view.Outline(), r.node) }

// remark says what else decides the row's odds, if anything does.
func (r weightRow) remark() string {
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
	r.paintOdds(c, &line)
	bar := line.Inset(0, 1)
	r.paintBar(c, m, bar)
	if chosen {
		c.Frame(bar, 4, 1.5, ui.Accent)
	}
	bar = bar.Inset(6, 0)
	spare := bar
	spare.CutLeft(c.Measure(r.name(m), ui.Style{Size: 13}) + 6)
	if width := c.Text(spare, r.remark(), aside); width > 0 {
		bar.CutRight(width + 4)
	}
	r.paintName(c, m, bar)
}

// paintOdds cuts them from the right of a line. Under a NoRepeat, what they come to follows.
func (r weightRow) paintOdds(c *ui.Canvas, line *ui.Rect) {
	style := ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right}
	if r.share().Tuned {
		style.Color = ui.Accent
	}
	text, width := fmt.Sprintf("%.0f%%", r.share().Percent), float64(oddsWidth)
	if r.noRepeats {
		width += 18
	}
	if drawn := fmt.Sprintf("%.0f%%", withoutRepeats(r.shares, r.child)); r.noRepeats && drawn != text {
		text = fmt.Sprintf("%.0f→%s", r.share().Percent, drawn)
	}
	c.Text(line.CutRight(width), text, style)
}

// withoutRepeats returns the percentage of many draws that a child gets, if none is drawn twice running.
// Each child's part is then in proportion to its own weight times that of all the others.
func withoutRepeats(shares []world.Share, child int) float64 {
	part := func(s world.Share) float64 { return s.Percent * (100 - s.Percent) }
	var total float64
	for _, share := range shares {
		total += part(share)
	}
	if total < 1e-9 {
		return shares[child].Percent // only one has any weight, so it does repeat
	}
	return 100 * part(shares[child]) / total
}

// headingHeight is that of the line over the first row of a NoRepeat, or else 0.
func (r weightRow) headingHeight() float64 {
	if r.noRepeats && r.child == 0 {
		return weightHeight
	}
	return 0
}

// paintHeading cuts any heading from the top of a list.
func (r weightRow) paintHeading(c *ui.Canvas, m mind, list *ui.Rect) {
	if line := list.CutTop(r.headingHeight()); !line.Empty() {
		parent := m.view.Outline().Nodes[m.view.Outline().Nodes[r.node].Parent]
		c.Text(line, r.owner(m)+": "+parent.Type+", never twice running", ui.Style{Size: 12, Color: ui.Muted})
	}
}

// owner names the branch that the row is in.
func (r weightRow) owner(m mind) string {
	outline := m.view.Outline()
	path := overlay.Path(outline, outline.Nodes[r.node].Parent)
	return path[len(path)-1]
}

func (r weightRow) paintBar(c *ui.Canvas, m mind, bar ui.Rect) {
	c.Box(bar, 4, ui.Raised)
	c.Box(bar.CutLeft(bar.W*r.share().Percent/100), 4, render.Color(m.species.BehaviourOf(r.node)).Fade(0.3))
}

// paintName puts the branch's name before the row's, if there is room and no heading has it.
func (r weightRow) paintName(c *ui.Canvas, m mind, area ui.Rect) {
	owner := r.owner(m) + " > "
	if !r.noRepeats && c.Measure(owner+r.name(m), ui.Style{Size: 13}) <= area.W {
		area.CutLeft(c.Text(area, owner, ui.Style{Size: 13, Color: ui.Ink.Fade(0.8)}))
	}
	c.Text(area, r.name(m), ui.Style{Size: 13, Color: ui.White})
}
