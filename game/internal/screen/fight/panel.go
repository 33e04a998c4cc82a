package fight

import (
	"cmp"
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/world"
)

// The panel shows the selected enemy's tree, blackboard, scores and weights.
type panel struct {
	tree        treeView
	board       overlay.Blackboard
	boardScroll kit.Scroll
	scores      scoresView
	weights     weightsPanel
	dormancy    dormancy
	// tab is what a panel shows that is too short for everything.
	tab string
}

// A panelSubject is all that the panel can reach.
type panelSubject struct {
	stage   *stage.Stage
	art     *render.Art
	history *trace.History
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

func (p *panel) update(f kit.Frame, subject panelSubject, side ui.Rect) {
	const headerHeight, roomForAll = 44, 480
	m := mindOn(subject.stage)
	p.board.Dormant = p.dormancy.of(subject.stage.World, m)
	p.tree.arrange(m, p.board.Dormant, subject.lesson != nil)
	area := side.Inset(10, 6)
	if area.H >= roomForAll && !f.In.Coarse {
		updateHeader(f, subject, m, area.CutTop(headerHeight))
		p.updateAll(f, subject, m, area)
		return
	}
	var row ui.Rect
	if f.In.Coarse && area.H < roomForAll {
		row = f.Bar(side.CutTop, 0)
		updateNextButton(f, subject, m, &row)
		area = side.Inset(8, 0)
	} else {
		updateHeader(f, subject, m, area.CutTop(headerHeight))
		row = area.CutTop(f.In.Target(32)).Inset(0, 2)
	}
	p.updateTab(f, subject, m, p.updateTabs(f, tabsFor(m, subject.lesson), row), area)
}

func (p *panel) updateAll(f kit.Frame, subject panelSubject, m mind, area ui.Rect) {
	if subject.lesson != nil {
		subject.lesson.updateBesideTree(f, subject, &area)
	}
	if height := weightsHeight(m); height > 0 {
		p.weights.update(f, m, subject.tune, area.CutBottom(height))
	}
	scores := m.species.Scores(m.view)
	board := area.CutBottom(headingHeight + p.board.Height(m.view) + 4 + scoresHeight(scores))
	treeHeight := p.tree.updateFolding(f, m, area)
	if subject.lesson != nil {
		// A lesson's tree is small, and its keys are to be watched with it.
		board.Y = min(board.Y, area.Y+treeHeight+12)
	}
	p.scores.update(f, m.view.Outline(), scores, board.CutBottom(scoresHeight(scores)))
	p.updateBoard(f, m, board)
}

func (p *panel) updateBoard(f kit.Frame, m mind, area ui.Rect) {
	f.Canvas.Text(cutSection(f.Canvas, &area, keysTab), "Blackboard", ui.Style{Size: 12, Color: ui.Muted, Align: ui.Right})
	p.boardScroll.Do(f, area, p.board.FullHeight(m.view), func(f kit.Frame, area ui.Rect) { p.board.Draw(f.Canvas, area, m.view) })
}

// updateNextButton cuts from a row the enemy's portrait, which turns to the next enemy.
func updateNextButton(f kit.Frame, subject panelSubject, m mind, row *ui.Rect) {
	area := row.CutLeft(52)
	row.CutLeft(5)
	if (ui.Button{Label: "Next", IconOnly: true}).Do(f.Canvas, &f.In.Input, area) {
		subject.stage.SelectNext(false)
	}
	f.Canvas.Icon("right", area.CutRight(18).Center(), 12, ui.Ink)
	subject.art.Portrait(f.Canvas, m.species.Sprite, area.Center().Add(ui.Pt(2, 0)), 34)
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
	if next.Do(c, &f.In.Input, ui.Around(row.CutRight(next.Width(c)).Center(), next.Width(c), f.In.Target(32)-4)) {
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
	look := render.LookOf(m.body)
	c.Icon(look.Icon, row.CutLeft(13).Center(), 12, look.Color)
	c.Text(row.CutLeft(84).Inset(4, 0), cmp.Or(look.State, m.body.Behaviour.String()), ui.Style{Size: 12, Color: look.Color})
	paintMeter(c, row.Inset(0, row.H/2-2.5), m.body.Health/m.species.Health, ui.Ink)
}
