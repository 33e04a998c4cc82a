package treefolder

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

const (
	maxNameLength = 200 // bytes in each part of a path; file systems allow 255
	maxNameDepth  = 5
)

// IsTreeFile reports whether a name is that of a tree file. Editors' hidden files are not.
func IsTreeFile(name string) bool {
	return strings.EqualFold(path.Ext(name), ".xml") && !strings.HasPrefix(path.Base(name), ".")
}

// isForbidden is true of what some file system refuses, or a screen would not show.
func isForbidden(r rune) bool {
	return strings.ContainsRune(`<>:"\|?*`, r) || !unicode.IsGraphic(r) || r == unicode.ReplacementChar
}

// CheckName keeps a name that came from elsewhere within the folder, on every system.
func CheckName(name string) error {
	parts := strings.Split(name, "/")
	badPart := func(part string) bool {
		return part == "" || part[0] == '.' || len(part) > maxNameLength && !fitsInLetters(part)
	}
	if !IsTreeFile(name) || !filepath.IsLocal(name) || strings.ContainsFunc(name, isForbidden) ||
		len(parts) > maxNameDepth || slices.ContainsFunc(parts, badPart) {
		return fmt.Errorf("%.60q cannot be the name of a tree file: use letters and digits, and end it with .xml", name)
	}
	return nil
}

// fitsInLetters is true of the long names, in scripts of several bytes a letter, that links have always allowed.
func fitsInLetters(part string) bool {
	const mostLetters = 85
	return len([]rune(part)) <= mostLetters
}

func findFolded(names []string, name string) (string, bool) {
	at := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
	if at < 0 {
		return "", false
	}
	return names[at], true
}

// Spellings finds the user's files that override shipped ones under other
// capitals, as Grunt.xml does grunt.xml. It gives the user's spelling by the
// shipped one. A file with the very name comes first.
func Spellings(shipped, own []string) map[string]string {
	spellings := map[string]string{}
	for _, name := range shipped {
		if spelt, ok := findFolded(own, name); ok && !slices.Contains(own, name) {
			spellings[name] = spelt
		}
	}
	return spellings
}
