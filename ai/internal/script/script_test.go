package script_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai/internal/script"
)

// outcomes pairs a script with the kind and value that it leaves in r, or with its error.
func outcomes() [][2]string {
	return [][2]string{
		{"r := 0x1F", "int 31"},
		{"r := 1.5e+2", "float 150"},
		{"r := .5", "float 0.5"},
		{`r := "it's"`, "string it's"},
		{"r := true", "float 1"},
		{"r := 7/2", "float 3.5"},
		{"r := 1+2*3-4", "float 3"},
		{"r := 8-2-1", "float 5"},
		{"r := -(1+2)*~0", "float 3"},
		{"r := n&3==3", "float 1"},
		{"r := 1|6^3&2", "float 5"},
		{"r := 1<n<5", "float 0"},
		{"r := 1<n<=7!=8", "float 1"},
		{"r := 0 ? 1 : 0 ? 2 : 3", "int 3"},
		{"r := 1 || 0 && 0", "float 1"},
		{"r := 0 && 1/0", "float 0"},
		{"r := x == 0.50000001", "float 1"},
		{"r := x == 0.500001", "float 0"},
		{"r := word < 'pine'", "float 1"},
		{"r := '7' == n && 'true' == yes", "float 1"},
		{"r := at == at && !(who != who)", "float 1"},
		{"r := isset(n) + isset(none)", "float 1"},
		{"r := word + '!'", "string oak!"},
		{"r := word..n..(1+1)", "string oak72.000000"},
		{"r := 1; r += 2; r *= 4; r -= 2; r /= 5;", "int 2"},
		{"none = 4; r := none", "int 4"},
		{"r := 1\n r += 2 n = r", "int 3"},
		{"r := 1 \\\n + 2 \\ + 3", "float 6"},
		{"r := ~2.75", "float -3"},
		{"r := 0; r = 'true'; s := '2.0'; n = s; r += n", "int 3"},
		{"速さ := 2; r := 速さ", "int 2"},

		{"", "load: at character 1: expected a value, found the end"},
		{"1 2", `load: at character 3: expected an operator or ;, found "2"`},
		{"r := 1 n", `load: at character 8: expected an operator or ;, found "n"`},
		{`4\2`, `load: at character 2: unexpected '\\'`},
		{"(1", "load: at character 3: expected ), found the end"},
		{"1 ? 2", "load: at character 6: expected :, found the end"},
		{"é + #", "load: at character 5: unexpected '#'"},
		{"'oak", "load: at character 1: the string has no closing '"},
		{"12ab", `load: at character 1: "12ab" is not a number`},
		{"sqrt(2)", "load: at character 1: unknown function sqrt: the functions are isset, min, max, abs, clamp, distance, len, contains"},
		{"isset(2)", `load: at character 7: expected a key, found "2"`},
		{"word * 2", "load: at character 6: * cannot take the string key word"},
		{"at < at", "load: at character 4: < cannot compare the vector key at with the vector key at"},
		{"n == 'oak'", `load: at character 3: == cannot compare the int key n with "oak"`},
		{"n = 0.5", `load: at character 1: the int key n cannot hold "0.5"`},
		{strings.Repeat("(", 999), "load: at character 201: nested deeper than the limit of 200"},
		{strings.Repeat(" ", 70_000), "load: the script is longer than the limit of 65536 bytes"},

		{"n / 0", "run: division by zero"},
		{"none + 1", "run: none has no value"},
		{"r = 1", "run: r has no value: create it with :="},
		{"n /= 2", "run: assigning to n: 3.5 is not a whole number"},
		{"x & 1", "run: 0.5 is not a whole number"},
		{"!word", `run: the string "oak" is not true or false`},
		{"r := word; r * 2", "run: * takes numbers, not string and int"},
		{strings.Repeat("word += word;", 20), "run: the string is longer than the limit of 1048576 bytes"},
	}
}

func TestScripts(t *testing.T) {
	for _, c := range outcomes() {
		if got := outcome(c[0]); got != c[1] {
			t.Errorf("%.40s: got %s, want %s", c[0], got, c[1])
		}
	}
}

func outcome(source string) string {
	b := newBoard()
	expr, err := script.Compile(source, b.scope())
	if err != nil {
		return "load: " + err.Error()
	}
	if err := expr.Run(b.frame()); err != nil {
		return "run: " + err.Error()
	}
	r := b.resolve("r", script.Read).Ref
	return b.values[r].Kind.String() + " " + b.values[r].String()
}

func TestInAGuardAComparisonWithAnUnsetKeyIsFalse(t *testing.T) {
	for source, want := range map[string]bool{
		"none": false, "!none": true, "none == 0": false, "none != 0": false, "none + 1 > 0": false,
		"!(none < 3)": true, "none > 1 || yes": true, "isset(none)": false,
	} {
		b := newBoard()
		expr, err := script.CompileGuard(source, b.scope())
		if err != nil {
			t.Fatal(err)
		}
		if got, err := expr.Test(b.frame()); got != want || err != nil {
			t.Errorf("%s: got %v, %v", source, got, err)
		}
	}
}

func TestAGuardMustBeATest(t *testing.T) {
	for source, want := range map[string]string{"n = 1": "write ==", "who": "try isset"} {
		if _, err := script.CompileGuard(source, newBoard().scope()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestNumbersAndBooleansDoNotAllocate(t *testing.T) {
	b := newBoard()
	expr, err := script.Compile("n += 1; r := yes && 0 < x < n ? -x * 2 : n & 3; word == 'oak' || isset(at)", b.scope())
	if err != nil {
		t.Fatal(err)
	}
	if allocations := testing.AllocsPerRun(10, func() { err = expr.Run(b.frame()) }); allocations != 0 || err != nil {
		t.Errorf("%v allocations, and %v", allocations, err)
	}
}

func TestValuesReadBackAsTheyAreSpelt(t *testing.T) {
	for _, v := range append(newBoard().values[:6], script.OfFloat(1e-300), script.OfInt(-1<<63)) {
		if got, err := script.Parse(v.Kind, v.String()); got != v || err != nil {
			t.Errorf("%s: got %s, %v", v, got, err)
		}
	}
	for text, want := range map[string]string{"0,5": "ambiguous", "NaN": "not a number", "Inf": "not a number", "": "not a number"} {
		if _, err := script.Parse(script.Float, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
