package card

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// brief describes a decorator or service in the little room that it has.
func brief(v *session.View, row *graph.Row) string {
	if !v.AsItRuns(row) || v.State(row).Length == 0 || row.Info.Kind != ai.KindDecorator {
		return v.Describe(row)
	}
	if left, counting := v.Agent.Moment.Waiting(row.Node); counting {
		return fmt.Sprintf("%d left", left)
	}
	return fmt.Sprintf("%d ticks", v.State(row).Length)
}

// wrapperText is a decorator or service on one line. A plain guard's icon stands for its type.
func wrapperText(row *graph.Row, description string) string {
	if row.Info.Name == "" && row.Info.Traits.ShownAsTest && description != "" {
		return description
	}
	return strings.TrimSpace(row.Info.Label() + "  " + description)
}

// tallTitle is a decorator of two lines, from so far off that one must do.
func tallTitle(row *graph.Row, description string) string {
	if row.Info.Traits.ShownAsTest {
		return cmp.Or(row.Info.Name, description, row.Info.Type)
	}
	return row.Info.Label()
}

// abortsNote says what a guard aborts, or is "" if that is nothing.
func abortsNote(row *graph.Row, description string) string {
	if strings.Contains(description, "aborts ") {
		return "" // it lists its parameters already
	}
	for _, a := range row.Info.Attrs {
		if a.Name == "aborts" && !strings.EqualFold(a.Value, "none") {
			return "aborts " + a.Value
		}
	}
	return ""
}

// secondLine returns what stands under the title of a card's main row.
func secondLine(v *session.View, row *graph.Row) (string, ui.Color) {
	warning := v.Warning(row)
	usage, share, heated := v.Heat(row)
	running := v.Tree.RunningRow
	switch {
	case warning.Text != "":
		return warning.Text, WarningColor(warning.Fatal)
	case row.Presence == ai.Ghost:
		return edit.Hint(row.Info.Source), ui.Ink
	case heated && usage.Runs == 0:
		return "never ran", ui.Ink
	case heated:
		return fmt.Sprintf("%.0f%% · %d×", 100*share, usage.Runs), ui.Ink
	case row.Card.Folded && running != nil && running.Card.Within(row.Card):
		return "in " + running.Info.Label(), ui.Accent
	case row.Info.Traits.Slot != "" && v.AsItRuns(row):
		return v.Describe(row), ui.Muted
	case row.Info.Kind == ai.KindSubTree:
		return "subtree", ui.Muted
	case v.LacksWeights(row):
		return v.Describe(row), ui.Caution
	case row.Info.Label() != row.Info.Type && row.Info.Kind != ai.KindRoot:
		return cmp.Or(v.Describe(row), row.Info.Type), ui.Muted
	}
	return v.Describe(row), ui.Muted
}

// firstOf joins the first of some parameters, and marks that there are more.
func firstOf(params []string, count int) string {
	if count == len(params) {
		return strings.Join(params, ", ")
	}
	return strings.Join(params[:count], ", ") + " …"
}

// fitParams leaves out whole parameters where a line of them is too long.
func fitParams(c *ui.Canvas, line string, width float64, style ui.Style) string {
	if c.Measure(line, style) <= width {
		return line
	}
	params := strings.Split(line, ", ")
	count := len(params)
	for count > 1 && c.Measure(firstOf(params, count), style) > width {
		count--
	}
	return firstOf(params, count)
}
