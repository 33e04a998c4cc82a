package fight

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A sandboxBar is the sandbox's part of the screen, from which any enemy can be spawned.
type sandboxBar struct{ chosen int }

func (b *sandboxBar) update(f kit.Frame, g *Fight, view *ui.Rect) {
	w := g.stage.World
	k := f.Keys
	// The world remembers a kind that has been deleted, or given back.
	kinds := slices.DeleteFunc(slices.Clone(w.Species), func(s *world.Species) bool { return !g.canSpawn(s.ID) })
	b.chosen %= len(kinds)

	bar := view.CutTop(78)
	f.Canvas.Fill(bar, ui.Surface)
	bar = bar.Inset(10, 0)
	clicked := b.updateShelf(f, g.needs.Art, kinds, bar.CutTop(42))
	t := f.Toolbar(bar.Inset(0, 4))
	if t.Left(k.Spawn, ui.Button{Icon: "plus", Label: "Spawn"}) || clicked {
		g.spawn(kinds[b.chosen].ID)
	}
	if t.Left(k.NextKind, ui.Button{Icon: "right", Label: "Next kind"}) {
		b.chosen = (b.chosen + 1) % len(kinds)
	}
	if t.Left(k.Clear, ui.Button{Icon: "cross", Label: "Clear"}) {
		g.do(world.Clear())
	}
	if t.Left(k.Shield, ui.Button{Icon: "guard", Label: "Invulnerable", Lit: w.Invulnerable}) {
		g.do(world.SetInvulnerable(!w.Invulnerable))
	}
	if t.Left(k.Bot, ui.Button{Icon: "eye", Label: "Bot plays", Lit: w.Autopilot}) {
		g.toggleBot()
	}
	f.Canvas.Text(t.Row.Inset(6, 0), kinds[b.chosen].About, ui.Style{Size: 13, Color: ui.Muted})
	if len(w.Enemies) == 0 && !g.Inspector().Paused() {
		line := ui.Around(ui.Pt(view.Center().X, view.Y+view.H*0.2), view.W, 24)
		f.Canvas.Text(line, "Pick an enemy above to spawn it", ui.Style{Size: 17, Font: ui.Bold, Align: ui.Center, Color: ui.Muted})
	}
}

// updateShelf shows the kinds, and reports whether one was clicked.
func (b *sandboxBar) updateShelf(f kit.Frame, art *render.Art, kinds []*world.Species, shelf ui.Rect) (clicked bool) {
	const narrowest, widest, leastNamed = 44, 130, 100
	fits := min(len(kinds), max(1, int(shelf.W/narrowest)))
	first := max(0, b.chosen-fits+1)
	width := min(widest, shelf.W/float64(fits))
	for i := first; i < first+fits; i++ {
		cell := shelf.CutLeft(width)
		cell.CutRight(4)
		if (ui.Button{Lit: i == b.chosen}).Do(f.Canvas, &f.In.Input, cell) {
			b.chosen = i
			clicked = true
		}
		if width >= leastNamed {
			f.Canvas.Text(ui.Rect{X: cell.X + 44, Y: cell.Y, W: cell.W - 46, H: cell.H}, kinds[i].Name, ui.Style{})
			cell.W = 46
		}
		art.Portrait(f.Canvas, kinds[i].Sprite, cell.Center(), 36)
	}
	return clicked
}
