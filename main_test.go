//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
)

// asThicket makes the test binary behave as the game's.
const asThicket = "THICKET_TEST_AS_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(asThicket) != "" {
		main()
	}
	m.Run()
}

// output runs a command with some more environment, and returns what it prints.
func output(t *testing.T, dir string, env []string, command ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", command, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

type simReport struct {
	Hash           string
	Ticks          int
	BehaviourTicks map[string]int `json:"behaviour_ticks"`
}

func decode(t *testing.T, text string) (r simReport) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &r); err != nil || r.Hash == "" {
		t.Fatalf("%v in %q", err, text)
	}
	return r
}

func simHere(t *testing.T, args ...string) simReport {
	var out bytes.Buffer
	cli.Main(args, nil, &out, &out, nil)
	return decode(t, out.String())
}

func twoMinutes(seed string) []string {
	return []string{"sim", "-seed", seed, "-ticks", "7200", "-json"}
}

func TestSimCountsFourBehavioursAndItsSeedFixesItsHash(t *testing.T) {
	first, again, other := simHere(t, twoMinutes("1")...), simHere(t, twoMinutes("1")...), simHere(t, twoMinutes("2")...)
	if first.Ticks != 7200 || first.Hash != again.Hash || first.Hash == other.Hash {
		t.Errorf("seed 1 gives %+v and %+v, and seed 2 %+v", first, again, other)
	}
	for _, behaviour := range []string{"idle", "move", "attack", "hyper-attack"} {
		if first.BehaviourTicks[behaviour] <= 0 {
			t.Errorf("no time was spent in %s", behaviour)
		}
	}
}

// expectSameHashes builds the command line for a platform, and runs it through an emulator, if one is named.
func expectSameHashes(t *testing.T, env, flags []string, emulator ...string) {
	binary := filepath.Join(t.TempDir(), "thicket")
	output(t, ".", env, slices.Concat([]string{"go", "build", "-tags", "offline", "-o", binary}, flags, []string{"./game/internal/headless"})...)
	for _, args := range [][]string{twoMinutes("1"), {"sim", "-seed", "3", "-json"}, {"sim", "-enemies", "300", "-ticks", "600", "-json"}} {
		command := append(append(emulator, binary), args...)
		if here, there := simHere(t, args...), decode(t, output(t, ".", nil, command...)); here.Hash != there.Hash {
			t.Errorf("%v: %+v here, but %+v with %v", args, here, there, env)
		}
	}
	expectSameDuels(t, append(emulator, binary)...)
}

func expectSameDuels(t *testing.T, command ...string) {
	args := []string{"duel", "-runs", "2", "-json", "assets/squads/3-focus.xml", "assets/squads/4-slammers.xml", "assets/squads/5-dancers.xml"}
	var here strings.Builder
	cli.Main(args, nil, &here, &here, nil)
	if there := output(t, ".", nil, append(command, args...)...); there != strings.TrimSpace(here.String()) {
		t.Errorf("duels give %s here, but %s with %v", &here, there, command)
	}
}

func TestTheHashIsTheSameAsWasmUnderNode(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil || testing.Short() {
		t.Skip("this needs Node, and is not short")
	}
	flags := strings.Fields(output(t, ".", nil, "go", "run", "./game/internal/release", "flags"))
	runner := filepath.Join(output(t, ".", nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	expectSameHashes(t, []string{"GOOS=js", "GOARCH=wasm"}, flags, "node", runner)
}

func TestAMistakeGetsOneLineAndItsExitStatus(t *testing.T) {
	tests := []struct {
		args   string
		status int
		words  string
	}{
		{"-speed 3", 2, "flag provided but not defined: -speed"},
		{"-seed many", 2, `invalid value "many"`},
		{"simulate", 2, `unknown command "simulate"`},
		{"-enemies 99999999", 2, "the limit of"},
		{"-trees nowhere", 1, "the trees folder nowhere"},
		{"view nothing.xml", 1, "nothing.xml"},
		{"", 1, "there is no display"},
	}
	if runtime.GOOS != "linux" {
		tests = tests[:len(tests)-1]
	}
	for _, test := range tests {
		cmd := exec.Command(os.Args[0], strings.Fields(test.args)...)
		cmd.Env = append(os.Environ(), asThicket+"=1", "DISPLAY=", "THICKET_CONFIG="+t.TempDir())
		stdout, err := cmd.Output()
		exit, _ := errors.AsType[*exec.ExitError](err)
		if exit == nil || exit.ExitCode() != test.status || len(stdout) > 0 {
			t.Errorf("%q: %v, and printed %q", test.args, err, stdout)
		} else if said := string(exit.Stderr); strings.Count(said, "\n") != 1 || !strings.Contains(said, test.words) {
			t.Errorf("%q: said %q", test.args, said)
		}
	}
}
