package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/world"
)

// The JSON forms of these are a promise to scripts.
type (
	trialListing struct {
		ID    string     `json:"id"`
		Kind  trial.Kind `json:"kind"`
		Title string     `json:"title"`
	}
	trialReport struct {
		Passed     bool       `json:"passed"`
		Seeds      int        `json:"seeds"`
		SeedsWon   int        `json:"seeds_won"`
		Nodes      int        `json:"nodes"`
		Stars      int        `json:"stars"`
		Seconds    float64    `json:"seconds"`
		ParNodes   int        `json:"par_nodes"`
		ParSeconds float64    `json:"par_seconds"`
		Lost       []lostSeed `json:"lost"`
		// Refused says why the tree was not judged.
		Refused string `json:"refused,omitempty"`
	}
	lostSeed struct {
		Seed   uint64 `json:"seed"`
		Tick   int    `json:"tick"`
		Reason string `json:"reason"`
	}
)

func setupTrial(e env, flags *flag.FlagSet) func([]string) error {
	list := flags.Bool("list", false, "list the trials")
	starter := flags.Bool("starter", false, "write the tree file that the trial starts with")
	solution := flags.Bool("solution", false, "write a tree file that passes it")
	asJSON := flags.Bool("json", false, "print the list, or the verdict, as one JSON object a line")
	return func(operands []string) error {
		trials, err := trial.All()
		switch {
		case err != nil:
			return err
		case *list && (len(operands) > 0 || *starter || *solution):
			return usageError("-list takes no trial")
		case *list:
			return e.listTrials(trials, *asJSON)
		case len(operands) == 0 || len(operands) > 2:
			return usageError("name a trial and a tree file to judge, or give -list")
		case *starter && *solution || (*starter || *solution) && (len(operands) == 2 || *asJSON):
			return usageError("-starter and -solution each go alone with a trial's name")
		case *asJSON && len(operands) == 1:
			return usageError("name a tree file to judge")
		}
		t := trial.Find(trials, operands[0])
		switch {
		case t == nil:
			return fmt.Errorf("there is no trial called %.40q: see thicket trial -list", operands[0])
		case *starter:
			_, err = e.stdout.Write(t.Starter())
		case *solution:
			_, err = e.stdout.Write(t.Solution())
		case len(operands) == 1:
			e.describeTrial(t)
		default:
			err = e.judgeTrial(t, operands[1], *asJSON)
		}
		return err
	}
}

func (e env) listTrials(trials []*trial.Trial, asJSON bool) error {
	for _, t := range trials {
		if !asJSON {
			fmt.Fprintf(e.stdout, "%-20s %-9s %s\n", t.ID, t.Kind, t.Goal)
			continue
		}
		if err := json.NewEncoder(e.stdout).Encode(trialListing{t.ID, t.Kind, t.Title}); err != nil {
			return err
		}
	}
	return nil
}

func (e env) describeTrial(t *trial.Trial) {
	fmt.Fprintf(e.stdout, "%s (%s)\n\n%s\n\nGoal: %s\nPar: %d nodes, %v seconds\n",
		t.Title, t.Kind, t.Brief, t.Goal, t.Par.Nodes, inSeconds(t.Par.Ticks))
	if t.Kind != trial.Sabotage {
		var names []string
		for _, nodeType := range t.Types() {
			names = append(names, nodeType.Name)
		}
		fmt.Fprintf(e.stdout, "Palette: %s\n", strings.Join(names, ", "))
	}
}

func inSeconds(ticks int) float64 { return math.Round(float64(ticks)/world.TicksPerSecond*10) / 10 }

func (e env) judgeTrial(t *trial.Trial, path string, asJSON bool) error {
	report := trialReport{Seeds: trial.Seeds, ParNodes: t.Par.Nodes, ParSeconds: inSeconds(t.Par.Ticks), Lost: []lostSeed{}}
	entry, outcome := e.enterTrial(t, path)
	if outcome != nil {
		report.Refused = outcome.Error()
	} else {
		judging := entry.Judge()
		judging.Advance(math.MaxInt)
		report.add(judging.Result())
		if !report.Passed {
			outcome = reportedError{}
		}
	}
	if !asJSON {
		e.printVerdict(report)
	} else if err := json.NewEncoder(e.stdout).Encode(report); err != nil {
		return err
	}
	return outcome
}

func (e env) enterTrial(t *trial.Trial, path string) (*trial.Entry, error) {
	// More than any trial takes, so that an endless file is refused too.
	const mostBytes = 1 << 20
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = source.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(source, mostBytes))
	if err != nil {
		return nil, err
	}
	file, err := t.Read(path, data)
	if err != nil {
		return nil, err
	}
	e.printFaults(file.Warnings)
	return t.Enter(&file.Definition)
}

func (r *trialReport) add(result trial.Result) {
	r.Passed = result.Passed()
	r.SeedsWon = result.Won()
	r.Nodes = result.Nodes
	r.Stars = result.Stars()
	r.Seconds = inSeconds(result.Ticks)
	for _, round := range result.Rounds {
		if !round.Won {
			r.Lost = append(r.Lost, lostSeed{round.Seed, round.Ticks, round.Reason})
		}
	}
}

func (e env) printVerdict(r trialReport) {
	if r.Refused != "" {
		return
	}
	for _, lost := range r.Lost {
		fmt.Fprintf(e.stdout, "seed %d, after %v s: %s\n", lost.Seed, inSeconds(lost.Tick), lost.Reason)
	}
	if !r.Passed {
		fmt.Fprintf(e.stdout, "Not passed: %d of %d seeds won.\n", r.SeedsWon, r.Seeds)
		return
	}
	fmt.Fprintf(e.stdout, "Passed, with %s of 3: %s (par %d), %v seconds (par %v).\n",
		counted(r.Stars, "star"), counted(r.Nodes, "node"), r.ParNodes, r.Seconds, r.ParSeconds)
}
