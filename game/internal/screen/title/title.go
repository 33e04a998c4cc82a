// Package title is the first screen: a menu, with the bot playing beside it.
package title

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/help"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/settings"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/world"
)

// Needs is all that the title screen can reach.
type Needs struct {
	Art      *render.Art
	Settings *settings.Settings
	// Ways returns the ways to play.
	Ways func() []kit.Section
	// MoreSettings returns items for the menu of settings.
	MoreSettings func() []kit.Item
	// Rules and Seed are for the bot's fight.
	Rules func() *world.Rules
	Seed  func() uint64

	OpenMyTrees, Quit func()
}

// A Screen is the title screen.
type Screen struct {
	needs Needs
	demo  *stage.Stage
	menu  kit.Menu
	// section is the one that is open, or nil at the top.
	section *kit.Section
	help    *help.Dialog
}

// New returns the title screen at its top menu.
func New(needs Needs) *Screen {
	s := &Screen{needs: needs}
	s.startDemo()
	return s
}

// Stage returns the bot's fight.
func (s *Screen) Stage() *stage.Stage { return s.demo }

// startDemo skips to a moment at which there is something to see.
func (s *Screen) startDemo() {
	const firstLivelyWave, warmUp = 6, 150
	seed := s.needs.Seed()
	w := world.New(s.needs.Rules(), world.Setup{Seed: seed, Autopilot: true, Wave: firstLivelyWave + int(seed%4)})
	for range warmUp {
		w.Step(world.Controls{})
	}
	s.demo = stage.New(w)
}

func (s *Screen) open(section *kit.Section) {
	s.section = section
	s.menu = kit.Menu{}
}

func (s *Screen) openHelp() { s.help = &help.Dialog{} }

func (s *Screen) items() []kit.Item {
	if s.section != nil {
		return append(s.section.Items(), kit.Item{Icon: "left", Label: "Back", Do: func() { s.open(nil) }})
	}
	var items []kit.Item
	for _, way := range s.needs.Ways() {
		if way.Items != nil {
			way.Do = func() { s.open(&way) }
		}
		items = append(items, way.Item)
	}
	settingsSection := &kit.Section{Item: kit.Item{Label: "Settings"}, Items: s.settingsItems}
	items = append(items,
		kit.Item{Icon: "save", Label: "My trees", Detail: "your enemies and changes", Do: s.needs.OpenMyTrees},
		kit.Item{Icon: "menu", Label: "Settings and help", Do: func() { s.open(settingsSection) }},
	)
	if !page.InBrowser {
		items = append(items, kit.Item{Icon: "cross", Label: "Quit", Do: s.needs.Quit})
	}
	return items
}

func (s *Screen) settingsItems() []kit.Item {
	items := append(s.needs.Settings.Items(), s.needs.MoreSettings()...)
	return append(items, kit.Item{Icon: "selector", Label: "Controls and help", Do: s.openHelp})
}

// Update runs a tick, and paints the interface.
func (s *Screen) Update(f kit.Frame) {
	if w := s.demo.World; w.Outcome != world.Playing && w.Tick-w.EndedAt > 2*world.TicksPerSecond {
		s.startDemo()
	}
	s.demo.Step(world.Controls{})
	if s.help == nil {
		s.updateMenu(f)
		return
	}
	s.updateMenu(f.WithoutInput())
	if s.help.Update(f) {
		s.help = nil
	}
}

func (s *Screen) updateMenu(f kit.Frame) {
	const bannerHeight = 150
	items := s.items()
	view := f.Canvas.Bounds()
	var side ui.Rect
	if view.W > view.H {
		side = view.CutLeft(min(380, view.W*0.48))
	} else {
		side = view.CutTop(min(view.H*0.7, 170+kit.MenuHeight(items)))
	}
	s.demo.Camera.Frame(view, s.demo.World.Arena, s.demo.World.Player.At)
	s.demo.PaintLabels(f.Canvas, view)

	f.Canvas.Fill(side, ui.Surface)
	area := side.Inset(min(32, side.W/14), min(20, side.H/40))
	spare := area.H - kit.MenuHeight(items)
	area.CutTop((spare - bannerHeight) / 2.4)
	s.paintBanner(f.Canvas, area.CutTop(min(bannerHeight, max(spare, 44))))
	s.menu.Do(f, area, items)

	switch {
	case f.In.Asked(f.Keys.Back):
		s.open(nil)
	case f.In.Asked(f.Keys.Help):
		s.openHelp()
	case f.In.Asked(f.Keys.Mute):
		s.needs.Settings.ToggleSound()
	}
}

func (s *Screen) paintBanner(c *ui.Canvas, area ui.Rect) {
	heading := "Thicket"
	words := "See what every enemy is thinking.\nThen change its mind."
	if s.section != nil {
		heading = s.section.Label
	}
	if s.section != nil && s.section.Words != "" {
		words = s.section.Words
	}
	row := area.CutTop(min(72, area.H))
	s.needs.Art.Portrait(c, "player", row.CutLeft(row.H*0.85).Center(), row.H*0.85)
	row.CutLeft(10)
	c.Text(row, heading, ui.Style{Size: row.H * 0.72, Font: ui.Bold})
	c.Paragraph(area.Inset(0, 6), words, ui.Style{Size: 17, Color: ui.Muted})
}
