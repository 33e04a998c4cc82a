package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// This file is the weights for a finger: each row has its own buttons.

// endsTunedNode reports whether the row is the last of a node whose odds have been changed. A Reset button follows it.
func (r weightRow) endsTunedNode() bool { return r.child == len(r.shares)-1 && r.share().Tuned }

func (p *weightsPanel) updateByTouch(f kit.Frame, m mind, rows []weightRow, tune tuner, view ui.Rect) {
	var height float64
	for i, row := range rows {
		if i == p.current(m, rows) {
			p.revealOnce(m, i, height, height+row.headingHeight()+ui.FingerSize, view.H)
		}
		height += row.headingHeight() + ui.FingerSize
		if row.endsTunedNode() {
			height += ui.FingerSize
		}
	}
	p.scroll.Do(f, view, height, func(f kit.Frame, area ui.Rect) {
		for i, row := range rows {
			row.paintHeading(f.Canvas, m, &area)
			points := row.updateByTouch(f, m, area.CutTop(ui.FingerSize))
			if points != 0 {
				p.choose(m, i)
				p.revealed.row = i // the list holds still under the finger
				p.nudge(m, rows, tune, points)
			}
			if !row.endsTunedNode() {
				continue
			}
			if (ui.Button{Icon: "undo", Label: "Reset"}).Do(f.Canvas, &f.In.Input, area.CutTop(ui.FingerSize).Inset(0, 2)) {
				tune(m, row, nil)
			}
		}
	})
}

// updateByTouch returns the points by which its buttons ask to change the odds.
func (r weightRow) updateByTouch(f kit.Frame, m mind, line ui.Rect) (points float64) {
	c := f.Canvas
	pressed := func(icon, verb string) bool {
		button := ui.Button{Icon: icon, Label: verb + " " + r.name(m), IconOnly: true, Repeats: true}
		return button.Do(c, &f.In.Input, line.CutRight(ui.FingerSize).Inset(2, 2))
	}
	if pressed("plus", "Raise") {
		points += world.WeightStep
	}
	if pressed("minus", "Lower") {
		points -= world.WeightStep
	}
	line.CutRight(2)
	bar := line.Inset(0, 2)
	r.paintBar(c, m, bar)
	bar = bar.Inset(6, 3)
	drawn := "drawn: " + r.drawnText()
	below := bar.CutBottom(bar.H / 2)
	below.CutLeft(c.Text(below, drawn, ui.Style{Size: 12, Color: ui.Ink.Fade(0.8)}) + 6)
	c.Text(below, r.remark(), ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right})
	r.paintOdds(c, &bar)
	r.paintName(c, m, bar)
	return points
}
