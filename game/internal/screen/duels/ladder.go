package duels

import (
	"fmt"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// ladderRows is the first page: the player's squad, and all whom it can fight.
func (s *Screen) ladderRows() (left, right []kit.Row) {
	left = []kit.Row{
		kit.Heading("Your squad"),
		s.ownCard(),
		row("copy", "Challenge a friend", "Send a link. They fight your squad with theirs.", s.challengeFriend),
	}
	if len(s.challengers) > 0 {
		right = append(right, kit.Heading("Challengers"))
	}
	for _, o := range s.challengers {
		right = append(right, s.opponentCard(o, "!"))
	}
	stars := 0
	var rungs []kit.Row
	for i, o := range s.ladder {
		stars += s.starsAgainst(o)
		rungs = append(rungs, s.opponentCard(o, fmt.Sprint(i+1)))
	}
	right = append(right, kit.Heading(fmt.Sprintf("The ladder: %d of %d stars", stars, kit.MostStars*len(s.ladder))))
	right = append(right, rungs...)
	if s.isWide {
		return append(left, rulesRows()...), right
	}
	return left, append(right, rulesRows()...)
}

func rulesRows() []kit.Row {
	return []kit.Row{
		kit.Heading("How a duel goes"),
		kit.Remark(fmt.Sprintf("You buy bodies with %d points, and write their trees. Then they fight without you.", duel.Budget), ui.Muted),
		kit.Remark(fmt.Sprintf("The last squad standing wins a bout. If both still stand at the bell, after %d seconds, "+
			"the one with more health in the ring wins.", duel.Bell/world.TicksPerSecond), ui.Muted),
		kit.Remark(fmt.Sprintf("A match is %d bouts. Win it for one star, win 8 bouts for two, and all for three.", 2*duel.Seeds), ui.Muted),
	}
}

func (s *Screen) ownCard() kit.Row {
	squad := s.locker.squad
	card := row("", "Change your squad", "", s.openBuilder)
	card.Height = func(*ui.Canvas, float64) float64 { return 112 }
	card.Paint = func(c *ui.Canvas, area ui.Rect) {
		top := area.CutTop(26)
		points := fmt.Sprintf("%d of %d points", s.league.Cost(squad), duel.Budget)
		top.CutRight(c.Text(top, points, ui.Style{Size: 13, Color: ui.Muted, Align: ui.Right}) + 8)
		c.Text(top, squad.Name, ui.Style{Size: 18, Font: ui.Bold})
		bottom := area.CutBottom(22)
		words, color := "Change your squad", ui.Accent
		if s.locker.team.Diagnostics().Err() != nil {
			words, color = "It cannot fight yet. Mend it", ui.Danger
		}
		c.Icon("pencil", bottom.CutLeft(16).Center(), 15, color)
		c.Text(bottom.Inset(6, 0), words, ui.Style{Size: 14, Font: ui.Bold, Color: color})
		s.paintLineUp(c, area, squad, 52)
	}
	return card
}

func (s *Screen) opponentCard(o *opponent, badge string) kit.Row {
	const badgeRoom, topLine, starSize = 38, 30, 18
	about := ui.Style{Size: 13, Color: ui.Muted}
	card := row("", o.Name, "", func() { s.fight(o) })
	card.Height = func(c *ui.Canvas, width float64) float64 {
		if isRoomy(width) {
			return topLine + kit.TextHeight(c, o.About, width-badgeRoom, about) + 4
		}
		return 2*topLine + kit.TextHeight(c, o.About, width-badgeRoom, about) + 4
	}
	card.Paint = func(c *ui.Canvas, area ui.Rect) {
		roomy := isRoomy(area.W)
		s.paintBadge(c, area.CutLeft(badgeRoom), o, badge)
		top := area.CutTop(topLine)
		kit.CutStars(c, &top, starSize, s.starsAgainst(o))
		if roomy {
			s.paintLineUp(c, top.CutRight(200), o.Squad, 34)
		} else {
			s.paintLineUp(c, area.CutTop(topLine), o.Squad, 34)
		}
		c.Text(top, o.Name, ui.Style{Size: 16, Font: ui.Bold})
		c.Paragraph(area, o.About, about)
	}
	return card
}

// isRoomy reports whether a card has room for a squad's name and its bodies on one line.
func isRoomy(width float64) bool { return width >= 440 }

// paintBadge is lit for the one to fight next.
func (s *Screen) paintBadge(c *ui.Canvas, area ui.Rect, o *opponent, text string) {
	const radius = 14
	center := ui.Pt(area.X+radius, area.Y+radius+2)
	fill, ink := ui.Edge, ui.Ink
	if o == s.nextRival() || o.rivalID == "" {
		fill, ink = ui.Accent, ui.Backdrop
	}
	c.Disc(center, radius, fill)
	c.Text(ui.Around(center, 2*radius, 2*radius), text, ui.Style{Size: 15, Font: ui.Bold, Align: ui.Center, Color: ink})
}

// paintLineUp paints each of a squad's bodies, from the left of an area.
func (s *Screen) paintLineUp(c *ui.Canvas, area ui.Rect, squad *duel.Squad, size float64) {
	pitch := min(size*0.85, area.W/float64(max(squad.Size(), 1)))
	for _, role := range squad.Roles {
		for range role.Count {
			s.paintBody(c, role.Body, area.CutLeft(pitch).Center(), min(size, pitch*1.3))
		}
	}
}

func (s *Screen) paintBody(c *ui.Canvas, id string, center ui.Point, size float64) {
	body, _ := s.league.Body(id)
	s.needs.Art.Portrait(c, body.Sprite, center, size)
}

func countOf(role *duel.Role) string {
	if role.Count > 1 && role.Body == "sentry" {
		return fmt.Sprint(role.Count, " sentries")
	}
	return kit.Counted(role.Count, role.Body)
}

// describe lists a squad's bodies in words.
func (s *Screen) describe(squad *duel.Squad) string {
	var roles []string
	for _, role := range squad.Roles {
		roles = append(roles, countOf(role))
	}
	if len(roles) == 0 {
		return "no one"
	}
	return kit.Listed(roles)
}
