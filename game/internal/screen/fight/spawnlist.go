package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
)

// A spawnList is the dialog that takes the place of the sandbox's shelf on a phone.
type spawnList struct {
	fight *Fight
	bar   *sandboxBar
	list  kit.List
}

// Update reports whether the list is to close.
func (l *spawnList) Update(f kit.Frame) (closed bool) {
	const tallest = 520
	g := l.fight
	var rows []kit.Row
	for _, kind := range spawnable(g) {
		spawn := func() {
			closed = true
			l.bar.spawn(g, kind.ID)
		}
		rows = append(rows, kit.Row{
			Item:    kit.Item{Label: kind.Name, Detail: kind.About, Do: spawn},
			Picture: func(c *ui.Canvas, center ui.Point) { g.needs.Art.Portrait(c, kind.Sprite, center, 36) },
		})
	}
	area := kit.Dialog(f.Canvas, "Spawn an enemy", ui.Ink, kit.DialogWidth, tallest)
	rest := f.Tools(area.CutBottom(ui.FingerSize).Inset(0, 3), l.bar.allySwitch())
	cancelled := f.Toolbar(rest).Right(f.Keys.Back, ui.Button{Label: "Cancel"})
	l.list.Do(f, area, rows, true)
	return closed || cancelled
}
