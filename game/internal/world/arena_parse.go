package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// ParseArena reads a map: # is wall, . floor, @ the player's start, + a gate,
// and the digits are posts. The edge must be wall.
func ParseArena(name, text string) (*Arena, error) {
	a, err := parseRows(name, strings.Fields(text), nil)
	if err == nil && (a.Start == (Vec{}) || len(a.Gates) == 0) {
		err = errors.New("it needs a start (@) and a gate (+)")
	}
	if err != nil {
		return nil, fmt.Errorf("arena %s: %w", name, err)
	}
	return a, nil
}

// ParseBoutArena reads a map that has letters in place of a start and gates. It
// also returns the places of each letter, row by row.
func ParseBoutArena(name, text string) (*Arena, map[rune][]Vec, error) {
	places := map[rune][]Vec{}
	a, err := parseRows(name, strings.Fields(text), places)
	if err != nil {
		return nil, nil, fmt.Errorf("arena %s: %w", name, err)
	}
	a.Start = a.Size().Scale(0.5)
	return a, places, nil
}

// parseRows takes letters only if it has a map to put their places in.
func parseRows(name string, rows []string, letters map[rune][]Vec) (*Arena, error) {
	if len(rows) < 3 {
		return nil, errors.New("it needs at least three rows")
	}
	a := newArena(name, len(rows[0]), len(rows))
	posts := map[rune]Vec{}
	for row, marks := range rows {
		if len(marks) != a.Cols {
			return nil, fmt.Errorf("row %d has %d tiles, but the first has %d", row+1, len(marks), a.Cols)
		}
		for col, mark := range marks {
			switch {
			case mark == '#':
				a.walls.add(a.tileAt(col, row))
			case a.Wall(col, row):
				return nil, fmt.Errorf("row %d has a gap in the outer wall", row+1)
			case mark == '@':
				a.Start = middleOf(col, row)
			case mark == '+':
				a.Gates = append(a.Gates, middleOf(col, row))
			case mark >= '1' && mark <= '9':
				posts[mark] = middleOf(col, row)
			case letters != nil && unicode.IsLetter(mark):
				letters[mark] = append(letters[mark], middleOf(col, row))
			case mark != '.':
				return nil, fmt.Errorf("row %d has %q, which is not one of # . @ + 1-9", row+1, mark)
			}
		}
	}
	for _, digit := range slices.Sorted(maps.Keys(posts)) {
		a.Posts = append(a.Posts, posts[digit])
	}
	a.survey()
	return a, nil
}
