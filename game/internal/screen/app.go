// Package screen is the game as the player meets it. An App takes plain input
// and fills canvases, so it runs in tests with no display.
//
// Each screen is a package below this one, and is handed only what it needs.
// This one makes them, and keeps the stack of those that are open.
package screen

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/duels"
	"example.com/thicket/game/internal/screen/fight"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/mytrees"
	"example.com/thicket/game/internal/screen/settings"
	"example.com/thicket/game/internal/screen/treeactions"
	"example.com/thicket/game/internal/screen/trials"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/usertrees"
)

// Input is all that the window tells the game in one tick.
type Input = kit.Input

// An App is the whole game.
type App struct {
	// Canvas has the interface, which goes over the arena.
	Canvas ui.Canvas
	Art    *render.Art
	Mixer  *sound.Mixer
	// Quitting is set when the player has asked to leave.
	Quitting bool

	options launch.Options
	keys    kit.Bindings
	input   kit.Controller
	// screens is never empty. The last is on show, and goes back to the one before.
	screens   []screen
	notices   kit.Notices
	questions kit.Questions

	settings    settings.Settings
	trees       *usertrees.Trees
	treeActions *treeactions.Actions
	fights      *fight.Starter
	trials      *trials.Trials
	storage     *storage
	duelNeeds   duels.Needs
	// duels is nil until it is first shown.
	duels *duels.Screen
}

// New returns the game at its first screen. Close it when the window closes.
func New(options launch.Options, config store.Store) (*App, error) {
	art, artErr := render.LoadArt()
	lessons, lessonErr := lesson.All()
	allTrials, trialErr := trial.All()
	trees, treesErr := usertrees.Open(options.TreesDir, config)
	if err := errors.Join(artErr, lessonErr, trialErr, treesErr); err != nil {
		return nil, err
	}
	a := &App{Art: art, Mixer: sound.NewMixer(), options: options, keys: kit.NewBindings(), trees: trees}
	saved, err := profile.Load(config)
	a.notices.Fault(err)
	a.settings = settings.Settings{Profile: saved, MutedByFlag: options.Mute}
	a.treeActions = &treeactions.Actions{Trees: trees, Notices: &a.notices, Questions: &a.questions, Exports: config}
	a.storage = newStorage(a.treeActions, saved)
	a.trials = a.newTrials(allTrials, lessons, config)
	a.duelNeeds = a.prepareDuels(config)
	a.fights = fight.NewStarter(fight.Needs{
		Art:         art,
		Mixer:       a.Mixer,
		Notices:     &a.notices,
		Questions:   &a.questions,
		Settings:    &a.settings,
		Profile:     saved,
		Lessons:     lessons,
		Trials:      a.trials,
		Trees:       trees,
		TreeActions: a.treeActions,
		Exports:     config,
		Seed:        a.seed,
		Show:        func(g *fight.Fight) { a.showOnly(g) },
		OpenTitle:   a.openTitle,
		OpenMyTrees: a.openMyTrees,
	})
	if err := a.openFirstScreen(); err != nil {
		return nil, errors.Join(err, a.storage.close())
	}
	return a, nil
}

func (a *App) openFirstScreen() error {
	a.storage.watch(a.options.TreesDir != "")
	if a.options.Viewing != nil {
		return a.openViewer(a.options.Viewing)
	}
	if a.options.Record != "" {
		file, err := os.Create(a.options.Record)
		if err != nil {
			return fmt.Errorf("cannot record: %w", err)
		}
		a.fights.Record(file, file.Name())
	}
	a.openTitle()
	if a.options.Enemies > 0 {
		a.fights.StartCrowd(a.options.Enemies)
	}
	linkErr := a.follow(cmp.Or(a.options.Link, page.Fragment()))
	if a.options.TreesDir == "" {
		a.treeActions.TellOfSaved()
	}
	a.treeActions.TellOfOversights()
	a.treeActions.OfferUnsavedWork()
	a.notices.Fault(linkErr)
	return nil
}

// Close keeps the unsaved work and the scores, and ends any recording.
func (a *App) Close() error {
	a.fights.FinishTyping()
	leave(a.shown())
	return errors.Join(a.storage.close(), a.fights.Close())
}

// WouldLoseWork reports whether there are edits that could not be autosaved.
func (a *App) WouldLoseWork() bool { return a.storage.workFailing }

// Quit leaves the game, but asks first if that would lose work.
func (a *App) Quit() {
	if a.storage.saveWork() == nil {
		a.Quitting = true
		return
	}
	if a.questions.Any() {
		return
	}
	a.questions.Ask(kit.Question{
		Heading: "Your edits are stored nowhere",
		Text:    "They could not be autosaved, so leaving now loses them. My trees can save or download a tree, and Duels can download a squad.",
		Answers: []kit.Item{
			{Icon: "save", Label: "Open My trees", Do: a.openMyTrees},
			{Icon: "cross", Label: "Quit, and lose them", Do: func() { a.Quitting = true }},
		},
	})
}

func (a *App) seed() uint64 {
	if a.options.FixedSeed {
		return a.options.Seed
	}
	return rand.Uint64() >> 44
}

// Update runs one tick.
func (a *App) Update(window Input) {
	a.input.Advance(window.Devices, window.Pad)
	if s := a.stage(); s != nil {
		s.BeginTick()
	}
	if window.OddPadJoined {
		a.notices.Post(kit.Notice{Text: "This gamepad has no standard layout. Its first stick moves, and its first four buttons stand for A, B, X and Y."})
	}
	f := kit.Frame{Canvas: &a.Canvas, In: &a.input, Keys: &a.keys, Window: &window}
	asking := a.questions.Any()
	a.storage.takeInChanges(window.Focused)
	a.receive(window.Dropped)
	a.updateScreen(f)
	_, showsFaultsItself := a.shown().(*mytrees.Screen)
	a.treeActions.Update(!showsFaultsItself && !a.isViewing())
	a.notices.Paint(&a.Canvas, a.noticeArea())
	if !a.questions.Any() {
		a.notices.Age()
	}
	// The key that raised a question does not also answer it.
	if !asking {
		f = f.WithoutInput()
	}
	a.questions.Update(f)
	a.storage.autosave()
}

func (a *App) updateScreen(f kit.Frame) {
	_, overFight := a.shown().(*fight.Fight)
	if a.questions.Any() {
		f = f.WithoutInput()
		f.Covered = true
	} else if a.notices.Dismiss(f.In, !overFight) {
		f.In = f.In.WithoutPointer()
	}
	for {
		updated := a.shown()
		f.Restart()
		updated.Update(f)
		if a.shown() == updated {
			return
		}
		// A new screen is painted at once, so that the old one's interface never lies over its arena.
		leave(updated)
		f = f.WithoutInput()
	}
}

// noticeArea keeps notices off the controls, where the screen has a place for them.
func (a *App) noticeArea() ui.Rect {
	whole := a.Canvas.Bounds().Inset(12, 8)
	if !a.notices.Any() {
		return whole
	}
	if insp := a.inspectorOnShow(); insp != nil && insp.IsOpen() {
		places := insp.Controls()
		for _, pane := range []string{"why", "tree", "arena"} {
			if area, ok := places[pane]; ok && a.input.Coarse {
				return ui.Rect{X: area.X, W: area.W, H: area.Bottom()}.Inset(6, 2)
			}
		}
		return whole
	}
	s := a.stage()
	if s == nil || s.Camera.View.H <= 150 {
		return whole
	}
	area := s.Camera.View.Inset(12, 12)
	if _, fighting := a.shown().(*fight.Fight); fighting && a.input.Device == kit.WithTouch {
		area = ui.Rect{X: area.X, W: area.W, H: area.Bottom() - fight.TouchControlsHeight}
	}
	return area
}

// Arena returns what lies under the interface, if anything does, while a part of the last tick has yet to be shown.
func (a *App) Arena(lag float64) (render.Scene, bool) {
	s := a.stage()
	if s == nil || s.Camera.View.Empty() {
		return render.Scene{}, false
	}
	return s.SceneBetween(lag), true
}
