package cli

import (
	"encoding/json"
	"flag"
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/standin"
	"example.com/thicket/game/internal/world"
)

// A checkReport's JSON form is a promise to scripts.
type checkReport struct {
	File        string       `json:"file"`
	OK          bool         `json:"ok"`
	Trees       int          `json:"trees"`
	Nodes       int          `json:"nodes"`
	Diagnostics []checkFault `json:"diagnostics"`
}

type checkFault struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
}

func setupCheck(e env, flags *flag.FlagSet) func([]string) error {
	lenient := flags.Bool("foreign", false, "take unknown node types, undeclared keys and missing subtrees as warnings")
	asJSON := flags.Bool("json", false, "print one JSON object a line, for each file")
	loadModel := modelFlag(flags)
	return func(paths []string) (outcome error) {
		if len(paths) == 0 {
			return usageError("name the tree files to check")
		}
		model, err := loadModel()
		if err != nil {
			return err
		}
		check := checkForOurGame
		if model != nil {
			check = modelChecker{model}.check
		}
		for _, path := range paths {
			file, faults := check(path, *lenient)
			report := newCheckReport(path, file, faults)
			if !report.OK {
				outcome = reportedError{}
			}
			if !*asJSON {
				e.printCheck(report, faults)
			} else if err := json.NewEncoder(e.stdout).Encode(report); err != nil {
				return err
			}
		}
		return outcome
	}
}

func checkForOurGame(path string, lenient bool) (*treefile.File, ai.Diagnostics) {
	file, err := standin.Load(path, content.Trees{})
	if duel.IsSquad(file) && !lenient {
		return file, checkSquad(file, err)
	}
	var stats *ai.Node
	if file != nil {
		stats = content.StatsOf(file)
	}
	var faults ai.Diagnostics
	switch registry := brains.NewRegistry(); {
	case !lenient:
		faults = standin.Check(registry, file, err, nil)
	case stats != nil:
		faults = standin.Check(registry, file, err, &standin.Options{})
	default:
		// Someone else's Wait or Shoot need not take the values that ours does.
		faults = standin.Check(ai.NewRegistry[world.Body](), file, err, new(standin.HostedBy(registry)))
	}
	if file != nil && (stats != nil || !lenient) {
		faults = append(content.UnreadStats(file), faults...)
	}
	if stats == nil {
		return file, faults
	}
	_, found := world.ParseStats(stats)
	if len(file.Definition.Trees) == 0 {
		found = append(found, ai.Diagnostic{Pos: stats.Pos, Message: "this enemy has no tree to run"})
	}
	// Only a warning, since the user may have changed the other enemies to match.
	if kind, _ := content.Compile(brains.NewRegistry(), path, file); kind != nil {
		if _, err := againstBot(kind, 1); err != nil {
			found = append(found, ai.Diagnostic{Pos: stats.Pos, Warning: true, Message: "it cannot join the shipped enemies: " + err.Error()})
		}
	}
	return file, append(found, faults...)
}

func newCheckReport(path string, file *treefile.File, faults ai.Diagnostics) checkReport {
	report := checkReport{File: path, OK: faults.Err() == nil, Diagnostics: []checkFault{}}
	if file != nil {
		for _, tree := range file.OwnTrees() {
			report.Trees++
			report.Nodes += countNodes(tree.Children)
		}
	}
	for _, d := range faults {
		fault := checkFault{File: d.Pos.File, Line: d.Pos.Line, Column: d.Pos.Column, Severity: "error", Message: d.Message}
		if d.Warning {
			fault.Severity = "warning"
		}
		report.Diagnostics = append(report.Diagnostics, fault)
	}
	return report
}

func countNodes(nodes []*ai.Node) int {
	count := len(nodes)
	for _, n := range nodes {
		count += countNodes(n.Children)
	}
	return count
}

func (e env) printCheck(report checkReport, faults ai.Diagnostics) {
	e.printFaults(faults)
	if report.OK {
		summary := fmt.Sprintf("ok, %s, %s", counted(report.Trees, "tree"), counted(report.Nodes, "node"))
		fmt.Fprintln(e.stdout, ai.Diagnostic{Pos: ai.Pos{File: report.File}, Message: summary})
	}
}

func (e env) printFaults(faults ai.Diagnostics) {
	if len(faults) > 0 {
		fmt.Fprintln(e.stderr, faults)
	}
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
