package mytrees

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/screen/kit"
)

// A versionView shows the text of one earlier version.
type versionView struct {
	screen  *Screen
	title   string
	version treefolder.Version
	lines   []string
	// changed marks the lines that the file in use does not have.
	changed map[int]ui.Color
	pane    textPane
}

func (s *Screen) newVersionView(title string, version treefolder.Version) *versionView {
	v := &versionView{screen: s, title: title, version: version, lines: splitLines(version.Data), changed: map[int]ui.Color{}}
	now, err := s.needs.Trees.Files().Latest(version.Name)
	if err != nil {
		return v
	}
	for i, line := range linesMissingFrom(splitLines(now), v.lines) {
		v.changed[line] = ui.Caution
		if i == 0 {
			v.pane.wanted = &place{line: line}
		}
	}
	return v
}

func (v *versionView) heading() string { return v.title }

func (v *versionView) restore() {
	v.screen.back()
	v.screen.needs.Actions.Restore(v.version)
}

func (v *versionView) updateButtons(f kit.Frame, bar *kit.Toolbar) {
	if bar.Right(f.Keys.Confirm, ui.Button{Label: "Restore", Lit: true, Size: 14}) {
		v.restore()
	}
	if bar.Right(kit.Action{}, ui.Button{Icon: "save", Label: "Download", Size: 14}) {
		v.screen.needs.Actions.Download(v.version.Name, v.version.Data)
	}
}

func (v *versionView) update(f kit.Frame, area ui.Rect) {
	words := v.version.Name + ", as it was."
	if len(v.changed) > 0 {
		words += " The marked lines differ from now."
	}
	style := ui.Style{Size: 13, Color: ui.Muted}
	f.Canvas.Paragraph(area.CutTop(kit.TextHeight(f.Canvas, words, area.W, style)+8).Inset(0, 4), words, style)
	if f.In.Asking(f.Keys.Up) {
		v.pane.scroll.Offset -= lineHeight / 2
	}
	if f.In.Asking(f.Keys.Down) {
		v.pane.scroll.Offset += lineHeight / 2
	}
	v.pane.update(f, area, v.lines, v.changed)
}
