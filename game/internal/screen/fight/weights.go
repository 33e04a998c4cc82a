package fight

import (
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
	scroll kit.Scroll
	// revealed is the row that was last scrolled to.
	revealed shownWeight
}

type shownWeight struct {
	kind string
	row  int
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
	if rows := weightRows(m); len(rows) > 0 {
		return headingHeight + min(heightOfRows(rows), mostWeightRows*weightHeight) + weightKeysHeight
	}
	return 0
}

func heightOfRows(rows []weightRow) (height float64) {
	for _, row := range rows {
		height += row.headingHeight() + weightHeight
	}
	return height
}

// update is for a tree that has weights.
func (p *weightsPanel) update(f kit.Frame, m mind, tune tuner, area ui.Rect) {
	rows := weightRows(m)
	if f.In.Coarse {
		p.updateByTouch(f, m, rows, tune, area)
		return
	}
	at := p.current(m, rows)
	caption := ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right}
	head := cutSection(f.Canvas, &area, weightsTab)
	if heightOfRows(rows) > area.H-weightKeysHeight+0.01 {
		head.CutRight(kit.BarRoom)
	}
	f.Canvas.Text(head.CutRight(drawnWidth), "drawn", caption)
	f.Canvas.Text(head.CutRight(oddsWidth), "odds", caption)
	p.updateButtons(f, m, rows, tune, area.CutBottom(weightKeysHeight))
	bottom := heightOfRows(rows[:at+1])
	p.revealOnce(m, at, bottom-3*weightHeight, bottom+weightHeight, area.H)
	p.scroll.Do(f, area, heightOfRows(rows), func(f kit.Frame, area ui.Rect) {
		for i, row := range rows {
			row.paintHeading(f.Canvas, m, &area)
			line := area.CutTop(weightHeight)
			if f.Clicked(row.name(m), line) {
				p.choose(m, i)
			}
			row.paint(f.Canvas, m, line, i, i == at)
		}
	})
}

// revealOnce scrolls to the chosen row when that changes, and then leaves the list to the user.
func (p *weightsPanel) revealOnce(m mind, row int, top, bottom, viewHeight float64) {
	if now := (shownWeight{kind: m.species.ID, row: row}); now != p.revealed {
		p.revealed = now
		p.scroll.Reveal(top, bottom, viewHeight)
	}
}

func (p *weightsPanel) updateButtons(f kit.Frame, m mind, rows []weightRow, tune tuner, area ui.Rect) {
	area.CutTop(4)
	t := f.Toolbar(area)
	row := rows[p.current(m, rows)]
	if t.ClickedLeft(f.Keys.Lower, ui.Button{Icon: "minus", Label: "Lower", Repeats: true}) {
		p.nudge(m, rows, tune, -world.WeightStep)
	}
	if t.ClickedLeft(f.Keys.Raise, ui.Button{Icon: "plus", Label: "Raise", Repeats: true}) {
		p.nudge(m, rows, tune, world.WeightStep)
	}
	if t.ClickedLeft(f.Keys.Reset, ui.Button{Icon: "undo", Label: "Reset", Disabled: !row.share().Tuned}) {
		tune(m, row, nil)
	}
}
