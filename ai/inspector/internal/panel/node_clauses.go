package panel

import (
	"slices"
	"strconv"

	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/expression"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// A testBuilder makes a simple test from lists: a key, a relation and a value for each of its clauses.
type testBuilder struct {
	form
	param   string
	scope   expression.Scope
	clauses []expression.Clause
}

func (f form) test(column *ui.Rect, param string) {
	text, _ := f.node.Attr(param)
	b := testBuilder{form: f, param: param, scope: f.draft.Scope(f.node, f.tree), clauses: expression.Split(text)}
	for i := range b.clauses {
		b.paintClause(f.p.Line(column, 30).Inset(3, 2), i)
	}
	subjects := b.subjectItems("", func(c expression.Clause) session.Command {
		return func(s *session.Session) {
			now, _ := f.node.Attr(param) // the click may have committed its field
			f.set(s, param, expression.And(now, c))
		}
	})
	if len(subjects) == 0 {
		return
	}
	look := ui.Button{Label: "And another key", Icon: "plus"}
	if text == "" || text == "true" {
		look.Label = "Choose a key to test"
	}
	line := f.p.Line(column, 30).Inset(4, 2)
	r := line.CutLeft(look.Width(f.p.Canvas))
	open := command.OpenUnder(r, session.Menu{Hint: "Type to find a key", Items: subjects})
	f.p.Button("clause:add", r, session.Button{Look: look, Do: open})
}

func (b testBuilder) subjectItems(present string, choose func(expression.Clause) session.Command) (list []session.Item) {
	for _, key := range b.scope.Subjects() {
		do := func(s *session.Session) { choose(b.scope.ClauseAbout(key.Name))(s) }
		list = append(list, session.Item{Label: key.Name, Note: key.Type.Name, Lit: key.Name == present, Do: do})
	}
	return list
}

// replace returns the command that puts some clauses, or none, in the place of one.
func (b testBuilder) replace(index int, with ...expression.Clause) session.Command {
	return b.setTo(b.param, expression.Join(slices.Concat(b.clauses[:index], with, b.clauses[index+1:])))
}

func (b testBuilder) paintClause(r ui.Rect, index int) {
	const relationWidth, keyShare = 72, 0.55
	clause, name := b.clauses[index], "clause:"+strconv.Itoa(index)
	// The lists are made on a click, since a tree may have hundreds of keys.
	paint := func(part string, area ui.Rect, label string, menu func() session.Menu) {
		open := func(s *session.Session) { command.OpenUnder(area, menu())(s) }
		b.p.Button(name+part, area.Inset(1, 0), session.Button{Look: ui.Button{Label: label}, Do: open})
	}
	b.p.Button(name+":remove", r.CutRight(b.p.Target(30)).Inset(1, 0), session.Button{Look: ui.Button{Icon: "cross"}, Tip: "Remove", Do: b.replace(index)})
	paint(":key", r.CutLeft((r.W-relationWidth)*keyShare), clause.Subject, func() session.Menu {
		choose := func(c expression.Clause) session.Command { return b.replace(index, c) }
		return session.Menu{Hint: "Type to find a key", Items: b.subjectItems(clause.Subject, choose)}
	})
	if clause.Relation.TakesValue() {
		paint(":value", r.CutRight(r.W-relationWidth), clause.Value, func() session.Menu { return b.valueMenu(index) })
	}
	paint(":relation", r, clause.Relation.Words, func() session.Menu { return b.relationMenu(index) })
}

func (b testBuilder) relationMenu(index int) (m session.Menu) {
	clause := b.clauses[index]
	for _, relation := range b.scope.Relations(clause.Subject) {
		changed := b.scope.WithRelation(clause, relation)
		m.Items = append(m.Items, session.Item{
			Label: relation.Words,
			Note:  expression.Join([]expression.Clause{changed}),
			Lit:   relation == clause.Relation,
			Do:    b.replace(index, changed),
		})
	}
	return m
}

func (b testBuilder) valueMenu(index int) (m session.Menu) {
	clause := b.clauses[index]
	withValue := func(value string) session.Command {
		changed := clause
		changed.Value = value
		return b.replace(index, changed)
	}
	question := session.Menu{
		Title:  clause.Subject + " " + clause.Relation.Words,
		Text:   clause.Value,
		Check:  command.NeedsValue,
		Submit: func(s *session.Session, text string) { withValue(text)(s) },
	}
	for _, value := range b.scope.Values(clause.Subject) {
		m.Items = append(m.Items, session.Item{Label: value, Lit: value == clause.Value, Do: withValue(value)})
	}
	other := session.Item{Label: "Another value", Icon: "pencil", Do: func(s *session.Session) { s.OpenMenu(question) }}
	m.Items = append(m.Items, other)
	return m
}
