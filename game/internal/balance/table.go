package balance

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/world"
)

// A table is rows of cells, under a row of headings.
type table [][]string

func (t *table) add(cells ...string) { *t = append(*t, cells) }

// write aligns the first few columns to the left, and the rest, the numbers, to the right.
func (t table) write(out io.Writer, left int) {
	widths := make([]int, len(t[0]))
	for _, row := range t {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range t {
		var line strings.Builder
		for i, cell := range row {
			if i < left {
				fmt.Fprintf(&line, "%-*s  ", widths[i], cell)
			} else {
				fmt.Fprintf(&line, "%*s  ", widths[i], cell)
			}
		}
		fmt.Fprintln(out, strings.TrimRight(line.String(), " "))
	}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func tenths(v float64) string { return fmt.Sprintf("%.1f", v) }

func clock(seconds float64) string {
	whole := int(math.Round(seconds))
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

func (i Interval) bounds() string { return percent(i.Low) + " to " + percent(i.High) }

// WriteTable writes the report for a person to read, with a plot if it is a sweep.
func (r Report) WriteTable(out io.Writer) {
	for _, setting := range r.Set {
		var values []string
		for _, v := range setting.Values {
			values = append(values, number(v))
		}
		fmt.Fprintf(out, "%s = %s\n", setting.Name, strings.Join(values, ","))
	}
	results := slices.DeleteFunc(slices.Clone(r.Results), func(s Result) bool { return s.Runs == 0 })
	switch {
	case len(results) == 0:
		fmt.Fprintln(out, "No run has finished.")
		return
	case r.Sweep == "":
		writeSummary(out, results[0].Summary)
	default:
		writeSweep(out, r.Sweep, results)
	}
	writeNeverRan(out, results)
	var problems []sim.Problem
	for _, s := range results {
		problems = append(problems, s.Problems...)
	}
	sim.WriteStopped(out, problems)
}

func writeSummary(out io.Writer, s Summary) {
	fmt.Fprintf(out, "Won %d of %d: %s (95%% interval %s)", s.Won, s.Runs, percent(s.WinRate.Rate), s.WinRate.bounds())
	if cut := s.Runs - s.Won - s.Lost; cut > 0 {
		fmt.Fprintf(out, ", with %d cut short", cut)
	}
	fmt.Fprintf(out, "\nSurvived %s on average, median %s", clock(s.Seconds.Mean), clock(s.Seconds.Median))
	if s.Won > 0 {
		fmt.Fprintf(out, "; a win takes %s", clock(s.Seconds.MeanWon))
	}
	fmt.Fprint(out, "\n\n")
	if len(s.Waves) > 0 {
		t := table{{"wave", "reached", "lost", "time", "damage"}}
		for _, w := range s.Waves {
			title := fmt.Sprintf("%2d %s", w.Number, w.Title)
			t.add(title, strconv.Itoa(w.Reached), strconv.Itoa(w.Lost), clock(w.Seconds), tenths(w.Damage))
		}
		t.write(out, 1)
		fmt.Fprintln(out)
	}
	t := table{{"damage from", "a run", "share"}}
	mostFirst := func(a, b Source) int { return cmp.Compare(b.PerRun, a.PerRun) }
	for _, source := range slices.SortedStableFunc(slices.Values(s.Damage), mostFirst) {
		t.add(source.Enemy+" "+source.Behaviour, tenths(source.PerRun), percent(source.PerRun/s.TotalDamage()))
	}
	t.add("all", tenths(s.TotalDamage()), "")
	t.write(out, 1)
	var shares []string
	for b := range world.Behaviours {
		shares = append(shares, b.String()+" "+percent(s.Behaviours[b.String()]))
	}
	fmt.Fprintf(out, "\nEnemies' time: %s\n", strings.Join(shares, ", "))
}

func writeSweep(out io.Writer, name string, results []Result) {
	fmt.Fprintf(out, "%s\n\n", name)
	outcomes := table{{"value", "runs", "won", "95% interval", "survived"}}
	sources := table{{"value", "damage"}}
	var enemies []string
	for _, s := range results {
		for _, source := range s.Damage {
			if !slices.Contains(enemies, source.Enemy) {
				enemies = append(enemies, source.Enemy)
			}
		}
	}
	sources[0] = append(sources[0], enemies...)
	for b := range world.Behaviours {
		outcomes[0] = append(outcomes[0], b.String())
	}
	for _, s := range results {
		row := []string{
			number(*s.Value),
			strconv.Itoa(s.Runs),
			percent(s.WinRate.Rate),
			s.WinRate.bounds(),
			clock(s.Seconds.Mean),
		}
		for b := range world.Behaviours {
			row = append(row, percent(s.Behaviours[b.String()]))
		}
		outcomes.add(row...)
		row = []string{number(*s.Value), tenths(s.TotalDamage())}
		for _, enemy := range enemies {
			row = append(row, tenths(s.damageFrom(enemy)))
		}
		sources.add(row...)
	}
	outcomes.write(out, 0)
	fmt.Fprintln(out)
	sources.write(out, 0)
	fmt.Fprintln(out)
	writePlot(out, results)
}

// writePlot draws each win rate within its interval, and a bar for its damage.
func writePlot(out io.Writer, results []Result) {
	const (
		width    = 40
		barWidth = 20
	)
	var most float64
	for _, s := range results {
		most = max(most, s.TotalDamage())
	}
	column := func(rate float64) int { return int(math.Round(rate * width)) }
	t := table{{"value", fmt.Sprintf("%-*s%-*s100%%", width/2, "0% won", width/2-1, "50%"), "damage"}}
	for _, s := range results {
		line := []byte(strings.Repeat(" ", width+1))
		for i := column(s.WinRate.Low); i <= column(s.WinRate.High); i++ {
			line[i] = '-'
		}
		line[column(s.WinRate.Rate)] = 'o'
		bar := math.Round(barWidth * s.TotalDamage() / max(most, 1e-9))
		t.add(number(*s.Value), "|"+string(line)+"|", strings.Repeat("#", int(bar)))
	}
	t.write(out, 3)
	fmt.Fprintln(out)
}

// writeNeverRan lists each node once, and in a sweep, the values if it is not all of them.
func writeNeverRan(out io.Writer, results []Result) {
	var nodes []Node
	values := map[Node][]string{}
	for _, s := range results {
		for _, node := range s.NeverRan {
			if values[node] == nil {
				nodes = append(nodes, node)
			}
			values[node] = append(values[node], number(*cmp.Or(s.Value, new(0.0))))
		}
	}
	if len(nodes) == 0 {
		fmt.Fprintln(out, "Every node of the enemies met ran.")
		return
	}
	t := table{{"Never ran:", "", ""}}
	for _, node := range nodes {
		at := ""
		if len(values[node]) < len(results) {
			at = "at " + strings.Join(values[node], ", ")
		}
		// A diagnostic keeps the user's file name text.
		t.add("  "+node.Name, ai.Diagnostic{Message: fmt.Sprintf("%s:%d", node.File, node.Line)}.String(), at)
	}
	t.write(out, 3)
}
