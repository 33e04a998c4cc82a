package sim

import (
	"fmt"
	"io"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// A Problem is something that went wrong while a tree ran. Its JSON form is a promise to scripts.
type Problem struct {
	Enemy string `json:"enemy"`
	File  string `json:"file"`
	// Line and Column are 0 for a problem of the whole kind.
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	// Stopped marks the problem that says that the game stopped the kind.
	Stopped bool `json:"stopped"`
}

// Describe returns a world's problems as a report gives them.
func Describe(problems []world.Problem) []Problem {
	var described []Problem
	for _, p := range problems {
		described = append(described, Problem{
			Enemy:   p.Kind,
			File:    p.Pos.File,
			Line:    p.Pos.Line,
			Column:  p.Pos.Column,
			Message: p.Message,
			Stopped: p.Stopped,
		})
	}
	return described
}

// String returns one line that is safe to print. It is a warning, since the run went on.
func (p Problem) String() string {
	pos := ai.Pos{File: p.File, Line: p.Line, Column: p.Column}
	return ai.Diagnostic{Pos: pos, Warning: true, Message: p.Message}.String()
}

// WriteStopped writes a line for each kind that was stopped, since that spoils the figures beside it.
func WriteStopped(out io.Writer, problems []Problem) {
	var stopped []string
	for _, p := range problems {
		if p.Stopped && !slices.Contains(stopped, p.Enemy) {
			stopped = append(stopped, p.Enemy)
			// A diagnostic keeps the user's file name text.
			fmt.Fprintln(out, ai.Diagnostic{Message: "Stopped for going over a limit: " + p.Enemy})
		}
	}
}
