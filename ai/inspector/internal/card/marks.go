package card

import (
	"cmp"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/viewport"
	"example.com/thicket/ai/inspector/ui"
)

// SearchTitle is the title of the menu whose matches are ringed as the user types.
const SearchTitle = "Find a node"

// marks paints what tools put on a row: selection, search, the event on show, breakpoints.
func (b brush) marks(row *graph.Row, r ui.Rect) {
	v, warning := b.v, b.v.Warning(row)
	if !row.Runs() {
		b.veil(row, r)
	}
	if warning.Fatal {
		b.c.Frame(r, 7, 2, ui.Danger)
	}
	if b.isSearchedFor(row) {
		b.c.Frame(ring(row, r, 3), 8, 2, ui.Caution)
	}
	if step := v.ShownStep(); step != nil && step.Tree == v.Tree.Running && step.Node == row.Node && row.Node >= 0 {
		b.c.Frame(ring(row, r, 4), 9, 2, ui.Caution)
	}
	if row == v.Tree.Selected {
		b.c.Frame(ring(row, r, 2), 8, 2, ui.White)
	}
	if v.BreaksAt(row) {
		at := ui.Pt(r.X-2, r.Center().Y)
		b.c.Box(ui.Around(at, 14, 14), 7, ui.Backdrop)
		b.c.Box(ui.Around(at, 10, 10), 5, ui.Danger)
	}
	if b.p.Hovered(r) && row != v.Tree.Selected {
		b.tip(row, r, cmp.Or(warning.Text, v.Describe(row)))
	}
}

// ring returns a frame round a row that keeps off the text of the row above.
func ring(row *graph.Row, r ui.Rect, gap float64) ui.Rect {
	around := r.Inset(-gap, -gap)
	if row != row.Card.Rows[0] {
		around.CutTop(gap + 1)
	}
	return around
}

func (b brush) isSearchedFor(row *graph.Row) bool {
	title, query := b.p.Query()
	if title != SearchTitle || query == "" {
		return false
	}
	words := row.Name + " " + row.Info.Type + " " + session.Written(row)
	return strings.Contains(strings.ToLower(words), strings.ToLower(query))
}

// tip gives a row's line in full, where the card has no room for it.
func (b brush) tip(row *graph.Row, r ui.Rect, line string) {
	if b.zoom < viewport.Detailed || b.c.Measure(line, lineStyle(b.zoom)) > r.W-32 {
		b.p.Tip("", r, strings.TrimSpace(row.Info.Label()+"\n"+line))
	}
}

// veil makes a row that is not compiled translucent, and stripes it if the user disabled it.
func (b brush) veil(row *graph.Row, r ui.Rect) {
	b.c.Fill(r, ui.Backdrop.Fade(0.42))
	if row.Presence != ai.Disabled {
		return
	}
	// Each stripe is cut to the row by hand, since a clip would cost a draw call.
	for x := r.X - r.H + 6; x < r.Right(); x += 12 {
		from, to := max(x, r.X), min(x+r.H, r.Right())
		b.c.Line(ui.Pt(from, r.Bottom()-(from-x)), ui.Pt(to, r.Bottom()-(to-x)), 3, ui.Muted.Fade(0.25))
	}
}
