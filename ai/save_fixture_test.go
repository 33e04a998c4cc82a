package ai_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// A savedWorld is one agent of testdata/saves1/tree.xml, with its group and tuning.
type savedWorld struct {
	rig
	group  *ai.Group
	tuning *ai.Tuning
}

func savedProgram() *ai.Program[spy] {
	registry := spyRegistry()
	ai.AddType(registry, ai.HostType[vec3]{Name: "Vec3"})
	return must(registry.Compile(&must(treefile.Load(os.DirFS("testdata/saves1"), "tree.xml")).Definition))
}

func newSavedWorld(t *testing.T) savedWorld {
	program := savedProgram()
	w := savedWorld{group: &ai.Group{}, tuning: program.NewTuning()}
	w.rig = rigOn(t, program, ai.Options{Seed: 7, Group: w.group, Tuning: w.tuning})
	return w
}

// future tells what the agent does next, and what its keys then hold.
func (w savedWorld) future() string {
	var lines []string
	for range 30 {
		status := w.Advance(w.agent, 21*time.Millisecond)
		lines = append(lines, fmt.Sprint(w.View().Now(), " ", status, ": ", w.takeLog()))
	}
	for i, key := range w.View().Outline().Keys {
		lines = append(lines, key.Name+" = "+w.View().Value(i).String())
	}
	return strings.Join(lines, "\n") + "\n"
}

// writeSaves plays a while, and leaves in a folder three saves and what must follow from them.
func writeSaves(t *testing.T, dir string) {
	w := newSavedWorld(t)
	must(0, w.Plug(w.agent, "job", "Dig"))
	interval, _ := w.Program().Outline().FindTunable("look", "interval")
	must(0, w.tuning.Set(interval, 6))
	for range 7 {
		w.Advance(w.agent, 19*time.Millisecond)
		must(0, w.Send("hit", ai.ValueOf(ai.Vector{X: 0.1, Y: -3})))
	}
	w.takeLog()
	write := func(name string, data []byte) { must(0, os.WriteFile(filepath.Join(dir, name), data, 0o600)) }
	write("instance.bin", must(w.MarshalBinary()))
	write("group.bin", must(w.group.MarshalBinary()))
	write("tuning.bin", must(w.tuning.MarshalBinary()))
	write("future.txt", []byte(w.future()))
}

func expectSavesGoOn(t *testing.T, dir string) {
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(dir, name))) }
	w := newSavedWorld(t)
	expectDropped(t, must(w.group.Load(read("group.bin"))))
	expectDropped(t, must(w.tuning.Load(read("tuning.bin"))))
	w.load(read("instance.bin"))
	if got, want := w.future(), string(read("future.txt")); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestSavesOfVersion1GoOnAsTheyDid(t *testing.T) { expectSavesGoOn(t, "testdata/saves1") }

// The test runs twice: natively to save, and then as wasm to load.
func TestANativeSaveLoadsAsWasm(t *testing.T) {
	const folderVariable = "THICKET_NATIVE_SAVES"
	if runtime.GOARCH == "wasm" {
		if os.Getenv(folderVariable) == "" {
			t.Skip("there is no native save")
		}
		expectSavesGoOn(t, os.Getenv(folderVariable))
		return
	}
	if _, err := exec.LookPath("node"); err != nil || testing.Short() {
		t.Skip("it needs Node, and time to compile")
	}
	dir := t.TempDir()
	writeSaves(t, dir)
	root := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	// A wasm program has room for only a small environment.
	runner := fmt.Sprintf("env -i 'PATH=%s' '%s=%s' '%s'", os.Getenv("PATH"), folderVariable, dir, filepath.Join(root, "lib/wasm/go_js_wasm_exec"))
	test := exec.Command("go", "test", "-v", "-count", "1", "-exec", runner, "-run", "^"+t.Name()+"$", ".")
	test.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if said, err := test.CombinedOutput(); err != nil || !strings.Contains(string(said), "--- PASS") {
		t.Errorf("%v\n%s", err, said)
	}
}
