package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
)

// mustPrint runs a command that must end with a status.
func mustPrint(t *testing.T, command string, status int) string {
	t.Helper()
	var out, errs strings.Builder
	if got := cli.Main(strings.Fields(command), strings.NewReader(""), &out, &errs, nil); got != status {
		t.Fatalf("thicket %s gave status %d, and %s", command, got, &errs)
	}
	return out.String()
}

func saveOutput(t *testing.T, command, name string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(mustPrint(t, command, 0)), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryListedTrialHasAStarterAndASolutionThatCheckAccepts(t *testing.T) {
	inFolder(t)
	kinds := map[string]int{}
	for line := range strings.Lines(mustPrint(t, "trial -list -json", 0)) {
		var listed struct {
			ID   string `json:"id"`
			Kind string `json:"kind"`
		}
		if err := json.Unmarshal([]byte(line), &listed); err != nil {
			t.Fatal(err)
		}
		kinds[listed.Kind]++
		saveOutput(t, "trial "+listed.ID+" -starter", "starter.xml")
		saveOutput(t, "trial "+listed.ID+" -solution", "solution.xml")
		mustPrint(t, "check starter.xml solution.xml", 0)
	}
	if len(kinds) != 3 || kinds["build"] < 10 || kinds["mend"] < 5 || kinds["sabotage"] < 3 {
		t.Errorf("got %v", kinds)
	}
}

func TestATrialIsJudgedAsTextAndAsJSON(t *testing.T) {
	inFolder(t, "cheat.xml", `<BehaviorTree ID="Main"><Hit damage="1000"/></BehaviorTree>`)
	saveOutput(t, "trial first-blood -starter", "starter.xml")
	saveOutput(t, "trial first-blood -solution", "solution.xml")
	for _, c := range []struct {
		command string
		status  int
		want    string
	}{
		{"trial first-blood solution.xml", 0, "Passed, with 3 stars of 3: 3 nodes (par 3)"},
		{"trial first-blood solution.xml -json", 0, `{"passed":true,"seeds":10,"seeds_won":10,"nodes":3,"stars":3,`},
		{"trial first-blood starter.xml", 1, "seed 10, after 20 s: Time is up"},
		{"trial -json first-blood starter.xml", 1, `{"passed":false,"seeds":10,"seeds_won":0,"nodes":2,"stars":0,`},
		{"trial first-blood cheat.xml -json", 1, `"refused":"cheat.xml:2:`},
		{"trial first-blood", 0, "Palette: Sequence, Chase, Attack, Wait"},
	} {
		if got := mustPrint(t, c.command, c.status); !strings.Contains(got, c.want) {
			t.Errorf("thicket %s printed\n%swant %s", c.command, got, c.want)
		}
	}
	expectRun(t, "trial first-blood cheat.xml", 1, "", "blows are ready-made")
	expectRun(t, "trial first-blood missing.xml", 1, "", "missing.xml")
	expectRun(t, "trial frist-blood -starter", 1, "", "no trial called")
	for _, misuse := range []string{"trial", "trial -list statues", "trial statues -starter -solution", "trial statues a.xml -starter", "trial statues -json"} {
		expectRun(t, misuse, 2, "", "see thicket trial -h")
	}
}
