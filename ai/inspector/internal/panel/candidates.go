package panel

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
	"example.com/thicket/ai/trace"
)

// paintCandidates lists the best items of a node's last pick, and then the refused.
func paintCandidates(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	const most = 12
	pick, ok := v.Agent.Moment.Pick(row.Node)
	if !ok {
		return
	}
	p.Heading(column, fmt.Sprintf("Tick %d: %d tried, %d refused", pick.Tick, pick.Tried, pick.Refused))
	ranked := slices.SortedStableFunc(slices.Values(pick.Candidates), byMerit)
	ranked = ranked[:min(len(ranked), most)]
	for place, candidate := range ranked {
		paintCandidate(p.Canvas, column.CutTop(19), candidate, place == 0)
	}
}

func byMerit(a, b trace.Candidate) int {
	switch {
	case a.Refused == b.Refused:
		return cmp.Compare(b.Score, a.Score)
	case a.Refused:
		return 1
	}
	return -1
}

func paintCandidate(c *ui.Canvas, r ui.Rect, candidate trace.Candidate, isFirst bool) {
	style, score := widget.Plain(ui.Ink), readable.Number(candidate.Score)
	icon := r.CutLeft(22).Center()
	switch {
	case candidate.Refused:
		style.Color = ui.Muted
		score = "refused"
		c.Icon("cross", icon, 10, ui.Danger)
	case isFirst:
		style.Color = ui.Accent
		c.Icon("check", icon, 12, ui.Accent)
	}
	c.Text(r.CutRight(c.Measure(score, style)+8), score, style)
	c.Text(r, readable.Value(candidate.Item), style)
}
