package fight

import (
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
)

// A treeView is the part of the panel that shows an enemy's tree.
type treeView struct {
	// folded and whole are the two layouts of it.
	folded, whole overlay.Tree
	scroll        kit.Follower
}

func (m mind) runningNode() int {
	if m.body == nil {
		return 0
	}
	return m.body.Node
}

// arrange says how the tree is to be shown in this tick.
func (t *treeView) arrange(m mind, dormant overlay.Dormant, spellOut bool) {
	for _, layout := range []*overlay.Tree{&t.folded, &t.whole} {
		layout.Dormant = dormant
		layout.SpellOut = spellOut
		layout.Color = 0
		if m.body != nil {
			layout.Color = render.LookOf(m.body).Color
		}
	}
}

// updateFolding folds away what does not fit, until the user scrolls it. It returns the height that it took.
func (t *treeView) updateFolding(f kit.Frame, m mind, view ui.Rect) (height float64) {
	if t.scroll.Watch(f.In, view) {
		return t.updateWhole(f, m, view)
	}
	t.scroll.Offset = 0
	return t.folded.Draw(f.Canvas, view, m.view, m.runningNode())
}

// updateScrolling folds nothing, and keeps the running task in view.
func (t *treeView) updateScrolling(f kit.Frame, m mind, view ui.Rect) {
	const rowHeight = 21
	t.scroll.Watch(f.In, view)
	running := t.whole.RunningAt()
	t.scroll.Follow(running-2*rowHeight, running+2*rowHeight, view.H)
	t.updateWhole(f, m, view)
}

func (t *treeView) updateWhole(f kit.Frame, m mind, view ui.Rect) (height float64) {
	width := view.W - kit.BarRoom
	height = t.whole.Height(f.Canvas, width, m.view)
	t.scroll.Do(f, view, height, func(f kit.Frame, area ui.Rect) {
		area.W = width
		t.whole.Draw(f.Canvas, area, m.view, m.runningNode())
	})
	return min(height, view.H)
}
