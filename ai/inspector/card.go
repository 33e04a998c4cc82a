package inspector

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// fadeTicks is how long a result stays on its card.
const fadeTicks = 75

func rowColor(row *graph.Row) ui.Color {
	switch row.Info.Kind {
	case ai.KindDecorator, ai.KindCondition:
		return ui.Info
	case ai.KindService:
		return ui.Accent
	case ai.KindSubTree:
		return ui.Special
	case ai.KindTask:
		color, _ := ui.Behaviour(row.Info.Behaviour)
		return color
	default:
		return ui.Muted
	}
}

func rowIcon(row *graph.Row) string {
	switch {
	case row.Info.Icon != "":
		return row.Info.Icon
	case row.Info.Kind == ai.KindService:
		return "service"
	case row.Info.Kind == ai.KindDecorator || row.Info.Kind == ai.KindCondition:
		return "guard"
	case row.Info.Kind == ai.KindComposite:
		return "branch"
	case row.Info.Behaviour != "":
		_, icon := ui.Behaviour(row.Info.Behaviour)
		return icon
	}
	return "task"
}

func resultMark(result ai.Status) (icon string, color ui.Color) {
	switch result {
	case ai.Success:
		return "check", ui.Accent
	case ai.Failure:
		return "cross", ui.Danger
	case ai.Aborted:
		return "abort", ui.Caution
	default:
		return "minus", ui.Muted
	}
}

// fading returns how strongly a node's last result still shows, from 1 to 0.
func (i *Inspector) fading(n *trace.NodeState) float64 {
	if n == nil || n.Running || n.Result == 0 {
		return 0
	}
	return max(0, 1-float64(i.clock.tick-n.Ended)/fadeTicks)
}

func (i *Inspector) paintCard(c *graph.Card) {
	k, t := &i.kit, &i.tree
	r, zoom := t.toScreen(c.Area), t.camera.zoom
	if !k.Visible(r.Inset(-14, -14)) {
		return
	}
	radius, n := 6*zoom, i.state(c.Main())
	fill, edge, stroke := ui.Raised, ui.Edge, 1.0
	if n != nil && n.Running {
		fill, edge, stroke = fill.Mix(ui.Accent, 0.2), ui.Accent, 2
	} else if strength := i.fading(n); strength > 0 {
		_, color := resultMark(n.Result)
		edge = edge.Mix(color, 0.75*strength)
	}
	if tint := t.abortTint(c); tint != 0 {
		k.Box(r.Inset(-4*zoom, -4*zoom), radius+4, tint.Fade(0.55))
	}
	if zoom < 0.2 {
		k.Fill(r, i.heated(c.Main(), edge.Mix(rowColor(c.Main()), 0.3)))
		return
	}
	if c.Folded {
		k.Box(ui.Rect{X: r.X + 5*zoom, Y: r.Y + 5*zoom, W: r.W - 10*zoom, H: r.H}, radius, ui.Edge)
	}
	k.Box(r, radius, i.heated(c.Main(), fill))
	for _, row := range c.Rows {
		area := t.toScreen(row.Area())
		k.Mark("node:"+row.Name, area)
		if row == c.Main() {
			i.paintMain(row, area)
		} else {
			i.paintWrapper(row, area)
		}
	}
	k.Frame(r, radius, stroke, edge)
	for _, row := range c.Rows {
		i.paintMarks(row, t.toScreen(row.Area()))
	}
	if zoom >= detailed {
		i.paintOdds(c, r)
	}
	if zoom >= 0.5 {
		i.paintFold(c, r)
	}
}

func (i *Inspector) paintWrapper(row *graph.Row, r ui.Rect) {
	k, zoom, n, color := &i.kit, i.tree.camera.zoom, i.state(row), rowColor(row)
	r = ui.Rect{X: r.X + 3*zoom, Y: r.Y + 3*zoom, W: r.W - 6*zoom, H: r.H - 1.5*zoom}
	k.Box(r, 4*zoom, ui.Surface.Mix(color, 0.2))
	if share, ok := i.timeLeft(row); ok {
		k.Box(ui.Rect{X: r.X, Y: r.Y, W: r.W * share, H: r.H}, 4*zoom, color.Fade(0.26))
	}
	if zoom < 0.6 {
		return
	}
	size := math.Round(max(11*zoom, 9))
	warning, alarm := i.warning(row)
	k.Icon(rowIcon(row), r.CutLeft(size+7*zoom).Center(), size, color)
	switch strength := i.fading(n); {
	case warning != "":
		k.Icon("warning", r.CutRight(size+6*zoom).Center(), size, alarm)
	case n != nil && n.Truth == trace.True:
		k.Icon("check", r.CutRight(size+6*zoom).Center(), size, ui.Accent)
	case n != nil && n.Truth == trace.False:
		k.Icon("cross", r.CutRight(size+6*zoom).Center(), size-2, ui.Danger)
	case strength > 0 && n.Result == ai.Failure && i.fading(i.state(row.Card.Main())) < strength:
		k.Icon("cross", r.CutRight(size+6*zoom).Center(), size-2, ui.Danger.Fade(strength))
	}
	if !row.Tall {
		k.Text(r, wrapperText(row, i.briefly(row)), lineStyle(zoom))
		return
	}
	r = r.Inset(0, 1.5*zoom)
	if zoom >= detailed {
		k.Text(r.CutBottom(r.H/2), i.briefly(row), lineStyle(zoom))
	}
	k.Text(r, row.Info.Label(), lineStyle(zoom))
}

// timeLeft returns the share of a row's timer that is still to run.
func (i *Inspector) timeLeft(row *graph.Row) (share float64, counting bool) {
	n := i.state(row)
	if n == nil || n.Length <= 1 {
		return 0, false
	}
	left, counting := i.subject.moment.Waiting(row.Node)
	return min(1, float64(left)/float64(n.Length)), counting
}

func (i *Inspector) paintMain(row *graph.Row, r ui.Rect) {
	k, zoom, n := &i.kit, i.tree.camera.zoom, i.state(row)
	if share, ok := i.timeLeft(row); ok {
		k.Fill(ui.Rect{X: r.X + 6*zoom, Y: r.Bottom() - 4*zoom, W: (r.W - 12*zoom) * share, H: 2 * zoom}, ui.Accent)
	}
	icon, color, ink := rowIcon(row), rowColor(row), ui.Ink
	line, lineColor := i.secondLine(row)
	if warning, alarm := i.warning(row); warning != "" {
		icon, color = "warning", alarm
	}
	if i.neverRan(row) {
		color, ink = ui.Faint, ui.Muted
	}
	if zoom < distant {
		k.Icon(icon, r.Center(), math.Round(min(r.H, r.W)*0.75), color)
		return
	}
	k.Icon(icon, r.CutLeft(max(26*zoom, 15)).Center(), math.Round(max(15*zoom, 10)), color)
	r.CutRight(4 * zoom)
	title, style := r.Inset(0, 2.5*zoom), lineStyle(zoom)
	style.Color = lineColor
	if zoom >= detailed && line != "" {
		if lineColor == ui.Muted {
			line = i.fitParams(line, title.W, style)
		}
		k.Text(title.CutBottom(14*zoom), line, style)
	}
	if zoom >= detailed {
		i.paintNumber(row, n, &title)
	}
	style = titleStyle(zoom)
	style.Color = ink
	k.Text(title, row.Info.Label(), style)
}

// paintNumber paints at the right a node's priority, or its result while that is fresh.
func (i *Inspector) paintNumber(row *graph.Row, n *trace.NodeState, r *ui.Rect) {
	k, zoom := &i.kit, i.tree.camera.zoom
	if strength := i.fading(n); strength > 0 {
		icon, color := resultMark(n.Result)
		k.Icon(icon, r.CutRight(13*zoom).Center(), math.Round(11*zoom), color.Fade(0.25+strength))
	} else if row.Node >= 0 {
		text, style := strconv.Itoa(row.Node), ui.Style{Size: max(9, 10*zoom), Color: ui.Muted.Fade(0.8)}
		k.Text(r.CutRight(k.Measure(text, style)+1), text, style)
	}
}

func (i *Inspector) secondLine(row *graph.Row) (string, ui.Color) {
	running := i.runningRow()
	switch warning, alarm := i.warning(row); {
	case warning != "":
		return warning, alarm
	case row.Presence == ai.Ghost:
		return edit.Hint(row.Info.Source), ui.Ink
	case i.tree.heat.scope != noHeat && i.state(row) != nil:
		return i.heatLine(row), ui.Ink
	case row.Card.Folded && running != nil && running.Card.Within(row.Card):
		return "in " + running.Info.Label(), ui.Accent
	}
	line := i.describe(row)
	if row.Info.Kind == ai.KindSubTree {
		line = "subtree"
	}
	if strings.HasPrefix(line, "warning") {
		return line, ui.Caution
	}
	if row.Info.Label() != row.Info.Type && row.Info.Kind != ai.KindRoot {
		line = cmp.Or(line, row.Info.Type)
	}
	return line, ui.Muted
}

// warning returns what is wrong with a node, or "".
func (i *Inspector) warning(row *graph.Row) (string, ui.Color) {
	fault, found := i.tree.faultOf(row)
	switch n := i.state(row); {
	case found && !fault.Warning:
		return brief(fault), ui.Danger
	case found && len(row.Card.Children) > 0 && !slices.ContainsFunc(row.Card.Children, isReal):
		return "empty so far", ui.Caution
	case found:
		return brief(fault), ui.Caution
	case n == nil:
		return "", 0
	case i.options.NodeWarning != nil:
		return cmp.Or(i.options.NodeWarning(i.subject.id, row.Node), n.Problem), ui.Caution
	default:
		return n.Problem, ui.Caution
	}
}

func isReal(c *graph.Card) bool { return c.Main().Presence != ai.Ghost }

// paintAbsence makes what is not compiled translucent, and stripes what the user disabled.
func (i *Inspector) paintAbsence(row *graph.Row, r ui.Rect) {
	k := &i.kit
	if row.Runs() {
		return
	}
	k.Fill(r, ui.Backdrop.Fade(0.42))
	if row.Presence != ai.Disabled {
		return
	}
	// Each stripe is cut to the row by hand, since a clip would cost a draw call.
	for x := r.X - r.H + 6; x < r.Right(); x += 12 {
		from, to := max(x, r.X), min(x+r.H, r.Right())
		k.Line(ui.Pt(from, r.Bottom()-(from-x)), ui.Pt(to, r.Bottom()-(to-x)), 3, ui.Muted.Fade(0.25))
	}
}

// paintMarks paints what tools put on a row: selection, search, the event on show, breakpoints.
func (i *Inspector) paintMarks(row *graph.Row, r ui.Rect) {
	k, t := &i.kit, &i.tree
	warning, alarm := i.warning(row)
	i.paintAbsence(row, r)
	if alarm == ui.Danger {
		k.Frame(r, 7, 2, alarm)
	}
	// A ring keeps off the text of the row above.
	ring := func(out float64) ui.Rect {
		around := r.Inset(-out, -out)
		if row != row.Card.Rows[0] {
			around.CutTop(out + 1)
		}
		return around
	}
	if title, query := k.Query(); title == searchTitle && query != "" &&
		strings.Contains(strings.ToLower(row.Name+" "+row.Info.Type+" "+written(row)), strings.ToLower(query)) {
		k.Frame(ring(3), 8, 2, ui.Caution)
	}
	if step := i.shownStep(); step != nil && step.Tree == t.of && step.Node == row.Node && row.Node >= 0 {
		k.Frame(ring(4), 9, 2, ui.Caution)
	}
	if row == t.selected {
		k.Frame(ring(2), 8, 2, ui.White)
	}
	if i.breaksAt(row) {
		at := ui.Pt(r.X-2, r.Center().Y)
		k.Box(ui.Around(at, 14, 14), 7, ui.Backdrop)
		k.Box(ui.Around(at, 10, 10), 5, ui.Danger)
	}
	if !k.Hovered(r) || row == t.selected {
		return
	}
	if line := cmp.Or(warning, i.describe(row)); t.camera.zoom < detailed || k.Measure(line, lineStyle(t.camera.zoom)) > r.W-32 {
		k.Tip("", r, strings.TrimSpace(row.Info.Label()+"\n"+line))
	}
}

// paintOdds puts a drawn child's chance over its card.
func (i *Inspector) paintOdds(c *graph.Card, r ui.Rect) {
	if c.Parent == nil || c.Hangs || c.Parent.Main().Info.Type != "WeightedRandom" || i.state(c.Main()) == nil || !i.tree.unchanged(c.Parent.Main()) {
		return
	}
	t, parent := i.tree.of, c.Parent.Main().Node
	var own, total float64
	for index, tunable := range t.Tunables {
		if tunable.Node == parent && tunable.Child >= 0 {
			total += i.tunable(index)
			if t.Within(c.Main().Node, t.Nodes[parent].Children[tunable.Child]) {
				own = i.tunable(index)
			}
		}
	}
	if total > 0 {
		label := ui.Rect{X: r.Center().X + 5, Y: r.Y - 13, W: 40, H: 13}
		i.kit.Text(label, fmt.Sprintf("%.0f%%", 100*own/total), ui.Style{Size: 11, Font: ui.Bold, Color: ui.Muted})
	}
}

func (i *Inspector) paintFold(c *graph.Card, r ui.Rect) {
	k := &i.kit
	text, style := "−", ui.Style{Size: 10, Font: ui.Bold, Color: ui.Ink, Align: ui.Center}
	if c.Folded {
		text = "+" + strconv.Itoa(c.Below)
	}
	handle := ui.Around(ui.Pt(r.Center().X, r.Bottom()+5), k.Measure(text, style)+10, 13)
	if len(c.Children) == 0 {
		return
	}
	k.Mark("fold:"+c.Main().Name, handle)
	if k.Grab("fold:"+c.Main().Name, handle) && k.In.Clicked(handle) {
		i.tree.toggling = c
	}
	if c.Folded || k.In.Over(r.Inset(0, -12)) {
		k.Box(handle, 7, ui.Edge)
		k.Text(handle, text, style)
	}
}
