package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/balance"
	"example.com/thicket/game/internal/sim"
)

// simWithGrunt runs thicket sim with another tree for the grunt. It must succeed.
func simWithGrunt(t *testing.T, nodes, flags string) (path, stdout, stderr string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "grunt.xml")
	file := `<root BTCPP_format="4"><BehaviorTree ID="Grunt">` + nodes + `</BehaviorTree></root>`
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, errs strings.Builder
	args := append(strings.Fields("sim "+flags), "-trees", filepath.Dir(path))
	if status := cli.Main(args, nil, &out, &errs, nil); status != 0 {
		t.Fatalf("status %d: %s", status, &errs)
	}
	return path, out.String(), errs.String()
}

func TestSimTellsOfAProblemOnce(t *testing.T) {
	const tree = `<Script code="n := 1"/><Script code="n -= 5"/><Wait ticks="{n}"/>`
	for _, flags := range []string{"-enemies 50 -ticks 60", "-ticks 200 -runs 3", "-ticks 200 -runs 2 -sweep grunt.power=1,2"} {
		path, _, stderr := simWithGrunt(t, tree, flags)
		if !strings.HasPrefix(stderr, path+":1:") || !strings.Contains(stderr, "the key n holds -4") || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: got %s", flags, stderr)
		}
	}
}

func TestSimSaysThatItStoppedAKind(t *testing.T) {
	const tree = `<LoopWhile test="true"><Hit ticks="0"/></LoopWhile>`
	for _, flags := range []string{"-enemies 4 -ticks 60", "-enemies 4 -ticks 60 -runs 2"} {
		_, stdout, stderr := simWithGrunt(t, tree, flags)
		if !strings.Contains(stdout, "Stopped for going over a limit: grunt\n") || !strings.Contains(stderr, "grunt is stopped until") {
			t.Errorf("%s: got %s and %s", flags, stdout, stderr)
		}
		_, stdout, _ = simWithGrunt(t, tree, flags+" -json")
		var report struct {
			Problems []sim.Problem
			Results  []balance.Result
		}
		if err := json.Unmarshal([]byte(stdout), &report); err != nil {
			t.Fatal(err)
		}
		for _, result := range report.Results {
			report.Problems = result.Problems
		}
		stopped := 0
		for _, p := range report.Problems {
			if p.Stopped && p.Enemy == "grunt" {
				stopped++
			}
		}
		if stopped != 1 {
			t.Errorf("%s: got %s", flags, stdout)
		}
	}
}
