package source_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// What a source in another process could not supply must not be needed above this package.
func TestOnlyASourceTouchesALiveWorld(t *testing.T) {
	live := regexp.MustCompile(`\b(ai\.(View|Instance)|trace\.(World|Agent|Finder|History))\b`)
	files, err := filepath.Glob("../*/*.go")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if name := live.Find(text); name != nil && filepath.Base(filepath.Dir(file)) != "source" {
			t.Errorf("%s uses %s", file, name)
		}
	}
}
