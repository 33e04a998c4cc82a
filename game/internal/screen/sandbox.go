package screen

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// The sandbox adds a bar from which any enemy can be spawned.
type sandbox struct{ kind int }

func (b *sandbox) update(f frame, g *fight, view *ui.Rect) {
	w, k := g.arena.World, &f.keys
	bar := view.CutTop(78)
	f.c.Fill(bar, ui.Surface)
	bar = bar.Inset(10, 0)
	shelf, t := bar.CutTop(42), toolbar{f, bar.Inset(0, 4)}
	b.kind %= len(w.Species)
	spawn := b.paintShelf(f, w, shelf)
	if t.left(k.spawn, ui.Button{Icon: "plus", Label: "Spawn"}) || spawn {
		g.spawn(f.App, w.Species[b.kind].ID)
	}
	if t.left(k.nextKind, ui.Button{Icon: "right", Label: "Next kind"}) {
		b.kind = (b.kind + 1) % len(w.Species)
	}
	if t.left(k.clear, ui.Button{Icon: "cross", Label: "Clear"}) {
		g.do(f, world.Clear())
	}
	if t.left(k.shield, ui.Button{Icon: "guard", Label: "Invulnerable", Lit: w.Invulnerable}) {
		g.do(f, world.SetInvulnerable(!w.Invulnerable))
	}
	if t.left(k.bot, ui.Button{Icon: "eye", Label: "Bot plays", Lit: w.Autopilot}) {
		g.toggleBot(f)
	}
	f.c.Text(t.row.Inset(6, 0), w.Species[b.kind].About, ui.Style{Size: 13, Color: ui.Muted})
	if len(w.Enemies) == 0 && !f.desk.Paused() {
		line := ui.Around(ui.Pt(view.Center().X, view.Y+view.H*0.2), view.W, 24)
		f.c.Text(line, "Pick an enemy above to spawn it", ui.Style{Size: 17, Font: ui.Bold, Align: ui.Center, Color: ui.Muted})
	}
}

// paintShelf shows the kinds, and reports whether one was clicked.
func (b *sandbox) paintShelf(f frame, w *world.World, shelf ui.Rect) (clicked bool) {
	const narrowest, widest, named = 44, 130, 100
	fits := min(len(w.Species), max(1, int(shelf.W/narrowest)))
	first, width := max(0, b.kind-fits+1), min(widest, shelf.W/float64(fits))
	for i, s := range w.Species[first : first+fits] {
		cell := shelf.CutLeft(width)
		cell.CutRight(4)
		if (ui.Button{Lit: first+i == b.kind}).Do(f.c, &f.in.Input, cell) {
			b.kind, clicked = first+i, true
		}
		if width >= named {
			f.c.Text(ui.Rect{X: cell.X + 44, Y: cell.Y, W: cell.W - 46, H: cell.H}, s.Name, ui.Style{})
			cell.W = 46
		}
		f.Art.Portrait(f.c, s.Sprite, cell.Center(), 36)
	}
	return clicked
}
