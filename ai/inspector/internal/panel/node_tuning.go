package panel

import (
	"fmt"
	"math"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// paintCompiled shows a compiled node's parameters, of which the numbers can be tuned.
func paintCompiled(p *session.Painter, v *session.View, column *ui.Rect, row *graph.Row) {
	tunable := map[string]bool{}
	if v.State(row) != nil {
		for index, t := range v.Tree.Running.Tunables {
			if t.Node == row.Node {
				tunable[t.Param] = true
				paintTunable(p, v, column, index)
			}
		}
	}
	for _, a := range row.Info.Attrs {
		if !tunable[a.Name] {
			r := p.Labelled(column, a.Name, "")
			p.Canvas.Text(r, a.Value, widget.Code())
			p.Tip("", r, a.Value)
		}
	}
}

func paintTunable(p *session.Painter, v *session.View, column *ui.Rect, index int) {
	tree := v.Tree.Running
	t, value := tree.Tunables[index], v.Tunable(index)
	label, name := t.Param, t.Param
	slider, slides := rangeSlider(value, t.Min, t.Max, t.Type)
	if t.Child >= 0 {
		child := v.Tree.Graph.OfNode(tree.Nodes[t.Node].Children[t.Child])
		label = child.Card.Main().Info.Label()
		name += ":" + strconv.Itoa(t.Child)
		slider, slides = weightSlider(value), true
	}
	r := p.Labelled(column, label, t.Key)
	if !v.Agent.CanTune {
		p.Canvas.Text(r, formatNumber(value), widget.Code())
		return
	}
	tune := func(s *session.Session, to float64) { s.Request(v.TuneRequest(index, to)) }
	if slides {
		slider.Moved = tune
		p.Slider("slider:"+name, cutSlider(&r), slider)
	}
	p.Field("param:"+name, r, session.Field{
		Text:  formatNumber(value),
		Shown: readable.Value(ai.ValueOf(value)),
		Check: func(text string) error {
			_, err := parseTunable(t, text)
			return err
		},
		Commit: func(s *session.Session, text string) {
			number, _ := parseTunable(t, text) // Check has passed it
			tune(s, number)
		},
	})
}

func parseTunable(t ai.Tunable, text string) (float64, error) {
	value, err := ai.ParseValue(t.Type, text)
	if err != nil {
		return 0, err
	}
	number, _ := ai.As[float64](value)
	if number < t.Min || number > t.Max {
		return 0, fmt.Errorf("it must be from %s to %s", formatNumber(t.Min), formatNumber(t.Max))
	}
	return number, nil
}

func formatNumber(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }

// cutSlider takes a slider's part of a line, and leaves room for a field.
func cutSlider(line *ui.Rect) ui.Rect { return line.CutLeft(line.W - 72) }

// weightSlider goes up to the next hundred.
func weightSlider(value float64) session.Slider {
	return session.Slider{Value: value, Max: max(100, math.Ceil(value/100)*100), Step: 1}
}

// rangeSlider returns the slider for a number, and whether its range is a handy size for one.
func rangeSlider(value, low, high float64, t ai.Type) (slider session.Slider, handy bool) {
	slider = session.Slider{Value: value, Min: low, Max: high, Step: 1}
	if t == ai.TypeFloat {
		slider.Step = math.Pow(10, math.Floor(math.Log10(high-low))-2)
	}
	return slider, low < high && high-low <= 1000
}
