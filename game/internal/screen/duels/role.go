package duels

import (
	"fmt"
	"reflect"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/screen/kit"
)

// askAbout offers all that can be done to a role.
func (b *builder) askAbout(index int, role *duel.Role) {
	squad := b.locker.squad
	answers := []kit.Item{
		{Icon: "pencil", Label: "Edit its tree", Do: func() { b.edit(index) }},
		{Icon: "copy", Label: "Start from another tree", Do: func() { b.openMinds(role) }},
		{Icon: "minus", Label: "Sell one", Do: func() { b.sell(role) }},
	}
	if role.Count > 1 && len(squad.Roles) < duel.MostRoles {
		answers = append(answers, kit.Item{Icon: "branch", Label: "Give one its own tree", Do: func() { b.split(index, role) }})
	}
	if index > 0 {
		answers = append(answers, kit.Item{Icon: "right", Label: "Stand in front", Do: func() { b.moveToFront(role) }})
	}
	text := fmt.Sprintf("Each has the tree %s.", role.Mind.Main)
	if err := b.locker.team.Members[index].Faults.Err(); err != nil {
		text = err.Error()
	}
	b.needs.Questions.Ask(kit.Question{Heading: countOf(role), Text: text, Answers: append(answers, cancel())})
}

func (b *builder) split(index int, role *duel.Role) {
	role.Count--
	squad := b.locker.squad
	squad.Roles = slices.Insert(squad.Roles, index+1, &duel.Role{Body: role.Body, Count: 1, Mind: role.CopyOfMind()})
	b.locker.changed()
}

func (b *builder) moveToFront(role *duel.Role) {
	squad := b.locker.squad
	squad.Remove(role)
	squad.Roles = slices.Insert(squad.Roles, 0, role)
	b.locker.changed()
}

// openMinds lists the trees from which a role can start.
func (b *builder) openMinds(role *duel.Role) {
	usual, err := duel.UsualMind(role.Body)
	if err != nil {
		b.needs.Notices.Fault(err)
		return
	}
	page := b.newList("Start from", func() (left, right []kit.Row) {
		left = []kit.Row{
			kit.Remark("Any body can have any tree. The one that it has now is kept, under My squads.", ui.Muted),
			row("root", "The plain tree", "What a "+role.Body+" comes with", func() { b.give(role, usual) }),
		}
		left = append(left, b.mindRows(b.locker.squad, role)...)
		for _, o := range slices.Concat(b.challengers, b.ladder) {
			right = append(right, b.mindRows(o.Squad, role)...)
		}
		return left, right
	})
	page.aboutRole = true
	b.open(page)
}

// mindRows offers a role the minds of a squad's other roles.
func (b *builder) mindRows(from *duel.Squad, to *duel.Role) (rows []kit.Row) {
	for i, role := range from.Roles {
		isRepeat := slices.ContainsFunc(from.Roles[:i], func(earlier *duel.Role) bool { return reflect.DeepEqual(earlier.Mind, role.Mind) })
		if role == to || isRepeat {
			continue
		}
		r := row("", role.Mind.Main, "From "+from.Name, func() { b.give(to, role.CopyOfMind()) })
		r.Picture = func(c *ui.Canvas, center ui.Point) { b.paintBody(c, role.Body, center, 36) }
		rows = append(rows, r)
	}
	return rows
}

func (b *builder) give(role *duel.Role, mind *ai.Definition) {
	b.locker.discard(func() { role.Mind = mind })
	b.back()
}
