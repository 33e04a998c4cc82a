package screen

import (
	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/screen/fight"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/mytrees"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/screen/title"
	"example.com/thicket/game/internal/screen/viewer"
)

// A screen fills the window.
type screen interface {
	// Update runs a tick, and paints the interface.
	Update(f kit.Frame)
}

// leave tells a screen, if it wants to know, that it is no longer on show.
func leave(s screen) {
	if leaver, ok := s.(interface{ Leave() }); ok {
		leaver.Leave()
	}
}

func (a *App) shown() screen { return a.screens[len(a.screens)-1] }

// stage returns the arena under the screen on show, or nil.
func (a *App) stage() *stage.Stage {
	if staged, ok := a.shown().(interface{ Stage() *stage.Stage }); ok {
		return staged.Stage()
	}
	return nil
}

// inspectorOnShow returns that of the screen on show, open or not, or nil.
func (a *App) inspectorOnShow() *inspector.Inspector {
	if inspected, ok := a.shown().(interface{ Inspector() *inspector.Inspector }); ok {
		return inspected.Inspector()
	}
	return nil
}

// fight returns the one that is on, even under another screen, or nil.
func (a *App) fight() *fight.Fight {
	g, _ := a.screens[0].(*fight.Fight)
	return g
}

func (a *App) showOnly(s screen) {
	if len(a.screens) > 0 {
		leave(a.shown())
	}
	a.screens = []screen{s}
}

func (a *App) showOver(s screen) {
	if len(a.screens) > 0 {
		leave(a.shown())
	}
	a.screens = append(a.screens, s)
}

// goBack leaves the game if there is no screen to go back to.
func (a *App) goBack() {
	if len(a.screens) == 1 {
		a.Quit()
		return
	}
	a.screens = a.screens[:len(a.screens)-1]
}

func (a *App) openTitle() {
	a.showOnly(title.New(title.Needs{
		Art:          a.Art,
		Settings:     &a.settings,
		Ways:         a.ways,
		MoreSettings: a.trials.CompanionItems,
		Rules:        a.trees.Rules,
		Seed:         a.seed,
		OpenMyTrees:  a.openMyTrees,
		Quit:         a.Quit,
	}))
}

func (a *App) openMyTrees() {
	a.showOver(mytrees.New(mytrees.Needs{
		Art:      a.Art,
		Trees:    a.trees,
		Actions:  a.treeActions,
		Edit:     func(kind string) { a.fights.Edit(a.fight(), kind) },
		NewEnemy: func() { a.fights.AskForNewEnemy(a.fight()) },
		Leave:    a.goBack,
	}))
}

// openViewer takes the place of any viewer that is open.
func (a *App) openViewer(file *launch.Viewing) error {
	v, err := viewer.New(file, a.goBack)
	if err != nil {
		return err
	}
	if len(a.screens) > 0 && a.isViewing() {
		a.screens = a.screens[:len(a.screens)-1]
	}
	a.showOver(v)
	return nil
}

func (a *App) isViewing() bool {
	_, viewing := a.shown().(*viewer.Screen)
	return viewing
}
