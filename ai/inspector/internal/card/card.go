package card

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/viewport"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

const (
	// fadeTicks is how long a result stays on its card.
	fadeTicks = 75
	// Below these zooms a card is a plain block, has no handle to fold it, and has bare wrappers.
	blockZoom   = 0.2
	handleZoom  = 0.5
	wrapperZoom = 0.6
)

// A brush paints cards at one zoom.
type brush struct {
	p    *session.Painter
	c    *ui.Canvas
	v    *session.View
	zoom float64
}

// Paint paints the cards that are laid out.
func Paint(p *session.Painter, v *session.View) {
	b := brush{p: p, c: p.Canvas, v: v, zoom: v.Tree.Zoom}
	for _, card := range v.Tree.Graph.Shown {
		if r := v.Tree.ToScreen(card.Area); b.c.Visible(r.Inset(-14, -14)) {
			b.card(card, r)
		}
	}
}

func (b brush) card(card *graph.Card, r ui.Rect) {
	zoom, main := b.zoom, card.Main()
	radius := 6 * zoom
	fill, edge, stroke := b.outline(main)
	if tint := b.abortTint(main); tint != 0 {
		b.c.Box(r.Inset(-4*zoom, -4*zoom), radius+4, tint.Fade(0.55))
	}
	if zoom < blockZoom {
		b.c.Fill(r, b.heated(main, edge.Mix(Color(main.Info), 0.3)))
		return
	}
	if card.Folded {
		b.c.Box(ui.Rect{X: r.X + 5*zoom, Y: r.Y + 5*zoom, W: r.W - 10*zoom, H: r.H}, radius, ui.Edge)
	}
	b.c.Box(r, radius, b.heated(main, fill))
	for _, row := range card.Wrappers() {
		b.wrapper(row, b.v.Tree.ToScreen(row.Area()))
	}
	b.main(main, b.v.Tree.ToScreen(main.Area()))
	if card.IsScored() {
		b.score(card, b.v.Tree.ToScreen(card.ScoreArea()))
	}
	b.c.Frame(r, radius, stroke, edge)
	for _, row := range card.Rows {
		b.marks(row, b.v.Tree.ToScreen(row.Area()))
	}
	if zoom >= viewport.Detailed && !card.Hangs {
		b.odds(card, r)
	}
	if zoom >= handleZoom && len(card.Children) > 0 {
		b.foldHandle(card, r)
	}
}

// outline shows whether a card runs, or how it lately ended.
func (b brush) outline(main *graph.Row) (fill, edge ui.Color, stroke float64) {
	if b.v.IsRunning(main) {
		return ui.Raised.Mix(ui.Accent, 0.2), ui.Accent, 2
	}
	if strength := b.fading(main); strength > 0 {
		_, color := ResultMark(b.v.State(main).Result)
		return ui.Raised, ui.Edge.Mix(color, 0.75*strength), 1
	}
	return ui.Raised, ui.Edge, 1
}

// fading returns how strongly a row's last result still shows, from 1 to 0.
func (b brush) fading(row *graph.Row) float64 {
	n := b.v.State(row)
	if n == nil || n.Running || n.Result == 0 {
		return 0
	}
	return max(0, 1-float64(b.v.Time.Tick-n.Ended)/fadeTicks)
}

// heated returns a card's colour in the heat view, and otherwise the usual one.
func (b brush) heated(main *graph.Row, usual ui.Color) ui.Color {
	usage, share, ok := b.v.Heat(main)
	switch {
	case !ok:
		return usual
	case usage.Runs == 0:
		return ui.Surface
	}
	return ui.Raised.Mix(ui.Danger, 0.06+0.6*math.Sqrt(share))
}

// abortTint returns the colour of a card that the selected guard can abort, or 0.
func (b brush) abortTint(main *graph.Row) ui.Color {
	tree, selected := b.v.Tree.Running, b.v.Tree.Selected
	if selected == nil || selected.Node < 0 || main.Node < 0 {
		return 0
	}
	guard := &tree.Guards[selected.Node]
	holdsCard := func(branch int) bool { return tree.Within(main.Node, branch) }
	switch {
	case guard.Self && holdsCard(selected.Node):
		return ui.Info
	case slices.ContainsFunc(guard.Lower, holdsCard):
		return ui.Special
	}
	return 0
}

// timeLeft returns the share of a row's timer that is still to run.
func (b brush) timeLeft(row *graph.Row) (share float64, counting bool) {
	n := b.v.State(row)
	if n == nil || n.Length <= 1 {
		return 0, false
	}
	left, counting := b.v.Agent.Moment.Waiting(row.Node)
	return min(1, float64(left)/float64(n.Length)), counting
}

// wrapper paints a decorator or a service.
func (b brush) wrapper(row *graph.Row, r ui.Rect) {
	zoom, color := b.zoom, Color(row.Info)
	b.p.Mark("node:"+row.Name, r)
	r = ui.Rect{X: r.X + 3*zoom, Y: r.Y + 3*zoom, W: r.W - 6*zoom, H: r.H - 1.5*zoom}
	b.c.Box(r, 4*zoom, ui.Surface.Mix(color, 0.2))
	if share, counting := b.timeLeft(row); counting {
		b.c.Box(ui.Rect{X: r.X, Y: r.Y, W: r.W * share, H: r.H}, 4*zoom, color.Fade(0.26))
	}
	if zoom < wrapperZoom {
		return
	}
	size := math.Round(max(11*zoom, 9))
	b.c.Icon(Icon(row.Info), r.CutLeft(size+7*zoom).Center(), size, color)
	if icon, color := b.verdict(row); icon != "" {
		at := r.CutRight(size + 6*zoom).Center()
		if icon == "cross" {
			size -= 2 // it looks larger than the others
		}
		b.c.Icon(icon, at, size, color)
	}
	if !row.Tall {
		b.c.Text(r, wrapperText(row, brief(b.v, row)), lineStyle(zoom))
		return
	}
	r = r.Inset(0, 1.5*zoom)
	description := brief(b.v, row)
	if zoom < viewport.Detailed {
		b.c.Text(r, tallTitle(row, description), lineStyle(zoom))
		return
	}
	b.c.Text(r.CutBottom(r.H/2), description, lineStyle(zoom))
	r.CutLeft(b.c.Text(r, row.Info.Label(), lineStyle(zoom)) + noteGap*zoom)
	b.c.Text(r, abortsNote(row, description), noteStyle(zoom))
}

// verdict returns the icon at the right of a decorator or a service, or "".
func (b brush) verdict(row *graph.Row) (icon string, color ui.Color) {
	n, warning := b.v.State(row), b.v.Warning(row)
	_, eventWaits := b.v.EventOf(row)
	switch {
	case warning.Text != "":
		return "warning", WarningColor(warning.Fatal)
	case n == nil || b.v.KeysAreBlank():
		return "", 0
	case eventWaits:
		return "bell", ui.Caution
	case n.Truth == trace.True:
		return "check", ui.Accent
	case n.Truth == trace.False:
		return "cross", ui.Danger
	case n.Result == ai.Failure && b.fading(row) > b.fading(row.Card.Main()):
		return "cross", ui.Danger.Fade(b.fading(row)) // it failed by itself, without its task
	}
	return "", 0
}

// main paints a task or a composite.
func (b brush) main(row *graph.Row, r ui.Rect) {
	zoom := b.zoom
	b.p.Mark("node:"+row.Name, r)
	if share, counting := b.timeLeft(row); counting {
		b.c.Fill(ui.Rect{X: r.X + 6*zoom, Y: r.Bottom() - 4*zoom, W: (r.W - 12*zoom) * share, H: 2 * zoom}, ui.Accent)
	}
	icon, color := Icon(row.Info), Color(row.Info)
	title := titleStyle(zoom)
	if warning := b.v.Warning(row); warning.Text != "" {
		icon, color = "warning", WarningColor(warning.Fatal)
	}
	if usage, _, heated := b.v.Heat(row); heated && usage.Runs == 0 {
		color = ui.Faint
		title.Color = ui.Muted
	}
	if zoom < viewport.Distant {
		b.c.Icon(icon, r.Center(), math.Round(min(r.H, r.W)*0.75), color)
		return
	}
	b.c.Icon(icon, r.CutLeft(max(26*zoom, 15)).Center(), math.Round(max(15*zoom, 10)), color)
	r.CutRight(4 * zoom)
	r = r.Inset(0, 2.5*zoom)
	if zoom >= viewport.Detailed {
		b.secondLine(row, &r)
		b.number(row, &r)
	}
	b.c.Text(r, row.Info.Label(), title)
}

// secondLine cuts a row's second line, if it has one, off the bottom of r.
func (b brush) secondLine(row *graph.Row, r *ui.Rect) {
	line, color := secondLine(b.v, row)
	if line == "" {
		return
	}
	style := lineStyle(b.zoom)
	style.Color = color
	if color == ui.Muted {
		line = fitParams(b.c, line, r.W, style)
	}
	b.c.Text(r.CutBottom(14*b.zoom), line, style)
}

// number cuts a node's priority off the right of r, or its result while that is fresh.
func (b brush) number(row *graph.Row, r *ui.Rect) {
	if strength := b.fading(row); strength > 0 {
		icon, color := ResultMark(b.v.State(row).Result)
		b.c.Icon(icon, r.CutRight(13*b.zoom).Center(), math.Round(11*b.zoom), color.Fade(0.25+strength))
	} else if row.Node >= 0 {
		text := strconv.Itoa(row.Node)
		style := ui.Style{Size: max(9, 10*b.zoom), Color: ui.Muted.Fade(0.8)}
		b.c.Text(r.CutRight(b.c.Measure(text, style)+1), text, style)
	}
}

// odds puts a drawn child's chance over its card.
func (b brush) odds(card *graph.Card, r ui.Rect) {
	if chance, ok := b.v.Odds(card); ok {
		label := ui.Rect{X: r.Center().X + 5, Y: r.Y - 13, W: 40, H: 13}
		b.c.Text(label, fmt.Sprintf("%.0f%%", 100*chance), ui.Style{Size: 11, Font: ui.Bold, Color: ui.Muted})
	}
}

func (b brush) foldHandle(card *graph.Card, r ui.Rect) {
	text := "−"
	if card.Folded {
		text = "+" + strconv.Itoa(card.Below)
	}
	style := ui.Style{Size: 10, Font: ui.Bold, Align: ui.Center}
	handle := ui.Around(ui.Pt(r.Center().X, r.Bottom()+5), b.c.Measure(text, style)+10, 13)
	// A finger cannot hover, so it has only the handles that always show. Fold is among the commands.
	if b.p.ByTouch() && !card.Folded {
		return
	}
	name := "fold:" + card.Main().Name
	reach := ui.Around(handle.Center(), b.p.Target(handle.W), b.p.Target(handle.H))
	reach.Y = handle.Y
	b.p.Mark(name, handle)
	b.p.Zone(name, reach, session.Gestures{Click: func(s *session.Session) { s.Viewport.ToggleFold(card) }})
	if card.Folded || b.p.Over(r.Inset(0, -12)) {
		b.c.Box(handle, 7, ui.Edge)
		b.c.Text(handle, text, style)
	}
}
