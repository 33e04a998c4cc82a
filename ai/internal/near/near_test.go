package near_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai/internal/near"
)

func TestHint(t *testing.T) {
	long := strings.Repeat("a", 100)
	candidates := []string{"Selector", "Sequence", "When", "RetryUntilSuccessful", "Switch2", "Switch3", "x", "見張り番", long}
	for typed, meant := range map[string]string{
		"Selecter":          "Selector",
		"SELECTOR":          "Selector",
		"Wehn":              "When",
		"Sequnce":           "Sequence",
		"Sequencee":         "Sequence",
		"RetryUntlSucesful": "RetryUntilSuccessful",
		"Switch":            "Switch2",
		"見張番":               "見張り番",
		"When":              "",
		"Wait":              "",
		"y":                 "",
		"":                  "",
		long + "b":          "",
	} {
		want := ""
		if meant != "" {
			want = ": did you mean " + meant + "?"
		}
		if got := near.Hint(typed, candidates); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
