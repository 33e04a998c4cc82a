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
	"strconv"
	"strings"
)

func main() {
	rounds := flag.Int("rounds", 3, "time each crowd `N` times")
	flag.Parse()
	if err := run(strconv.Itoa(*rounds) + "x"); err != nil {
		fmt.Fprintln(os.Stderr, "marks:", err)
		os.Exit(1)
	}
}

func run(rounds string) error {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	var native, wasm bytes.Buffer
	if err := bench(&native, nil, "-bench=Crowd/^10+$|Sim", "-benchtime="+rounds); err != nil {
		return err
	}
	if err := bench(&native, nil, "-bench=EndlessHour", "-benchtime=1x"); err != nil {
		return err
	}
	if _, err := exec.LookPath("node"); err == nil {
		runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")
		if err := bench(&wasm, []string{"GOOS=js", "GOARCH=wasm"}, "-exec='"+runner+"'", "-bench=Crowd/2000", "-benchtime="+rounds); err != nil {
			return err
		}
	}
	return printMarks(os.Stdout, parse(native.String()), parse(wasm.String()))
}

func bench(out io.Writer, env []string, flags ...string) error {
	test := exec.Command("go", append([]string{"test", "example.com/thicket/game/internal/sim", "-run=^$", "-cpu=1", "-timeout=1h"}, flags...)...)
	test.Env = append(os.Environ(), env...)
	test.Stdout = io.MultiWriter(os.Stdout, out)
	test.Stderr = os.Stderr
	return test.Run()
}
