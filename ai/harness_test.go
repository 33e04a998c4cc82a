package ai_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// A spy is an agent that logs its callbacks. For a task or service x they are
// "+x" when it starts, "x" when it runs, "~x" when it winds down, and when it
// ends "-x" with the first letter of how: "-x:s", "-x:f" or "-x:a".
type spy struct {
	log []string
	on  map[string]func() // what to do when an entry is logged
}

func (a *spy) note(entry string) {
	a.log = append(a.log, entry)
	if len(a.log) > 1_000_000 {
		panic("the tick does not end")
	}
	if do := a.on[entry]; do != nil {
		do()
	}
}

func spyRegistry() *ai.Registry[spy] {
	r := ai.NewRegistry[spy]()
	r.Task(ai.Spec{Name: "Do"}, spyTask)
	r.Service(ai.Spec{Name: "Watch"}, func(s *ai.Setup) ai.Service[spy] {
		name := s.Name()
		return ai.Service[spy]{
			Start: func(a *spy, _ ai.Context) { a.note("+" + name) },
			Run:   func(a *spy, _ ai.Context) { a.note(name) },
			Stop:  func(a *spy, _ ai.Context) { a.note("-" + name) },
		}
	})
	r.Decorator(ai.Spec{Name: "Again"}, func(s *ai.Setup) ai.Decorator[spy] {
		allow, runs := ai.Input[bool](s, ai.Port{Name: "allow", Default: "true"}), ai.Local[int](s)
		return ai.Decorator[spy]{
			Allow: func(_ *spy, c ai.Context) bool { return allow.Get(c) },
			After: func(a *spy, c ai.Context, result ai.Status) ai.Status {
				a.note("after:" + result.String()[:1])
				*runs.Of(c)++
				if *runs.Of(c) < 2 {
					return ai.Running
				}
				return result
			},
		}
	})
	r.Composite(ai.Spec{Name: "Each"}, func(s *ai.Setup) ai.Composite[spy] {
		children := s.Children()
		return ai.Composite[spy]{
			Ranked: ai.Setting[bool](s, ai.Port{Name: "ranked", Default: "false"}),
			Next: func(a *spy, _ ai.Context, previous int, result ai.Status) ai.Step {
				a.note(fmt.Sprintf("next(%d:%.1s)", previous, result))
				if previous+1 < children {
					return ai.RunChild(previous + 1)
				}
				return ai.Finish(result)
			},
		}
	})
	return r
}

// spyTask answers with the letters of says in turn, and then keeps to the last.
func spyTask(s *ai.Setup) ai.Task[spy] {
	name, says := s.Name(), ai.Setting[string](s, ai.Port{Name: "says", Default: "R"})
	ticks, waited := ai.Local[int](s), ai.Local[int](s)
	task := ai.Task[spy]{
		Start: func(a *spy, _ ai.Context) { a.note("+" + name) },
		Tick: func(a *spy, c ai.Context) ai.Status {
			a.note(name)
			*ticks.Of(c)++
			return statusOf(says[min(*ticks.Of(c), len(says))-1])
		},
		End: func(a *spy, _ ai.Context, how ai.Status) { a.note("-" + name + ":" + how.String()[:1]) },
	}
	if takes := ai.Setting[int](s, ai.Port{Name: "abort", Default: "0"}); takes > 0 {
		task.WindDown = func(a *spy, c ai.Context) bool {
			a.note("~" + name)
			*waited.Of(c)++
			return *waited.Of(c) == takes
		}
	}
	return task
}

// spyDefinition reads the body of the tree Main, and any more of the file. Main
// has the bools a, b and c, which are false, the int n, which is 0, and the
// unset int u.
func spyDefinition(body string, more ...string) *ai.Definition {
	return &must(treefile.Parse("t.xml", []byte(`<root BTCPP_format="4" main_tree_to_execute="Main"><Blackboard>`+
		`<Key name="a" type="bool" default="false"/><Key name="b" type="bool" default="false"/>`+
		`<Key name="c" type="bool" default="false"/><Key name="n" type="int" default="0"/><Key name="u" type="int"/>`+
		`</Blackboard><BehaviorTree ID="Main">`+body+`</BehaviorTree>`+strings.Join(more, "")+`</root>`))).Definition
}

func spyProgram(t *testing.T, body string, more ...string) *ai.Program[spy] {
	t.Helper()
	program, err := spyRegistry().Compile(spyDefinition(body, more...))
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// expectMessage checks that a fault is there, and that its message has all the parts.
func expectMessage(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %q, want it to say %q", err, part)
		}
	}
}

func refusal(body string, more ...string) error {
	_, err := spyRegistry().Compile(spyDefinition(body, more...))
	return err
}

// A rig is one spy on one instance.
type rig struct {
	*ai.Instance[spy]
	t     *testing.T
	agent *spy
}

func newRig(t *testing.T, body string, more ...string) rig {
	t.Helper()
	return rigOn(t, spyProgram(t, body, more...), ai.Options{})
}

func rigOn(t *testing.T, program *ai.Program[spy], options ai.Options) rig {
	return rig{must(program.NewInstance(options)), t, &spy{on: map[string]func(){}}}
}

// tick runs one tick, and checks its answer and all that was logged since the last check.
func (r rig) tick(status ai.Status, log string) {
	r.t.Helper()
	if got := r.Tick(r.agent); got != status {
		r.t.Errorf("tick %d answered %s, want %s", r.Context().Now(), got, status)
	}
	r.logged(log)
}

func (r rig) logged(want string) {
	r.t.Helper()
	if got := r.takeLog(); got != want {
		r.t.Fatalf("tick %d:\n got %.300s\nwant %s", r.Context().Now(), got, want)
	}
}

// run ticks with no check, and returns the log.
func (r rig) run(ticks int) string {
	for range ticks {
		r.Tick(r.agent)
	}
	return r.takeLog()
}

func (r rig) takeLog() string {
	log := strings.Join(r.agent.log, " ")
	r.agent.log = nil
	return log
}

func (r rig) key(name string) int {
	return slices.IndexFunc(r.View().Outline().Keys, func(k ai.KeyInfo) bool { return k.Name == name })
}

func (r rig) node(label string) int {
	return slices.IndexFunc(r.View().Outline().Nodes, func(n ai.NodeInfo) bool { return n.Label() == label })
}

// set makes writes such as "a=true n=2". Nothing after the = unsets the key.
func (r rig) set(writes string) {
	r.t.Helper()
	for write := range strings.FieldsSeq(writes) {
		name, text, _ := strings.Cut(write, "=")
		var value ai.Value
		if text != "" {
			value = must(ai.ParseValue(r.View().Outline().Keys[r.key(name)].Type, text))
		}
		if err := r.View().Set(r.key(name), value); err != nil {
			r.t.Fatal(err)
		}
	}
}

// setOn makes the writes whenever the entry is logged.
func (r rig) setOn(entry, writes string) { r.agent.on[entry] = func() { r.set(writes) } }

// holds checks keys, given as for set.
func (r rig) holds(values string) {
	r.t.Helper()
	for pair := range strings.FieldsSeq(values) {
		name, want, _ := strings.Cut(pair, "=")
		if got := r.View().Value(r.key(name)); got.String() != want {
			r.t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

func (r rig) oneProblem(parts ...string) {
	r.t.Helper()
	if problems := r.Problems(); len(problems) != 1 {
		r.t.Fatalf("want one problem, got %d: %v", len(problems), problems)
	}
	expectMessage(r.t, r.Problems(), parts...)
}

func timesLogged(log, entry string) int {
	return strings.Count(" "+strings.ReplaceAll(log, " ", "  ")+" ", " "+entry+" ")
}

type eventList []ai.Event

func (l *eventList) Trace(e ai.Event) { *l = append(*l, e) }

func (r rig) swap(to *ai.Program[spy]) {
	r.t.Helper()
	if err := r.Swap(r.agent, to, nil); err != nil {
		r.t.Fatal(err)
	}
}
