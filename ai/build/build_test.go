package build_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/aitest"
	"example.com/thicket/ai/build"
	"example.com/thicket/ai/treefile"
)

type mood int

const (
	glad mood = iota
	sad
)

func newTree() (*build.Tree[int], *ai.Registry[int]) {
	registry := ai.NewRegistry[int]()
	ai.AddEnum(registry, "Mood", map[mood]string{glad: "Glad", sad: "Sad"})
	registry.Service(ai.Spec{Name: "Look"}, func(*ai.Setup) ai.Service[int] { return ai.Service[int]{Run: func(*int, ai.Context) {}} })
	return build.NewTree(registry, "T"), registry
}

func TestEveryNodeIsWrittenAsAFileWouldHaveIt(t *testing.T) {
	tree, registry := newTree()
	route := build.NewKey[[]ai.Vector](tree, "route").Default([]ai.Vector{{X: 1}, {Y: 2}})
	stop := build.NewKey[ai.Vector](tree, "stop")
	feeling := build.NewKey[mood](tree, "mood").Default(sad).Shared()
	def := tree.Define(build.Service("Look", build.Ticks(6), build.Selector(
		build.On("hit", ai.AbortsLower, build.TimeLimit(build.Seconds(0.5), build.Slot("job"))),
		build.When(feeling.Is(glad), ai.AbortsBoth, build.Cooldown(build.Ticks(9), ai.AbortsLower, build.PickBest(route, "", "it.x", stop))),
		build.Utility(2, build.Scored{Score: "5", Branch: build.ForEach(route, stop, build.Sequence(
			build.WeightedRandom(build.Weighted{Weight: 1.5, Branch: build.Sleep(build.Seconds(0.07))}),
		))}),
	)))
	if _, err := registry.Compile(def); err != nil {
		t.Fatal(err)
	}
	data, err := (&treefile.File{Definition: *def}).Bytes()
	for _, want := range []string{
		`<Key name="route" type="vector[]" default="1;0|0;2"/>`, `<Key name="stop" type="vector"/>`,
		`<Key name="mood" type="Mood" default="Sad" shared="true"/>`, `<Look interval="6">`, `<On event="hit" aborts="lower">`,
		`<TimeLimit seconds="0.5">`, `<Slot slot="job"/>`, `<When test="mood == Glad" aborts="both">`, `<Cooldown ticks="9" aborts="lower">`,
		`score="it.x" into="{stop}"/>`, `<Utility margin="2">`, `<ForEach in="{route}" item="{stop}" _score="5">`, `weights="1.5"`, `msec="70"`,
	} {
		if !strings.Contains(string(data), want) {
			t.Errorf("%s is not in\n%s%v", want, data, err)
		}
	}
}

func TestOneKeyServesInTestsAndForTheGame(t *testing.T) {
	tree, registry := newTree()
	const awkward = `it's "odd" && 'so'`
	word := build.NewKey[string](tree, "word")
	n := build.NewKey[float64](tree, "n").Default(-0.5)
	test := word.Is(awkward).And(n.Below(0).Or(n.Above(1e21))).And(build.Not(build.NewKey[int](tree, "u").IsSet()))
	run := aitest.Tree(t, registry, tree.Define(build.When(test, ai.AbortsNone, ai.Use("AlwaysSuccess"))), nil)
	run.Ends(ai.Failure, 1)
	word.Set(run.Instance.Context(), awkward)
	run.Ends(ai.Success, 1)
	n.Set(run.Instance.Context(), n.Get(run.Instance.Context())+1)
	run.Holds("n", "0.5")
	run.Ends(ai.Failure, 1)
}

func TestWhatGoCannotCheckIsFoundByCompiling(t *testing.T) {
	type unknown struct{ X int }
	tree, _ := newTree()
	build.NewKey[unknown](tree, "a")
	build.NewKey[mood](tree, "b").Default(7)
	_, err := tree.Compile(build.When("true", 9, build.Sleep(build.Seconds(-1))))
	for _, want := range []string{"unknown type build_test.unknown", `"7" is not a value of Mood`, "aborts", "msec"} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q is not in %v", want, err)
		}
	}
}

func TestMistakesAreErrorsOfTheGoCompiler(t *testing.T) {
	files := token.NewFileSet()
	imports := importer.ForCompiler(files, "source", nil)
	for call, compiles := range map[string]bool{
		`build.When(key.Is(1), ai.AbortsLower, build.Sleep(build.Seconds(2)))`: true,
		`build.When("x", "lower", nil)`:                                        false,
		`build.When(key.Is("1"), 0, nil)`:                                      false,
		`build.Cooldown(2, ai.AbortsNone, nil)`:                                false,
		`build.Sleep(build.Ticks(2))`:                                          false,
		`build.ForEach(key, key, nil)`:                                         false,
	} {
		source := `package p; import ("example.com/thicket/ai"; "example.com/thicket/ai/build"); var key build.Key[int]; var _ *ai.Node = ` + call
		file, err := parser.ParseFile(files, "p.go", source, 0)
		if err != nil {
			t.Fatal(err)
		}
		_, err = (&types.Config{Importer: imports}).Check("p", files, []*ast.File{file}, nil)
		if compiles != (err == nil) {
			t.Errorf("%s gave %v", call, err)
		}
	}
}
