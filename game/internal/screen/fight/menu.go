package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/help"
	"example.com/thicket/game/internal/screen/kit"
)

// A pauseMenu is the dialog that Escape opens.
type pauseMenu struct {
	fight *Fight
	menu  kit.Menu
}

// A helpDialog gives way, when it is closed, to the dialog from which it was opened, if any.
type helpDialog struct {
	help  help.Dialog
	fight *Fight
	from  dialog
}

func (g *Fight) openHelp(from dialog) { g.dialog = &helpDialog{fight: g, from: from} }

// Update reports whether the help is to close.
func (h *helpDialog) Update(f kit.Frame) (closed bool) {
	closed = h.help.Update(f)
	if closed {
		h.fight.dialog = h.from
	}
	return closed
}

func (g *Fight) titleItem() kit.Item {
	return kit.Item{Icon: "left", Label: "Title screen", Do: g.needs.OpenTitle}
}

// Update reports whether the menu is to close.
func (m *pauseMenu) Update(f kit.Frame) (closed bool) {
	g := m.fight
	resume := func() {
		closed = true
		g.Inspector().SetPaused(false)
	}
	var items []kit.Item
	add := func(icon, label string, key kit.Action, do func()) {
		items = append(items, kit.Item{Icon: icon, Label: label, Detail: f.In.Name(key), Do: do})
		if f.In.Asked(key) {
			do()
		}
	}
	add("play", "Resume", f.Keys.Back, resume)
	add("loop", "Restart", f.Keys.Restart, func() { g.restart(0) })
	add("selector", "Controls and help", f.Keys.Help, func() { g.openHelp(m) })
	add("save", "My trees", kit.Action{}, g.needs.OpenMyTrees)
	if g.mode.takesCompanion {
		items = append(items, g.needs.Trials.CompanionItems()...)
	}
	items = append(items, g.needs.Settings.Items()...)
	items = append(items, g.titleItem())
	m.menu.Do(f, kit.Dialog(f.Canvas, "Paused", ui.Ink, kit.DialogWidth, kit.MenuHeight(items)), items)
	return closed
}
