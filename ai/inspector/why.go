package inspector

import (
	"cmp"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// sentence starts text with a capital.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// reasons returns a question about a row, which may be nil, and its answers.
func (i *Inspector) reasons(row *graph.Row) (question string, answers []trace.Reason) {
	s := &i.subject
	say := func(text string) []trace.Reason { return []trace.Reason{{Text: text, Node: -1}} }
	switch {
	case row != nil && row.Presence == ai.Ghost:
		return "A suggestion", say(cmp.Or(edit.Hint(row.Info.Source), "What usually goes here") + ". Click it or press Enter to make it real, or press N to add something else")
	case row != nil && !row.Runs():
		return "Why not " + row.Info.Label() + "?", say("It is disabled, or under a node that is, so the tree runs as if it were not there")
	case s.moment == nil && s.chosen:
		answers = say(fmt.Sprintf("%s is not alive, or not watched, at tick %d", agentName(s.kind, s.id), i.clock.tick))
		if i.ownLane() != nil {
			answers = append(answers, say("Click the coloured part of its lane, below, to see what it did")...)
		}
		return "", answers
	case s.moment == nil:
		return "", say("No " + cmp.Or(kindName(s.kind), "agent") + " is alive")
	case row == nil:
		return "", say("Nothing is running. Click a card to ask about it")
	case row.Node < 0:
		return "Why not " + row.Info.Label() + "?", say("It is not in the tree that runs at this tick. An edit counts from the next tick at which the tree has no fault")
	case s.moment.Nodes[row.Node].Running:
		return "Why " + row.Info.Label() + "?", s.moment.Why(row.Node)
	}
	return "Why not " + row.Info.Label() + "?", s.moment.Why(row.Node)
}

// paintWhy answers for the selected node, or else for the running task.
func (i *Inspector) paintWhy(r ui.Rect) {
	k := &i.kit
	if r.Empty() {
		return
	}
	k.Fill(r, ui.Surface)
	k.Fill(r.CutTop(1), ui.Edge)
	row := cmp.Or(i.tree.selected, i.runningRow())
	// On the one tick between two runs of a tree, what is being read stays.
	if n := i.subject.moment; row == nil && n != nil && !i.clock.paused && n.Nodes[0].Entered < n.Tick {
		i.paintAnswer(r.Inset(10, 4), i.answer)
		return
	}
	i.answer = answer{color: ui.Caution}
	i.answer.question, i.answer.reasons = i.reasons(row)
	if row != nil && i.state(row) != nil && i.state(row).Running {
		i.answer.color = ui.Accent
	}
	i.paintAnswer(r.Inset(10, 4), i.answer)
}

type answer struct {
	question string
	color    ui.Color
	reasons  []trace.Reason
}

func (i *Inspector) paintAnswer(r ui.Rect, a answer) {
	k := &i.kit
	if style := (ui.Style{Font: ui.Bold, Color: a.color}); a.question != "" {
		label := r.CutLeft(min(max(k.Measure(a.question, style)+10, 140), r.W/3))
		k.Text(label.CutTop(22), a.question, style)
	}
	for n, answer := range a.reasons {
		style := plain(ui.Muted)
		if n == 0 {
			style = ui.Style{}
		}
		height := float64(len(k.Wrap(answer.Text, r.W-8, style)))*style.LineHeight() + 1
		if r.H >= style.LineHeight() {
			i.paintReason("why:"+strconv.Itoa(n), r.CutTop(height), answer, style)
		}
	}
}

// paintReason paints a sentence, a click on which goes to the node that it blames.
func (i *Inspector) paintReason(name string, r ui.Rect, reason trace.Reason, style ui.Style) {
	if reason.Node >= 0 && i.tree.graph != nil && i.kit.Row(name, r, false) {
		i.tree.reveal(i.tree.graph.OfNode(reason.Node))
	}
	i.kit.Paragraph(r.Inset(4, 0.5), reason.Text, style)
}
