//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen"
)

// A sight is one look at the game's screen.
type sight struct{ screen.Report }

// find returns the topmost line that is just some text, or else that starts with it.
func (s sight) find(start string) (screen.Text, bool) {
	for _, t := range slices.Backward(s.Texts) {
		if t.Text == start {
			return t, true
		}
	}
	for _, t := range slices.Backward(s.Texts) {
		if strings.HasPrefix(t.Text, start) {
			return t, true
		}
	}
	return screen.Text{}, false
}

func (s sight) String() string {
	var lines []string
	for _, t := range s.Texts {
		lines = append(lines, t.Text)
	}
	return strings.Join(lines, " ")
}

// shows reports whether some words are on the screen, on one line or over several.
func (s sight) shows(words string) bool { return strings.Contains(s.String(), words) }

// place returns the middle of an inspector's control, or else of a line of text.
func (s sight) place(t *testing.T, name string) ui.Point {
	t.Helper()
	if area, ok := s.Controls[name]; ok {
		return area.Center().Mul(s.Scale)
	}
	text, ok := s.find(name)
	if !ok {
		t.Fatalf("%q is not on the screen: %s\n%v", name, s, s.Controls)
	}
	return text.Area.Center().Mul(s.Scale)
}

// A weight is one row of the panel's weights.
type weight struct{ odds, drawn, draws int }

// weight reads the row of a name, which is the lowest line with that text.
func (s sight) weight(name string) (w weight) {
	var row screen.Text
	for _, t := range s.Texts {
		if t.Text == name && t.Area.Y > row.Area.Y && t.Area.X > s.Player.At.X {
			row = t
		}
	}
	w.odds = -1
	for _, t := range s.Texts {
		if t.Area.X > row.Area.X && t.Area.Y < row.Area.Center().Y && t.Area.Bottom() > row.Area.Center().Y {
			format, into := "%d%% of %d", &w.drawn
			if strings.HasSuffix(t.Text, "%") {
				into = &w.odds
			}
			_, _ = fmt.Sscanf(t.Text, format, into, &w.draws) // it fills in what is there
		}
	}
	return w
}

func saveShot(name string, png func() []byte) {
	if dir := os.Getenv("THICKET_SHOTS"); dir != "" {
		check(os.WriteFile(filepath.Join(dir, strings.ReplaceAll(name, "/", "-")+".png"), png(), 0o600))
	}
}
