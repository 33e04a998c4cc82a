package trial_test

import (
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/thicket/assets"
	"example.com/thicket/game/internal/trial"
)

// changed returns a file with pairs of old and new text replaced, once each.
func changed(t *testing.T, data []byte, pairs ...string) []byte {
	t.Helper()
	text := string(data)
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("there is no %s in\n%s", pairs[i], text)
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return []byte(text)
}

func TestWhatATrialDoesNotAllowIsRefusedWithTheReason(t *testing.T) {
	trials := allTrials(t)
	for _, c := range []struct {
		id, want string
		pairs    []string
	}{
		{"first-blood", "health is 9999, but in this trial it is 100", []string{`health="100"`, `health="9999"`}},
		{"first-blood", "power is 50", []string{`health=`, `power="50" health=`}},
		{"first-blood", `sprite is "boss"`, []string{`"sprout"`, `"boss"`}},
		{"first-blood", "Hit: blows are ready-made", []string{`<Attack/>`, `<Hit damage="1000"/>`}},
		{"first-blood", "Dodge: this node is not in the palette", []string{`<Attack/>`, `<Dodge/>`}},
		{"first-blood", "_skipIf is a script", []string{`<Attack/>`, `<Attack _skipIf="false"/>`}},
		{"first-blood", "limit of 200", []string{`<Attack/>`, strings.Repeat(`<Attack/>`, 300)}},
		{"first-blood", "limit of 256 KiB", []string{`<Attack/>`, strings.Repeat(" ", 300_000)}},
		{"triage", "Selector: this node is not in the palette", []string{`<Utility>`, `<Selector>`, `</Utility>`, `</Selector>`}},
		{"shadows", "pace is not yours to set", []string{`<MoveTo`, `<MoveTo pace="4"`}},
		{"vain-ogre", "damage must stay as it is", []string{`damage="30"`, `damage="0"`}},
		{"vain-ogre", "only move a branch", []string{`name="Smash"`, `name="Smash" _disabled="true"`}},
		{"vain-ogre", "only move a branch", []string{`<Track/>`, `<Wait/>`}},
		{"vain-ogre", "only move a branch", []string{`<Selector>`, `<Selector><Inverter _disabled="ghost"><Wait ticks="3000"/></Inverter>`}},
		{"loaded-dice", "only change weights", []string{`<Sequence name="Flick">`, `<Wait _disabled="ghost"/><Sequence name="Flick">`}},
		{"vain-ogre", "keys and trees must stay", []string{`name="health" type="int"`, `name="health" type="int" default="1"`}},
		{"vain-ogre", "makes 2 edits", []string{`<Recover ticks="16"/>`, ``, `<WindUp`, `<Recover ticks="16"/><WindUp`}},
		{"the-heist", "makes 3 edits", []string{`test="!danger" aborts="none"`, `test="!danger" aborts="self"`}},
		{"loaded-dice", "only change weights", []string{`<Hit damage="15" push="9"/>`, ``, `<WindUp ticks="40"`, `<Hit damage="15" push="9"/><WindUp ticks="40"`}},
	} {
		tr := trial.Find(trials, c.id)
		_, err := enter(tr, changed(t, tr.Solution(), c.pairs...))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), "mine.xml") {
			t.Errorf("%s: got %v, want %s", c.id, err, c.want)
		}
	}
}

func TestSubtreesThatMultiplyAreRefusedBeforeTheyAreCompiled(t *testing.T) {
	const levels = 16
	var trees strings.Builder
	for i := range levels {
		fmt.Fprintf(&trees, `<BehaviorTree ID="T%d"><SubTree ID="T%d"/><SubTree ID="T%[2]d"/></BehaviorTree>`, i, i+1)
	}
	fmt.Fprintf(&trees, `<BehaviorTree ID="T%d"><Wait/></BehaviorTree>`, levels)
	tr := trial.Find(allTrials(t), "left-hand")
	file, err := tr.Read("mine.xml", []byte(`<root BTCPP_format="4">`+trees.String()+`</root>`))
	if err == nil {
		err = tr.Check(&file.Definition).Err()
	}
	if err == nil || !strings.Contains(err.Error(), "limit of 2000") {
		t.Errorf("got %v", err)
	}
}

func TestAnIncludeBringsNothingIn(t *testing.T) {
	tr := trial.Find(allTrials(t), "left-hand")
	data := changed(t, tr.Solution(), `<Enemy`, `<include path="archer.xml"/><Enemy`, `<SubTree ID="Kite"`, `<SubTree ID="Volley"`)
	if _, err := enter(tr, data); err == nil {
		t.Error("it was entered")
	}
}

func TestAFileWithNoStatsHasTheTrials(t *testing.T) {
	tr := allTrials(t)[0]
	entry := mustEnter(t, tr, []byte(`<root BTCPP_format="4"><BehaviorTree ID="Mine"><Chase/><Attack/></BehaviorTree></root>`))
	if result := judge(entry); result.Stars() != 3 || result.Nodes != 2 {
		t.Errorf("got %+v", result)
	}
}

func TestEachStarHasItsOwnMeasure(t *testing.T) {
	tr := allTrials(t)[0]
	for nodes, want := range map[string][2]bool{
		`<Sequence><Chase/><Chase/><Attack/></Sequence>`: {false, true},
		`<Chase/><Attack/><Wait/>`:                       {true, false},
	} {
		r := judge(mustEnter(t, tr, tr.WithNodes(nodes)))
		if got := [2]bool{r.NodesAtPar(), r.TimeAtPar()}; got != want || r.Stars() != 2 {
			t.Errorf("%s: got %v and %d stars", nodes, got, r.Stars())
		}
	}
}

func TestJudgingInSlicesGivesTheSameResult(t *testing.T) {
	tr := trial.Find(allTrials(t), "crowd-control")
	entry := mustEnter(t, tr, tr.Solution())
	judging := entry.Judge()
	for !judging.Advance(37) {
		if judging.Result().Passed() {
			t.Fatal("it has passed before the last seed")
		}
	}
	if got, want := judging.Result(), judge(entry); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAMistakeInATrialsFileIsNamed(t *testing.T) {
	good, err := fs.ReadFile(assets.Files(), "trials/01-first-blood.xml")
	if err != nil {
		t.Fatal(err)
	}
	for want, pairs := range map[string][]string{
		"must be build, mend or sabotage": {`kind="build"`, `kind="bulid"`},
		"unknown element Moarl":           {`<Par`, `<Moarl/><Par`},
		"unknown attribute allly":         {` ally=`, ` allly=`},
		`the arena has no "z"`:            {`mark="g"`, `mark="z"`},
		"the facts are":                   {`<Gone`, `<Dead`},
		"not in the Cast":                 {`who="sleeper"`, `who="sleepers"`},
		"Hit is not a node":               {`adds="`, `adds="Hit `},
		"it needs a Clock":                {`<Clock seconds="20"`, `<Clock`},
	} {
		_, err := trial.Load(fstest.MapFS{"01-mine.xml": {Data: changed(t, good, pairs...)}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "01-mine.xml") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
