// Package mytrees is the screen that lists the user's trees, each with its
// earlier versions. It is a stack of pages: all files, one file, one text.
package mytrees

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/treeactions"
	"example.com/thicket/game/internal/usertrees"
)

// Needs is all that the screen can reach.
type Needs struct {
	Art     *render.Art
	Trees   *usertrees.Trees
	Actions *treeactions.Actions

	// These change the screen. Edit opens a kind in the inspector.
	Edit            func(kind string)
	NewEnemy, Leave func()
}

// A Screen is My trees.
type Screen struct {
	needs Needs
	// views is never empty. The last is on show.
	views []view
	// chosen delivers what the user picks in the browser's file chooser.
	chosen <-chan []page.File
}

// A view is one page of the screen.
type view interface {
	heading() string
	// updateButtons adds its own at the right of the top bar.
	updateButtons(f kit.Frame, bar *kit.Toolbar)
	update(f kit.Frame, area ui.Rect)
}

// New returns the screen at its list of all files.
func New(needs Needs) *Screen {
	s := &Screen{needs: needs}
	s.open(s.newListView("My trees", s.homeColumns))
	return s
}

func (s *Screen) open(v view) { s.views = append(s.views, v) }

func (s *Screen) back() {
	if len(s.views) == 1 {
		s.needs.Leave()
		return
	}
	s.views = s.views[:len(s.views)-1]
}

func (s *Screen) goHome() { s.views = s.views[:1] }

// Import takes in files, as those dropped on the screen.
func (s *Screen) Import(files []page.File) {
	s.goHome()
	s.needs.Actions.Import(files)
}

// Update runs a tick, and paints the interface.
func (s *Screen) Update(f kit.Frame) {
	select {
	case files := <-s.chosen:
		s.Import(files)
	default:
	}
	shown := s.views[len(s.views)-1]
	area, leaving := f.Page(shown.heading(), func(bar *kit.Toolbar) { shown.updateButtons(f, bar) })
	shown.update(f, area)
	if leaving {
		s.back()
	}
}
