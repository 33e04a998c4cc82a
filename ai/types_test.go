package ai_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/aitest"
	"example.com/thicket/ai/treefile"
)

type alert int

const (
	calm   alert = 1
	wary   alert = 5
	combat alert = 9
)

// A door has no text form.
type door struct {
	Open bool
	name string
}

type sentry struct {
	seen  []string
	route []vec3
	dark  bool
}

func sentryRegistry() *ai.Registry[sentry] {
	r := ai.NewRegistry[sentry]()
	ai.AddEnum(r, "Alert", map[alert]string{calm: "Calm", wary: "Wary", combat: "Combat"})
	ai.AddType(r, ai.HostType[vec3]{Name: "Vec3"})
	ai.AddType(r, ai.HostType[*door]{Name: "Door"})
	ai.AddField(r, "height", func(v vec3) float32 { return v.Z })
	ai.AddFunction1(r, ai.Function{Name: "raised", Pure: true}, func(_ *sentry, v vec3) vec3 { return vec3{v.X, v.Y, v.Z + 1} })
	ai.AddFunction0(r, ai.Function{Name: "dark"}, func(s *sentry) bool { return s.dark })
	r.Task(ai.Spec{Name: "Note"}, func(s *ai.Setup) ai.Task[sentry] {
		what := ai.HostInput[ai.Value](s, ai.Port{Name: "what"})
		return ai.Task[sentry]{Tick: func(a *sentry, c ai.Context) ai.Status {
			a.seen = append(a.seen, what.Get(c).String())
			return ai.Success
		}}
	})
	r.Task(ai.Spec{Name: "Shout"}, func(s *ai.Setup) ai.Task[sentry] {
		level := ai.HostInput[alert](s, ai.Port{Name: "level"})
		return ai.Task[sentry]{Tick: func(a *sentry, c ai.Context) ai.Status {
			a.seen = append(a.seen, fmt.Sprint(int(level.Get(c))))
			return ai.Success
		}}
	})
	r.Service(ai.Spec{Name: "Survey"}, func(s *ai.Setup) ai.Service[sentry] {
		into := ai.HostOutput[[]vec3](s, ai.Port{Name: "into"})
		return ai.Service[sentry]{Run: func(a *sentry, c ai.Context) { into.Set(c, a.route) }}
	})
	r.Action("Stand", func(*sentry, ai.Context) ai.Status { return ai.Running })
	return r
}

const sentryKeys = `<Enum name="Mood" values="Glad;Sad"/><Key name="mood" type="Mood" default="Sad"/>
<Key name="alert" type="Alert" default="Calm"/><Key name="route" type="vector[]" default="0;0|4;0|4;3"/>
<Key name="spots" type="Vec3[]"/><Key name="goal" type="Vec3" default="1;2;3"/><Key name="door" type="Door"/>
<Key name="counts" type="int[]" default="3|1|2"/><Key name="stop" type="vector"/><Key name="n" type="int" default="0"/>`

func sentryTree(keys, body string) *ai.Definition {
	text := `<root BTCPP_format="4"><Blackboard>` + keys + `</Blackboard><BehaviorTree ID="Main">` + body + `</BehaviorTree></root>`
	return &must(treefile.Parse("t.xml", []byte(text))).Definition
}

func startSentry(t *testing.T, body string) *aitest.Run[sentry] {
	t.Helper()
	return aitest.Tree(t, sentryRegistry(), sentryTree(sentryKeys, body), &sentry{})
}

func expectSeen(t *testing.T, s *aitest.Run[sentry], want string) {
	t.Helper()
	if got := strings.Join(s.Agent.seen, " "); got != want {
		t.Errorf("it noted %q, want %q", got, want)
	}
}

func TestExpressionsOverTypes(t *testing.T) {
	for _, test := range []string{
		"alert == Calm && alert != Combat && alert < Wary && mood > Glad", "alert == 'Calm'",
		"len(route) == 3 && route[2].y == 3 && route[len(route) - 2].x == 4", "contains(route, route[1]) && !contains(counts, 4)",
		"goal.z > 2 && goal.height == 3 && raised(goal).z == 4 && raised(goal) != goal",
		"min(3, 2) == 2 && max(1, 2.5) == 2.5 && abs(-2) == 2 && clamp(7, 0, 5) == 5 && clamp(-1, 0, 5) == 0",
		"distance(route[0], route[2]) == 5 && distance(goal, raised(goal)) == 1", "!isset(door) && !dark()",
	} {
		t.Run(test, func(t *testing.T) {
			startSentry(t, `<ScriptCondition code="`+test+`"/>`).Ends(ai.Success, 1)
			startSentry(t, `<When test="`+test+`" aborts="self"><Stand/></When>`).Ends(ai.Running, 3)
			startSentry(t, `<When test="!(`+test+`)" aborts="self"><Stand/></When>`).Ends(ai.Failure, 1)
		})
	}
}

func TestGuardsFollowEveryComparisonOfAnEnum(t *testing.T) {
	values := []string{"Calm", "Wary", "Combat"}
	for test, holds := range map[string]string{
		"alert == Combat": "Combat", "alert != Wary": "Calm Combat", "alert >= Wary": "Wary Combat", "Combat > alert": "Calm Wary",
		"alert == Wary && n == 0": "Wary", "alert == Calm || mood == Glad": "Calm", "Calm < alert < Combat": "Wary", "alert == 'Wary'": "Wary",
	} {
		s := startSentry(t, `<Selector><When test="`+test+`" aborts="both"><Stand name="yes"/></When><Stand name="no"/></Selector>`)
		for _, value := range slices.Concat(values, []string{""}, values) {
			s.Set("alert", value)
			if slices.Contains(strings.Fields(holds), value) {
				s.Runs("yes")
			} else {
				s.Runs("no")
			}
		}
	}
}

func TestMistakesWithTypesAreErrorsThatSuggest(t *testing.T) {
	for body, want := range map[string]string{
		`<When test="alert == Combta"><Stand/></When>`: "did you mean Combat?",
		`<When test="alert == Glad"><Stand/></When>`:   "Alert",
		`<Script code="alert = Wray"/>`:                "did you mean Wary?",
		`<Script code="alert = 3"/>`:                   "Alert",
		`<Shout level="Wray"/>`:                        "did you mean Wary?",
		`<Shout level="{mood}"/>`:                      "the key mood is of type Mood",
		`<Switch2 variable="{alert}" case_1="Wray" case_2="Calm"><Stand/><Stand/><Stand/></Switch2>`: "did you mean Wary?",
		`<Script code="n = goal.hieght"/>`:                    "did you mean height?",
		`<Script code="n = lne(route)"/>`:                     "did you mean len?",
		`<Script code="n = min(1)"/>`:                         "min",
		`<Script code="goal = raised(n)"/>`:                   "Vec3",
		`<ForEach in="{n}"><Stand/></ForEach>`:                "needs a list",
		`<ForEach in="{route}" item="{n}"><Stand/></ForEach>`: "vector",
		`<ForEach in="route"><Stand/></ForEach>`:              "write {route}",
		`<PickBest from="{route}" score="it" into="{stop}"/>`: "not a number",
	} {
		_, err := sentryRegistry().Compile(sentryTree(sentryKeys, body))
		t.Run(body, func(t *testing.T) { expectMessage(t, err, want) })
	}
	for keys, want := range map[string]string{
		`<Key name="k" type="Alert" default="Clam"/>`:     "did you mean Calm?",
		`<Key name="k" type="Alret[]"/>`:                  "did you mean Alert?",
		`<Key name="k" type="int[][]"/>`:                  "cannot hold lists",
		`<Key name="k" type="vector[]" default="1;2|3"/>`: "item",
		`<Key name="k" type="Door" default="front"/>`:     "no text form",
		`<Enum name="E" values="A;A"/>`:                   "twice",
		`<Enum name="E"/>`:                                "no values",
		`<Enum name="Alert" values="Calm"/>`:              "another enum has that name",
	} {
		_, err := sentryRegistry().Compile(sentryTree(keys, `<Stand/>`))
		t.Run(keys, func(t *testing.T) { expectMessage(t, err, want) })
	}
}

func TestAnEnumReachesGoByItsNumberAndSwitchByItsName(t *testing.T) {
	s := startSentry(t, `<Sequence><Shout level="Combat"/><Script code="alert = Wary"/><Shout level="{alert}"/>
		<Switch2 variable="{alert}" case_1="Calm" case_2="Wary"><Note what="a"/><Note what="b"/><Note what="c"/></Switch2>
		<SetBlackboard output_key="alert" value="Combat"/></Sequence>`)
	s.Ends(ai.Success, 1)
	expectSeen(t, s, "9 5 b")
	if got := must(ai.HostKeyOf[alert](s.Instance.Program(), "alert")).Get(s.Instance.Context()); got != combat {
		t.Errorf("the key holds %d", got)
	}
}

func TestAUsersNamesOutrankNewOnes(t *testing.T) {
	registry := sentryRegistry()
	for _, name := range []string{"On", "Utility", "PickBest", "ForEach", "Slot", "ResetCooldown"} {
		registry.Action(name, func(*sentry, ai.Context) ai.Status { return ai.Success })
	}
	keys := `<Key name="min" type="int" default="1"/><Key name="len" type="int" default="2"/><Key name="Calm" type="int" default="4"/>
		<Key name="distance" type="int" default="8"/><Key name="it" type="int" default="16"/>`
	aitest.Tree(t, registry, sentryTree(keys, `<Sequence><On/><Utility/><PickBest/><ForEach/><Slot/><ResetCooldown/>
		<ScriptCondition code="min + len + Calm + distance + it == 31"/></Sequence>`), &sentry{}).Ends(ai.Success, 1)
}

func TestAnEqualListWakesNoGuardAndARefillAllocatesNothing(t *testing.T) {
	const body = `<Survey into="{spots}"><When test="len(spots) > 0" aborts="both" notify="value">
		<Sequence><Script code="n += 1"/><Stand/></Sequence></When></Survey>`
	s := startSentry(t, body)
	s.Agent.route = []vec3{{X: 1}, {X: 2}}
	s.Tick(5)
	s.Holds("n", "1")
	s.Agent.route[1].X = 3
	s.Tick(1)
	s.Holds("n", "2")

	untraced := must(s.Instance.Program().NewInstance(ai.Options{}))
	allocations := testing.AllocsPerRun(20, func() {
		s.Agent.route[0].Y++
		untraced.Tick(s.Agent)
	})
	if allocations != 0 {
		t.Errorf("a refill makes %v allocations", allocations)
	}
}

func TestAListNeverChangesBehindTheBackOfWhatHoldsIt(t *testing.T) {
	def := sentryTree(sentryKeys+`<Key name="copy" type="Vec3[]"/>`, `<Survey into="{spots}"><Sequence><Script code="copy = spots"/>
		<ForEach in="{spots}" item="{goal}"><Sequence><Note what="{goal}"/><Sleep msec="1"/></Sequence></ForEach><Stand/></Sequence></Survey>`)
	mind, agent := must(must(sentryRegistry().Compile(def)).NewInstance(ai.Options{})), &sentry{route: []vec3{{X: 1}, {X: 2}}}
	var snapshot ai.Snapshot
	mind.Tick(agent)
	mind.Save(&snapshot)
	for range 3 {
		agent.route[1].X += 10
		mind.Tick(agent)
	}
	holds := func(key string) []vec3 { return must(ai.HostKeyOf[[]vec3](mind.Program(), key)).Get(mind.Context()) }
	if got := strings.Join(agent.seen, " "); got != "1;0;0 2;0;0" || holds("copy")[1].X != 2 || holds("spots")[1].X != 32 {
		t.Errorf("it visited %s, with the copy %v of %v", got, holds("copy"), holds("spots"))
	}
	must(0, mind.Restore(&snapshot))
	if !slices.Equal(holds("spots"), []vec3{{X: 1}, {X: 2}}) {
		t.Errorf("the snapshot had %v", holds("spots"))
	}
}

func TestForEachEndsWithItsChildOrItsList(t *testing.T) {
	s := startSentry(t, `<ForEach in="{counts}" item="{n}"><Sequence><Note what="{n}"/><ScriptCondition code="n != 1"/></Sequence></ForEach>`)
	s.Ends(ai.Failure, 1)
	s.Set("counts", "7|8")
	s.Ends(ai.Success, 1)
	s.Set("counts", "[]")
	s.Ends(ai.Success, 1)
	expectSeen(t, s, "3 1 7 8")
}

func TestPickBestTakesTheBestThatPassesOrUnsetsItsKey(t *testing.T) {
	s := startSentry(t, `<PickBest from="{route}" where="it.x > n" score="-distance(it, route[0])" into="{stop}"/>`)
	var events eventList
	s.Instance.SetTracer(&events)
	s.Ends(ai.Success, 1)
	s.Holds("stop", "4;0")
	var told []string
	for _, e := range events {
		if e.Kind == ai.Scored || e.Kind == ai.Refused {
			told = append(told, fmt.Sprint(e.Value, " ", e.Kind == ai.Scored, " ", e.Score))
		}
	}
	if want := []string{"0;0 false 0", "4;0 true -4", "4;3 true -5"}; !slices.Equal(told, want) {
		t.Errorf("the tracer heard %q", told)
	}
	s.Set("n", "4")
	s.Ends(ai.Failure, 1)
	s.Holds("stop", "")
}

func TestAGuardThatReadsTheWorldGetsAWarning(t *testing.T) {
	for body, want := range map[string]string{
		`<When test="dark()" aborts="self"><Stand/></When>`:             "the function dark reads the world",
		`<When test="door.open" aborts="self"><Stand/></When>`:          "reads the world",
		`<Utility><Stand _score="dark() ? 2 : 1"/></Utility>`:           "reads the world",
		`<When test="dark()"><Stand/></When>`:                           "",
		`<When test="raised(goal).z > 1" aborts="self"><Stand/></When>`: "",
	} {
		got := must(sentryRegistry().Compile(sentryTree(sentryKeys, body))).Warnings().Error()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s got the warnings %q", body, got)
		}
	}
}

func TestAnIndexOutOfRangeIsAProblemAndNoPanic(t *testing.T) {
	mind := must(must(sentryRegistry().Compile(sentryTree(sentryKeys, `<Script code="stop = route[n + 3]"/>`))).NewInstance(ai.Options{}))
	if got := mind.Tick(&sentry{}); got != ai.Failure {
		t.Errorf("it answered %s", got)
	}
	expectMessage(t, mind.Problems(), "3")
}

func TestAPointerIsAKeyButASaveOfItNamesTheKey(t *testing.T) {
	s := startSentry(t, `<ScriptCondition code="door.open"/>`)
	key, front := must(ai.HostKeyOf[*door](s.Instance.Program(), "door")), &door{name: "front"}
	key.Set(s.Instance.Context(), front)
	s.Ends(ai.Failure, 1)
	front.Open = true
	s.Ends(ai.Success, 1)
	_, err := s.Instance.MarshalBinary()
	expectMessage(t, err, "the key door cannot be saved", "no text form")

	must(0, s.Instance.Swap(s.Agent, must(sentryRegistry().Compile(sentryTree(sentryKeys, `<Stand/>`))), nil))
	if key.Get(s.Instance.Context()) != front {
		t.Error("a swap lost it")
	}
}

func TestValuesFollowAnEditedEnumByName(t *testing.T) {
	keys := func(values string) string {
		return `<Enum name="Mood" values="` + values + `"/><Key name="a" type="Mood"/><Key name="b" type="Mood"/>
			<Key name="all" type="Mood" shared="true"/>`
	}
	old := aitest.Tree(t, sentryRegistry(), sentryTree(keys("Glad;Sad;Mad"), `<Script code="a = Sad; b = Mad; all = Sad"/>`), &sentry{})
	old.Tick(1)
	edited := sentryTree(keys("Shy;Bold;Glad;Sad"), `<ScriptCondition code="a == Sad && all > Glad && !isset(b)"/>`)
	loaded := aitest.Tree(t, sentryRegistry(), edited, &sentry{})
	expectDropped(t, must(loaded.Instance.Load(must(old.Instance.MarshalBinary()))), `the key b, which held Mad`)
	loaded.Ends(ai.Success, 1)
	must(0, old.Instance.Swap(old.Agent, loaded.Instance.Program(), nil))
	old.Ends(ai.Success, 1)
}

func TestTypedKeysPassThroughSubtreesAndEvents(t *testing.T) {
	s := startSentry(t, `<On event="seen" payload="{goal}"><SubTree ID="Sub" level="Wary" to="{goal}"/></On></BehaviorTree>
		<Blackboard tree="Sub"><Key name="level" type="Alert"/><Key name="to" type="Vec3"/></Blackboard>
		<BehaviorTree ID="Sub"><Sequence><Shout level="{level}"/><Note what="{to}"/></Sequence>`)
	must(0, s.Instance.Send("seen", must(ai.ToValue(sentryRegistry(), vec3{X: 7}))))
	expectDropped(t, must(s.Instance.Load(must(s.Instance.MarshalBinary()))))
	s.Ends(ai.Success, 1)
	expectSeen(t, s, "5 7;0;0")
}

func TestAHostsValueComesBackFromAValue(t *testing.T) {
	r := sentryRegistry()
	if got := must(ai.FromValue[vec3](r, must(ai.ToValue(r, vec3{X: 7})))); got != (vec3{X: 7}) {
		t.Errorf("got %v", got)
	}
	if _, err := ai.FromValue[vec3](r, ai.Value{}); err == nil {
		t.Error("an unset value was taken for a vec3")
	}
}

func TestAGuardOfTheGamesOwnFollowsKeysOfItsTypes(t *testing.T) {
	r := sentryRegistry()
	r.Decorator(ai.Spec{Name: "Above"}, func(s *ai.Setup) ai.Decorator[sentry] {
		upper := ai.HostInput[vec3](s, ai.Port{Name: "upper"})
		lower := ai.HostOutput[[]vec3](s, ai.Port{Name: "lower"})
		s.Observe(upper)
		s.Observe(lower)
		return ai.Decorator[sentry]{Aborts: s.Aborts(), Allow: func(_ *sentry, c ai.Context) bool {
			top, hasTop := upper.Lookup(c)
			rest, hasRest := lower.Lookup(c)
			return hasTop && hasRest && top.Z > rest[0].Z
		}}
	})
	const tree = `<Selector><Above upper="{goal}" lower="{spots}" aborts="both"><Stand name="yes"/></Above><Stand name="no"/></Selector>`
	s := aitest.Tree(t, r, sentryTree(sentryKeys, tree), &sentry{})
	s.Runs("no")
	for _, step := range []struct{ key, value, runs string }{
		{"spots", "0;0;1", "yes"}, {"goal", "0;0;0", "no"}, {"goal", "0;0;5", "yes"}, {"goal", "", "no"},
	} {
		s.Set(step.key, step.value)
		s.Runs(step.runs)
	}
}

func TestAListParameterIsReadIntoTheCallersSlice(t *testing.T) {
	r := sentryRegistry()
	r.Task(ai.Spec{Name: "Copy"}, func(s *ai.Setup) ai.Task[sentry] {
		from := ai.HostInput[[]vec3](s, ai.Port{Name: "from"})
		return ai.Task[sentry]{Tick: func(a *sentry, c ai.Context) ai.Status {
			from.Read(c, &a.route)
			return ai.Success
		}}
	})
	room := make([]vec3, 2)
	aitest.Tree(t, r, sentryTree(sentryKeys, `<Copy from="1;2;3|4;5;6"/>`), &sentry{route: room[:0]}).Ends(ai.Success, 1)
	if want := []vec3{{1, 2, 3}, {4, 5, 6}}; !slices.Equal(room, want) {
		t.Errorf("the slice holds %v", room)
	}
}

func TestAFunctionGetsThreeArgumentsInOrder(t *testing.T) {
	r := sentryRegistry()
	ai.AddFunction3(r, ai.Function{Name: "digits", Pure: true}, func(_ *sentry, a int, b vec3, c alert) int { return 100*a + 10*int(b.Y) + int(c) })
	aitest.Tree(t, r, sentryTree(sentryKeys, `<ScriptCondition code="digits(7, goal, Wary) == 725"/>`), &sentry{}).Ends(ai.Success, 1)
}
