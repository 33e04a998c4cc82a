package trials

import (
	"bytes"
	"fmt"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/palette"
	"example.com/thicket/game/internal/screen/bout"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/world"
)

// A Screen is one trial: its brief, the tree, the fight and the verdict.
type Screen struct {
	trials *Trials
	trial  *trial.Trial
	work   *work
	view   *bout.View
	// seed is that of the fight on show.
	seed uint64
	// attempt is nil until the tree is run, and again once it is edited.
	attempt *attempt
	// lastLoss says how the last attempt that failed did so.
	lastLoss string
	// watching means that the fight, and not the palette, has the room on a small screen.
	watching bool
	// stars are those that the player has been shown to have.
	stars int

	dialog dialog
	// introduced is set after the first tick.
	introduced bool
	// addressed means that the address bar leads to the tree on show.
	addressed bool
	// chosen delivers what the user picks in the browser's file chooser.
	chosen <-chan []page.File
}

func newScreen(ts *Trials, t *trial.Trial) (*Screen, error) {
	s := &Screen{trials: ts, trial: t, seed: 1, stars: ts.progress.stars(t)}
	needs := ts.needs
	var err error
	s.work, err = newWork(t, needs.Shelf, func(kind *world.Kind) error { return s.view.Swap(kind) })
	if err != nil {
		return nil, fmt.Errorf("the trial %s cannot be opened: %w", t.ID, err)
	}
	s.view = bout.New(
		bout.Needs{Mixer: needs.Mixer, Settings: needs.Settings, Notices: needs.Notices},
		bout.Options{Workshop: s.work, Actions: s.inspectorActions, TellsEnding: true},
	)
	s.openOwnTree()
	return s, nil
}

// Stage returns the arena that lies under the interface.
func (s *Screen) Stage() *stage.Stage { return s.view.Stage() }

// Inspector returns the inspector, which is also the plain editor.
func (s *Screen) Inspector() *inspector.Inspector { return s.view.Inspector() }

// Leave keeps what is being typed.
func (s *Screen) Leave() {
	s.finishTyping()
	s.addressed = false
	page.SetFragment("")
}

func (s *Screen) finishTyping() {
	_ = s.Inspector().FinishTyping() // text that is refused is no edit
	s.followEdits()
}

// keepAddress has a reload come back to this trial. A link's tree leaves its own address there.
func (s *Screen) keepAddress() {
	if !s.addressed && s.work.visitor == "" {
		s.addressed = true
		page.SetFragment("#trial=" + s.trial.ID)
	}
}

func (s *Screen) inspectorActions(string) []inspector.Action {
	return []inspector.Action{{Label: "Run", Icon: "play", Lit: true, Tip: "Watch this tree from the start, and judge it", Do: s.run}}
}

// Update runs a tick, and paints the interface.
func (s *Screen) Update(f kit.Frame) {
	s.receiveChosen()
	s.keepAddress()
	if s.work.changedElsewhere() && !s.Inspector().HasKeyboard() {
		s.openOwnTree()
		s.trials.needs.Notices.Tell("This tree was changed in another window.")
	}
	switch {
	case s.dialog != nil:
		under := f.WithoutInput()
		under.Covered = true
		s.updatePanes(under)
		s.updateDialog(f)
	case s.view.Inspecting():
		s.view.UpdateInspector(f)
		if !s.view.Inspecting() {
			s.Inspector().Notify("") // the verdict says why the seed was lost
		}
	default:
		s.updatePanes(f)
	}
	s.followEdits()
	s.followAttempt()
}

// updateDialog runs the one that is open, which may put another in its place.
func (s *Screen) updateDialog(f kit.Frame) {
	open := s.dialog
	if open.Update(f) && s.dialog == open {
		s.dialog = nil
	}
}

// showAfresh puts a newly opened tree's fight at its start.
func (s *Screen) showAfresh() {
	s.attempt = nil
	s.lastLoss = ""
	s.addressed = false
	s.watching = false
	s.view.Show(func() *world.World { return s.work.entry.World(s.seed) })
	s.Inspector().SelectKind(s.trial.KindID())
}

// followEdits drops the attempt of a tree that has changed. The plain editor
// then goes back to the start, while the whole inspector plays on with the change.
func (s *Screen) followEdits() {
	edited, err := s.work.takeEdit()
	s.trials.needs.Notices.Fault(err)
	if edited {
		s.attempt = nil
		s.watching = false
		s.addressed = false
	}
	begun := s.Stage().World.Tick > 0
	switch {
	case s.attempt != nil || s.view.Inspecting():
	case edited || begun && s.view.Altered():
		s.view.Restart()
	case s.view.Playing():
		s.run() // play was asked for in some other way than by Run
	}
}

// run plays the fight from its start, and begins the judging.
func (s *Screen) run() {
	err := s.Inspector().FinishTyping()
	if err == nil {
		_, err = s.work.takeEdit()
	}
	if err == nil {
		err = palette.FirstReason(s.work.faults)
	}
	if err != nil {
		s.Inspector().SetPaused(true)
		s.Inspector().Notify("It cannot run yet: " + err.Error())
		return
	}
	s.attempt = newAttempt(s.work.entry, s.work.text)
	s.view.Inspect(false)
	s.watch(s.seed)
}

// watch plays one seed from its start.
func (s *Screen) watch(seed uint64) {
	s.seed = seed
	s.watching = true
	s.Inspector().Notify("") // any word of why it could not run
	s.view.Restart()
	s.view.Play()
}

// inspectLoss opens the inspector where a round went wrong.
func (s *Screen) inspectLoss(round trial.Round) {
	s.seed = round.Seed
	s.view.OpenAt(round.WrongAt, round.Who)
	s.Inspector().Notify(fmt.Sprintf("Seed %d. %s", round.Seed, round.Reason))
}

// followAttempt judges, and brings the seeds in once the fight has been watched.
func (s *Screen) followAttempt() {
	const pauseTicks = 24
	a := s.attempt
	if a == nil {
		return
	}
	if ended := a.judge(); ended && s.work.visitor == "" {
		s.keepResult()
	}
	if s.view.Inspecting() || s.dialog != nil {
		return
	}
	a.revealing = a.revealing || s.view.Over()
	if round := a.reveal(); round != nil && round.Won {
		s.trials.sound(sound.SeedWon, a.wonSoFar())
	} else if round != nil {
		s.trials.sound(sound.SeedLost, 0)
	}
	if !a.allShown() || a.sinceShown != pauseTicks {
		return
	}
	if a.result.Passed() {
		s.lastLoss = ""
		s.celebrate()
	} else {
		s.lastLoss = fmt.Sprintf("The last run won %d of %d. %s", a.result.Won(), trial.Seeds, a.result.Rounds[a.explained].Reason)
	}
}

// keepResult comes as soon as the result is known, so that leaving early loses no stars.
func (s *Screen) keepResult() {
	a := s.attempt
	needs, name := s.trials.needs, companion.BestName(s.trial)
	best := needs.Shelf.Get(name)
	asGood := a.result.Passed() && (best == nil || a.result.Stars() >= s.trials.progress.stars(s.trial))
	if asGood && !bytes.Equal(best, a.tree) {
		needs.Notices.Fault(needs.Shelf.Replace(name, a.tree))
	}
	s.trials.progress.record(s.trial, a.result)
}
