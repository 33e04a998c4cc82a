package screen

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/studio"
	"example.com/thicket/game/internal/world"
)

// weights is the part of the panel that shows and changes a kind's odds.
type weights struct {
	// chosen is the weight that the hotkeys change, for each kind.
	chosen map[string]int
}

// A weightRow is one child of a dial.
type weightRow struct {
	dial   world.WeightedNode
	child  int
	node   int
	shares []world.Share
}

const (
	weightHeight   = 21
	mostWeightRows = 5
	weightKeysRow  = 30
)

func weightRows(m mind) []weightRow {
	var rows []weightRow
	for _, d := range m.species.WeightedNodes {
		shares := m.species.Shares(d, m.view)
		for child, node := range m.view.Outline().Nodes[d.Node].Children {
			rows = append(rows, weightRow{d, child, node, shares})
		}
	}
	return rows
}

// current starts on a hyper-attack, the weight that changes a fight most, and if it can on one that is in use.
func (w *weights) current(m mind, rows []weightRow) int {
	i, ok := w.chosen[m.species.ID]
	if !ok {
		hyper := func(r weightRow) bool { return r.behaviour(m) == world.HyperAttack.String() }
		i = slices.IndexFunc(rows, func(r weightRow) bool { return hyper(r) && r.draws() > 0 })
		if i < 0 {
			i = slices.IndexFunc(rows, hyper)
		}
	}
	return min(max(i, 0), len(rows)-1)
}

// behaviour is that of the last task below the row's node.
func (r weightRow) behaviour(m mind) string {
	nodes, leaf := m.view.Outline().Nodes, r.node
	for below := nodes[leaf].Children; len(below) > 0; below = nodes[leaf].Children {
		leaf = below[len(below)-1]
	}
	return nodes[leaf].Behaviour
}

// draws counts those of the row's whole dial.
func (r weightRow) draws() (draws int) {
	for _, sibling := range r.shares {
		draws += sibling.Draws
	}
	return draws
}

func (w *weights) choose(m mind, row int) {
	if w.chosen == nil {
		w.chosen = map[string]int{}
	}
	w.chosen[m.species.ID] = row
}

func (w *weights) listen(f frame, s *stage) {
	m := s.mind()
	rows, k := weightRows(m), &f.keys
	if len(rows) == 0 {
		return
	}
	at := w.current(m, rows)
	for i := range min(len(rows), 9) {
		if f.in.hit(keys("", ebiten.KeyDigit1+ebiten.Key(i), ebiten.KeyNumpad1+ebiten.Key(i))) {
			w.choose(m, i)
		}
	}
	switch {
	case f.in.repeated(k.nextWeight):
		w.choose(m, (at+1)%len(rows))
	case f.in.repeated(k.lastWeight):
		w.choose(m, (at+len(rows)-1)%len(rows))
	case f.in.repeated(k.raise):
		w.nudge(f, s, m, rows, world.WeightStep)
	case f.in.repeated(k.lower):
		w.nudge(f, s, m, rows, -world.WeightStep)
	case f.in.hit(k.reset):
		rows[at].set(f, s, m, nil)
	}
}

func (w *weights) nudge(f frame, s *stage, m mind, rows []weightRow, points float64) {
	at := w.current(m, rows)
	w.choose(m, at)
	rows[at].set(f, s, m, world.Nudged(rows[at].shares, rows[at].child, points))
}

// set leaves the count of draws alone if nothing changes, as at either end of the scale.
func (r weightRow) set(f frame, s *stage, m mind, to []float64) {
	kind, dial, from := m.species.ID, studio.NameOf(m.species.Kind, r.dial), m.species.Tuned(r.dial)
	if slices.Equal(from, to) {
		return
	}
	app := f.App
	setter := func(weights []float64) func() {
		return func() { app.notices.fault(app.desk.fight.arena.Do(studio.SetWeights(kind, dial, weights))) }
	}
	setter(to)()
	// The keys must go on meaning the same weight.
	s.pinned = true
	if editor := f.desk.Editor(kind); editor != nil {
		editor.History().Push(edit.Action{Label: "change the odds of " + m.view.Outline().Nodes[r.node].Label(), Undo: setter(from), Redo: setter(to)})
	}
}

func (w *weights) height(m mind) float64 {
	if rows := len(weightRows(m)); rows > 0 {
		return headingHeight + float64(min(rows, mostWeightRows))*weightHeight + weightKeysRow
	}
	return 0
}

func (w *weights) paint(f frame, s *stage, m mind, area ui.Rect) {
	rows := weightRows(m)
	if len(rows) == 0 {
		if !area.Empty() {
			f.c.Text(area.CutTop(weightHeight), "This tree has no weights.", ui.Style{Size: 13, Color: ui.Muted})
		}
		return
	}
	at, caption := w.current(m, rows), ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right}
	head := section(f.c, &area, "Weights")
	f.c.Text(head.CutRight(drawnWidth), "drawn", caption)
	f.c.Text(head.CutRight(oddsWidth), "odds", caption)
	w.buttons(f, s, m, rows, area.CutBottom(weightKeysRow))
	fits := max(1, int(area.H/weightHeight+0.01))
	first := max(0, min(at-fits/2, len(rows)-fits))
	for i := first; i < min(first+fits, len(rows)); i++ {
		line := area.CutTop(weightHeight)
		if f.in.Clicked(line) {
			w.choose(m, i)
		}
		rows[i].paint(f.c, m, line, i, i == at)
	}
}

func (w *weights) buttons(f frame, s *stage, m mind, rows []weightRow, area ui.Rect) {
	area.CutTop(4)
	t, k, row := toolbar{f, area}, &f.keys, rows[w.current(m, rows)]
	if t.button(k.lower, ui.Button{Icon: "minus", Label: "Lower"}, (*ui.Rect).CutLeft) {
		w.nudge(f, s, m, rows, -world.WeightStep)
	}
	if t.button(k.raise, ui.Button{Icon: "plus", Label: "Raise"}, (*ui.Rect).CutLeft) {
		w.nudge(f, s, m, rows, world.WeightStep)
	}
	if t.button(k.reset, ui.Button{Icon: "undo", Label: "Reset", Disabled: !row.shares[row.child].Tuned}, (*ui.Rect).CutLeft) {
		row.set(f, s, m, nil)
	}
	f.c.Text(t.row, fmt.Sprintf("%d/%d", w.current(m, rows)+1, len(rows)), ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right})
}

const (
	oddsWidth  = 42
	drawnWidth = 82
)

func (r weightRow) paint(c *ui.Canvas, m mind, line ui.Rect, number int, chosen bool) {
	outline, share, draws := m.view.Outline(), r.shares[r.child], r.draws()
	color, _ := ui.Behaviour(r.behaviour(m))
	if key := line.CutLeft(22); number < 9 {
		c.Key(key, fmt.Sprint(number+1))
	}
	drawn, odds := "none yet", ui.Style{Size: 13, Font: ui.Bold, Align: ui.Right}
	if draws > 0 {
		drawn = fmt.Sprintf("%.0f%% of %d", 100*float64(share.Draws)/float64(draws), draws)
	}
	if draws >= 10_000 {
		drawn = fmt.Sprintf("%.0f%% of %dk", 100*float64(share.Draws)/float64(draws), draws/1000)
	}
	if share.Tuned {
		odds.Color = ui.Accent
	}
	c.Text(line.CutRight(drawnWidth), drawn, ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right})
	c.Text(line.CutRight(oddsWidth), fmt.Sprintf("%.0f%%", share.Percent), odds)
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
		bar.CutRight(c.Text(bar, source, ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right}) + 4)
	}
	name := outline.Nodes[r.node].Label()
	if owner := overlay.Path(outline, r.dial.Node); c.Measure(owner[len(owner)-1]+" > "+name, ui.Style{Size: 13}) <= bar.W {
		bar.CutLeft(c.Text(bar, owner[len(owner)-1]+" > ", ui.Style{Size: 13, Color: ui.Ink.Fade(0.8)}))
	}
	c.Text(bar, name, ui.Style{Size: 13, Color: ui.White})
}
