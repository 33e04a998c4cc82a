package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/balance"
)

// simOutput runs thicket sim, which must succeed with nothing on standard error.
func simOutput(t *testing.T, flags string) string {
	t.Helper()
	var out, errs strings.Builder
	if status := cli.Main(strings.Fields("sim "+flags), nil, &out, &errs, nil); status != 0 || errs.Len() > 0 {
		t.Fatalf("thicket sim %s gave status %d and %s", flags, status, &errs)
	}
	return out.String()
}

func TestOneRunKeepsItsFieldsAndTakesSettings(t *testing.T) {
	var plain, changed map[string]json.RawMessage
	for flags, into := range map[string]*map[string]json.RawMessage{"": &plain, "-set grunt.speed=3": &changed} {
		if err := json.Unmarshal([]byte(simOutput(t, "-json -ticks 300 "+flags)), into); err != nil {
			t.Fatal(err)
		}
	}
	fields := strings.Join(slices.Sorted(maps.Keys(plain)), " ")
	if fields != "behaviour_ticks hash ms_per_tick outcome score ticks wave" || slices.Equal(plain["hash"], changed["hash"]) {
		t.Errorf("got %s and %s", plain, changed)
	}
}

func TestASweepAsATableCSVAndJSON(t *testing.T) {
	const sweep = "-runs 3 -last-wave 1 -set bot.scout.reaction=600 -set bot.power=0 -sweep grunt.power=0,50 -ticks 3600"
	var report balance.Report
	if err := json.Unmarshal([]byte(simOutput(t, sweep+" -json")), &report); err != nil {
		t.Fatal(err)
	}
	if r := report.Results; report.Sweep != "grunt.power" || len(report.Set) != 2 || len(r) != 2 || r[0].Lost != 0 || r[1].Lost != 3 || *r[1].Value != 50 {
		t.Errorf("got %+v", report)
	}
	rows, err := csv.NewReader(strings.NewReader(simOutput(t, sweep+" -csv"))).ReadAll()
	if err != nil || len(rows) != 3 || strings.Join(rows[0][:6], ",") != "parameter,value,runs,won,lost,win_rate" || strings.Join(rows[2][:6], ",") != "grunt.power,50,3,0,3,0" {
		t.Errorf("got %v, %v", rows, err)
	}
	table := simOutput(t, sweep)
	for _, want := range []string{"bot.power = 0\n", "0% to 56%", "50     |o----------------------                  |  ####################\n", "Never ran:"} {
		if !strings.Contains(table, want) {
			t.Errorf("no %q in\n%s", want, table)
		}
	}
}

func TestABatchReportsByWave(t *testing.T) {
	table := simOutput(t, "-runs 2 -wave 3 -last-wave 3")
	if !strings.HasPrefix(table, "Won 2 of 2: 100% (95% interval 34% to 100%)\n") || !strings.Contains(table, " 3 Archers ") || strings.Contains(table, "Chargers") {
		t.Errorf("got\n%s", table)
	}
	if list := simOutput(t, "-params"); !strings.Contains(list, "\ngrunt.fight.strike.weights ") {
		t.Errorf("got\n%s", list)
	}
}

func TestSimExplainsMistakes(t *testing.T) {
	for flags, want := range map[string]string{
		"-set grunt.helth=1":                 "Did you mean one of these?\n  grunt.health\n",
		"-set grunt.health=0":                "grunt.health: health is 0, but must be from 1 to 100000",
		"-set grunt.rest.ticks=1.5":          "1.5 is not a whole number",
		"-set grunt.strike.weights=1":        "takes 2 numbers",
		"-sweep grunt.strike.weights=1:2":    "sweep the weight of one child",
		"-sweep grunt.attack.weight=5:-5:10": "weights",
	} {
		expectRun(t, "sim "+flags, 1, "", want)
	}
	for flags, want := range map[string]string{
		"-set grunt.health":     "needs a name, = and a value",
		"-set grunt.health=x":   `"x" is not a number`,
		"-runs 0":               "must be from 1",
		"-wave 11":              "must be from 1 to 10",
		"-wave 3 -last-wave 2":  "must be from 3 to 10",
		"-enemies 5 -wave 2":    "a crowd has no waves",
		"-enemies 100001":       "the limit of 100000",
		"-json -csv":            "choose one",
		"-runs 2 -record x":     "not a batch",
		"-sweep a=1 -sweep b=1": "give it once",
	} {
		expectRun(t, "sim "+flags, 2, "", want)
	}
}
