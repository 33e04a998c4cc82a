package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"

	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

func setupSim(e env, flags *flag.FlagSet) func([]string) error {
	var fight fightFlags
	fight.declare(flags, 1, "the seed `N` fixes the whole run")
	ticks := flags.Int("ticks", 0, "play `N` ticks, 60 a second, starting again after a win or loss (default: one whole run)")
	asJSON := flags.Bool("json", false, "print one JSON object")
	return func([]string) error {
		if *ticks < 0 {
			return usageError(fmt.Sprintf("-ticks is %d, but cannot be negative", *ticks))
		}
		_, rules, err := fight.load(e)
		if err != nil {
			return err
		}
		report, err := playRecorded(rules, sim.Options{Seed: uint64(fight.seed), Ticks: *ticks, Enemies: fight.enemies}, fight.record)
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(e.stdout).Encode(report)
		}
		printReport(e.stdout, report)
		return nil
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
	options.Observe = recording.Observe
	report := sim.Play(rules, options)
	return report, recording.Close()
}

func printReport(out io.Writer, r sim.Report) {
	seconds, total := r.Ticks/world.TicksPerSecond, 0
	fmt.Fprintf(out, "%d ticks (%d:%02d), wave %d, score %d, %s\n\n", r.Ticks, seconds/60, seconds%60, r.Wave, r.Score, r.Outcome)
	for _, ticks := range r.BehaviourTicks {
		total += ticks
	}
	for b := range world.Behaviours {
		ticks := r.BehaviourTicks[b.String()]
		fmt.Fprintf(out, "%-13s %10d enemy-ticks %5.1f%%\n", b, ticks, 100*float64(ticks)/float64(max(total, 1)))
	}
	fmt.Fprintf(out, "\n%.4f ms a tick, p99 %.4f\nhash %s\n", r.MsPerTick.Mean, r.MsPerTick.P99, r.Hash)
}
