package duels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A builder is the page on which bodies are bought.
type builder struct {
	*Screen
	// bench has the minds of the roles that were sold, by body, for when that body is bought again.
	bench map[string]*ai.Definition
}

func (s *Screen) openBuilder() {
	b := &builder{Screen: s, bench: map[string]*ai.Definition{}}
	page := s.newList("Your squad", b.rows)
	page.buttons = func(bar *kit.Toolbar) {
		fight := ui.Button{Label: "Fight", Lit: true, Size: 16, Disabled: len(s.locker.squad.Roles) == 0}
		if s.isWide {
			fight.Label += " " + s.sparringPartner().Name
		}
		if bar.Right(kit.Action{}, fight) {
			s.fight(s.sparringPartner())
		}
	}
	s.open(page)
}

// sparringPartner returns whom to try a squad on.
func (s *Screen) sparringPartner() *opponent {
	return cmp.Or(s.latest, s.nextRival(), s.ladder[len(s.ladder)-1])
}

func (b *builder) rows() (left, right []kit.Row) {
	squad := b.locker.squad
	left = append(left, b.budgetRow())
	for _, fault := range b.locker.team.Faults {
		left = append(left, kit.Remark("It cannot fight: "+fault.Message+".", ui.Danger))
	}
	for i, role := range squad.Roles {
		left = append(left, b.roleCard(i, role))
	}
	right = append(right, kit.Heading("Buy a body"))
	for _, body := range b.league.Bodies {
		right = append(right, b.shopCard(body))
	}
	files := []kit.Row{
		kit.Heading("The whole squad"),
		row("pencil", "Rename", "", func() { b.askForName("", "Rename", func() {}) }),
		row("save", "My squads", "Other squads, earlier versions, download and import", b.openSquads),
	}
	if b.isWide {
		return append(left, files...), right
	}
	return left, append(right, files...)
}

func (s *Screen) askForName(text, button string, then func()) {
	s.needs.Questions.Ask(kit.Question{Heading: "Name your squad", Text: text, Field: &kit.Field{
		Text:   s.locker.squad.Name,
		Button: button,
		Check:  duel.CheckName,
		Submit: func(name string) {
			s.locker.squad.Name = strings.TrimSpace(name)
			s.locker.changed()
			then()
		},
	}})
}

// budgetRow has a pip for each point, and the pips of one body touch.
func (b *builder) budgetRow() kit.Row {
	squad := b.locker.squad
	var r kit.Row
	r.Height = func(*ui.Canvas, float64) float64 { return 54 }
	r.Paint = func(c *ui.Canvas, area ui.Rect) {
		left := duel.Budget - b.league.Cost(squad)
		words := ui.Style{Size: 14, Font: ui.Bold, Align: ui.Right, Color: ui.Caution}
		if left <= 0 {
			words.Color = ui.Muted
		}
		top := area.CutTop(32)
		top.CutRight(c.Text(top, kit.Counted(max(left, 0), "point")+" left", words) + 8)
		c.Text(top, squad.Name, ui.Style{Size: 18, Font: ui.Bold})
		pips := area.CutTop(12)
		pitch := pips.W / duel.Budget
		for _, role := range squad.Roles {
			body, _ := b.league.Body(role.Body)
			for range role.Count {
				c.Box(pips.CutLeft(min(pips.W, pitch*float64(body.Price))).Inset(1.5, 0), 4, ui.Accent)
			}
		}
		for range left {
			c.Frame(pips.CutLeft(pitch).Inset(1.5, 0), 4, 1.5, ui.Caution)
		}
	}
	return r
}

func (b *builder) roleCard(index int, role *duel.Role) kit.Row {
	const buttonPitch = ui.FingerSize + 2
	member := b.locker.team.Members[index]
	label := countOf(role)
	card := row("", label, "", func() { b.askAbout(index, role) })
	card.Height = func(*ui.Canvas, float64) float64 { return 48 }
	card.Paint = func(c *ui.Canvas, area ui.Rect) {
		size := min(50, area.W/4)
		b.paintBody(c, role.Body, area.CutLeft(size*0.8).Center(), size)
		area.CutLeft(8)
		c.Text(area.CutTop(26), label, ui.Style{Size: 16, Font: ui.Bold})
		if member.Faults.Err() != nil {
			c.Text(area.CutTop(18), "Has a fault", ui.Style{Size: 13, Color: ui.Danger})
		} else {
			c.Text(area.CutTop(18), role.Mind.Main, ui.Style{Size: 13, Color: ui.Muted})
		}
	}
	edit := ui.Button{Icon: "pencil", Label: "Edit its tree", IconOnly: !b.isWide, Size: 14}
	card.BesideWidth = 3 * buttonPitch
	if b.isWide {
		card.BesideWidth += 80
	}
	card.Beside = func(f kit.Frame, area ui.Rect) {
		button := func(look ui.Button, width float64) bool {
			return look.Do(f.Canvas, &f.In.Input, area.CutRight(width).Inset(2, 0))
		}
		more := button(ui.Button{Icon: "plus", Label: "One more " + role.Body, IconOnly: true}, buttonPitch)
		fewer := button(ui.Button{Icon: "minus", Label: "One fewer " + role.Body, IconOnly: true}, buttonPitch)
		switch editing := button(edit, area.W); {
		case editing:
			b.edit(index)
		case more:
			b.buyFor(role)
		case fewer:
			b.sell(role)
		}
	}
	return card
}

func (b *builder) shopCard(body duel.Body) kit.Row {
	const pictureRoom, priceRoom = 50, 44
	pitch := ui.Style{Size: 13, Color: ui.Muted}
	card := row("", "Buy "+body.ID, "", func() { b.buy(body.ID) })
	card.Height = func(c *ui.Canvas, width float64) float64 {
		return 28 + kit.TextHeight(c, body.Pitch, width-pictureRoom-priceRoom, pitch)
	}
	card.Paint = func(c *ui.Canvas, area ui.Rect) {
		b.paintBody(c, body.ID, area.CutLeft(pictureRoom).Center().Sub(ui.Pt(4, 0)), 48)
		color := ui.Caution
		if b.league.MayBuy(b.locker.squad, body.ID) != nil {
			color = ui.Faint
		}
		coin := ui.Around(area.CutRight(priceRoom).Center().Add(ui.Pt(5, 0)), 32, 32)
		c.Ring(coin.Center(), 15, 2, color)
		c.Text(coin, fmt.Sprint(body.Price), ui.Style{Size: 16, Font: ui.Bold, Align: ui.Center, Color: color})
		top := area.CutTop(24)
		top.CutLeft(c.Text(top, body.Name, ui.Style{Size: 15, Font: ui.Bold}) + 10)
		c.Icon("heart", top.CutLeft(14).Center(), 13, ui.Muted)
		c.Text(top.Inset(3, 0), fmt.Sprint(body.Health), pitch)
		c.Paragraph(area, body.Pitch, pitch)
	}
	return card
}

// buy adds a body to the role that has such bodies, or else to a new one.
func (b *builder) buy(id string) {
	squad := b.locker.squad
	if at := slices.IndexFunc(squad.Roles, func(r *duel.Role) bool { return r.Body == id }); at >= 0 {
		b.buyFor(squad.Roles[at])
		return
	}
	if err := b.league.AddRole(squad, id); err != nil {
		b.refuse(id, err)
		return
	}
	added := squad.Roles[len(squad.Roles)-1]
	added.Mind = cmp.Or(b.bench[id], added.Mind)
	delete(b.bench, id)
	b.bought(added)
}

func (b *builder) buyFor(role *duel.Role) {
	if err := b.league.MayBuy(b.locker.squad, role.Body); err != nil {
		b.refuse(role.Body, err)
		return
	}
	role.Count++
	b.bought(role)
}

// bought says so in one column, where the shop may have scrolled the squad out of sight.
func (b *builder) bought(role *duel.Role) {
	b.locker.changed()
	if !b.isWide {
		left := duel.Budget - b.league.Cost(b.locker.squad)
		b.needs.Notices.Tell(fmt.Sprintf("You now have %s, and %s left.", countOf(role), kit.Counted(left, "point")))
	}
}

func (b *builder) refuse(id string, why error) {
	b.needs.Notices.Tell(fmt.Sprintf("No %s: %s. Sell someone first, with a minus button.", id, why))
}

func (b *builder) sell(role *duel.Role) {
	if role.Count > 1 {
		role.Count--
		b.locker.changed()
		return
	}
	b.locker.discard(func() {
		b.bench[role.Body] = role.Mind
		b.locker.squad.Remove(role)
	})
}

// edit opens a role's tree in the editor, over a bout in which to try it.
func (b *builder) edit(index int) {
	m := b.newMatch(b.sparringPartner())
	b.open(m)
	m.inspect(world.PlayerSide, index)
}
