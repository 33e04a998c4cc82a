package screen

import (
	"fmt"
	"runtime"
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// The title screen has the bot playing beside its menu.
type title struct {
	demo *stage
	menu menu
	// page gives the items of the menu that is open.
	page    func(frame) []item
	heading string
	help    *help
}

func newTitle(a *App) *title {
	t := &title{}
	t.page = t.mainPage
	t.startDemo(a)
	return t
}

func (t *title) stage() *stage { return t.demo }

// startDemo skips to a moment at which there is something to see.
func (t *title) startDemo(a *App) {
	const firstLivelyWave, warmUp = 6, 150
	seed := a.seed()
	w := world.New(a.studio.Rules, world.Setup{Seed: seed, Autopilot: true, Wave: firstLivelyWave + int(seed%4)})
	for range warmUp {
		w.Step(world.Controls{})
	}
	t.demo = newStage(w)
}

func (t *title) open(heading string, page func(frame) []item) func() {
	return func() { t.heading, t.page, t.menu = heading, page, menu{} }
}

func best(score int, otherwise string) string {
	if score > 0 {
		return fmt.Sprint("best ", score)
	}
	return otherwise
}

func (t *title) mainPage(f frame) []item {
	start := func(mode world.Mode) func() { return func() { f.play(world.Setup{Mode: mode}) } }
	items := []item{
		{"play", "Play", best(f.profile.BestRun, "ten waves to the boss"), start(world.Run)},
		{"root", "Lessons", "learn behaviour trees", t.open("Lessons", t.lessonPage)},
		{"dice", "Sandbox", "spawn any enemy", start(world.Sandbox)},
		{"loop", "Endless", best(f.profile.BestEndless, "how long can you last?"), start(world.Endless)},
		{"subtree", "Crowd", "thousands of minds", t.open("Crowd", t.crowdPage)},
		{"menu", "Settings and help", "", t.open("Settings", t.settingsPage)},
	}
	if runtime.GOOS != "js" {
		items = append(items, item{"cross", "Quit", "", func() { f.Quitting = true }})
	}
	return items
}

func (t *title) backItem() item { return item{"left", "Back", "", t.open("", t.mainPage)} }

func (t *title) lessonPage(f frame) []item {
	var items []item
	for i, l := range f.lessons {
		it := item{"task", l.Title, "", func() { f.teach(i) }}
		if slices.Contains(f.profile.Lessons, l.ID) {
			it.icon, it.detail = "check", "done"
		}
		items = append(items, it)
	}
	return append(items, t.backItem())
}

func (t *title) crowdPage(f frame) []item {
	crowd := func(enemies int) item {
		return item{"subtree", thousands(enemies) + " enemies", "", func() { f.play(world.Setup{Mode: world.Crowd, Enemies: enemies}) }}
	}
	return []item{crowd(200), crowd(1000), crowd(2000), crowd(10_000), t.backItem()}
}

func (t *title) settingsPage(f frame) []item {
	return append(f.settingItems(), item{"selector", "Controls and help", "", func() { t.help = &help{} }}, t.backItem())
}

func (t *title) update(f frame) {
	if w := t.demo.World; w.Outcome != world.Playing && w.Tick-w.EndedAt > 2*world.TicksPerSecond {
		t.startDemo(f.App)
	}
	t.demo.step(world.Controls{})
	if t.help == nil {
		t.paint(f)
		return
	}
	t.paint(f.deaf())
	if t.help.do(f) {
		t.help = nil
	}
}

func (t *title) paint(f frame) {
	view, items := f.c.Bounds(), t.page(f)
	var side ui.Rect
	if view.W > view.H {
		side = view.CutLeft(min(380, view.W*0.48))
	} else {
		side = view.CutTop(min(view.H*0.7, 170+itemHeight*float64(len(items))))
	}
	t.demo.camera.Frame(view, t.demo.World.Arena, t.demo.World.Player.At)
	t.demo.drawLabels(f.c, view)
	f.c.Fill(side, ui.Surface)
	area := side.Inset(min(32, side.W/14), min(20, side.H/40))
	const banner = 150
	spare := area.H - itemHeight*float64(len(items))
	area.CutTop((spare - banner) / 2.4)
	t.paintBanner(f, area.CutTop(min(banner, max(spare, 44))))
	t.menu.do(f, area, items)
	if f.in.hit(f.keys.back) {
		t.backItem().run()
	}
	if f.in.hit(f.keys.help) {
		t.help = &help{}
	}
	if f.in.hit(f.keys.mute) {
		f.toggleMute()
	}
}

func (t *title) paintBanner(f frame, area ui.Rect) {
	row, heading := area.CutTop(min(72, area.H)), t.heading
	if heading == "" {
		heading = "Thicket"
	}
	f.Art.Portrait(f.c, "player", row.CutLeft(row.H*0.85).Center(), row.H*0.85)
	row.CutLeft(10)
	f.c.Text(row, heading, ui.Style{Size: row.H * 0.72, Font: ui.Bold})
	words := "See what every enemy is thinking.\nThen change its mind."
	switch heading {
	case "Lessons":
		words = "Each is a live tree, a few sentences\nand one thing to try."
	case "Crowd":
		words = "Every one runs its own tree,\nand you cannot die."
	}
	f.c.Paragraph(area.Inset(0, 6), words, ui.Style{Size: 17, Color: ui.Muted})
}
