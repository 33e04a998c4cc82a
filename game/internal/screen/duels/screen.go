// Package duels is the screen on which squads are built and set against each
// other. It is a stack of pages: the ladder, the builder, a match, and the files.
package duels

import (
	"errors"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/bout"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
)

// Needs is all that the screen can reach.
type Needs struct {
	bout.Needs
	Art       *render.Art
	Questions *kit.Questions
	// Squads has the player's files, and Progress their stars and which squad is in use.
	Squads   *kept.Shelf
	Progress *kept.Marks

	// HandOver gives the player a link, and Download a file.
	HandOver func(fragment string)
	Download func(name string, data []byte)
	Leave    func()
}

// A Screen is Duels.
type Screen struct {
	needs  Needs
	league *duel.League
	locker *locker
	ladder []*opponent
	// challengers came by link or by file, and are not kept. The newest is first.
	challengers []*opponent
	// latest is whom the player last fought, or nil.
	latest *opponent
	// isWide means that a page of rows has room for two columns.
	isWide bool
	// treeNeedsPage means that a match has no room for a tree beside its arena.
	treeNeedsPage bool
	// views is never empty. The last is on show.
	views []view
	// chosen delivers what the player picks in the browser's file chooser.
	chosen <-chan []page.File
}

// A view is one page of the screen.
type view interface{ update(f kit.Frame) }

// New returns the screen at its ladder.
func New(needs Needs) (*Screen, error) {
	league, leagueErr := duel.NewLeague()
	rivals, rivalsErr := duel.Rivals()
	starter, starterErr := duel.Starter()
	if err := errors.Join(leagueErr, rivalsErr, starterErr); err != nil {
		return nil, err
	}
	s := &Screen{needs: needs, league: league}
	s.locker = openLocker(needs, league, starter)
	for _, rival := range rivals {
		s.ladder = append(s.ladder, &opponent{Squad: rival.Squad, rivalID: rival.ID})
	}
	s.open(s.newList("Duels", s.ladderRows))
	return s, nil
}

func (s *Screen) open(v view) { s.views = append(s.views, v) }

func (s *Screen) shown() view { return s.views[len(s.views)-1] }

func (s *Screen) back() {
	if len(s.views) == 1 {
		s.needs.Leave()
		return
	}
	s.views = s.views[:len(s.views)-1]
}

func (s *Screen) goHome() {
	s.Leave()
	s.views = s.views[:1]
}

// Leave commits whatever is being typed in the editor.
func (s *Screen) Leave() {
	if insp := s.Inspector(); insp != nil {
		_ = insp.FinishTyping() // what is refused was never part of the tree
	}
}

// Stage returns the arena, or nil if no match is on show.
func (s *Screen) Stage() *stage.Stage {
	if m, ok := s.shown().(*matchView); ok {
		return m.bout.Stage()
	}
	return nil
}

// Inspector returns that of the match on show, or nil.
func (s *Screen) Inspector() *inspector.Inspector {
	if m, ok := s.shown().(*matchView); ok {
		return m.bout.Inspector()
	}
	return nil
}

// Update runs a tick, and paints the interface.
func (s *Screen) Update(f kit.Frame) {
	select {
	case files := <-s.chosen:
		s.Receive(files)
	default:
	}
	s.treeNeedsPage = arrange(f).tree.Empty()
	for {
		updated := s.shown()
		updated.update(f)
		if s.shown() == updated {
			return
		}
		// A new page is painted at once, so that the old one never lies over its arena.
		f = f.WithoutInput()
		f.Restart()
	}
}

// A listView is a page of rows, which are built in every tick.
type listView struct {
	screen  *Screen
	heading string
	rows    func() (left, right []kit.Row)
	// buttons, if set, adds the page's own at the right of the top bar.
	buttons func(bar *kit.Toolbar)
	// aboutRole means that the page holds a role of the squad as it is.
	aboutRole bool
	columns   kit.Columns
}

func (s *Screen) newList(heading string, rows func() (left, right []kit.Row)) *listView {
	return &listView{screen: s, heading: heading, rows: rows}
}

func (v *listView) update(f kit.Frame) {
	// Catching up replaces every role, and an open question may be about one too.
	if !f.Covered && !v.aboutRole {
		v.screen.locker.catchUp()
	}
	area, leaving := f.Page(v.heading, v.buttons)
	v.screen.isWide = area.W >= kit.NarrowScreen
	left, right := v.rows()
	v.columns.Do(f, area, left, right)
	if leaving {
		v.screen.back()
	}
}

func row(icon, label, detail string, do func()) kit.Row {
	return kit.Row{Item: kit.Item{Icon: icon, Label: label, Detail: detail, Do: do}}
}
