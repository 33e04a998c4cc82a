package fight

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A weightsPanel is the part of the panel that shows and changes a kind's odds.
type weightsPanel struct {
	// chosen is the row that the hotkeys change, for each kind.
	chosen map[string]int
}

// A tuner sets all the weights of a row's node, or with nil resets them.
type tuner func(m mind, row weightRow, weights []float64)

const (
	weightHeight     = 21
	mostWeightRows   = 5
	weightKeysHeight = 30
)

// current starts on a hyper-attack, the weight that changes a fight most, and if it can on one that is in use.
func (p *weightsPanel) current(m mind, rows []weightRow) int {
	i, ok := p.chosen[m.species.ID]
	if !ok {
		hyper := func(r weightRow) bool { return m.species.BehaviourOf(r.node) == world.HyperAttack }
		i = slices.IndexFunc(rows, func(r weightRow) bool { return hyper(r) && r.draws() > 0 })
		if i < 0 {
			i = slices.IndexFunc(rows, hyper)
		}
	}
	return min(max(i, 0), len(rows)-1)
}

func (p *weightsPanel) choose(m mind, row int) {
	if p.chosen == nil {
		p.chosen = map[string]int{}
	}
	p.chosen[m.species.ID] = row
}

func (p *weightsPanel) listen(f kit.Frame, m mind, tune tuner) {
	rows := weightRows(m)
	if len(rows) == 0 {
		return
	}
	at := p.current(m, rows)
	for i := range min(len(rows), 9) {
		if f.In.Asked(kit.Keys("", ebiten.KeyDigit1+ebiten.Key(i), ebiten.KeyNumpad1+ebiten.Key(i))) {
			p.choose(m, i)
		}
	}
	switch k := f.Keys; {
	case f.In.AskedAgain(k.NextWeight):
		p.choose(m, (at+1)%len(rows))
	case f.In.AskedAgain(k.LastWeight):
		p.choose(m, (at+len(rows)-1)%len(rows))
	case f.In.AskedAgain(k.Raise):
		p.nudge(m, rows, tune, world.WeightStep)
	case f.In.AskedAgain(k.Lower):
		p.nudge(m, rows, tune, -world.WeightStep)
	case f.In.Asked(k.Reset):
		tune(m, rows[at], nil)
	}
}

func (p *weightsPanel) nudge(m mind, rows []weightRow, tune tuner, points float64) {
	at := p.current(m, rows)
	p.choose(m, at)
	tune(m, rows[at], world.Nudged(rows[at].shares, rows[at].child, points))
}

func weightsHeight(m mind) float64 {
	if rows := len(weightRows(m)); rows > 0 {
		return headingHeight + float64(min(rows, mostWeightRows))*weightHeight + weightKeysHeight
	}
	return 0
}

func (p *weightsPanel) update(f kit.Frame, m mind, tune tuner, area ui.Rect) {
	c := f.Canvas
	rows := weightRows(m)
	if len(rows) == 0 {
		if !area.Empty() {
			c.Text(area.CutTop(weightHeight), "This tree has no weights.", ui.Style{Size: 13, Color: ui.Muted})
		}
		return
	}
	at := p.current(m, rows)
	caption := ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right}
	head := cutSection(c, &area, "Weights")
	c.Text(head.CutRight(drawnWidth), "drawn", caption)
	c.Text(head.CutRight(oddsWidth), "odds", caption)
	p.updateButtons(f, m, rows, tune, area.CutBottom(weightKeysHeight))
	fits := max(1, int(area.H/weightHeight+0.01))
	first := max(0, min(at-fits/2, len(rows)-fits))
	for i := first; i < min(first+fits, len(rows)); i++ {
		line := area.CutTop(weightHeight)
		if f.In.Clicked(line) {
			p.choose(m, i)
		}
		rows[i].paint(c, m, line, i, i == at)
	}
}

func (p *weightsPanel) updateButtons(f kit.Frame, m mind, rows []weightRow, tune tuner, area ui.Rect) {
	area.CutTop(4)
	t := f.Toolbar(area)
	at := p.current(m, rows)
	row := rows[at]
	if t.ClickedLeft(f.Keys.Lower, ui.Button{Icon: "minus", Label: "Lower"}) {
		p.nudge(m, rows, tune, -world.WeightStep)
	}
	if t.ClickedLeft(f.Keys.Raise, ui.Button{Icon: "plus", Label: "Raise"}) {
		p.nudge(m, rows, tune, world.WeightStep)
	}
	if t.ClickedLeft(f.Keys.Reset, ui.Button{Icon: "undo", Label: "Reset", Disabled: !row.shares[row.child].Tuned}) {
		tune(m, row, nil)
	}
	f.Canvas.Text(t.Row, fmt.Sprintf("%d/%d", at+1, len(rows)), ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right})
}
