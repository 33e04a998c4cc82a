package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/thicket/ai"
	"example.com/thicket/ai/aitest"
	"example.com/thicket/ai/treeset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, savePath string) *colony {
	trees := must(treeset.Open(newRegistry(), treeset.Options{Embedded: shippedTrees}))
	c := must(openColony(trees, savePath))
	t.Cleanup(func() {
		for i := range c.Settlers {
			c.Settlers[i].mind.Halt(&c.Settlers[i])
		}
	})
	return c
}

// play lets each search for a path finish between two steps, so that runs repeat. It must be called in a synctest bubble.
func (c *colony) play(t *testing.T, steps int) {
	t.Helper()
	for range steps {
		c.step(spot{})
		synctest.Wait()
	}
	for _, s := range c.Settlers {
		if problems := s.mind.Problems(); len(problems) > 0 {
			t.Fatal(problems)
		}
	}
}

func (s settler) runs(label string) bool {
	node, found := s.mind.View().Outline().FindNode(label)
	return found && s.mind.View().Running(node)
}

func (c *colony) alert() string {
	view := c.Settlers[0].mind.View()
	key, _ := view.Outline().FindKey("alert")
	return view.Value(key).String()
}

// hideWolf puts it in a wall, where no one sees it.
func (c *colony) hideWolf() { c.Wolf = centreOf(0, 0) }

func TestTheTreesHaveNoFaults(t *testing.T) {
	aitest.CheckFolder(t, newRegistry(), os.DirFS("trees"))
}

func TestWorkersKeepTheColonyFedAndWarm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := open(t, "none")
		jobs := map[string]bool{}
		for range 180 {
			c.play(t, 60)
			for _, s := range c.Settlers[2:] {
				jobs[s.mind.Plugged("job")] = true
				if s.Hunger > 100 {
					t.Fatalf("a worker starves at step %d, with %d food in store", c.Steps, c.Food)
				}
			}
		}
		if !jobs["Forage"] || !jobs["Chop"] || c.Food+c.Wood == 0 || c.alert() != "Calm" {
			t.Errorf("jobs %v, food %d, wood %d, alert %s", jobs, c.Food, c.Wood, c.alert())
		}
	})
}

func TestAGuardTakesCoverAndAllHearOfIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := open(t, "none")
		c.Wolf = centreOf(5, 6)
		c.play(t, 100)
		if near := c.Settlers[0]; !near.runs("Take cover") || sees(c.Wolf, near.At) {
			t.Errorf("the near guard is at %v, in sight of the wolf", near.At)
		}
		if !c.Settlers[1].runs("Search") || !c.Settlers[2].runs("Hide") {
			t.Error("the far guard or a worker has not heard")
		}
		c.hideWolf()
		c.play(t, 60*60)
		if c.alert() != "Calm" {
			t.Errorf("a minute later the alert is %s", c.alert())
		}
	})
}

func TestABiteMakesAWorkerDropItsLoad(t *testing.T) {
	worker := aitest.File(t, newRegistry(), "trees/worker.xml", &settler{At: centreOf(2, 2), Carries: wood, colony: &colony{}})
	worker.Agent.mind = worker.Instance
	worker.RunsWithin("job", 5)
	worker.Send("bitten", "")
	worker.Runs("Flee")
	if worker.Agent.Carries != nothing {
		t.Error("it holds on")
	}
}

func TestFarSettlersAreTickedLessAndWalkAsFast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := open(t, "none")
		c.hideWolf()
		far := &c.Settlers[1]
		start := far.At
		var passes []int64
		for range 120 {
			c.play(t, 1)
			passes = append(passes, far.LastPass)
		}
		// Its first passes go on finding the way.
		if count, walked := len(slices.Compact(passes)), start.distanceTo(far.At); count > 21 || walked < 75 || walked > 120 {
			t.Errorf("in 2 s it made %d passes and walked %.0f pixels", count, walked)
		}
	})
}

func (c *colony) state() []byte {
	state := fmt.Append(nil, c.Steps, c.Food, c.Wood)
	for _, s := range c.Settlers {
		state = fmt.Append(append(state, must(s.mind.MarshalBinary())...), s.At, s.Hunger, s.Carries)
	}
	return state
}

func (s settler) isFindingAPath() bool {
	view := s.mind.View()
	return view.Current() >= 0 && view.Outline().Nodes[view.Current()].Type == "FindPath"
}

func TestTheNextStartGoesOnFromASave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "colony.sav")
	synctest.Test(t, func(t *testing.T) {
		c := open(t, path)
		c.play(t, 700)
		// A search that a load starts again ends a pass later, so the runs would differ.
		for slices.ContainsFunc(c.Settlers, settler.isFindingAPath) {
			c.play(t, 1)
		}
		must(0, c.save(path))
		loaded := open(t, path)
		c.play(t, 900)
		loaded.play(t, 900)
		if !bytes.Equal(c.state(), loaded.state()) {
			t.Error("the loaded colony went another way")
		}
	})
	must(0, os.WriteFile(path, []byte(`{"Minds":[]}`), 0o600))
	_, err := openColony(must(treeset.Open(newRegistry(), treeset.Options{Embedded: shippedTrees})), path)
	if err == nil || !strings.Contains(err.Error(), "another colony") {
		t.Errorf("a damaged save gave %v", err)
	}
}

func TestASearchThatWasUnderWayStartsAgainAfterALoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "colony.sav")
	synctest.Test(t, func(t *testing.T) {
		c := open(t, path)
		c.hideWolf()
		for !c.Settlers[0].isFindingAPath() || c.Steps < 20 {
			c.play(t, 1)
		}
		must(0, c.save(path))
		loaded := open(t, path)
		loaded.play(t, 30)
		if loaded.Settlers[0].At == c.Settlers[0].At || loaded.Settlers[0].mind.Tick(&loaded.Settlers[0]) != ai.Running {
			t.Error("the guard stands still")
		}
	})
}
