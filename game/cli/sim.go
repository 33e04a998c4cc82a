package cli

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"runtime"

	"example.com/thicket/game/internal/balance"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// simFlags are those of thicket sim.
type simFlags struct {
	fightFlags
	ticks, wave, lastWave, runs, cores int
	sets, sweeps                       []string
	json, csv, params                  bool
	listen                             string
	allowChanges                       bool
	given                              map[string]bool
}

func setupSim(e env, flags *flag.FlagSet) func([]string) error {
	f := &simFlags{given: map[string]bool{}}
	f.declare(flags, 1, "the seed `N` fixes the whole run; further runs count up from it")
	flags.IntVar(&f.ticks, "ticks", 0, "play `N` ticks, 60 a second, starting again after a win or loss; "+
		"in a batch, the most that a run takes (default: whole runs)")
	flags.IntVar(&f.wave, "wave", 1, "start at wave `N`, with full health")
	flags.IntVar(&f.lastWave, "last-wave", 0, "count clearing wave `N` as a win")
	flags.IntVar(&f.runs, "runs", 0,
		fmt.Sprintf("play a batch of `N` runs and sum them up (default %d with -sweep, -last-wave or -csv)", usualRuns))
	flags.IntVar(&f.cores, "cores", 0, "use `N` cores, for a batch or a large crowd (default: all)")
	flags.Func("set", "change a stat or parameter, as `NAME=VALUE`; may be repeated", appendTo(&f.sets))
	flags.Func("sweep", "play a batch for each value of `NAME=FROM:TO:STEP`, or of NAME=A,B,C", appendTo(&f.sweeps))
	flags.BoolVar(&f.params, "params", false, "list the names that -set and -sweep take")
	flags.BoolVar(&f.json, "json", false, "print one JSON object")
	flags.BoolVar(&f.csv, "csv", false, "print a batch as CSV")
	flags.StringVar(&f.listen, "listen", "", "play in real time, and serve the fight to thicket view and thicket trace at `[HOST:]PORT`; "+
		"with no host, to this machine alone")
	flags.BoolVar(&f.allowChanges, "allow-changes", false, "let viewers that have the token change keys and tunables")
	return func([]string) error {
		flags.Visit(func(given *flag.Flag) { f.given[given.Name] = true })
		if f.runs == 0 && !f.given["runs"] && (f.given["sweep"] || f.given["last-wave"] || f.csv) {
			f.runs = usualRuns
		}
		return f.run(e)
	}
}

func appendTo(list *[]string) func(string) error {
	return func(text string) error {
		*list = append(*list, text)
		return nil
	}
}

func (f *simFlags) check(waves int) error {
	var fault string
	switch {
	case f.ticks < 0:
		fault = fmt.Sprintf("-ticks is %d, but cannot be negative", f.ticks)
	case f.given["runs"] && (f.runs < 1 || f.runs > maxRuns):
		fault = fmt.Sprintf("-runs is %d, but must be from 1 to %d", f.runs, maxRuns)
	case f.given["cores"] && (f.cores < 1 || f.cores > maxCores):
		fault = fmt.Sprintf("-cores is %d, but must be from 1 to %d", f.cores, maxCores)
	case f.wave < 1 || f.wave > waves:
		fault = fmt.Sprintf("-wave is %d, but must be from 1 to %d", f.wave, waves)
	case f.given["last-wave"] && (f.lastWave < f.wave || f.lastWave > waves):
		fault = fmt.Sprintf("-last-wave is %d, but must be from %d to %d", f.lastWave, f.wave, waves)
	case f.enemies > 0 && (f.given["wave"] || f.given["last-wave"]):
		fault = "a crowd has no waves: leave out -enemies, or -wave and -last-wave"
	case f.json && f.csv:
		fault = "choose one of -json and -csv"
	case len(f.sweeps) > 1:
		fault = "-sweep varies one parameter: give it once"
	case f.runs > 0 && f.record != "":
		fault = "-record saves one run, and not a batch"
	case f.runs > 0 && f.given["listen"]:
		fault = "-listen serves one run, and not a batch"
	case f.allowChanges && !f.given["listen"]:
		fault = "-allow-changes needs -listen"
	default:
		return nil
	}
	return usageError(fault)
}

func (f *simFlags) run(e env) error {
	rules, err := f.load(e)
	if err != nil {
		return err
	}
	if err := f.check(len(rules.Waves)); err != nil {
		return err
	}
	if f.params {
		balance.WriteParams(e.stdout, balance.Params(rules))
		return nil
	}
	rules, settings, err := applySets(e, rules, f.sets)
	if err != nil {
		return err
	}
	interrupt, release := untilInterrupted()
	defer release()
	options := sim.Options{
		Seed:    uint64(f.seed),
		Ticks:   f.ticks,
		Enemies: f.enemies,
		Wave:    f.wave,
		Cores:   cmp.Or(f.cores, runtime.GOMAXPROCS(0)),
		Stop:    interrupt.Done(),
	}
	if f.runs > 0 {
		return f.playBatch(e, rules, options, settings)
	}
	if f.given["listen"] {
		return f.playServed(e, rules, options)
	}
	return f.playOne(e, rules, options)
}

func (f *simFlags) playOne(e env, rules *world.Rules, options sim.Options) error {
	report, err := playRecorded(rules, options, f.record)
	if err != nil {
		return err
	}
	f.nameFiles(report.Problems)
	for _, p := range report.Problems {
		fmt.Fprintln(e.stderr, p)
	}
	if f.json {
		err = json.NewEncoder(e.stdout).Encode(report)
	} else {
		printReport(e.stdout, report)
	}
	endless := f.given["listen"] && f.ticks == 0 // and so is meant to be interrupted
	if err == nil && options.Stopped() && !endless {
		return fmt.Errorf("interrupted after %d ticks", report.Ticks)
	}
	return err
}

// nameFiles gives problems the paths by which the user knows their files.
func (f *simFlags) nameFiles(problems []sim.Problem) {
	for i := range problems {
		problems[i].File = f.folder.Path(problems[i].File)
	}
}

func playRecorded(rules *world.Rules, options sim.Options, path string) (sim.Report, error) {
	if path == "" {
		return sim.Play(rules, options), nil
	}
	recording, err := timeline.Record(path)
	if err != nil {
		return sim.Report{}, err
	}
	if also := options.Observe; also != nil {
		options.Observe = func(w *world.World) {
			recording.Observe(w)
			also(w)
		}
	} else {
		options.Observe = recording.Observe
	}
	report := sim.Play(rules, options)
	return report, recording.Close()
}

func printReport(out io.Writer, r sim.Report) {
	seconds := r.Ticks / world.TicksPerSecond
	total := 0
	fmt.Fprintf(out, "%d ticks (%d:%02d), wave %d, score %d, %s\n",
		r.Ticks, seconds/60, seconds%60, r.Wave, r.Score, r.Outcome)
	sim.WriteStopped(out, r.Problems)
	fmt.Fprintln(out)
	for _, ticks := range r.BehaviourTicks {
		total += ticks
	}
	for b := range world.Behaviours {
		ticks := r.BehaviourTicks[b.String()]
		fmt.Fprintf(out, "%-13s %10d enemy-ticks %5.1f%%\n", b, ticks, 100*float64(ticks)/float64(max(total, 1)))
	}
	fmt.Fprintf(out, "\n%.4f ms a tick, p99 %.4f\nhash %s\n", r.MsPerTick.Mean, r.MsPerTick.P99, r.Hash)
}
