package ai_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// A recordedCase is what BehaviorTree.CPP did with one tree: see testdata/README.md.
type recordedCase struct {
	Name   string
	XML    string
	Leaves map[string]string
	Halts  []int
	Ticks  []struct {
		Events     []string
		Status     string
		HaltEvents []string `json:"halt_events"`
	}
	Blackboard map[string]json.RawMessage
}

type recordedAgent struct {
	leaves map[string]string
	tick   int
	events []string
}

func (a *recordedAgent) answer(verb, leaf string) ai.Status {
	letter := a.leaves[leaf][a.tick%len(a.leaves[leaf])]
	a.events = append(a.events, fmt.Sprintf("%s %s %c", verb, leaf, letter))
	return statusOf(letter)
}

func statusOf(letter byte) ai.Status {
	return map[byte]ai.Status{'R': ai.Running, 'S': ai.Success, 'F': ai.Failure}[letter]
}

func recordedRegistry() *ai.Registry[recordedAgent] {
	r := ai.NewRegistry[recordedAgent]()
	r.Task(ai.Spec{Name: "Act"}, func(s *ai.Setup) ai.Task[recordedAgent] {
		name, started := s.Name(), ai.Local[bool](s)
		return ai.Task[recordedAgent]{
			Tick: func(a *recordedAgent, c ai.Context) ai.Status {
				if *started.Of(c) {
					return a.answer("resume", name)
				}
				*started.Of(c) = true
				return a.answer("start", name)
			},
			End: func(a *recordedAgent, _ ai.Context, how ai.Status) {
				if how == ai.Aborted {
					a.events = append(a.events, "halt "+name)
				}
			},
		}
	})
	r.Condition(ai.Spec{Name: "Cond"}, func(s *ai.Setup) func(*recordedAgent, ai.Context) bool {
		name := s.Name()
		return func(a *recordedAgent, _ ai.Context) bool { return a.answer("check", name) == ai.Success }
	})
	return r
}

func TestConformance(t *testing.T) {
	registry := recordedRegistry()
	for _, family := range []string{"nodes", "scripts", "more_nodes"} {
		decoder := json.NewDecoder(bytes.NewReader(must(os.ReadFile(filepath.Join("testdata", family+".jsonl")))))
		if !decoder.More() {
			t.Fatalf("%s has no cases", family)
		}
		for decoder.More() {
			var c recordedCase
			if err := decoder.Decode(&c); err != nil {
				t.Fatal(err)
			}
			t.Run(family+"/"+c.Name, func(t *testing.T) { c.check(t, registry) })
		}
	}
}

func (c recordedCase) check(t *testing.T, registry *ai.Registry[recordedAgent]) {
	file, err := treefile.Parse(c.Name, []byte(c.XML))
	if err != nil {
		t.Fatal(err)
	}
	file.Definition.Main = "Main"
	program, err := registry.Compile(&file.Definition)
	if err != nil {
		t.Fatalf("%v\n%s", err, c.XML)
	}
	in := must(program.NewInstance(ai.Options{}))
	for n, want := range c.Ticks {
		agent := &recordedAgent{leaves: c.Leaves, tick: n}
		status := strings.ToUpper(in.Tick(agent).String())
		if status != want.Status || !slices.Equal(agent.events, want.Events) {
			t.Fatalf("tick %d: got %s %q, want %s %q\n%s", n, status, agent.events, want.Status, want.Events, c.XML)
		}
		agent.events = nil
		if slices.Contains(c.Halts, n) {
			in.Halt(agent)
		}
		if !slices.Equal(agent.events, want.HaltEvents) {
			t.Fatalf("halt after tick %d: got %q, want %q\n%s", n, agent.events, want.HaltEvents, c.XML)
		}
	}
	if problems := in.Problems(); len(problems) > 0 {
		t.Errorf("%v\n%s", problems, c.XML)
	}
	if c.Blackboard != nil {
		c.checkBlackboard(t, in.View())
	}
}

func (c recordedCase) checkBlackboard(t *testing.T, view ai.View) {
	found := 0
	for i, key := range view.Outline().Keys {
		got := view.Value(i)
		if !got.IsSet() || strings.Contains(key.Name, "/") {
			continue
		}
		found++
		want := string(c.Blackboard[key.Name])
		if text, err := strconv.Unquote(want); err == nil {
			if got.Type() != ai.TypeString || got.String() != text {
				t.Errorf("%s is the %s %s, want the string %s", key.Name, got.Type(), got, want)
			}
			continue
		}
		wantNumber, err := strconv.ParseFloat(want, 64)
		if number, ok := ai.As[float64](got); err != nil || !ok || got.Type() == ai.TypeString || number != wantNumber {
			t.Errorf("%s is the %s %s, want the number %s", key.Name, got.Type(), got, want)
		}
	}
	if found != len(c.Blackboard) {
		t.Errorf("%d keys hold a value, want %d\n%s", found, len(c.Blackboard), c.XML)
	}
}
