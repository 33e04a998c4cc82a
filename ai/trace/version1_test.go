package trace_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/thicket/ai/trace"
)

// explanations gives each different sentence that a history has of its first
// agent once, with the tick and the node of which it was first said.
func explanations(h *trace.History) string {
	var out strings.Builder
	seen := map[string]bool{}
	first, last := h.Range()
	for tick := first; tick <= last; tick++ {
		m := h.Moment(1, tick, trace.AllEvents)
		for node := range m.Nodes {
			for _, reason := range append(m.Why(node), trace.Reason{Text: m.Describe(node)}) {
				if reason.Text != "" && !seen[reason.Text] {
					seen[reason.Text] = true
					fmt.Fprintf(&out, "%d %d %s\n", tick, node, reason.Text)
				}
			}
		}
	}
	return out.String()
}

func readFixture(t *testing.T, name string) *trace.History {
	t.Helper()
	file, err := os.Open("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	rec, err := trace.Read(file)
	if err != nil || rec.Cut != "" {
		t.Fatal(err, rec)
	}
	return rec.History
}

// The recording has a node of each kind that is explained in its own way, and
// no traits. It is never rewritten.
func TestVersion1IsExplainedInFull(t *testing.T) {
	expectGolden(t, "version1-kinds.txt", explanations(readFixture(t, "version1-kinds.recording")))
}

// expectGolden compares text with a file, which UPDATE_GOLDEN=1 writes again.
func expectGolden(t *testing.T, name, got string) {
	t.Helper()
	path := "testdata/" + name
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("got\n%s", got)
	}
}
