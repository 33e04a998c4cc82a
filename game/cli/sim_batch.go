package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"example.com/thicket/game/internal/balance"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/world"
)

const (
	usualRuns = 100
	maxRuns   = 1_000_000
	maxCores  = 4096
)

// A parser reads the values of a flag.
type parser func(string) ([]float64, error)

// assignment reads the NAME=VALUES of a flag.
func assignment(e env, rules *world.Rules, flagName, text string, parse parser) (balance.Param, []float64, error) {
	name, written, ok := strings.Cut(text, "=")
	if !ok {
		return balance.Param{}, nil, usageError(fmt.Sprintf("%s %q needs a name, = and a value", flagName, text))
	}
	param, err := balance.Find(balance.Params(rules), name)
	if wrong, ok := errors.AsType[*balance.NameError](err); ok {
		e.complain(fmt.Sprintf("%s: %s (thicket sim -params lists them all)", flagName, wrong))
		if len(wrong.Near) > 0 {
			fmt.Fprintln(e.stderr, "Did you mean one of these?")
		}
		for _, near := range wrong.Near {
			fmt.Fprintln(e.stderr, "  "+near.Name)
		}
		return param, nil, reportedError{}
	}
	values, err := parse(written)
	if err != nil {
		return param, nil, usageError(fmt.Sprintf("%s %s: %s", flagName, name, err))
	}
	return param, values, nil
}

func applySets(e env, rules *world.Rules, sets []string) (*world.Rules, []balance.Setting, error) {
	settings := []balance.Setting{}
	for _, text := range sets {
		param, values, err := assignment(e, rules, "-set", text, balance.ParseList)
		if err == nil {
			rules, err = param.Set(rules, values...)
		}
		if err != nil {
			return nil, nil, err
		}
		settings = append(settings, balance.Setting{Name: param.Name, Values: values})
	}
	return rules, settings, nil
}

// variants returns the rules for each result, and gives the report its values.
func (f *simFlags) variants(e env, rules *world.Rules, report *balance.Report) ([]*world.Rules, error) {
	if len(f.sweeps) == 0 {
		report.Results = make([]balance.Result, 1)
		return []*world.Rules{rules}, nil
	}
	param, values, err := assignment(e, rules, "-sweep", f.sweeps[0], balance.ParseRange)
	if err != nil {
		return nil, err
	}
	if strings.Contains(param.Value, ";") {
		return nil, fmt.Errorf("%s is a list: sweep the weight of one child (thicket sim -params lists them)", param.Name)
	}
	variants := make([]*world.Rules, len(values))
	for i, value := range values {
		variants[i], err = param.Set(rules, value)
		if err != nil {
			return nil, err
		}
		report.Results = append(report.Results, balance.Result{Value: &value})
	}
	report.Sweep = param.Name
	return variants, nil
}

func (f *simFlags) playBatch(e env, rules *world.Rules, options sim.Options, settings []balance.Setting) error {
	report := balance.Report{Seed: options.Seed, Runs: f.runs, Set: settings}
	variants, err := f.variants(e, rules, &report)
	if err != nil {
		return err
	}
	batch := balance.Batch{Options: options, Variants: variants, Runs: f.runs, LastWave: f.lastWave}
	meter := progress{out: io.Discard, total: f.runs * len(variants), began: time.Now()}
	if isTerminal(e.stderr.raw) {
		meter.out = e.stderr.raw
	}
	meter.show(0)
	batch.Progress = meter.show
	done := 0
	for i, summary := range batch.Play() {
		report.Results[i].Summary = summary
		done += summary.Runs
	}
	meter.erase()
	f.warnOfProblems(e, report.Results)
	report.Interrupted = done < meter.total
	switch {
	case f.json:
		err = json.NewEncoder(e.stdout).Encode(report)
	case f.csv:
		err = report.WriteCSV(e.stdout, rules)
	default:
		report.WriteTable(e.stdout)
	}
	if err == nil && report.Interrupted {
		return fmt.Errorf("interrupted: these are the %d of %d runs that had finished", done, meter.total)
	}
	return err
}

// warnOfProblems prints each problem once, however many results have it.
func (f *simFlags) warnOfProblems(e env, results []balance.Result) {
	printed := map[sim.Problem]bool{}
	for _, result := range results {
		f.nameFiles(result.Problems)
		for _, p := range result.Problems {
			if !printed[p] {
				printed[p] = true
				fmt.Fprintln(e.stderr, p)
			}
		}
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// progress is a line that is written over as runs finish.
type progress struct {
	out          io.Writer
	total        int
	began, shown time.Time
}

const progressWidth = 70

func (p *progress) show(done int) {
	const (
		bar   = 24
		every = 100 * time.Millisecond
	)
	if time.Since(p.shown) < every {
		return
	}
	p.shown = time.Now()
	line := fmt.Sprintf("[%-*s] %d of %d runs", bar, strings.Repeat("=", bar*done/p.total), done, p.total)
	if done > 0 {
		left := time.Since(p.began) / time.Duration(done) * time.Duration(p.total-done)
		line += fmt.Sprintf(", %s left", left.Round(time.Second))
	}
	fmt.Fprintf(p.out, "\r%-*s", progressWidth, line)
}

func (p *progress) erase() { fmt.Fprintf(p.out, "\r%*s\r", progressWidth, "") }
