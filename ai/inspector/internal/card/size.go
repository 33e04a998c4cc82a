package card

import (
	"cmp"
	"math"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/viewport"
	"example.com/thicket/ai/inspector/ui"
)

// Widths in the graph's units.
const (
	narrowest = 88
	widest    = 340
	// A line or a parameter that is longer than these is cut short, and does not widen its card.
	longLine  = 125
	longParam = 170
	// The margins are what a title, a second line and a wrapper's line leave for icons.
	titleMargin   = 46
	lineMargin    = 31
	wrapperMargin = 44
	noteGap       = 6
)

// Size fits each card of a new graph to its text. That is done once, so that
// live text never moves the layout. Nothing is painted on the canvas.
func Size(canvas *ui.Canvas, v *session.View) {
	s := sizer{canvas: canvas, view: v}
	for _, c := range v.Tree.Graph.Cards {
		width := s.mainWidth(c)
		for _, row := range c.Wrappers() {
			var needs float64
			needs, row.Tall = s.wrapperWidth(row, width)
			width = max(width, needs)
		}
		c.Width = math.Ceil(min(max(width, narrowest), widest))
	}
}

type sizer struct {
	canvas *ui.Canvas
	view   *session.View
}

// room returns the width in the graph that text needs at any zoom that is meant for reading.
// Glyphs take whole pixels, so that is not in proportion to the zoom.
func (s sizer) room(text string, style func(zoom float64) ui.Style) (width float64) {
	for zoom := viewport.Legible; zoom <= viewport.LargestFit; zoom += 0.02 {
		width = max(width, s.canvas.Measure(text, style(zoom))/zoom)
	}
	return width
}

func (s sizer) mainWidth(c *graph.Card) float64 {
	main := c.Main()
	title := s.room(main.Info.Label(), titleStyle) + titleMargin
	if main.Node >= 100 {
		title += 6 // for a third digit
	}
	warning := s.view.Warning(main).Text
	switch {
	case main.Presence == ai.Ghost:
		return max(title, s.room(edit.Hint(main.Info.Source), lineStyle)+lineMargin)
	case warning != "":
		return max(title, min(s.room(warning, lineStyle), longLine)+lineMargin)
	case main.Info.Traits.Weights != "":
		const perPercentage, mostPercentages = 35, 5
		return max(title, 26+perPercentage*float64(min(len(c.Children), mostPercentages)))
	case main.Info.Kind == ai.KindSubTree && main.Info.Traits.Slot == "":
		return title
	}
	params := strings.Split(cmp.Or(s.view.Describe(main), main.Info.Type), ", ")
	return max(title, min(s.room(firstOf(params, 1), lineStyle), longParam)+lineMargin)
}

// wrapperWidth returns what a decorator or service needs, and whether that is on two lines.
func (s sizer) wrapperWidth(row *graph.Row, cardWidth float64) (width float64, tall bool) {
	description := brief(s.view, row)
	line := wrapperText(row, description)
	width = s.room(line, lineStyle)
	if note := abortsNote(row, description); note != "" {
		heading := s.room(row.Info.Label(), lineStyle) + noteGap + s.room(note, noteStyle)
		return min(max(heading, s.room(description, lineStyle)), 2*longLine) + wrapperMargin, true
	}
	// A graph is short of width long before it is short of height.
	canSplit := row.Info.Kind == ai.KindDecorator && description != "" && line != description
	tall = canSplit && width > max(longLine, cardWidth-wrapperMargin)
	if tall {
		width = max(s.room(row.Info.Label(), lineStyle), s.room(description, lineStyle))
	}
	return min(width, 2*longLine) + wrapperMargin, tall
}
