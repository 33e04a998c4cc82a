package mytrees

import (
	"bytes"
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/treeactions"
	"example.com/thicket/game/internal/usertrees"
)

// A filePage builds the rows of one file: what can be done to it, and its versions.
type filePage struct {
	*Screen
	name string
	// undoDelete is set from a delete until it is undone.
	undoDelete func()
}

func (s *Screen) openFile(name string) {
	p := &filePage{Screen: s, name: name}
	s.open(s.newListView(name, p.columns))
}

// turnTo shows another file in place of the one on show.
func (s *Screen) turnTo(name string) {
	s.goHome()
	s.openFile(name)
}

func (p *filePage) columns() columns {
	files := p.needs.Trees.Files()
	e := files.Entry(p.name)
	status := p.needs.Trees.Status(p.name)
	versions := files.Versions(p.name)
	left := slices.Concat(p.remarks(e, status), p.returnRows(e, versions), p.useRows(e, status), p.ownRows(e))
	right := slices.Concat(section("Not in use now", p.hiddenRows(e)), section("Earlier versions", p.versionRows(e, versions)))
	return columns{left: left, right: right}
}

func isThere(e treefolder.Entry) bool { return e.Shipped || e.Saved || e.Edited || e.Borrowed }

func (p *filePage) remarks(e treefolder.Entry, status usertrees.Status) []kit.Row {
	const mostShown = 3
	rows := []kit.Row{kit.Heading(stateOf(e))}
	if e.Saved && !e.Borrowed {
		rows = append(rows, kit.Remark(p.needs.Trees.Files().Where(p.name), ui.Muted))
	}
	fault, broken := status.Fault()
	if broken {
		return append(rows, kit.Remark("It has a fault, so "+treeactions.WhatRuns(status)+".\n"+fault.String(), ui.Danger))
	}
	for _, warning := range status.Found[:min(len(status.Found), mostShown)] {
		rows = append(rows, kit.Remark(warning.String(), ui.Caution))
	}
	return rows
}

// returnRows end a loan, or bring back what was deleted.
func (p *filePage) returnRows(e treefolder.Entry, versions []treefolder.Version) []kit.Row {
	var rows []kit.Row
	switch {
	case e.Borrowed:
		for _, item := range p.needs.Actions.LoanItems(p.name, p.turnTo) {
			rows = append(rows, kit.Row{Item: item})
		}
	case e.Saved || e.Edited:
		p.undoDelete = nil
	case p.undoDelete != nil:
		rows = append(rows, row("undo", "Undo", "Put yours back as it was", p.undoDelete))
	case !e.Shipped && len(versions) > 0:
		rows = append(rows, row("undo", "Bring it back", "Restore its newest version", func() { p.needs.Actions.Restore(versions[0]) }))
	}
	return rows
}

// useRows act on the layer that is in use.
func (p *filePage) useRows(e treefolder.Entry, status usertrees.Status) []kit.Row {
	data, err := p.needs.Trees.Files().Latest(p.name)
	if err != nil || !isThere(e) {
		return nil
	}
	var rows []kit.Row
	if status.Editable {
		rows = append(rows, row("root", "Open", "In the inspector, on a living enemy", func() { p.needs.Edit(status.Kind) }))
	}
	asText := row("pencil", "Edit as text", "The file itself", func() { p.open(p.newEditor(p.name)) })
	if _, broken := status.Fault(); broken {
		asText.Label = "Mend as text"
		asText.Detail = "Opens at the fault"
	}
	return append(rows,
		asText,
		row("copy", "Duplicate", "Save a copy under another name", func() { p.needs.Actions.AskToDuplicate(p.name, p.turnTo) }),
		row("save", "Download", "As it is in use now", func() { p.needs.Actions.Download(p.name, data) }),
	)
}

// ownRows act on the user's own file.
func (p *filePage) ownRows(e treefolder.Entry) []kit.Row {
	if e.Borrowed || !e.Saved && !e.Edited {
		return nil
	}
	actions := p.needs.Actions
	var rows []kit.Row
	if e.Edited {
		rows = append(rows, row("check", "Save", "Write the edits to the file", func() { actions.Save(p.name) }))
	}
	if e.Edited && e.Saved {
		rows = append(rows, row("undo", "Drop unsaved edits", "They go among the earlier versions", func() { actions.DropEdits(p.name) }))
	}
	remove := row("bin", "Delete", "It can be undone", func() { actions.Delete(p.name, func(undo func()) { p.undoDelete = undo }) })
	if e.Shipped {
		remove.Icon = "loop"
		remove.Label = "Restore the shipped tree"
	}
	return append(rows, row("pencil", "Rename", "Its earlier versions go with it", func() { actions.AskToRename(p.name, p.turnTo) }), remove)
}

// hiddenRows show the user's layers that lie under the one in use.
func (p *filePage) hiddenRows(e treefolder.Entry) []kit.Row {
	files := p.needs.Trees.Files()
	var rows []kit.Row
	add := func(label string, read treefolder.Reader) {
		if data := read.Content(p.name); data != nil {
			v := treefolder.Version{Name: p.name, Data: data}
			rows = append(rows, row("eye", label, p.difference(v), func() { p.open(p.newVersionView(label, v)) }))
		}
	}
	if e.Borrowed && e.Edited {
		add("Your unsaved edits", files.Own)
	}
	if e.Saved && (e.Borrowed || e.Edited) {
		add("As you saved it", files.Saved)
	}
	return rows
}

func (p *filePage) versionRows(e treefolder.Entry, versions []treefolder.Version) []kit.Row {
	if len(versions) == 0 {
		return []kit.Row{kit.Remark("None yet. Each time that this file is replaced, what it held is listed here.", ui.Muted)}
	}
	var rows []kit.Row
	for _, v := range versions {
		when := whenOf(v)
		icon, what := "clock", "Saved"
		if v.Unsaved {
			icon, what = "pencil", "Unsaved edits"
		}
		detail := what + ", " + v.Why.String()
		if isThere(e) {
			detail += ". " + p.difference(v)
		}
		rows = append(rows, row(icon, when, detail, func() { p.open(p.newVersionView(when, v)) }))
	}
	return append(rows, row("bin", "Forget these versions", "For good, to free the room", func() { p.needs.Actions.AskToForget(p.name) }))
}

func whenOf(v treefolder.Version) string {
	if v.When.IsZero() {
		return "Some time ago"
	}
	return v.When.Local().Format("2 Jan 2006, 15:04:05")
}

// difference compares a version with the file in use.
func (p *filePage) difference(v treefolder.Version) string {
	now := treefolder.Reader(p.needs.Trees.Files().Latest).Content(p.name)
	if bytes.Equal(now, v.Data) {
		return "The same as now"
	}
	then, present := splitLines(v.Data), splitLines(now)
	count := max(1, len(linesMissingFrom(present, then)), len(linesMissingFrom(then, present)))
	return "Differs from now in " + kit.Counted(count, "line")
}
