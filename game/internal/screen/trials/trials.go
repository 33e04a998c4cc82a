// Package trials has the screens of the trials: their list, and the one on
// which a tree is written, watched and judged.
package trials

import (
	"slices"

	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/settings"
	"example.com/thicket/game/internal/screen/treeactions"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/trial"
)

// Needs is all that the trials' screens can reach.
type Needs struct {
	Art       *render.Art
	Mixer     *sound.Mixer
	Notices   *kit.Notices
	Questions *kit.Questions
	Settings  *settings.Settings
	// Actions hands over downloads and links.
	Actions *treeactions.Actions

	Trials  []*trial.Trial
	Lessons []lesson.Lesson
	// Marks has the progress, and Shelf the player's trees. Something else saves them.
	Marks *kept.Marks
	Shelf *kept.Shelf

	// These change the screen.
	ShowList   func(*List)
	ShowTrial  func(*Screen)
	OpenTitle  func()
	OpenLesson func(id string)
}

// Trials opens the screens, and holds what outlasts them.
type Trials struct {
	needs    Needs
	progress progress
}

// New returns the trials.
func New(needs Needs) *Trials { return &Trials{needs: needs, progress: progress{needs.Marks}} }

// Way returns the trials' item of the title's menu.
func (ts *Trials) Way() kit.Section {
	item := kit.Item{Icon: "target", Label: "Trials", Detail: "win by thinking", Do: ts.OpenList}
	if stars := ts.progress.starsOf(ts.needs.Trials); stars > 0 {
		item.Detail = kit.Counted(stars, "star")
	}
	return kit.Section{Item: item}
}

// OpenList shows the list of trials.
func (ts *Trials) OpenList() { ts.needs.ShowList(newList(ts)) }

// open shows a trial with the player's own tree. If it cannot, it says why and returns nil.
func (ts *Trials) open(t *trial.Trial) *Screen {
	s, err := newScreen(ts, t)
	if err != nil {
		ts.needs.Notices.Fault(err)
		return nil
	}
	ts.needs.ShowTrial(s)
	return s
}

// ForLesson returns the item that leads to the first trial that uses a lesson, if any does.
func (ts *Trials) ForLesson(id string) (item kit.Item, found bool) {
	at := slices.IndexFunc(ts.needs.Trials, func(t *trial.Trial) bool { return t.Lesson == id })
	if at < 0 {
		return item, false
	}
	t := ts.needs.Trials[at]
	return kit.Item{Icon: "target", Label: "Its trial", Detail: t.Title, Do: func() { ts.open(t) }}, true
}

// numberOf counts from 1.
func (ts *Trials) numberOf(t *trial.Trial) int { return slices.Index(ts.needs.Trials, t) + 1 }

// nextAfter returns the first trial that is not passed, going round from one, or with nil from the start.
// It is nil if all the others are passed.
func (ts *Trials) nextAfter(from *trial.Trial) *trial.Trial {
	all, start := ts.needs.Trials, ts.numberOf(from)
	for _, t := range slices.Concat(all[start:], all[:start]) {
		if t != from && ts.progress.stars(t) == 0 {
			return t
		}
	}
	return nil
}

func (ts *Trials) sound(j sound.Jingle, step int) {
	if !ts.needs.Settings.Muted() {
		ts.needs.Mixer.Play(j, step)
	}
}
