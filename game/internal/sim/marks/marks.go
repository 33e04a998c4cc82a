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

// results are the figures of this source, of the baseline release, and of this source as wasm.
type results struct{ native, release, wasm figures }

// parse reads the output of benchmarks. Of a figure that comes more than once, it keeps the least.
func parse(output string) figures {
	found := figures{}
	for line := range strings.Lines(output) {
		line, isBenchmark := strings.CutPrefix(line, "Benchmark")
		if !isBenchmark {
			continue
		}
		// The name and the rounds come first, and then pairs of a value and its unit.
		words := strings.Fields(line)
		for i := 2; i+1 < len(words); i += 2 {
			value, err := strconv.ParseFloat(words[i], 64)
			name := strings.TrimSuffix(words[0], "-2") + " " + words[i+1] // -2 is the cores
			if earlier, again := found[name]; err == nil && (!again || value < earlier) {
				found[name] = value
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

func (s sheet) atLeast(what string, figure, mark float64) {
	s.row(what, figure, fmt.Sprint("at least ", mark), figure >= mark)
}

func (s sheet) realTime(what string, msPerStep, mark float64) {
	s.atLeast(what+": times real time", 1000.0/world.TicksPerSecond/msPerStep, mark)
}

func printMarks(out io.Writer, r results) error {
	native := r.native
	s := sheet{tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)}
	fmt.Fprintln(s)
	s.atMost("sim -enemies 10000: a step over "+baseline+"'s", native["Sim ms/step"]/r.release["Sim ms/step"], 0.6)
	s.realTime("sim -enemies 10000", native["Sim ms/step"], 2)
	s.atMost("sim -enemies 10000: p99 over mean", native["Sim p99/mean"], 2)
	for _, stage := range []string{"early", "packed", "chasing"} {
		small := "Crowd/1000/" + stage + " "
		large := "Crowd/10000/" + stage + " "
		s.atMost(stage+": 10,000 over 1,000", native[large+"ms/step"]/native[small+"ms/step"], 12)
		s.atMost(stage+", 10,000: a step over "+baseline+"'s", native[large+"ms/step"]/r.release[large+"ms/step"], 0.6)
		s.realTime(stage+", 10,000", native[large+"ms/step"], 2)
		s.atMost(stage+", 10,000: p99 over mean", native[large+"p99/mean"], 2)
		fmt.Fprintf(s, "%s, 10,000: allocations a step\t%.3f\tnone steady\t\n", stage, native[large+"allocs/step"])
		s.realTime(stage+", 2,000 as wasm", r.wasm["Crowd/2000/"+stage+" ms/step"], 1)
	}
	speedUp := native["Cores/50000 ms/step-on-1"] / native["Cores/50000 ms/step-on-2"]
	s.atLeast("50,000: speed on two cores over one", speedUp, 1.5)
	s.realTime("100,000 on two cores", native["Cores/100000 ms/step-on-2"], 1)
	s.realTime("the same for a minute, with rewinding", native["LargestCrowd ms/step"], 1)
	s.atMost("the same: live heap in MB", native["LargestCrowd MB"], 512)
	growth := native["EndlessHour MB@60"] / native["EndlessHour MB@30"]
	s.atMost("endless play: heap in minutes 51-60 over 21-30", growth, 1.1)
	return s.Flush()
}
