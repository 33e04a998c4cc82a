package imported

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai/treefolder"
)

// copySuffix is what browsers and file managers add to the name of a second copy.
var copySuffix = regexp.MustCompile(`(?i)( ?\(\d+\)| - copy| copy( \d+)?| \(copy\))+$`)

// MeantName returns the file that a dropped one most likely stands for:
// "Grunt (1).XML" is grunt.xml. It is spelt as one of known, if it is one of them.
func MeantName(dropped string, known []string) string {
	extension := path.Ext(dropped)
	stem := strings.Map(func(r rune) rune {
		if treefolder.CheckName("a"+string(r)+"a.xml") != nil {
			return '-'
		}
		return r
	}, strings.TrimSuffix(dropped, extension))
	original := stem
	if shorter := copySuffix.ReplaceAllString(stem, ""); shorter != "" {
		original = shorter
	}
	for _, name := range []string{stem + extension, original + extension} {
		if slices.Contains(known, name) {
			return name
		}
		if at := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(other, name) }); at >= 0 {
			return known[at]
		}
	}
	return original + extension
}
