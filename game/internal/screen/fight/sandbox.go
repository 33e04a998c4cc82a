package fight

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A sandboxBar is the sandbox's part of the screen, from which any enemy can be spawned.
type sandboxBar struct {
	chosen int
	// asAlly spawns on the player's side.
	asAlly bool
}

func (b *sandboxBar) spawn(g *Fight, kind string) {
	if b.asAlly {
		g.spawnBy(world.SpawnAlly(kind, world.Vec{}))
	} else {
		g.spawn(kind)
	}
}

func (b *sandboxBar) allySwitch() kit.Tool {
	return kit.Tool{Button: ui.Button{Icon: "heart", Label: "As an ally", Lit: b.asAlly}, Do: func() { b.asAlly = !b.asAlly }}
}

func (b *sandboxBar) update(f kit.Frame, g *Fight, view *ui.Rect) {
	kinds := spawnable(g)
	b.chosen %= len(kinds)
	spawnChosen := func() { b.spawn(g, kinds[b.chosen].ID) }
	chooseNext := func() { b.chosen = (b.chosen + 1) % len(kinds) }
	advice := "Pick an enemy above to spawn it"
	if f.In.Coarse || f.Small() {
		advice = "Spawn puts an enemy here"
		list := kit.Tool{Button: ui.Button{Label: "Spawn", Lit: true}, Do: func() { g.dialog = &spawnList{fight: g, bar: b} }}
		f.Tools(f.Bar(view.CutTop, 38), append([]kit.Tool{list}, sandboxSwitches(f, g)...)...)
		if f.In.Asked(f.Keys.Spawn) {
			spawnChosen()
		} else if f.In.Asked(f.Keys.NextKind) {
			chooseNext()
		}
	} else {
		shelf := view.CutTop(42)
		f.Canvas.Fill(shelf, ui.Surface)
		if b.updateShelf(f, g.needs.Art, kinds, shelf.Inset(10, 0)) {
			spawnChosen()
		}
		rest := f.Tools(f.Bar(view.CutTop, 38), append([]kit.Tool{
			{Action: f.Keys.Spawn, Button: ui.Button{Icon: "plus", Label: "Spawn"}, Do: spawnChosen},
			{Action: f.Keys.NextKind, Button: ui.Button{Icon: "right", Label: "Next kind"}, Do: chooseNext},
			b.allySwitch(),
		}, sandboxSwitches(f, g)...)...)
		f.Canvas.Text(rest.Inset(6, 0), kinds[b.chosen].About, ui.Style{Size: 13, Color: ui.Muted})
	}
	if g.stage.World.Standing(world.EnemySide) == 0 && !g.Inspector().Paused() {
		line := ui.Around(ui.Pt(view.Center().X, view.Y+view.H*0.2), view.W, 24)
		f.Canvas.Text(line, advice, ui.Style{Size: 17, Font: ui.Bold, Align: ui.Center, Color: ui.Muted})
	}
}

// spawnable leaves out the kinds that the world only remembers: those deleted, or given back.
func spawnable(g *Fight) []*world.Species {
	return slices.DeleteFunc(slices.Clone(g.stage.World.Species), func(s *world.Species) bool { return !g.canSpawn(s.ID) })
}

func sandboxSwitches(f kit.Frame, g *Fight) []kit.Tool {
	w := g.stage.World
	shield := func() { g.do(world.SetInvulnerable(!w.Invulnerable)) }
	return []kit.Tool{
		{Action: f.Keys.Clear, Button: ui.Button{Label: "Clear"}, Do: func() { g.do(world.Clear()) }},
		{Action: f.Keys.Shield, Button: ui.Button{Label: "Invulnerable", Lit: w.Invulnerable}, Do: shield},
		{Action: f.Keys.Bot, Button: ui.Button{Label: "Bot plays", Lit: w.Autopilot}, Do: g.toggleBot},
	}
}

func (b *sandboxBar) keepFrom(old, next *Fight) {
	if was, ok := old.part.(*sandboxBar); ok {
		*b = *was
	}
	if old.stage.World.Invulnerable {
		next.do(world.SetInvulnerable(true))
	}
	if old.stage.World.Autopilot {
		next.toggleBot()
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
		if (ui.Button{Label: kinds[i].Name, IconOnly: true, Lit: i == b.chosen}).Do(f.Canvas, &f.In.Input, cell) {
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
