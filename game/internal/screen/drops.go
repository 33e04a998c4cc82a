package screen

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/fight"
	"example.com/thicket/game/internal/screen/mytrees"
	"example.com/thicket/game/internal/screen/treeactions"
	"example.com/thicket/game/internal/screen/trials"
)

// receive borrows dropped enemies, and opens any other tree or a recording in the viewer.
func (a *App) receive(dropped []page.File) {
	dropped = a.receiveSquads(dropped)
	if len(dropped) == 0 {
		return
	}
	if trial, open := a.shown().(*trials.Screen); open {
		trial.Receive(dropped)
		return
	}
	if a.trials.Wants(dropped) {
		fight.LeaveFor(a.fight(), "Open its trial?", "Go to the trial", func() { a.trials.Receive(dropped) })
		return
	}
	if list, open := a.shown().(*mytrees.Screen); open {
		list.Import(dropped)
		return
	}
	files, refused := treeactions.Unpack(dropped)
	forTheGame := func(name string) bool { return a.trees.IsForTheGame(name, files[name]) }
	if !slices.ContainsFunc(slices.Collect(maps.Keys(files)), forTheGame) {
		a.viewOneOf(dropped)
		return
	}
	a.notices.Fault(refused)
	a.treeActions.Borrow(files, a.showArrivals)
}

func (a *App) showArrivals(names []string) {
	kinds := a.trees.EnemiesIn(names)
	if len(kinds) == 0 {
		return
	}
	if a.isViewing() && len(a.screens) > 1 {
		a.goBack()
	}
	a.fights.ShowEnemies(a.fight(), kinds)
}

// viewOneOf opens the first of some files that can be opened, and tells of those before it.
func (a *App) viewOneOf(dropped []page.File) {
	var trees content.Trees
	for _, file := range dropped {
		trees = trees.With(file.Name, file.Data)
	}
	for _, file := range dropped {
		err := file.Err
		if err == nil {
			err = a.view(file, trees)
		}
		if err == nil {
			return
		}
		a.notices.Fault(fmt.Errorf("%.80s was not opened, and nothing was changed:\n%w", file.Name, err))
	}
}

func (a *App) view(file page.File, beside content.Trees) error {
	load := func() (*treefile.File, error) { return treefile.Load(beside, file.Name) }
	viewing, err := launch.View(file.Name, bytes.NewReader(file.Data), load, nil)
	if err != nil {
		return err
	}
	return a.openViewer(viewing)
}
