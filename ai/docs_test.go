package ai_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheLibraryGuideQuotesTheExamples(t *testing.T) {
	words := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	examples := words(string(must(os.ReadFile("example_test.go"))) + string(must(os.ReadFile("example_nodes_test.go"))))
	guide := strings.ReplaceAll(string(must(os.ReadFile("../docs/library.md"))), "\r", "")
	blocks := regexp.MustCompile("(?s)```(?:go|xml)\n(.*?)```").FindAllStringSubmatch(guide, -1)
	if len(blocks) == 0 {
		t.Error("the guide has no code")
	}
	for _, block := range blocks {
		if !strings.Contains(examples, words(block[1])) {
			t.Errorf("no example has this code:\n%s", block[1])
		}
	}
}
