package main

import (
	"maps"
	"strings"
	"testing"
)

func TestEachFigureIsJudgedByItsMark(t *testing.T) {
	native := parse("goos: linux\nBenchmarkCrowd/1000/early \t3\t 0.25 ms/step\nBenchmarkCrowd/10000/early \t3\t 0 allocs/step\t 4 ms/step\nPASS\n")
	maps.Copy(native, parse("BenchmarkCores/50000-2 3 9 ms/step-on-1 5 ms/step-on-2\nBenchmarkSim 1 2 ms/step\nBenchmarkSim 1 3 ms/step\n"))
	var out strings.Builder
	if err := printMarks(&out, results{native: native, release: parse("BenchmarkSim 1 4 ms/step")}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"a step over a1ce072's 0.50 at most 0.6 met",
		"50,000: speed on two cores over one 1.80 at least 1.5 met",
		"early: 10,000 over 1,000 16.00 at most 12 MISSED",
		"early, 10,000: times real time 4.17 at least 2 met",
		"early, 2,000 as wasm: times real time at least 1 not measured",
		"packed: 10,000 over 1,000 at most 12 not measured",
	} {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
