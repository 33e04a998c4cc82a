package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"example.com/thicket/game/internal/world"
)

// figures are by benchmark and unit, such as "Sim ms/step".
type figures map[string]float64

func parse(output string) figures {
	found := figures{}
	for line := range strings.Lines(output) {
		words := strings.Fields(line)
		for i := 2; i+1 < len(words) && strings.HasPrefix(line, "Benchmark"); i += 2 {
			if value, err := strconv.ParseFloat(words[i], 64); err == nil {
				found[strings.TrimPrefix(words[0], "Benchmark")+" "+words[i+1]] = value
			}
		}
	}
	return found
}

// A sheet is a table of figures and their marks.
type sheet struct{ *tabwriter.Writer }

// row takes a figure that is not above 0 for one whose benchmark did not run.
func (s sheet) row(what string, figure float64, mark string, met bool) {
	switch {
	case !(figure > 0) || figure > 1e300:
		fmt.Fprintf(s, "%s\t\t%s\tnot measured\n", what, mark)
	case met:
		fmt.Fprintf(s, "%s\t%.2f\t%s\tmet\n", what, figure, mark)
	default:
		fmt.Fprintf(s, "%s\t%.2f\t%s\tMISSED\n", what, figure, mark)
	}
}

func (s sheet) atMost(what string, figure, mark float64) {
	s.row(what, figure, fmt.Sprint("at most ", mark), figure <= mark)
}

func (s sheet) realTime(what string, msPerStep, mark float64) {
	factor := 1000.0 / world.TicksPerSecond / msPerStep
	s.row(what+": times real time", factor, fmt.Sprint("at least ", mark), factor >= mark)
}

func printMarks(out io.Writer, native, wasm figures) error {
	s := sheet{tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)}
	fmt.Fprintln(s)
	s.realTime("sim -enemies 10000", native["Sim ms/step"], 2)
	s.atMost("sim -enemies 10000: p99 over mean", native["Sim p99/mean"], 2)
	for _, stage := range []string{"early", "packed", "chasing"} {
		small := "Crowd/1000/" + stage + " "
		large := "Crowd/10000/" + stage + " "
		s.atMost(stage+": 10,000 over 1,000", native[large+"ms/step"]/native[small+"ms/step"], 12)
		s.realTime(stage+", 10,000", native[large+"ms/step"], 2)
		s.atMost(stage+", 10,000: p99 over mean", native[large+"p99/mean"], 2)
		fmt.Fprintf(s, "%s, 10,000: allocations a step\t%.3f\tnone steady\t\n", stage, native[large+"allocs/step"])
		s.realTime(stage+", 2,000 as wasm", wasm["Crowd/2000/"+stage+" ms/step"], 1)
	}
	s.atMost("endless play: heap in minutes 51-60 over 21-30", native["EndlessHour MB@60"]/native["EndlessHour MB@30"], 1.1)
	return s.Flush()
}
