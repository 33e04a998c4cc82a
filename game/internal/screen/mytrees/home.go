package mytrees

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/screen/kit"
)

// homeColumns lists every file.
func (s *Screen) homeColumns() columns {
	var borrowed, own, former, shipped []kit.Row
	files := s.needs.Trees.Files()
	entries := files.Entries()
	for _, e := range entries {
		switch {
		case e.Borrowed:
			borrowed = append(borrowed, s.fileRow(e, stateOf(e)))
		case e.Saved || e.Edited:
			own = append(own, s.fileRow(e, stateOf(e)))
		default:
			former = append(former, s.fileRow(e, stateOf(e)+", with earlier versions of yours"))
		}
	}
	for _, name := range content.ShippedNames() {
		if !slices.ContainsFunc(entries, func(e treefolder.Entry) bool { return e.Name == name }) {
			shipped = append(shipped, s.fileRow(files.Entry(name), ""))
		}
	}
	if len(own) == 0 {
		own = []kit.Row{kit.Remark("None yet. The enemies that you make, and the trees that you change, are listed here.", ui.Muted)}
	}
	promise := fmt.Sprintf("Whatever is replaced or deleted is kept: the last %d saved versions of each tree, and as many unsaved ones.", treefolder.VersionsKept)
	return columns{
		left: slices.Concat(section("Borrowed", borrowed), section("Yours", own), section("Replaced or deleted", former)),
		right: slices.Concat(section("In and out", []kit.Row{
			row("plus", "New enemy", "Start from nothing, in the sandbox", s.needs.NewEnemy),
			row("down", "Import", "Tree files, or a zip of them", s.chooseFiles),
			row("save", "Download all", "Your trees, as a zip", s.needs.Actions.DownloadAll),
			kit.Remark(promise, ui.Muted),
		}), section("As shipped", shipped)),
	}
}

// stateOf says which of a file's layers is in use.
func stateOf(e treefolder.Entry) string {
	switch {
	case e.Borrowed && (e.Saved || e.Edited):
		return "Borrowed, and in use in place of yours"
	case e.Borrowed:
		return "Borrowed, and not saved"
	case e.Edited && e.Saved:
		return "Saved, and edited since"
	case e.Edited:
		return "Edited, and not saved"
	case e.Saved:
		return "Saved"
	case e.Shipped:
		return "As shipped"
	}
	return "Not in use"
}

func (s *Screen) fileRow(e treefolder.Entry, state string) kit.Row {
	r := row("script", e.Name, state, func() { s.openFile(e.Name) })
	status := s.needs.Trees.Status(e.Name)
	if kind := content.KindIn(s.needs.Trees.Rules(), status.Kind); kind != nil {
		r.Picture = func(c *ui.Canvas, center ui.Point) { s.needs.Art.Portrait(c, kind.Sprite, center, 36) }
	}
	if fault, broken := status.Fault(); broken {
		r.Detail = "Has a fault. " + state
		if fault.Pos.File != e.Name {
			r.Detail = "Includes " + fault.Pos.File + ", which has a fault. " + state
		}
		r.Color = ui.Danger
	}
	return r
}
