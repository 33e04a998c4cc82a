package imported_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/imported"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestADroppedNameMeansTheFileThatItIsACopyOf(t *testing.T) {
	known := []string{"grunt.xml", "Crab.xml", "wasp (2).xml"}
	for dropped, want := range map[string]string{
		"grunt.xml":            "grunt.xml",
		"Grunt.XML":            "grunt.xml",
		"grunt (1).xml":        "grunt.xml",
		"grunt(12).xml":        "grunt.xml",
		"grunt - Copy (2).xml": "grunt.xml",
		"grunt copy 2.xml":     "grunt.xml",
		"crab.xml":             "Crab.xml",
		"wasp (2).xml":         "wasp (2).xml",
		"moth (1).xml":         "moth.xml",
		"(1).xml":              "(1).xml",
		"bob's crab & co!.xml": "bob's crab & co!.xml",
		"what?\u202e.xml":      "what--.xml",
	} {
		if got := imported.MeantName(dropped, known); got != want || treefolder.CheckName(got) != nil {
			t.Errorf("%q means %q, want %q", dropped, got, want)
		}
	}
}

func TestAnArchiveIsUnpackedWithinLimits(t *testing.T) {
	zipped := must(imported.Zip(treefolder.Files{"mine/a.xml": []byte("a"), "mine/parts/b.xml": {}, "mine/._a.xml": {}, "notes.txt": {}}))
	if got := fmt.Sprintf("%s", must(imported.Unzip(zipped))); got != "map[a.xml:a parts/b.xml:]" {
		t.Errorf("it holds %s", got)
	}
	bomb := must(imported.Zip(treefolder.Files{"a.xml": make([]byte, 40<<20)}))
	if _, err := imported.Unzip(bomb); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}
