package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/standin"
)

// A duelReport's JSON form is a promise to scripts.
type duelReport struct {
	Seed        int64        `json:"seed"`
	Runs        int          `json:"runs"`
	Interrupted bool         `json:"interrupted"`
	Results     []duelResult `json:"results"`
}

type duelResult struct {
	A     string `json:"a"`
	B     string `json:"b"`
	AName string `json:"a_name"`
	BName string `json:"b_name"`
	AWon  int    `json:"a_won"`
	BWon  int    `json:"b_won"`
	Drawn int    `json:"drawn"`
}

func setupDuel(e env, flags *flag.FlagSet) func([]string) error {
	var report duelReport
	flags.IntVar(&report.Runs, "runs", duel.Seeds, "play `N` seeds for each pair, each from both sides")
	flags.Int64Var(&report.Seed, "seed", duel.FirstSeed, "the first seed")
	asJSON := flags.Bool("json", false, "print JSON in place of the table")
	return func(paths []string) error {
		if len(paths) < 2 {
			return usageError("name two or more squad files")
		}
		if report.Runs < 1 || report.Runs > maxRuns {
			return usageError(fmt.Sprintf("-runs is %d, but must be from 1 to %d", report.Runs, maxRuns))
		}
		err := report.play(e, paths)
		switch {
		case err != nil:
			return err
		case *asJSON:
			err = json.NewEncoder(e.stdout).Encode(report)
		default:
			err = report.writeTable(e.stdout)
		}
		if err == nil && report.Interrupted {
			return errors.New("interrupted: these are the bouts that had finished")
		}
		return err
	}
}

func (r *duelReport) play(e env, paths []string) error {
	league, err := duel.NewLeague()
	if err != nil {
		return err
	}
	var teams []*duel.Team
	var faults ai.Diagnostics
	for _, path := range paths {
		data, err := readSquadFile(path)
		team, found := enterSquad(league, path, data, err)
		teams = append(teams, team)
		faults = append(faults, found...)
	}
	e.printFaults(standin.InOrder(faults))
	if faults.Err() != nil {
		return reportedError{}
	}
	interrupt, release := untilInterrupted()
	defer release()
	tournament := duel.Tournament{League: league, Teams: teams, FirstSeed: uint64(r.Seed), Seeds: r.Runs, Cores: runtime.GOMAXPROCS(0)}
	var problems ai.Diagnostics
	for _, m := range tournament.Play(interrupt) {
		r.Results = append(r.Results, duelResult{
			A: paths[m.Home], AName: teams[m.Home].Name, AWon: m.Won,
			B: paths[m.Away], BName: teams[m.Away].Name, BWon: m.Lost,
			Drawn: m.Drawn,
		})
		r.Interrupted = r.Interrupted || m.Won+m.Lost+m.Drawn < 2*r.Runs
		problems = append(problems, m.Problems...)
	}
	e.printFaults(standin.InOrder(problems))
	return nil
}

// enterSquad returns a file's errors and warnings. Its team is nil if it cannot be read.
func enterSquad(league *duel.League, path string, data []byte, readErr error) (*duel.Team, ai.Diagnostics) {
	if readErr != nil {
		return nil, treefolder.Diagnose(path, readErr)
	}
	_, team, err := league.Admit(path, data)
	if team == nil {
		return nil, treefolder.Diagnose(path, err)
	}
	return team, team.Diagnostics()
}

// checkSquad is thicket check for a squad, given what loading it as a tree file returned.
func checkSquad(file *treefile.File, loadErr error) ai.Diagnostics {
	league, leagueErr := duel.NewLeague()
	data, dataErr := file.Patch()
	_, faults := enterSquad(league, file.Name, data, cmp.Or(loadErr, leagueErr, dataErr))
	return standin.InOrder(faults)
}

// readSquadFile reads no more than it takes to tell that a file is too large.
func readSquadFile(path string) (data []byte, err error) {
	file, err := os.Open(path)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, duel.MaxBytes+1))
		err = errors.Join(err, file.Close())
	}
	if inner, ok := errors.AsType[*os.PathError](err); ok {
		return nil, inner.Err
	}
	return data, err
}

func (r *duelReport) writeTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "a\tb\ta won\tb won\tdrawn")
	for _, result := range r.Results {
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%d\n", r.label(result.A, result.AName), r.label(result.B, result.BName), result.AWon, result.BWon, result.Drawn)
	}
	return table.Flush()
}

// label is a squad's name, with its file too if another file has that name.
func (r *duelReport) label(path, name string) string {
	isNamesake := func(other duelResult) bool {
		return other.AName == name && other.A != path || other.BName == name && other.B != path
	}
	if slices.ContainsFunc(r.Results, isNamesake) {
		name = fmt.Sprintf("%s (%s)", name, path)
	}
	return ai.Diagnostic{Message: name}.String() // in which the user's text stays text
}
