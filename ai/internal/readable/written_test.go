package readable_test

import (
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

func TestAValueIsTakenAsItIsShown(t *testing.T) {
	for _, c := range []struct{ typeName, typed, want string }{
		{"vector", "(30, -5.5)", "30;-5.5"},
		{"vector", "1e+13, 0.001", "1e+13;0.001"},
		{"vector", "1, 2, 3", "1, 2, 3"},
		{"vector", "{bed}", "{bed}"},
		{"entity", "#7", "7"},
		{"string", "(1, 2)", "(1, 2)"},
		{"vector[]", "(1, 2), (3, 4)", "1;2|3;4"},
		{"vector[]", "[(1, 2)]", "1;2"},
		{"vector[]", "1, 2 | 3, 4", "1;2|3;4"},
		{"entity[]", "[#1, #2]", "1|2"},
		{"float[]", "1,5", "1,5"},
	} {
		dataType, err := ai.NewRegistry[struct{}]().DataType(nil, c.typeName)
		if err != nil {
			t.Fatal(err)
		}
		if got := readable.AsWritten(dataType, c.typed); got != c.want {
			t.Errorf("%s %s is written %s, want %s", c.typeName, c.typed, got, c.want)
		}
	}
}
