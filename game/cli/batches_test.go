//go:build ship

package cli_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheManualShowsWhatBatchesPrint(t *testing.T) {
	tried := 0
	for _, block := range manualBlocks(t, "") {
		line, want, _ := strings.Cut(block, "\n")
		command, ok := strings.CutPrefix(line, "$ thicket ")
		if !ok || !isBatch(command) {
			continue
		}
		tried++
		// A line of three dots stands for output that is left out.
		pattern := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(want), "\n\n\\.\\.\\.\n", "\n.*") + "$"
		if _, shown := transcript(command); !regexp.MustCompile(pattern).MatchString(shown) {
			t.Errorf("thicket %s printed\n%s\nbut the manual shows\n%s", command, shown, want)
		}
	}
	if tried == 0 {
		t.Error("the manual shows no batch")
	}
}
