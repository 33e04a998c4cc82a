package fight

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
)

// This file is the panel where it has room for only one of its sections at a time.

// A tab has the name of the section that it shows, so that a lesson can name either.
const (
	treeTab    = "Tree"
	keysTab    = "Keys"
	weightsTab = "Weights"
	scoresTab  = "Scores"
)

// tabsFor returns the tabs that have something to show. The lesson may be nil.
func tabsFor(m mind, lesson *lessonCard) []string {
	tabs := []string{treeTab, keysTab}
	if len(m.species.WeightedNodes) > 0 {
		tabs = append(tabs, weightsTab)
	}
	if len(m.species.Scores(m.view)) > 0 {
		tabs = append(tabs, scoresTab)
	}
	if lesson != nil && lesson.Shows != "" {
		tabs = append(tabs, lesson.Shows)
	}
	return tabs
}

// updateTabs shares a row among the tabs, and returns the one on show.
func (p *panel) updateTabs(f kit.Frame, tabs []string, row ui.Rect) (shown string) {
	const gap, mostPadding = 5, 30
	shown = p.tab
	if !slices.Contains(tabs, shown) {
		shown = treeTab
	}
	widthOf := func(tab string) float64 {
		return max(f.Canvas.Measure(tab, ui.Style{Size: 13})+4, f.In.Target(0)-gap)
	}
	spare := row.W + gap
	for _, tab := range tabs {
		spare -= widthOf(tab) + gap
	}
	padding := min(spare/float64(len(tabs)), mostPadding)
	for _, tab := range tabs {
		if (ui.Button{Label: tab, Lit: tab == shown}).Do(f.Canvas, &f.In.Input, row.CutLeft(widthOf(tab)+padding)) {
			p.tab = tab
		}
		row.CutLeft(gap)
	}
	return shown
}

func (p *panel) updateTab(f kit.Frame, subject panelSubject, m mind, tab string, area ui.Rect) {
	switch tab {
	case treeTab:
		p.tree.updateScrolling(f, m, area)
	case keysTab:
		p.updateBoard(f, m, area)
	case weightsTab:
		p.weights.update(f, m, subject.tune, area)
	case scoresTab:
		p.scores.update(f, m.view.Outline(), m.species.Scores(m.view), area)
	default:
		subject.lesson.updateSection(f, subject, area)
	}
}
