package inspector_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/treefile"
)

type (
	point struct{ X, Y, Z float64 }
	pace  int
)

// colonyRegistry has a type, an enum and a function of the host's, and a task that takes them.
func colonyRegistry() *ai.Registry[struct{}] {
	r := ai.NewRegistry[struct{}]()
	ai.AddType(r, ai.HostType[point]{Name: "Vec3"})
	ai.AddEnum(r, "Pace", map[pace]string{0: "Walk", 1: "Run"})
	ai.AddFunction1(r, ai.Function{Name: "height", Pure: true}, func(_ *struct{}, p point) float64 { return p.Z })
	r.Task(ai.Spec{Name: "Go"}, func(s *ai.Setup) ai.Task[struct{}] {
		ai.HostInput[pace](s, ai.Port{Name: "pace"})
		ai.Input[ai.Vector](s, ai.Port{Name: "to"})
		return ai.Task[struct{}]{Tick: func(*struct{}, ai.Context) ai.Status { return ai.Running }}
	})
	return r
}

const colonyKeys = `<Blackboard>
	<Enum name="Alert" values="Calm;Wary;Combat"/>
	<Key name="alert" type="Alert" default="Calm"/>
	<Key name="hunger" type="float" default="10"/>
	<Key name="tired" type="bool" default="false"/>
	<Key name="bed" type="vector" default="30;5"/>
	<Key name="goal" type="Vec3" default="1;2;3"/>
	<Key name="route" type="vector[]" default="0;0|4;0"/>
</Blackboard>`

// A designer edits the file of one agent, which runs meanwhile. They have a second kind, Other.
type designer struct {
	*uitest.User
	file, other *treefile.File
	mind        *ai.Instance[struct{}]
}

func parse(t testing.TB, body string) *treefile.File {
	file, err := treefile.Parse("sleeper.xml", []byte(`<root BTCPP_format="4" main_tree_to_execute="Main">`+body+`</root>`))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func mainTree(nodes string) string { return `<BehaviorTree ID="Main">` + nodes + `</BehaviorTree>` }

func design(t *testing.T, body string) designer {
	d := designer{file: parse(t, body), other: parse(t, mainTree(`<Selector><AlwaysFailure/></Selector>`))}
	r := colonyRegistry()
	program, err := r.Compile(&d.file.Definition)
	if err == nil {
		d.mind, err = program.NewInstance(ai.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	swap := func(kind string, p *ai.Program[struct{}]) error {
		if kind != "Sleeper" {
			return nil
		}
		return d.mind.Swap(nil, p, nil)
	}
	workshop := inspector.NewWorkshop(r, map[string]*ai.Definition{"Sleeper": &d.file.Definition, "Other": &d.other.Definition}, swap)
	d.User = watch(t, &flock{minds: []*ai.Instance[struct{}]{d.mind}}, inspector.Options{Workshop: workshop})
	return d
}

// clicks clicks some controls in turn, and scrolls to those that are out of sight.
func (d designer) clicks(names ...string) {
	d.Helper()
	for _, name := range names {
		d.ScrollTo(name)
		d.Click(name)
	}
}

func (d designer) fill(name, text string) {
	d.Helper()
	d.clicks(name)
	d.Enter(text)
}

func (d designer) add(nodeType string) {
	d.Click("Add")
	d.Enter(nodeType)
}

func (d designer) attach(nodeType string) {
	d.clicks("edit:Attach")
	d.Enter(nodeType)
}

func saved(t testing.TB, file *treefile.File) string {
	data, err := file.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// expectSaved checks that the tree has no fault, is saved with some texts, and loads again unchanged.
func (d designer) expectSaved(texts ...string) {
	d.Helper()
	expectIn(d, d.file, texts...)
}

func expectIn(t testing.TB, file *treefile.File, texts ...string) {
	t.Helper()
	text := saved(t, file)
	for _, want := range texts {
		if !strings.Contains(text, want) {
			t.Fatalf("%s is not in\n%s", want, text)
		}
	}
	loaded, parseErr := treefile.Parse("again.xml", []byte(text))
	if parseErr != nil {
		t.Fatal(parseErr)
	}
	_, asEdited := colonyRegistry().Compile(&file.Definition)
	_, asLoaded := colonyRegistry().Compile(&loaded.Definition)
	if err := errors.Join(asEdited, asLoaded); err != nil || saved(t, loaded) != text {
		t.Fatalf("%v. It saved\n%s\nand then\n%s", err, text, saved(t, loaded))
	}
}

func (d designer) value(key string) string {
	index, _ := d.mind.View().Outline().FindKey(key)
	return d.mind.View().Value(index).String()
}
