package trials

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/companion"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/trial"
)

// openBrief has what a small screen has no room for beside the tree.
func (s *Screen) openBrief() {
	passages := s.briefPassages(true)
	if edits := s.editsLeft(); edits != "" {
		passages = append(passages, passage{icon: "pencil", text: edits, style: ui.Style{Size: 14, Color: ui.Special}})
	}
	for _, t := range s.trial.Types() {
		if slices.Contains(s.trial.NewTypes(), t.Name) {
			summary, _, _ := strings.Cut(strings.TrimSuffix(t.Doc, "."), ". ")
			passages = append(passages, passage{icon: t.Icon, text: "New: " + t.Name + ". " + summary + ".", style: ui.Style{Size: 14, Color: ui.Accent}})
		}
	}
	par := s.trial.Par
	aims := fmt.Sprintf("It is judged on %d seeds: similar fights, of up to %s. One star for winning all, one for %s or fewer, and one for %s or less.",
		trial.Seeds, s.timeLimit(), kit.Counted(par.Nodes, "node"), seconds(par.Ticks))
	passages = append(passages, passage{text: aims, style: ui.Style{Size: 13, Color: ui.Muted}})
	s.dialog = &sheet{heading: s.trials.titleOf(s.trial), color: ui.Ink, passages: passages, buttons: []kit.Item{{Icon: "check", Label: "Go"}}}
}

// openHints shows those that have been seen, and at least the first.
func (s *Screen) openHints() {
	p, t := s.trials.progress, s.trial
	if p.hintsSeen(t) == 0 {
		p.seeHint(t)
	}
	seen := p.hintsSeen(t)
	hints := &sheet{heading: fmt.Sprintf("Hint %d of %d", seen, len(t.Hints)), color: ui.Ink, showsEnd: true}
	for i, hint := range t.Hints[:seen] {
		style := ui.Style{Size: 14, Color: ui.Muted}
		if i == seen-1 {
			style = ui.Style{Size: 16, Color: ui.Ink}
		}
		hints.passages = append(hints.passages, passage{icon: "right", text: hint, style: style})
	}
	more := kit.Item{Label: "The solution", Do: s.showSolution}
	if seen < len(t.Hints) {
		more = kit.Item{Label: "Another hint", Do: func() {
			p.seeHint(t)
			s.openHints()
		}}
	}
	hints.buttons = []kit.Item{{Icon: "check", Label: "Try it"}, more}
	if item, found := s.lessonItem(); found {
		hints.buttons = append(hints.buttons, item)
	}
	s.dialog = hints
}

func (s *Screen) lessonItem() (item kit.Item, found bool) {
	needs := s.trials.needs
	at := slices.IndexFunc(needs.Lessons, func(l lesson.Lesson) bool { return l.ID == s.trial.Lesson })
	if at < 0 {
		return item, false
	}
	l := needs.Lessons[at]
	return kit.Item{Icon: "root", Label: "Its lesson", Detail: l.Title, Do: func() { needs.OpenLesson(l.ID) }}, true
}

func (s *Screen) openMore() {
	if err := s.Inspector().FinishTyping(); err != nil {
		s.Inspector().Notify(err.Error())
		return
	}
	items := []kit.Item{
		{Icon: "undo", Label: "Start again", Detail: "your tree is kept", Do: s.startAgain},
		{Icon: "clock", Label: "Earlier trees", Do: s.openEarlier},
		{Icon: "copy", Label: "Share a link", Detail: "to this tree", Do: s.share},
		{Icon: "save", Label: "Download", Detail: "drop it here to open it", Do: s.download},
	}
	if page.InBrowser {
		items = append(items, kit.Item{Icon: "script", Label: "Open a file", Do: func() { s.chosen = page.ChooseFiles(largestFile) }})
	}
	if item, found := s.lessonItem(); found {
		items = append(items, item)
	}
	items = append(items, s.companionItems()...)
	sound := s.trials.needs.Settings.Items()[0]
	s.dialog = &menu{heading: s.trial.Title, items: append(items, sound)}
}

// openEarlier lists the best tree, and those that were replaced.
func (s *Screen) openEarlier() {
	shelf := s.trials.needs.Shelf
	var items []kit.Item
	add := func(icon, label, detail string, tree []byte) {
		items = append(items, kit.Item{Icon: icon, Label: label, Detail: detail, Do: func() { s.showEarlier(tree) }})
	}
	if best := shelf.Get(companion.BestName(s.trial)); best != nil {
		add("check", "Your best", "it passed", best)
	}
	addVersions := func(icon, name, detail string) {
		for _, v := range shelf.Versions(name) {
			add(icon, v.When.Local().Format("2 Jan, 15:04:05"), cmp.Or(detail, string(v.Why)), v.Data)
		}
	}
	addVersions("clock", treeName(s.trial), "")
	addVersions("check", companion.BestName(s.trial), "it passed")
	addVersions("heart", companion.EditedName(s.trial), "as a companion")
	if len(items) == 0 {
		s.trials.needs.Notices.Tell("There are none yet. A tree is listed here once it has passed, or another has replaced it.")
		return
	}
	s.dialog = &menu{heading: "Earlier trees", items: items}
}
