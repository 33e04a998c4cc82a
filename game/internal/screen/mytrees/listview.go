package mytrees

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/usertrees"
)

// columns are side by side where there is room, and otherwise the right follows the left.
type columns struct{ left, right []kit.Row }

// A listView is a page of rows. They are built again whenever the trees change.
type listView struct {
	title string
	build func() columns
	trees *usertrees.Trees

	built columns
	// revision is that of the trees when it was built.
	revision    int
	left, right kit.List
	// onRight says which column has the keys.
	onRight bool
}

func (s *Screen) newListView(title string, build func() columns) *listView {
	return &listView{title: title, build: build, trees: s.needs.Trees, revision: -1}
}

func (v *listView) heading() string { return v.title }

func (*listView) updateButtons(kit.Frame, *kit.Toolbar) {}

func (v *listView) columns() columns {
	if v.revision != v.trees.Revision() {
		v.revision = v.trees.Revision()
		v.built = v.build()
	}
	return v.built
}

func (v *listView) update(f kit.Frame, area ui.Rect) {
	const gap = 20
	c := v.columns()
	if area.W < kit.NarrowScreen || len(c.right) == 0 {
		v.left.Do(f, area, slices.Concat(c.left, c.right), true)
		return
	}
	left := area.CutLeft((area.W - gap) / 2)
	area.CutLeft(gap)
	pointed := f.In.Moved != ui.Point{} || f.In.Pressed
	switch {
	case f.In.Asked(f.Keys.Left) || pointed && f.In.Over(left):
		v.onRight = false
	case f.In.Asked(f.Keys.Right) || pointed && f.In.Over(area):
		v.onRight = slices.ContainsFunc(c.right, func(r kit.Row) bool { return r.Do != nil })
	}
	v.left.Do(f, left, c.left, !v.onRight)
	v.right.Do(f, area, c.right, v.onRight)
}

func row(icon, label, detail string, do func()) kit.Row {
	return kit.Row{Item: kit.Item{Icon: icon, Label: label, Detail: detail, Do: do}}
}

// section puts a heading on some rows, if there are any.
func section(heading string, rows []kit.Row) []kit.Row {
	if len(rows) == 0 {
		return nil
	}
	return append([]kit.Row{kit.Heading(heading)}, rows...)
}
