package balance

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/game/internal/world"
)

// A Report is a batch and its results. Its JSON form is a promise to scripts.
type Report struct {
	Seed uint64 `json:"seed"`
	// Runs is how many were asked for in each result.
	Runs int       `json:"runs"`
	Set  []Setting `json:"set"`
	// Sweep is the parameter that differs between the results, if any does.
	Sweep       string   `json:"sweep,omitempty"`
	Interrupted bool     `json:"interrupted"`
	Results     []Result `json:"results"`
}

// A Setting is a parameter that was changed for the whole batch.
type Setting struct {
	Name   string    `json:"name"`
	Values []float64 `json:"values"`
}

// A Result is the summary for one value of a sweep, or of a batch with none.
type Result struct {
	Value *float64 `json:"value,omitempty"`
	Summary
}

// WriteCSV writes a row for each result. The columns follow from the rules
// alone, so that the rows of different batches line up.
func (r Report) WriteCSV(out io.Writer, rules *world.Rules) error {
	var rows [][]string
	for _, result := range r.Results {
		names, cells := r.row(result, rules)
		if rows == nil {
			rows = append(rows, names)
		}
		rows = append(rows, cells)
	}
	return csv.NewWriter(out).WriteAll(rows)
}

func (r Report) row(s Result, rules *world.Rules) (names, cells []string) {
	names = []string{"parameter", "value"}
	cells = []string{r.Sweep, ""}
	if s.Value != nil {
		cells[1] = number(*s.Value)
	}
	add := func(prefix, columns string, values ...float64) {
		for i, column := range strings.Fields(columns) {
			names = append(names, prefix+column)
			cells = append(cells, number(values[i]))
		}
	}
	add("", "runs won lost", float64(s.Runs), float64(s.Won), float64(s.Lost))
	add("win_", "rate low high", s.WinRate.Rate, s.WinRate.Low, s.WinRate.High)
	add("seconds_", "mean median mean_won", s.Seconds.Mean, s.Seconds.Median, s.Seconds.MeanWon)
	add("", "damage", s.TotalDamage())
	for b := range world.Behaviours {
		add("share_", b.String(), s.Behaviours[b.String()])
	}
	for _, k := range rules.Kinds {
		add("damage_", slug(k.ID), rounded(s.damageFrom(slug(k.ID))))
	}
	for _, b := range []world.Behaviour{world.Attack, world.HyperAttack} {
		damage := s.damageOf(func(source Source) bool { return source.Behaviour == b.String() })
		add("damage_by_", b.String(), rounded(damage))
	}
	for i := range rules.Waves {
		var w Wave
		if at := slices.IndexFunc(s.Waves, func(w Wave) bool { return w.Number == i+1 }); at >= 0 {
			w = s.Waves[at]
		}
		prefix := "wave" + strconv.Itoa(i+1) + "_"
		add(prefix, "reached lost seconds damage", float64(w.Reached), float64(w.Lost), w.Seconds, w.Damage)
	}
	var unrun []string
	for _, node := range s.NeverRan {
		unrun = append(unrun, node.Name)
	}
	return append(names, "never_ran"), append(cells, strings.Join(unrun, " "))
}

func (s Summary) damageFrom(enemy string) float64 {
	return s.damageOf(func(source Source) bool { return source.Enemy == enemy })
}

func (s Summary) damageOf(counts func(Source) bool) (total float64) {
	for _, source := range s.Damage {
		if counts(source) {
			total += source.PerRun
		}
	}
	return total
}

// WriteParams lists parameters with their values and ranges.
func WriteParams(out io.Writer, params []Param) {
	t := table{{"parameter", "value", "range"}}
	for _, p := range params {
		bounds := fmt.Sprintf("%s to %s", number(p.Min), number(p.Max))
		if p.Max >= 1e9 {
			bounds = "from " + number(p.Min)
		}
		t.add(p.Name, p.Value, bounds)
	}
	t.write(out, 3)
}
