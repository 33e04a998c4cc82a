package screen

import (
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

// The panel shows the selected enemy's tree, blackboard and weights.
type panel struct {
	tree    overlay.Tree
	board   overlay.Blackboard
	weights weights
	// page is what a panel shows that is too short for everything.
	page int
}

// A mind is what the panel is about: a living enemy, or else a specimen of the last kind.
type mind struct {
	species *world.Species
	view    ai.View
	body    *world.Body
}

func (s *stage) mind() mind {
	if b := s.subject(); b != nil {
		return mind{b.Species, b.Mind.View(), b}
	}
	species := s.World.SpeciesOf(s.selectedKind)
	if species == nil {
		species = s.World.Species[0]
	}
	return mind{species: species, view: species.Specimen()}
}

const headingHeight = 24

// section cuts a heading from the top of an area, and returns what is left of its row.
func section(c *ui.Canvas, area *ui.Rect, title string) ui.Rect {
	row := area.CutTop(headingHeight)
	c.Fill(ui.Rect{X: row.X, Y: row.Y + 1, W: row.W, H: 1}, ui.Edge.Fade(0.6))
	row.CutTop(3)
	row.CutLeft(c.Text(row, title, ui.Style{Size: 13, Font: ui.Bold, Color: ui.Muted}) + 10)
	return row
}

func (p *panel) update(f frame, g *fight, area ui.Rect) {
	const roomForAll = 480
	m := g.arena.mind()
	p.header(f, g.arena, m, area.CutTop(44))
	boardHeight := headingHeight + p.board.Height(m.view) + 4
	drawBoard := func(area ui.Rect) {
		section(f.c, &area, "Blackboard")
		p.board.Draw(f.c, area, m.view)
	}
	lesson := g.lesson()
	if area.H >= roomForAll {
		if lesson != nil {
			lesson.aside(f, g.arena, &area)
		}
		p.weights.paint(f, g.arena, m, area.CutBottom(p.weights.height(m)))
		board := area.CutBottom(boardHeight)
		if height := p.drawTree(f.c, m, area); lesson != nil {
			// A lesson's tree is small, and its keys are to be watched with it.
			board.Y = min(board.Y, area.Y+height+12)
		}
		drawBoard(board)
		return
	}
	t := toolbar{f, area.CutTop(28)}
	for i, name := range [...]string{"Tree", "Keys", "Weights", "Lesson"} {
		if (i < 3 || lesson != nil && lesson.Shows != "") && t.left(action{}, ui.Button{Label: name, Lit: p.page == i}) {
			p.page = i
		}
	}
	area.CutTop(4)
	switch {
	case p.page == 1:
		drawBoard(area)
	case p.page == 2:
		p.weights.paint(f, g.arena, m, area)
	case p.page == 3 && lesson != nil:
		lesson.aside(f, g.arena, &area)
	default:
		p.drawTree(f.c, m, area)
	}
}

func (p *panel) drawTree(c *ui.Canvas, m mind, area ui.Rect) (height float64) {
	node := 0
	if m.body != nil {
		node = m.body.Node
	}
	return p.tree.Draw(c, area, m.view, node)
}

func (p *panel) header(f frame, s *stage, m mind, row ui.Rect) {
	row.CutBottom(4)
	f.Art.Portrait(f.c, m.species.Sprite, row.CutLeft(40).Center(), 40)
	row.CutLeft(6)
	next := ui.Button{Key: f.in.name(f.keys.nextEnemy), Label: "Next"}
	if row.W < 220 && next.Key != "" {
		next.Label = ""
	}
	if next.Do(f.c, &f.in.Input, row.CutRight(next.Width(f.c)).Inset(0, 6)) {
		s.cycle(false)
	}
	row.CutRight(8)
	name, status := row.CutTop(22), ui.Style{Size: 12, Color: ui.Muted}
	name.CutLeft(f.c.Text(name, m.species.Name, ui.Style{Size: 16, Font: ui.Bold}) + 6)
	if m.body == nil {
		f.c.Text(row, "none in the arena", status)
		return
	}
	f.c.Text(name, fmt.Sprint("#", m.body.ID), ui.Style{Color: ui.Muted})
	color, icon := ui.Behaviour(m.body.Behaviour.String())
	f.c.Icon(icon, row.CutLeft(13).Center(), 12, color)
	status.Color = color
	f.c.Text(row.CutLeft(84).Inset(4, 0), m.body.Behaviour.String(), status)
	meter(f.c, row.Inset(0, row.H/2-2.5), m.body.Health/m.species.Health, ui.Ink)
}
