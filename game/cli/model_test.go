package cli_test

import (
	"os"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/cli"
)

type (
	crop  int
	field struct{ X, Y, Z float64 }
)

// farmRegistry is another game's. Its Wait and its On are not ours.
func farmRegistry() *ai.Registry[int] {
	r := ai.NewRegistry[int]()
	r.SetTickRate(10)
	ai.AddEnum(r, "Crop", map[crop]string{0: "Oats", 1: "Rye"})
	ai.AddType(r, ai.HostType[field]{Name: "Field"})
	ai.AddFunction1(r, ai.Function{Name: "ripe", Pure: true}, func(*int, field) bool { return true })
	succeed := ai.Task[int]{Tick: func(*int, ai.Context) ai.Status { return ai.Success }}
	r.Task(ai.Spec{Name: "Sow"}, func(s *ai.Setup) ai.Task[int] {
		ai.HostInput[crop](s, ai.Port{Name: "crop"})
		ai.HostInput[[]field](s, ai.Port{Name: "in", Optional: true})
		ai.Input[float64](s, ai.Port{Name: "depth", Default: "1", Min: 0.5, Max: 3})
		ai.Input[ai.Vector](s, ai.Port{Name: "from", Optional: true})
		ai.Setting[string](s, ai.Port{Name: "by", Default: "hand", Choices: []string{"hand", "seed drill"}})
		ai.Setting[int](s, ai.Port{Name: "rows", Default: "1", Min: 1, Max: 9})
		return succeed
	})
	r.Task(ai.Spec{Name: "Wait"}, func(s *ai.Setup) ai.Task[int] {
		ai.Expression(s, ai.Port{Name: "until"})
		return succeed
	})
	r.Action("On", succeed.Tick)
	r.Service(ai.Spec{Name: "Weather"}, func(s *ai.Setup) ai.Service[int] {
		ai.Output[bool](s, ai.Port{Name: "rain", Default: "{=}"})
		return ai.Service[int]{Run: func(*int, ai.Context) {}}
	})
	r.Composite(ai.Spec{Name: "Rota"}, func(s *ai.Setup) ai.Composite[int] {
		ai.PerChild(s, ai.Port{Name: "days", Default: "1", Max: 7})
		return ai.Composite[int]{Next: func(*int, ai.Context, int, ai.Status) ai.Step { return ai.Finish(ai.Success) }}
	})
	return r
}

const farmKeys = `<Blackboard><Key name="rain" type="bool"/><Key name="crop" type="Crop"/><Key name="home" type="Field" default="1;2;3"/>` +
	`<Key name="n" type="int" default="1"/></Blackboard>`

func onTheFarm(t *testing.T, body string) {
	t.Helper()
	inFolder(t, "t.xml", farmKeys+`<BehaviorTree ID="T">`+body+`</BehaviorTree>`)
	model, err := treefile.ModelOf(farmRegistry())
	if err == nil {
		err = os.WriteFile("farm.xml", model, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// faultsInTheGame is what the farm's own registry says of t.xml.
func faultsInTheGame(t *testing.T) (faults string, ok bool) {
	file, err := treefile.Load(os.DirFS("."), "t.xml")
	if err != nil {
		t.Fatal(err)
	}
	found := treefile.Check(farmRegistry(), file)
	return found.Error(), found.Err() == nil
}

func TestAModelFindsWhatItsGameWould(t *testing.T) {
	for body, isGood := range map[string]bool{
		`<Weather interval="3"><Sow crop="Rye" in="1;2;3|4;5;6" depth="{n}" from="1;1" by="Seed Drill" rows="9"/></Weather>`: true,
		`<Sequence><On/><Wait until="ripe(home) && home.z > 1 && crop == Oats"/></Sequence>`:                                 true,
		`<Rota days="2;7"><On/><On/></Rota>`: true,

		`<Sow/>`: false, `<Sow crop="Ry"/>`: false, `<Sow crop="{n}"/>`: false, `<Sow crop="Rye" depth="4"/>`: false,
		`<Sow crop="Rye" by="plough"/>`: false, `<Sow crop="Rye" rows="{n}"/>`: false, `<Sow crop="Rye" from="1"/>`: false,
		`<Sow crop="Rye" dpeth="1"/>`: false, `<Sow crop="Rye" in="{home}"/>`: false, `<Sow crop="Rye" in="1;2"/>`: false, `<Sow crop="Rye" in="a;b;c"/>`: false,
		`<Sow crop="Rye"><On/></Sow>`: false, `<Swo/>`: false,
		`<Wait ticks="3"/>`: false, `<Wander/>`: false, `<Wait until="rpie(home)"/>`: false, `<Wait until="ripe(n)"/>`: false,
		`<Wait until="home.w > 1"/>`: false, `<Wait until="crop == Oat"/>`: false, `<Weather rain="{n}"><On/></Weather>`: false,
		`<Rota days="8"><On/></Rota>`: false, `<Rota><When test="rain" aborts="lower"><On/></When><On/></Rota>`: false,
	} {
		onTheFarm(t, body)
		want, ok := faultsInTheGame(t)
		var out, errs strings.Builder
		status := cli.Main([]string{"check", "-model", "farm.xml", "t.xml"}, nil, &out, &errs, nil)
		if got := strings.TrimSpace(errs.String()); got != want || ok != isGood || ok != (status == 0) {
			t.Errorf("%s gave status %d and\n%s\nbut the game says\n%s", body, status, got, want)
		}
	}
}

func TestTraceRunsAtTheModelsTickRate(t *testing.T) {
	onTheFarm(t, `<Weather><Sequence><Sleep msec="500"/><Sow crop="Rye"/></Sequence></Weather>`)
	if got := traced(t, "-model farm.xml t.xml -result Sow=failure"); !strings.HasSuffix(got, "after 6 ticks: failure\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestAModelWithNoDetailsStillFindsTypos(t *testing.T) {
	inFolder(t,
		"groot.xml", `<TreeNodesModel><Action ID="Sow"><input_port name="rows" type="int"/><input_port name="crop" type="Crop"/></Action></TreeNodesModel>`,
		"good.xml", `<BehaviorTree ID="T"><Sow rows="2" crop="anything"/></BehaviorTree>`,
		"bad.xml", `<BehaviorTree ID="T"><Sow rows="many"/></BehaviorTree>`)
	expectRun(t, "check -model groot.xml good.xml bad.xml", 1, "good.xml: ok, 1 tree, 1 node\n", `"many" is not a whole number`)
}

func TestABadModelIsNamed(t *testing.T) {
	const nodes = `<TreeNodesModel><Action ID="A"/></TreeNodesModel>`
	inFolder(t,
		"t.xml", `<BehaviorTree ID="T"><AlwaysSuccess/></BehaviorTree>`,
		"newer.xml", nodes+`<ThicketModel version="2"/>`,
		"twice.xml", nodes+`<ThicketModel version="1"><Enum name="E" values="A;A"/></ThicketModel>`)
	for model, want := range map[string]string{
		"none.xml": "none.xml: there is no such file", "t.xml": "t.xml describes no node types",
		"newer.xml": "this release reads version 1", "twice.xml": "twice.xml: the type E: it has the value A twice",
	} {
		for _, command := range []string{"check", "trace", "view"} {
			expectRun(t, command+" -model "+model+" t.xml", 1, "", want)
		}
	}
}

func TestOurOwnModelPassesOurOwnTrees(t *testing.T) {
	var model, errs strings.Builder
	cli.Main([]string{"export", "-format", "model"}, nil, &model, &errs, nil)
	path := t.TempDir() + "/model.xml"
	if err := os.WriteFile(path, []byte(model.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Chdir("../../assets/trees")
	if status := cli.Main([]string{"check", "-model", path, "grunt.xml", "archer.xml", "boss.xml", "healer.xml"}, nil, &model, &errs, nil); status != 0 || errs.Len() > 0 {
		t.Errorf("status %d: %s", status, &errs)
	}
}

func TestAModelOfVersion1IsStillRead(t *testing.T) {
	model, err := os.ReadFile("testdata/model1.xml")
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, "t.xml", farmKeys+`<BehaviorTree ID="T"><Weather><Sequence><Wait until="ripe(home)"/><Sow crop="Rye" depth="4"/></Sequence></Weather></BehaviorTree>`)
	if err := os.WriteFile("farm.xml", model, 0o600); err != nil {
		t.Fatal(err)
	}
	want, _ := faultsInTheGame(t)
	expectRun(t, "check -model farm.xml t.xml", 1, "", want)
}
