package ai_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai/treefile"
)

// wordsOf is text without its layout, and without the marks that make an example's output a comment.
func wordsOf(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "// ", "")), " ")
}

func TestTheManualQuotesTheExamples(t *testing.T) {
	var examples string
	for _, pattern := range []string{"example*_test.go", "*/example*_test.go", "example/*/*.go"} {
		for _, path := range must(filepath.Glob(pattern)) {
			examples += wordsOf(string(must(os.ReadFile(path))))
		}
	}
	fenced, quoted := regexp.MustCompile("(?s)```(\\w*)\r?\n(.*?)```"), 0
	for _, page := range must(filepath.Glob("../docs/*.md")) {
		for _, block := range fenced.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			// The trees and output of the library's pages are the examples' too.
			if block[1] != "go" && filepath.Base(page) != "library.md" && filepath.Base(page) != "types.md" {
				continue
			}
			quoted++
			if !strings.Contains(examples, wordsOf(block[2])) {
				t.Errorf("%s: no example has this:\n%s", page, block[2])
			}
		}
	}
	if quoted == 0 {
		t.Error("the manual has no code")
	}
}

func TestTheLibraryGuidesTreeHasNoWarnings(t *testing.T) {
	file := must(treefile.Parse("wolf.xml", []byte(wolfFile)))
	if warnings := slices.Concat(file.Warnings, must(wolves().Compile(&file.Definition)).Warnings()); len(warnings) > 0 {
		t.Error(warnings)
	}
}
