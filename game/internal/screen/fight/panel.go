package fight

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/world"
)

// The panel shows the selected enemy's tree, blackboard, scores and weights.
type panel struct {
	tree    overlay.Tree
	board   overlay.Blackboard
	weights weightsPanel
	// tab is what a panel shows that is too short for everything.
	tab string
}

// A panelSubject is all that the panel can reach.
type panelSubject struct {
	stage *stage.Stage
	art   *render.Art
	// lesson is nil outside one.
	lesson *lessonCard
	tune   tuner
}

// A mind is what the panel is about: a living enemy, or else a specimen of the last kind.
type mind struct {
	species *world.Species
	view    ai.View
	// body is nil for a specimen.
	body *world.Body
}

func mindOn(s *stage.Stage) mind {
	if b := s.Subject(); b != nil {
		return mind{species: b.Species, view: b.Mind.View(), body: b}
	}
	species := s.World.SpeciesOf(s.SelectedKind)
	if species == nil {
		species = s.World.Species[0]
	}
	return mind{species: species, view: species.Specimen()}
}

const headingHeight = 24

// cutSection cuts a heading from the top of an area, and returns what is left of its row.
func cutSection(c *ui.Canvas, area *ui.Rect, title string) ui.Rect {
	row := area.CutTop(headingHeight)
	c.Fill(ui.Rect{X: row.X, Y: row.Y + 1, W: row.W, H: 1}, ui.Edge.Fade(0.6))
	row.CutTop(3)
	row.CutLeft(c.Text(row, title, ui.Style{Size: 13, Font: ui.Bold, Color: ui.Muted}) + 10)
	return row
}

func (p *panel) update(f kit.Frame, subject panelSubject, area ui.Rect) {
	const roomForAll = 480
	m := mindOn(subject.stage)
	updateHeader(f, subject, m, area.CutTop(44))
	if area.H >= roomForAll {
		p.updateAll(f, subject, m, area)
	} else {
		p.updateTabs(f, subject, m, area)
	}
}

func (p *panel) updateAll(f kit.Frame, subject panelSubject, m mind, area ui.Rect) {
	if subject.lesson != nil {
		subject.lesson.paintBesideTree(f.Canvas, subject.stage.World, &area)
	}
	p.weights.update(f, m, subject.tune, area.CutBottom(weightsHeight(m)))
	scores := m.species.Scores(m.view)
	board := area.CutBottom(headingHeight + p.board.Height(m.view) + 4 + scoresHeight(scores))
	treeHeight := p.paintTree(f.Canvas, m, area)
	if subject.lesson != nil {
		// A lesson's tree is small, and its keys are to be watched with it.
		board.Y = min(board.Y, area.Y+treeHeight+12)
	}
	paintScores(f.Canvas, m.view.Outline(), scores, board.CutBottom(scoresHeight(scores)))
	p.paintBoard(f.Canvas, m, board)
}

// The tabs that only some panels have.
const (
	scoresTab = "Scores"
	lessonTab = "Lesson"
)

// tabsFor returns the tabs of a short panel, and the one to show. The lesson may be nil.
func (p *panel) tabsFor(lesson *lessonCard, hasScores bool) (tabs []string, shown string) {
	tabs = []string{"Tree", "Keys", "Weights"}
	shown = p.tab
	if hasScores {
		tabs = append(tabs, scoresTab)
	}
	if lesson != nil {
		own, first := lesson.tabs()
		shown = cmp.Or(shown, first)
		if own != "" {
			tabs = append(tabs, own)
		}
	}
	if !slices.Contains(tabs, shown) {
		shown = tabs[0]
	}
	return tabs, shown
}

func (p *panel) updateTabs(f kit.Frame, subject panelSubject, m mind, area ui.Rect) {
	scores := m.species.Scores(m.view)
	tabs, shown := p.tabsFor(subject.lesson, len(scores) > 0)
	t := f.Toolbar(area.CutTop(28))
	for _, tab := range tabs {
		if t.Left(kit.Action{}, ui.Button{Label: tab, Lit: tab == shown}) {
			p.tab = tab
		}
	}
	area.CutTop(4)
	switch shown {
	case scoresTab:
		paintScores(f.Canvas, m.view.Outline(), scores, area)
	case "Keys":
		p.paintBoard(f.Canvas, m, area)
	case "Weights":
		p.weights.update(f, m, subject.tune, area)
	case lessonTab:
		subject.lesson.paintBesideTree(f.Canvas, subject.stage.World, &area)
	default:
		p.paintTree(f.Canvas, m, area)
	}
}

func (p *panel) paintBoard(c *ui.Canvas, m mind, area ui.Rect) {
	cutSection(c, &area, "Blackboard")
	p.board.Draw(c, area, m.view)
}

func (p *panel) paintTree(c *ui.Canvas, m mind, area ui.Rect) (height float64) {
	node := 0
	if m.body != nil {
		node = m.body.Node
	}
	return p.tree.Draw(c, area, m.view, node)
}

func updateHeader(f kit.Frame, subject panelSubject, m mind, row ui.Rect) {
	c := f.Canvas
	row.CutBottom(4)
	subject.art.Portrait(c, m.species.Sprite, row.CutLeft(40).Center(), 40)
	row.CutLeft(6)
	next := ui.Button{Key: f.In.Name(f.Keys.NextEnemy), Label: "Next"}
	if row.W < 220 && next.Key != "" {
		next.Label = ""
	}
	if next.Do(c, &f.In.Input, row.CutRight(next.Width(c)).Inset(0, 6)) {
		subject.stage.SelectNext(false)
	}
	row.CutRight(8)
	name := row.CutTop(22)
	name.CutLeft(c.Text(name, m.species.Name, ui.Style{Size: 16, Font: ui.Bold}) + 6)
	if m.body == nil {
		c.Text(row, "none in the arena", ui.Style{Size: 12, Color: ui.Muted})
		return
	}
	c.Text(name, fmt.Sprint("#", m.body.ID), ui.Style{Color: ui.Muted})
	color, icon := ui.Behaviour(m.body.Behaviour.String())
	c.Icon(icon, row.CutLeft(13).Center(), 12, color)
	c.Text(row.CutLeft(84).Inset(4, 0), m.body.Behaviour.String(), ui.Style{Size: 12, Color: color})
	paintMeter(c, row.Inset(0, row.H/2-2.5), m.body.Health/m.species.Health, ui.Ink)
}
