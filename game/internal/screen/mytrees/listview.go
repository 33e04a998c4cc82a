package mytrees

import (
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
	revision int
	lists    kit.Columns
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
	c := v.columns()
	v.lists.Do(f, area, c.left, c.right)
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
