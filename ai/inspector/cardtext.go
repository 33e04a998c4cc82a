package inspector

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
)

// written returns a node's parameters as its file has them.
func written(row *graph.Row) string {
	var parts []string
	for _, a := range row.Info.Attrs {
		switch {
		case a.Name == "test" || a.Name == "if" || a.Name == "code":
			return a.Value
		case !strings.HasPrefix(a.Name, "_"):
			parts = append(parts, a.Name+" "+a.Value)
		}
	}
	return strings.Join(parts, ", ")
}

// describe returns a row's own line, live if it can be.
func (i *Inspector) describe(row *graph.Row) string {
	switch s := &i.subject; {
	case i.state(row) == nil || !i.tree.unchanged(row) || row.Info.Type == "Precondition":
		return written(row)
	case s.view != ai.View{}:
		return s.view.Describe(row.Node)
	default:
		return s.moment.Describe(row.Node)
	}
}

// briefly is describe for the one line that a wrapper has.
func (i *Inspector) briefly(row *graph.Row) string {
	n := i.state(row)
	if n == nil || n.Length == 0 || row.Info.Kind != ai.KindDecorator || !i.tree.unchanged(row) {
		return i.describe(row)
	}
	if left, counting := i.subject.moment.Waiting(row.Node); counting {
		return fmt.Sprintf("%d left", left)
	}
	return fmt.Sprintf("%d ticks", n.Length)
}

// Text shrinks with the graph only as far as it can be read, and is then cut short.
func titleStyle(zoom float64) ui.Style { return ui.Style{Size: max(12*zoom, 10), Font: ui.Bold} }

func lineStyle(zoom float64) ui.Style { return ui.Style{Size: max(11*zoom, 10)} }

// wrapperText is a decorator or service on one line. A guard's icon stands for its type.
func wrapperText(row *graph.Row, description string) string {
	if row.Info.Name == "" && row.Info.Type == "When" && description != "" {
		return description
	}
	return strings.TrimSpace(row.Info.Label() + "  " + description)
}

// room returns the width in the graph that text needs at any zoom that is meant for reading.
// Glyphs take whole pixels, so that is not in proportion to the zoom.
func (i *Inspector) room(text string, style func(zoom float64) ui.Style) (width float64) {
	for zoom := legible; zoom <= largestFit; zoom += 0.02 {
		width = max(width, i.kit.Measure(text, style(zoom))/zoom)
	}
	return width
}

// sizeCard fits a card to its text once, so that live text never moves the layout.
func (i *Inspector) sizeCard(c *graph.Card) {
	const narrowest, widest, longLine, longParam = 88, 340, 125, 170
	main := c.Main()
	width := i.room(main.Info.Label(), titleStyle) + 46
	if main.Node >= 100 {
		width += 6
	}
	warning, _ := i.warning(main)
	switch line := cmp.Or(i.describe(main), main.Info.Type); {
	case main.Presence == ai.Ghost:
		width = max(width, i.room(edit.Hint(main.Info.Source), lineStyle)+31)
	case warning != "":
		width = max(width, min(i.room(warning, lineStyle), longLine)+31)
	case main.Info.Type == "WeightedRandom":
		width = max(width, 26+35*float64(min(len(c.Children), 5)))
	case main.Info.Kind != ai.KindSubTree:
		width = max(width, min(i.room(firstOf(strings.Split(line, ", "), 1), lineStyle), longParam)+31)
	}
	for _, row := range c.Rows[:len(c.Rows)-1] {
		description := i.briefly(row)
		line := wrapperText(row, description)
		needs := i.room(line, lineStyle)
		// A graph is short of width long before it is short of height.
		row.Tall = row.Info.Kind == ai.KindDecorator && description != "" && line != description && needs > max(longLine, width-44)
		if row.Tall {
			needs = max(i.room(row.Info.Label(), lineStyle), i.room(description, lineStyle))
		}
		width = max(width, min(needs, 2*longLine)+44)
	}
	c.Width = math.Ceil(min(max(width, narrowest), widest))
}

// firstOf joins the first of some parameters, and marks that there are more.
func firstOf(params []string, count int) string {
	if count == len(params) {
		return strings.Join(params, ", ")
	}
	return strings.Join(params[:count], ", ") + " …"
}

// fitParams leaves out whole parameters where a line of them is too long.
func (i *Inspector) fitParams(line string, width float64, style ui.Style) string {
	if i.kit.Measure(line, style) <= width {
		return line
	}
	params := strings.Split(line, ", ")
	count := len(params)
	for count > 1 && i.kit.Measure(firstOf(params, count), style) > width {
		count--
	}
	return firstOf(params, count)
}
