//go:build ship && !js

package sim_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A fused multiply-add rounds once where wasm rounds twice, so one is enough to
// part the runs of two platforms. The compiler for arm64 fuses whatever it may.
// This runs with make ship, since a first build for arm64 is slow.
func TestTheSimulationHasNoFusedMultiplyAdd(t *testing.T) {
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-S",
		"../world", "../brains", "../lesson", "../../../ai", "../../../ai/internal/script")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil || !strings.Contains(string(listing), "FMULD") {
		t.Fatalf("no listing: %v\n%.2000s", err, listing)
	}
	var places []string
	for _, found := range regexp.MustCompile(`\((.+:\d+)\)\tFN?M(?:ADD|SUB)`).FindAllSubmatch(listing, -1) {
		places = append(places, string(found[1]))
	}
	slices.Sort(places)
	for _, at := range slices.Compact(places) {
		t.Errorf("%s is fused: round its product with float64(...)", at)
	}
}
