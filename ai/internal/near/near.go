// Package near suggests the word that a typing mistake was meant to be.
package near

import "strings"

// longest bounds the quadratic work on any one pair of words.
const longest = 64

// Hint returns ": did you mean X?" for the candidate nearest to word, or ""
// if none is near. The first of equally near candidates wins.
func Hint(word string, candidates []string) string {
	typed := []rune(strings.ToLower(word))
	if len(typed) > longest {
		return ""
	}
	best := ""
	bestDistance := 2 + len(typed)/5
	for _, candidate := range candidates {
		if len(candidate) > 4*longest || candidate == word {
			continue
		}
		if d := distance(typed, []rune(strings.ToLower(candidate))); d < bestDistance && d < len(typed) {
			best = candidate
			bestDistance = d
		}
	}
	if best == "" {
		return ""
	}
	return ": did you mean " + best + "?"
}

// distance counts insertions, deletions, replacements and swaps of neighbours.
func distance(a, b []rune) int {
	before, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, previous, row = previous, row, before
		row[0] = i + 1
		for j := range b {
			replace := previous[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, row[j]+1, previous[j+1]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
