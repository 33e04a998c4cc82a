package screen

import (
	"errors"
	"slices"

	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/link"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/bout"
	"example.com/thicket/game/internal/screen/duels"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/store"
)

// prepareDuels opens what duels keep. Their screen is made when it is first wanted.
func (a *App) prepareDuels(config store.Store) duels.Needs {
	progress, err := kept.OpenMarks(config, "duels.json", "your stars in duels")
	a.notices.Fault(err)
	squads := kept.OpenShelf(config, "squads")
	a.storage.keep(progress, squads)
	return duels.Needs{
		Needs:     bout.Needs{Mixer: a.Mixer, Settings: &a.settings, Notices: &a.notices},
		Art:       a.Art,
		Questions: &a.questions,
		Squads:    squads,
		Progress:  progress,
		HandOver:  a.treeActions.HandOver,
		Download:  a.treeActions.Download,
		Leave:     a.goBack,
	}
}

func (a *App) wayToDuels() kit.Section {
	return kit.Section{Item: kit.Item{Icon: "attack", Label: "Duels", Detail: "your squad against a friend's", Do: func() { a.showDuels() }}}
}

// showDuels puts that screen on show, unless it is already. It returns nil, with a notice, if it cannot.
func (a *App) showDuels() *duels.Screen {
	if a.duels == nil {
		var err error
		a.duels, err = duels.New(a.duelNeeds)
		if err != nil {
			a.notices.Fault(err)
			return nil
		}
	}
	if at := slices.Index(a.screens, screen(a.duels)); at >= 0 {
		a.screens = a.screens[:at+1]
	} else {
		a.showOver(a.duels)
	}
	return a.duels
}

// followToDuels reports whether a link was one for duels. A bad challenge leads to the ladder.
func (a *App) followToDuels(address, fragment string) (followed bool, err error) {
	data, err := duel.FileInLink(address)
	if errors.Is(err, link.ErrNone) {
		return fragment == "duels" && a.showDuels() != nil, nil
	}
	if s := a.showDuels(); s != nil && err == nil {
		err = s.Challenge(data)
	}
	return true, err
}

// receiveSquads takes the squads from some dropped files, and returns the others.
func (a *App) receiveSquads(dropped []page.File) (others []page.File) {
	for _, file := range dropped {
		if !duel.IsSquadFile(file.Data) {
			others = append(others, file)
		} else if s := a.showDuels(); s != nil {
			s.Receive([]page.File{file})
		}
	}
	return others
}
