package treefile_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

func parsed(t *testing.T, text string) *treefile.File {
	t.Helper()
	file, err := treefile.Parse("t.xml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func bytesOf(t *testing.T, file *treefile.File) string {
	t.Helper()
	data, err := file.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion2RunsAndIsWrittenAsItWas(t *testing.T) {
	data, err := os.ReadFile("testdata/version2.xml")
	if err != nil {
		t.Fatal(err)
	}
	file := parsed(t, string(data))
	program, err := ai.NewRegistry[int]().Compile(&file.Definition)
	if err != nil {
		t.Fatal(err)
	}
	instance, _ := program.NewInstance(ai.Options{})
	if got := instance.Tick(nil); got != ai.Success {
		t.Errorf("it answered %s: %v", got, instance.Problems())
	}
	if got := bytesOf(t, file); got != string(data) {
		t.Errorf("it was written as\n%s", got)
	}
	file.Definition.Enums[0].Values = []string{"Calm", "Wary"}
	if got, want := bytesOf(t, file), strings.Replace(string(data), "Calm; Wary; Combat", "Calm;Wary", 1); got != want {
		t.Errorf("edited, it was written as\n%s", got)
	}
}

func TestAFileHasTheOldestVersionThatHoldsIt(t *testing.T) {
	const plain = `<root BTCPP_format="4" thicket_format="1"><BehaviorTree ID="M"><On event="hit"><A/></On></BehaviorTree></root>`
	for name, edit := range map[string]func(*ai.Definition){
		"an enum": func(d *ai.Definition) { d.Enums = []ai.EnumDecl{{Name: "E", Values: []string{"A", "B"}}} },
		"a list":  func(d *ai.Definition) { d.Trees[0].Keys = []ai.KeyDecl{{Name: "k", TypeName: "int[]"}} },
	} {
		file := parsed(t, plain)
		if got := bytesOf(t, file); got != plain {
			t.Fatalf("unchanged, it was written as %s", got)
		}
		edit(&file.Definition)
		newer := bytesOf(t, file)
		if !strings.Contains(newer, `thicket_format="2"`) {
			t.Errorf("with %s it was written as %s", name, newer)
		}
		file = parsed(t, newer)
		if len(file.Definition.Enums)+len(file.Definition.Trees[0].Keys) != 1 {
			t.Errorf("%s was lost from %s", name, newer)
		}
		file.Definition.Enums = nil
		file.Definition.Trees[0].Keys = nil
		if got := bytesOf(t, file); !strings.Contains(got, `thicket_format="1"`) {
			t.Errorf("without %s it was written as %s", name, got)
		}
	}
}

func TestAnEnumOutlivesTheTreeBesideWhichItStood(t *testing.T) {
	file := parsed(t, `<root BTCPP_format="4"><BehaviorTree ID="M"><A/></BehaviorTree>
<Blackboard tree="S"><Key name="k" type="E"/><Enum name="E" values="A;B;"/></Blackboard><BehaviorTree ID="S"><A/></BehaviorTree></root>`)
	file.Definition.Trees = file.Definition.Trees[:1]
	again := parsed(t, bytesOf(t, file)).Definition
	if len(again.Enums) != 1 || !slices.Equal(again.Enums[0].Values, []string{"A", "B"}) || len(again.Trees[0].Keys) != 0 {
		t.Errorf("got %+v", again)
	}
}

func TestAnIncludedEnumIsWrittenToItsOwnFile(t *testing.T) {
	const top = `<root BTCPP_format="4"><include path="e.xml"/><BehaviorTree ID="M"><A/></BehaviorTree></root>`
	file, err := treefile.Load(fstest.MapFS{
		"t.xml": {Data: []byte(top)},
		"e.xml": {Data: []byte(`<root BTCPP_format="4"><Blackboard><Enum name="E" values="A"/></Blackboard></root>`)},
	}, "t.xml")
	if err != nil {
		t.Fatal(err)
	}
	file.Definition.Enums[0].Values = []string{"A", "B"}
	if got := bytesOf(t, file); got != top {
		t.Errorf("the top file became %s", got)
	}
	if got := bytesOf(t, file.Included[0]); !strings.Contains(got, `values="A;B"`) {
		t.Errorf("the included file is %s", got)
	}
}
