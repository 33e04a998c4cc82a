package screen

import (
	"net/url"
	"slices"

	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/trials"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/trial"
)

// newTrials also has the player's stars and trees kept.
func (a *App) newTrials(all []*trial.Trial, lessons []lesson.Lesson, config store.Store) *trials.Trials {
	marks, err := kept.OpenMarks(config, "trials.json", "your stars")
	a.notices.Fault(err)
	shelf := kept.OpenShelf(config, "solutions")
	a.storage.keep(marks, shelf)
	return trials.New(trials.Needs{
		Art:        a.Art,
		Mixer:      a.Mixer,
		Notices:    &a.notices,
		Questions:  &a.questions,
		Settings:   &a.settings,
		Actions:    a.treeActions,
		Trials:     all,
		Lessons:    lessons,
		Marks:      marks,
		Shelf:      shelf,
		ShowList:   func(l *trials.List) { a.showOnly(l) },
		ShowTrial:  func(s *trials.Screen) { a.showOnly(s) },
		OpenTitle:  a.openTitle,
		OpenLesson: func(id string) { a.notices.Fault(a.fights.Follow(url.Values{"lesson": {id}})) },
	})
}

// ways are those of the fights, with trials and duels after the lessons that lead to them.
func (a *App) ways() []kit.Section {
	ways := a.fights.Ways()
	lessons := slices.IndexFunc(ways, func(way kit.Section) bool { return way.Label == "Lessons" })
	return slices.Insert(ways, lessons+1, a.trials.Way(), a.wayToDuels())
}
