// Benchratio copies the output of go test -bench, and then prints the engine's
// time over the floor's for each workload of BenchmarkTick, and the time of an
// instance set up as in a game over a bare one's. Of several runs it
// takes the fastest, since noise only adds time. It fails if a benchmark did.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func main() {
	if err := report(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "benchratio:", err)
		os.Exit(1)
	}
}

// times holds nanoseconds per agent-tick, by contender.
type times map[string][]float64

func report(in io.Reader, out io.Writer) error {
	result := regexp.MustCompile(`^BenchmarkTick/(\w+)/(engine|floor|game)\b.*\s(\S+) ns/agent-tick`)
	workloads := map[string]times{}
	failed := false
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		fmt.Fprintln(out, lines.Text())
		failed = failed || strings.HasPrefix(lines.Text(), "FAIL")
		if m := result.FindStringSubmatch(lines.Text()); m != nil {
			ns, err := strconv.ParseFloat(m[3], 64)
			if err != nil {
				return err
			}
			if workloads[m[1]] == nil {
				workloads[m[1]] = times{}
			}
			workloads[m[1]][m[2]] = append(workloads[m[1]][m[2]], ns)
		}
	}
	switch {
	case lines.Err() != nil:
		return lines.Err()
	case failed:
		return errors.New("a benchmark failed")
	case len(workloads) == 0:
		return errors.New("the input has no results of BenchmarkTick")
	}
	return printRatios(out, workloads)
}

func printRatios(out io.Writer, workloads map[string]times) error {
	fmt.Fprintf(out, "\n%-10s %10s %10s %14s %13s\n", "workload", "engine ns", "floor ns", "engine/floor", "game/engine")
	for _, name := range slices.Sorted(maps.Keys(workloads)) {
		runs := workloads[name]
		if runs["engine"] == nil || runs["floor"] == nil {
			return fmt.Errorf("%s needs both an engine and a floor", name)
		}
		engine := slices.Min(runs["engine"])
		floor := slices.Min(runs["floor"])
		fmt.Fprintf(out, "%-10s %10.2f %10.2f %14.2f", name, engine, floor, engine/floor)
		if runs["game"] != nil {
			fmt.Fprintf(out, " %13.2f", slices.Min(runs["game"])/engine)
		}
		fmt.Fprintln(out)
	}
	return nil
}
