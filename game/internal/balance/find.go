package balance

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// mostSuggested bounds the names that an error lists.
const mostSuggested = 6

// A NameError is a name that fits no parameter, or more than one.
type NameError struct {
	Name      string
	Ambiguous bool
	// Near are the parameters that may have been meant, the likeliest first.
	Near []Param
}

func (e *NameError) Error() string {
	if e.Ambiguous {
		return fmt.Sprintf("%q fits more than one parameter", e.Name)
	}
	return fmt.Sprintf("there is no parameter %q", e.Name)
}

// Find returns the parameter with a name. Case, spaces, - and _ do not matter,
// and parts between the first and the last may be left out if only one
// parameter then fits. Its error is a *NameError.
func Find(params []Param, name string) (Param, error) {
	typed := partsOf(name)
	var fits []Param
	for _, p := range params {
		parts := partsOf(p.Name)
		if p.Name == name || slices.Equal(typed, parts) {
			return p, nil
		}
		if abbreviates(typed, parts) {
			fits = append(fits, p)
		}
	}
	switch len(fits) {
	case 0:
		return Param{}, &NameError{Name: name, Near: nearest(params, typed)}
	case 1:
		return fits[0], nil
	}
	return Param{}, &NameError{Name: name, Ambiguous: true, Near: fits}
}

func partsOf(name string) []string {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		parts[i] = strings.NewReplacer("-", "", "_", "").Replace(slug(part))
	}
	return parts
}

// abbreviates reports whether typed is parts, with some left out between the first and the last.
func abbreviates(typed, parts []string) bool {
	if len(typed) < 2 || typed[0] != parts[0] || typed[len(typed)-1] != parts[len(parts)-1] {
		return false
	}
	for _, part := range parts {
		if len(typed) > 0 && typed[0] == part {
			typed = typed[1:]
		}
	}
	return len(typed) == 0
}

// nearest ranks names by how like each typed part is to one of theirs.
func nearest(params []Param, typed []string) []Param {
	const (
		leastScore = 0.45
		spread     = 0.12 // how far below the best a score may be
		perPart    = 0.01 // so that the shorter of two names comes first
	)
	type match struct {
		Param
		score float64
	}
	var matches []match
	for _, p := range params {
		parts := partsOf(p.Name)
		total := 0.0
		for _, word := range typed {
			best := 0.0
			for _, part := range parts {
				best = max(best, likeness(word, part))
			}
			total += best
		}
		if score := total / float64(len(typed)); score >= leastScore {
			matches = append(matches, match{p, score - perPart*float64(len(parts))})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	var near []Param
	for _, m := range matches[:min(len(matches), mostSuggested)] {
		if m.score >= matches[0].score-spread {
			near = append(near, m.Param)
		}
	}
	return near
}

// likeness is the share of neighbouring letters that two words have in common,
// from 0 to 1. Unlike a count of edits, it finds hyper near hyperattack.
func likeness(a, b string) float64 {
	a = "^" + a + "$"
	b = "^" + b + "$"
	shared := 0
	for i := range len(a) - 1 {
		if strings.Contains(b, a[i:i+2]) {
			shared++
		}
	}
	return float64(2*min(shared, len(b)-1)) / float64(len(a)+len(b)-2)
}
