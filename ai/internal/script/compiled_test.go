package script_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/thicket/ai/internal/script"
)

// agrees checks that compiled code, its table and the interpreter give the same
// answer and error, and leave the same keys.
func agrees(t *testing.T, source string, n int64, x float64) {
	t.Helper()
	for _, guard := range []bool{false, true} {
		compiled, interpreted := newBoard(), newBoard()
		for _, b := range []*board{compiled, interpreted} {
			b.put(0, script.OfBool(n%2 == 0))
			b.put(1, script.OfInt(int64(int(n)))) // the key is a Go int, which may be narrower
			b.put(2, script.OfFloat(x))
		}
		compile := script.Compile
		if guard {
			compile = script.CompileGuard
		}
		expr, err := compile(source, compiled.scope())
		if err != nil {
			continue
		}
		got, gotErr := expr.Test(compiled.frame())
		want, wantErr := script.Interpret(source, guard, interpreted.scope(), interpreted)
		if got != want || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) || !slices.Equal(compiled.values, interpreted.values) {
			t.Fatalf("%s, with n=%d x=%v guard=%t: got %t, %v, want %t, %v", source, n, x, guard, got, gotErr, want, wantErr)
		}
		if _, isLimit := errors.AsType[script.LimitError](gotErr); gotErr != nil && !isLimit && !expr.MayFail() {
			t.Fatalf("%s cannot fail, but gave %v", source, gotErr)
		}
		if table := expr.Table(); table != nil && (table.Holds(compiled.frame().Memory) != want || wantErr != nil) {
			t.Fatalf("%s, with n=%d x=%v: the table does not give %t, %v", source, n, x, want, wantErr)
		}
	}
}

func randomExpression(rng *rand.Rand, depth int) string {
	pick := func(words string) string {
		choices := strings.Fields(words)
		return choices[rng.IntN(len(choices))]
	}
	if depth == 0 {
		return pick("yes yes n n n x x x none word at r 0 1 2 3 0.5 -2 true '3' 'oak' isset(none) isset(x) isset(r)")
	}
	operand := func() string { return randomExpression(rng, rng.IntN(depth)) }
	switch rng.IntN(12) {
	case 0:
		return pick("! ! - ~") + "(" + operand() + ")"
	case 1:
		return "(" + operand() + " ? " + operand() + " : " + operand() + ")"
	case 2:
		return "(" + pick("r n x none word") + pick(":= := = += /=") + operand() + ")"
	case 3:
		return "(" + operand() + pick("< <= ==") + operand() + pick("< != >=") + operand() + ")"
	}
	return "(" + operand() + " " + pick("&& && && || || == != < <= > >= + - * / & | ^ ..") + " " + operand() + ")"
}

func TestCompiledCodeAgreesWithAnInterpreter(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		source := randomExpression(rng, 1+rng.IntN(4))
		if rng.IntN(4) == 0 {
			source = "r := " + randomExpression(rng, 1) + "; " + source
		}
		agrees(t, source, rng.Int64N(7)-3, float64(rng.IntN(13)-6)/2)
	}
}

func TestATableIsExactAtTheEdgesOfItsRanges(t *testing.T) {
	for _, constant := range []float64{0, 1, -1, 0.5, -20.25, script.Epsilon, 1 << 53, -1 << 62, 1e300} {
		floats := []float64{0, math.NaN(), math.Inf(1), math.Inf(-1), -constant}
		for _, edge := range []float64{constant, constant + script.Epsilon, constant - script.Epsilon} {
			floats = append(floats, edge, math.Nextafter(edge, math.Inf(1)), math.Nextafter(edge, math.Inf(-1)))
		}
		near := int64(min(constant, 1<<62))
		ints := []int64{0, math.MinInt64, math.MaxInt64, near - 1, near, near + 1, near + 2}
		text := strconv.FormatFloat(constant, 'g', -1, 64)
		for _, relation := range []string{"==", "!=", "<", "<=", ">", ">="} {
			for _, key := range []string{"x", "n", "yes"} {
				for i, x := range floats {
					agrees(t, key+relation+text, ints[i%len(ints)], x)
					agrees(t, text+relation+key, ints[i%len(ints)], x)
				}
			}
		}
	}
}

func TestGuardsOnConstantsGetATable(t *testing.T) {
	for source, want := range map[string]bool{
		"yes": true, "x < 20 && yes": true, "!(x == 3) || isset(x) && -1.5 <= x < 60 / 2": true, "x": true,
		"x < n": false, "word == 'oak'": false, "x * 2 > 1": false, "true": false,
	} {
		expr, err := script.CompileGuard(source, newBoard().scope())
		if err != nil || (expr.Table() != nil) != want {
			t.Errorf("%s: want a table to be %t, and no error: %v", source, want, err)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, c := range outcomes() {
		f.Add(c[0][:min(len(c[0]), 200)], int64(7), 0.5)
	}
	f.Fuzz(agrees)
}
