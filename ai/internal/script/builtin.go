package script

import (
	"errors"
	"fmt"
	"math"
	"unicode/utf8"
)

// A builtIn is a function of the language itself. None reads the world.
type builtIn struct {
	name, doc string
	params    []string
	result    Kind
	// folds means that it takes more arguments too, working from the left.
	folds bool
	// accepts checks what is known of an argument before the run.
	accepts func(index int, arg *term) bool
	// apply is given arguments that are set.
	apply func(f Frame, a, b, c Value) (Value, error)
}

func builtIns() []builtIn {
	numbers := func(_ int, arg *term) bool { return arg.kind == Unknown || arg.kind.Numeric() }
	return []builtIn{
		{
			name: "min", doc: "The least of two or more numbers.", params: []string{"float", "float"}, result: Float,
			folds: true, accepts: numbers, apply: onNumbers(func(x, y, _ float64) float64 { return min(x, y) }),
		},
		{
			name: "max", doc: "The greatest of two or more numbers.", params: []string{"float", "float"}, result: Float,
			folds: true, accepts: numbers, apply: onNumbers(func(x, y, _ float64) float64 { return max(x, y) }),
		},
		{
			name: "abs", doc: "A number without its sign.", params: []string{"float"}, result: Float,
			accepts: numbers, apply: onNumbers(func(x, _, _ float64) float64 { return math.Abs(x) }),
		},
		{
			name: "clamp", doc: "The first number, kept between the second and the third.", params: []string{"float", "float", "float"},
			result: Float, accepts: numbers, apply: onNumbers(func(x, low, high float64) float64 { return min(max(x, low), high) }),
		},
		{
			name: "distance", doc: "How far apart two vectors are, or two values with the fields x, y and perhaps z.",
			params: []string{"vector", "vector"}, result: Float, accepts: acceptsPlace, apply: distance,
		},
		{
			name: "len", doc: "How many items a list has, or characters a string.", params: []string{"any[]"}, result: Int,
			accepts: func(_ int, arg *term) bool { return arg.kind == Unknown || arg.kind == List || arg.kind == String }, apply: length,
		},
		{
			name: "contains", doc: "Whether a list has an item that equals a value.", params: []string{"any[]", "any"}, result: Bool,
			accepts: func(index int, arg *term) bool { return index > 0 || arg.kind == Unknown || arg.kind == List }, apply: contains,
		},
	}
}

func findBuiltIn(name string) *builtIn {
	for _, b := range builtIns() {
		if b.name == name {
			return &b
		}
	}
	return nil
}

func (b builtIn) describe() *Function {
	f := &Function{Name: b.name, Doc: b.doc, Result: Basic(b.result)}
	for _, name := range b.params {
		f.Params = append(f.Params, new(Vocabulary).Find(name))
	}
	return f
}

func (t *term) checkBuiltIn() error {
	b := t.builtIn
	t.kind = b.result
	if len(t.operands) != len(b.params) {
		return wrongCount(b.name, len(b.params), len(t.operands))
	}
	for i, arg := range t.operands {
		if b.params[i] == "vector" {
			if err := arg.expect(Basic(Vector)); err != nil {
				return fmt.Errorf("argument %d of %s: %w", i+1, b.name, err)
			}
		}
		if !b.accepts(i, arg) {
			return fmt.Errorf("%s cannot take %s", b.name, arg.describe())
		}
	}
	if b.name == "contains" && t.operands[0].typ != nil {
		return checkSought(t.operands[0], t.operands[1])
	}
	return nil
}

// checkSought refuses a search for what a list cannot hold.
func checkSought(list, sought *term) error {
	item := list.typ.Item
	if item.Kind > String {
		if err := sought.expect(item); err != nil {
			return err
		}
	}
	if !sought.fits(item) || item.Kind.Numeric() && sought.isWord() {
		return fmt.Errorf("contains cannot look for %s in %s", sought.describe(), list.describe())
	}
	return nil
}

func (c coder) builtIn(t *term) valueCode {
	operands := c.values(t.operands)
	name, apply := t.builtIn.name, t.builtIn.apply
	return func(f Frame) (Value, error) {
		var args [3]Value
		for i, operand := range operands {
			v, err := operand(f)
			if err != nil || !v.IsSet() {
				return Value{}, err
			}
			args[i] = v
		}
		v, err := apply(f, args[0], args[1], args[2])
		if err != nil {
			return Value{}, placedError{name, err}
		}
		return v, nil
	}
}

func cannotTake(v Value) error {
	return fmt.Errorf("it cannot take the %s %q", v.TypeName(), v.Brief())
}

func onNumbers(calculate func(x, y, z float64) float64) func(Frame, Value, Value, Value) (Value, error) {
	return func(_ Frame, a, b, c Value) (Value, error) {
		for _, v := range [...]Value{a, b, c} {
			if v.IsSet() && !v.Kind.Numeric() {
				return Value{}, cannotTake(v)
			}
		}
		return OfFloat(calculate(a.Float(), b.Float(), c.Float())), nil
	}
}

func acceptsPlace(_ int, arg *term) bool {
	if arg.kind != Host {
		return arg.kind == Unknown || arg.kind == Vector
	}
	_, hasX := arg.typ.field("x")
	_, hasY := arg.typ.field("y")
	return hasX && hasY
}

func distance(_ Frame, a, b, _ Value) (Value, error) {
	if a.Kind == String || b.Kind == String {
		a, b = asVectorIfWritten(a), asVectorIfWritten(b)
	}
	ax, ay, ok := a.Position()
	if !ok {
		return Value{}, cannotTake(a)
	}
	bx, by, ok := b.Position()
	if !ok {
		return Value{}, cannotTake(b)
	}
	dx, dy, dz := ax-bx, ay-by, heightBetween(a, b)
	return OfFloat(math.Sqrt(float64(dx*dx) + float64(dy*dy) + float64(dz*dz))), nil
}

// heightBetween is 0 unless both values have a z.
func heightBetween(a, b Value) float64 {
	if a.Kind != Host || b.Kind != Host {
		return 0
	}
	az, aHasZ := a.host().coordinate("z")
	bz, bHasZ := b.host().coordinate("z")
	if !aHasZ || !bHasZ {
		return 0
	}
	return az - bz
}

func length(_ Frame, v, _, _ Value) (Value, error) {
	switch v.Kind {
	case List:
		return OfInt(int64(len(v.Items()))), nil
	case String:
		return OfInt(int64(utf8.RuneCountInString(v.Text))), nil
	default:
		return Value{}, cannotTake(v)
	}
}

func contains(f Frame, list, sought, _ Value) (Value, error) {
	if list.Kind != List {
		return Value{}, cannotTake(list)
	}
	err := f.Env.Spend(list.Size() / TextPerWork)
	if item := list.Type().Item; err == nil && (item.Kind > String || item.Kind == String && sought.Kind == Enum) {
		sought, err = f.convert(sought, item)
	}
	if err != nil {
		return Value{}, err
	}
	if sought.Kind == List {
		return Value{}, errors.New("a list cannot hold lists")
	}
	x, isNumber := sought.Number()
	for _, item := range list.Items() {
		if item == sought || isNumber && item.Kind.Numeric() && opEqual.holdsBetween(item.Float(), x) {
			return OfBool(true), nil
		}
	}
	return OfBool(false), nil
}
