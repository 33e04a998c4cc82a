package main

import (
	"io"
	"strings"
	"testing"
)

const (
	engine = "BenchmarkTick/wide/engine-2 \t 9\t 7 ns/op\t 112.0 B/agent\t 12.50 ns/agent-tick\t 0 B/op\n" +
		"BenchmarkTick/wide/engine-2 \t 9\t 7 ns/op\t 112.0 B/agent\t 10.00 ns/agent-tick\t 0 B/op\n"
	floor = "BenchmarkTick/wide/floor \t 9\t 7 ns/op\t 20.00 B/agent\t 20.00 ns/agent-tick\n"
)

func TestTheFastestRunsAreCompared(t *testing.T) {
	const input = "goos: linux\n" + engine + floor + "PASS\n"
	var out strings.Builder
	if err := report(strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	table, copied := strings.CutPrefix(out.String(), input)
	if !copied || !strings.HasSuffix(strings.Join(strings.Fields(table), " "), "wide 10.00 20.00 0.50") {
		t.Errorf("got\n%s", &out)
	}
}

func TestAnInstanceOfAGameIsComparedWithABareOne(t *testing.T) {
	const game = "BenchmarkTick/wide/game \t 9\t 7 ns/op\t 128.0 B/agent\t 12.00 ns/agent-tick\n"
	var out strings.Builder
	if err := report(strings.NewReader(engine+floor+game), &out); err != nil || !strings.HasSuffix(out.String(), " 1.20\n") {
		t.Errorf("got %v, and\n%s", err, &out)
	}
}

func TestAFailedOrPartialRunIsAnError(t *testing.T) {
	for _, input := range []string{"", engine, engine + floor + "FAIL\n"} {
		if report(strings.NewReader(input), io.Discard) == nil {
			t.Errorf("no error for %q", input)
		}
	}
}
