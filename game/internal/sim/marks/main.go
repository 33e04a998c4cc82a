// Marks runs the benchmarks of package sim, natively and as js/wasm under Node,
// and prints each figure beside its mark. It fails only if a benchmark does.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// baseline is the release that the speed of a step is compared with.
const baseline = "a1ce072"

func main() {
	rounds := flag.Int("rounds", 3, "time each crowd `N` times")
	flag.Parse()
	if err := run(*rounds); err != nil {
		fmt.Fprintln(os.Stderr, "marks:", err)
		os.Exit(1)
	}
}

// A runner runs the benchmarks of one build, and keeps what they print.
type runner struct {
	dir    string // of the source, or "" for this one
	env    []string
	flags  []string
	output bytes.Buffer
}

func (r *runner) bench(pattern string, cores, rounds int) error {
	args := []string{
		"test", "example.com/thicket/game/internal/sim", "-run=^$", "-timeout=1h",
		"-bench=" + pattern, fmt.Sprint("-cpu=", cores), fmt.Sprintf("-benchtime=%dx", rounds),
	}
	test := exec.Command("go", append(args, r.flags...)...)
	test.Dir = r.dir
	test.Env = append(os.Environ(), r.env...)
	test.Stdout = io.MultiWriter(os.Stdout, &r.output)
	test.Stderr = os.Stderr
	return test.Run()
}

func run(rounds int) error {
	var native, release, wasm runner
	if err := compareWithBaseline(&native, &release, rounds); err != nil {
		return err
	}
	for _, b := range []struct {
		pattern       string
		cores, rounds int
	}{
		{"Cores", 2, rounds},
		{"LargestCrowd", 2, 1},
		{"EndlessHour", 1, 1},
	} {
		if err := native.bench("^Benchmark"+b.pattern, b.cores, b.rounds); err != nil {
			return err
		}
	}
	if err := benchWasm(&wasm, rounds); err != nil {
		return err
	}
	return printMarks(os.Stdout, results{
		native:  parse(native.output.String()),
		release: parse(release.output.String()),
		wasm:    parse(wasm.output.String()),
	})
}

// compareWithBaseline runs the two builds in turns, so that both meet the same load.
// Outside a clone that has the baseline, it runs only this one.
func compareWithBaseline(native, release *runner, rounds int) error {
	dir, err := os.MkdirTemp("", "thicket-baseline")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	release.dir = dir
	runners := []*runner{native, release}
	if err := extractBaseline(dir); err != nil {
		fmt.Fprintf(os.Stderr, "marks: release %s is not measured: %v\n", baseline, err)
		runners = runners[:1]
	}
	for range rounds {
		for _, r := range runners {
			if err := r.bench("^BenchmarkSim$", 1, 1); err != nil {
				return err
			}
		}
	}
	for _, r := range runners {
		if err := r.bench("^BenchmarkCrowd$/^10+$", 1, rounds); err != nil {
			return err
		}
	}
	return nil
}

func extractBaseline(dir string) error {
	archive, err := exec.Command("git", "archive", baseline).Output()
	if err != nil {
		return err
	}
	extract := exec.Command("tar", "-x", "-C", dir)
	extract.Stdin = bytes.NewReader(archive)
	return extract.Run()
}

func benchWasm(wasm *runner, rounds int) error {
	if _, err := exec.LookPath("node"); err != nil {
		fmt.Fprintln(os.Stderr, "marks: wasm is not measured:", err)
		return nil
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	script := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")
	wasm.env = []string{"GOOS=js", "GOARCH=wasm"}
	wasm.flags = []string{"-exec='" + script + "'"}
	return wasm.bench("^BenchmarkCrowd$/2000", 1, rounds)
}
