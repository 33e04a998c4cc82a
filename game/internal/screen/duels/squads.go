package duels

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
)

// openSquads is the page of the player's files. Its rows read the store, so they are built only after a change.
func (s *Screen) openSquads() {
	var left, right []kit.Row
	builtAt, builtFor := -1, ""
	s.open(s.newList("My squads", func() ([]kit.Row, []kit.Row) {
		if builtAt != s.needs.Squads.Revision() || builtFor != s.locker.file {
			builtAt = s.needs.Squads.Revision()
			builtFor = s.locker.file
			left = append(s.inUseRows(), s.otherRows()...)
			right = append(s.versionRows("Earlier versions", s.needs.Squads.Versions(s.locker.file)), s.versionRows("Deleted", s.needs.Squads.Deleted())...)
		}
		return left, right
	}))
}

func (s *Screen) inUseRows() []kit.Row {
	l := s.locker
	rows := []kit.Row{
		kit.Heading("In use: " + l.squad.Name),
		row("save", "Download", "One file, for a friend or for thicket duel", func() { s.download(l.squad) }),
		row("copy", "Duplicate", "", func() { s.adoptCopyOf(l.squad) }),
	}
	if l.data != nil {
		rows = append(rows, row("bin", "Delete", "It can be brought back", func() { s.needs.Notices.Fault(l.delete(l.file)) }))
	}
	return rows
}

func (s *Screen) otherRows() []kit.Row {
	rows := []kit.Row{kit.Heading("Other squads")}
	for _, file := range s.locker.files() {
		if file == s.locker.file {
			continue
		}
		data := s.needs.Squads.Get(file)
		use := func() {
			s.needs.Notices.Fault(s.locker.use(file))
			s.back()
		}
		r, readable := s.fileRow(data, use)
		if !readable {
			r.Do = func() { s.askAboutUnreadable(file, data) }
		}
		rows = append(rows, r)
	}
	rows = append(rows, row("plus", "New squad", "", func() { s.adopt(s.locker.starter) }))
	if page.InBrowser {
		return append(rows, row("down", "Import", "Or drop a squad's file on this page", func() { s.chosen = page.ChooseFiles(1 << 20) }))
	}
	return append(rows, kit.Remark("To bring in a squad's file, drop it on this window.", ui.Muted))
}

// fileRow offers a file that cannot be read for download, in place of doing anything with it.
func (s *Screen) fileRow(data []byte, do func()) (r kit.Row, readable bool) {
	squad, err := duel.Read("squad.xml", data)
	if err != nil {
		r = row("warning", "Cannot be read", fmt.Sprintf("%.200s", err), func() { s.needs.Download("squad.xml", data) })
		r.Color = ui.Danger
		return r, false
	}
	return row("root", squad.Name, s.describe(squad), do), true
}

func (s *Screen) askAboutUnreadable(file string, data []byte) {
	answers := []kit.Item{{Icon: "save", Label: "Download it", Do: func() { s.needs.Download(file, data) }}}
	if versions := s.needs.Squads.Versions(file); len(versions) > 0 {
		answers = append(answers, kit.Item{Icon: "undo", Label: "Go back a version", Do: func() { s.restore(versions[0]) }})
	}
	answers = append(answers, kit.Item{Icon: "bin", Label: "Delete it", Do: func() { s.needs.Notices.Fault(s.locker.delete(file)) }}, cancel())
	s.needs.Questions.Ask(kit.Question{Heading: "It cannot be read", Text: "It is at " + file + ", as it was.", Answers: answers})
}

func (s *Screen) versionRows(heading string, versions []kept.Version) (rows []kit.Row) {
	if len(versions) > 0 {
		rows = append(rows, kit.Heading(heading+": pick one to bring it back"))
	}
	for _, v := range versions {
		r, _ := s.fileRow(v.Data, func() { s.restore(v) })
		r.Detail += fmt.Sprintf("\n%s, %s", v.When.Local().Format("2 Jan 15:04"), v.Why)
		rows = append(rows, r)
	}
	return rows
}

func (s *Screen) restore(v kept.Version) {
	if err := s.locker.restore(v); err != nil {
		s.needs.Notices.Fault(fmt.Errorf("it was not brought back: %w", err))
		return
	}
	s.back()
}

func (s *Screen) download(squad *duel.Squad) {
	data, err := squad.Bytes()
	s.needs.Notices.Fault(err)
	if err != nil {
		return
	}
	words := strings.FieldsFunc(strings.ToLower(squad.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	s.needs.Download(strings.Join(append(words, "squad.xml"), "-"), data)
}
