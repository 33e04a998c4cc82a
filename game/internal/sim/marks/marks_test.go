package main

import (
	"strings"
	"testing"
)

func TestEachFigureIsJudgedByItsMark(t *testing.T) {
	native := parse("goos: linux\nBenchmarkCrowd/1000/early \t3\t 0.25 ms/step\nBenchmarkCrowd/10000/early \t3\t 0 allocs/step\t 4 ms/step\nPASS\n")
	var out strings.Builder
	if err := printMarks(&out, native, nil); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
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
