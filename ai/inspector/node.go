package inspector

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

func (i *Inspector) paintNode(column *ui.Rect) {
	k, row := &i.kit, i.tree.selected
	if row == nil {
		i.paragraph(column, "Click a card, or press an arrow key, to see a node's parameters and why it runs or does not.", plain(ui.Muted))
		return
	}
	title, kind := column.CutTop(28), row.Info.Kind.String()
	if row.Info.Name != "" {
		kind = row.Info.Type
	}
	if row.Node >= 0 {
		kind += " · priority " + strconv.Itoa(row.Node)
	}
	k.Icon(rowIcon(row), title.CutLeft(28).Center(), 18, rowColor(row))
	k.Text(title.CutRight(min(k.Measure(kind, small(0))+4, title.W/2)), kind, small(ui.Faint))
	k.Text(title, row.Info.Label(), ui.Style{Size: 15, Font: ui.Bold})
	warning, color := i.warning(row)
	i.paragraph(column, warning, plain(color))
	i.buttons(column, "action:", i.nodeActions())
	if i.tree.draft != nil {
		i.paintParams(column, row)
	} else {
		i.paintAttrs(column, row)
	}
	if i.state(row) == nil {
		return
	}
	if i.world != nil {
		i.heading(column, "Break on its")
		i.buttons(column, "break:", i.breakpointActions(row))
	}
	question, answers := i.reasons(row)
	i.heading(column, question)
	for n, answer := range answers {
		lines := len(k.Wrap(answer.Text, column.W-8, plain(0)))
		i.paintReason("reason:"+strconv.Itoa(n), column.CutTop(float64(lines)*plain(0).LineHeight()+3), answer, plain(ui.Ink))
	}
	if u := i.subject.moment.Usage(row.Node); u.Runs > 0 {
		i.paragraph(column, fmt.Sprintf("Runs: %d. Ticks in all: %d.", u.Runs, u.Ticks), small(ui.Faint))
	}
}

// labelled cuts a line off a column, and returns the part of it after its label.
func (i *Inspector) labelled(column *ui.Rect, label, tip string) ui.Rect {
	r := column.CutTop(30).Inset(4, 2)
	name := r.CutLeft(min(112, r.W/3))
	i.kit.Text(name, label, plain(ui.Muted))
	i.kit.Tip("", name, tip)
	return r
}

// paintAttrs shows a compiled node's parameters, of which the numbers can be tuned.
func (i *Inspector) paintAttrs(column *ui.Rect, row *graph.Row) {
	tuned := map[string]bool{}
	if i.state(row) != nil {
		for index, t := range i.tree.of.Tunables {
			if t.Node == row.Node {
				tuned[t.Param] = true
				i.paintTunable(column, index)
			}
		}
	}
	for _, a := range row.Info.Attrs {
		if !tuned[a.Name] {
			r := i.labelled(column, a.Name, "")
			i.kit.Text(r, a.Value, ui.Style{Size: 13, Font: ui.Mono})
			i.kit.Tip("", r, a.Value)
		}
	}
}

func formatNumber(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }

func (i *Inspector) paintTunable(column *ui.Rect, index int) {
	k, tree := &i.kit, i.tree.of
	t, value := tree.Tunables[index], i.tunable(index)
	label, name := t.Param, "param:"+t.Param
	if t.Child >= 0 {
		label, name = i.tree.graph.OfNode(tree.Nodes[t.Node].Children[t.Child]).Card.Main().Info.Label(), name+":"+strconv.Itoa(t.Child)
	}
	r := i.labelled(column, label, t.Key)
	if !i.subject.current {
		k.Text(r, formatNumber(value), ui.Style{Size: 13, Font: ui.Mono})
		return
	}
	c := i.changeOf(trace.Tune)
	c.Tunable = index
	tune := func(to float64) {
		c.Number = to
		i.change(c)
	}
	if s, ok := i.sliderFor(name, value, t.Min, t.Max, t.Type, t.Child >= 0); ok {
		if to, _, _ := k.Slider("slider:"+name[len("param:"):], r.CutLeft(r.W-72), s); to != value {
			tune(to)
		}
	}
	var typed float64
	k.Field(name, r, widget.Field{
		Text: formatNumber(value), Shown: trace.FormatValue(ai.ValueOf(value)),
		Check: func(text string) error {
			v, err := ai.ParseValue(t.Type, text)
			typed, _ = ai.As[float64](v)
			if err == nil && (typed < t.Min || typed > t.Max) {
				return fmt.Errorf("it must be from %s to %s", formatNumber(t.Min), formatNumber(t.Max))
			}
			return err
		},
		Commit: func(string) { tune(typed) },
	})
}

// sliderFor gives weights a slider, and other numbers one if their range is a handy size.
func (i *Inspector) sliderFor(name string, value, low, high float64, t ai.Type, weight bool) (widget.Slider, bool) {
	s := widget.Slider{Value: value, Min: low, Max: high, Step: 1}
	if weight {
		// The range grows with a typed weight, but must hold still under a drag.
		if !i.kit.HasPointer() {
			i.tree.ranges[name] = max(100, math.Ceil(value/100)*100)
		}
		s.Max = cmp.Or(i.tree.ranges[name], 100)
		return s, true
	}
	if t == ai.TypeFloat {
		s.Step = math.Pow(10, math.Floor(math.Log10(high-low))-2)
	}
	return s, low < high && high-low <= 1000
}
