package trial_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/world"
)

func allTrials(t testing.TB) []*trial.Trial {
	t.Helper()
	trials, err := trial.All()
	if err != nil {
		t.Fatal(err)
	}
	return trials
}

func eachTrial(t *testing.T, test func(t *testing.T, tr *trial.Trial, earlier []*trial.Trial)) {
	trials := allTrials(t)
	for i, tr := range trials {
		t.Run(tr.ID, func(t *testing.T) {
			t.Parallel()
			test(t, tr, trials[:i])
		})
	}
}

func enter(tr *trial.Trial, data []byte) (*trial.Entry, error) {
	file, err := tr.Read("mine.xml", data)
	if err != nil {
		return nil, err
	}
	return tr.Enter(&file.Definition)
}

func mustEnter(t testing.TB, tr *trial.Trial, data []byte) *trial.Entry {
	t.Helper()
	entry, err := enter(tr, data)
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

func judge(entry *trial.Entry) trial.Result {
	judging := entry.Judge()
	judging.Advance(math.MaxInt)
	return judging.Result()
}

// passes stops at the first seed that is lost.
func passes(entry *trial.Entry) bool {
	for seed := range uint64(trial.Seeds) {
		if !entry.Play(seed + 1).Won {
			return false
		}
	}
	return true
}

func TestEachSolutionPassesAtParAndOnOtherSeeds(t *testing.T) {
	eachTrial(t, func(t *testing.T, tr *trial.Trial, _ []*trial.Trial) {
		entry := mustEnter(t, tr, tr.Solution())
		if result := judge(entry); result.Stars() != 3 {
			t.Errorf("%d seeds won with %d nodes in %d ticks, and par is %+v", result.Won(), result.Nodes, result.Ticks, tr.Par)
		}
		won := 0
		for seed := range uint64(100) {
			if entry.Play(1000 + seed).Won {
				won++
			}
		}
		if won < 95 {
			t.Errorf("it wins %d of 100 other seeds", won)
		}
	})
}

// The first seed is the one that is shown, so the fault must be there to see.
func TestEachStarterLosesTheFirstSeedAndSaysWhereToLook(t *testing.T) {
	eachTrial(t, func(t *testing.T, tr *trial.Trial, _ []*trial.Trial) {
		entry := mustEnter(t, tr, tr.Starter())
		round := entry.Play(1)
		if round.Won || round.Reason == "" {
			t.Fatalf("got %+v", round)
		}
		w := entry.World(1)
		for w.Tick < round.WrongAt {
			w.Step(world.Controls{})
		}
		if b := w.Body(round.Who); b == nil || b.Species.ID != tr.KindID() {
			t.Errorf("%d is not there to look at in tick %d", round.Who, round.WrongAt)
		}
		for _, s := range w.Species {
			if len(s.Problems) > 0 {
				t.Errorf("%s has problems: %v", s.ID, s.Problems)
			}
		}
	})
}

func TestTheObviousCheatsFail(t *testing.T) {
	eachTrial(t, func(t *testing.T, tr *trial.Trial, earlier []*trial.Trial) {
		cheats := map[string][]byte{"do nothing": tr.WithNodes(`<Wait/>`)}
		// Rushing in is what the first trial teaches. A guard who only has to bite may be rewritten so too.
		if len(earlier) > 0 && tr.Kind != trial.Mend {
			cheats["rush in"] = tr.WithNodes(`<Chase/><Attack/>`)
		}
		for _, other := range earlier {
			cheats["the file that solved "+other.ID] = other.Solution()
			if tr.Kind == trial.Build && other.Kind == trial.Build {
				cheats["the nodes that solved "+other.ID] = tr.WithNodes(other.SolutionNodes())
			}
		}
		for name, data := range cheats {
			if entry, err := enter(tr, data); err == nil && passes(entry) {
				t.Errorf("it is passed by: %s", name)
			}
		}
		for name, data := range tr.Failures() {
			entry, err := enter(tr, data)
			if err != nil && tr.Kind != trial.Sabotage {
				t.Errorf("%s is not even tried: %v", name, err)
			}
			if err == nil && passes(entry) {
				t.Errorf("it is passed by: %s", name)
			}
		}
	})
}

// The fix is an idea, so it must not hang on the solution's own numbers.
func TestOtherRightAnswersPass(t *testing.T) {
	eachTrial(t, func(t *testing.T, tr *trial.Trial, _ []*trial.Trial) {
		for name, data := range tr.Passes() {
			if !passes(mustEnter(t, tr, data)) {
				t.Errorf("it is not passed by: %s", name)
			}
		}
	})
}

func TestNoBugIsMendedByDeletingABranch(t *testing.T) {
	eachTrial(t, func(t *testing.T, tr *trial.Trial, _ []*trial.Trial) {
		file, err := tr.Read("mine.xml", tr.Starter())
		if err != nil {
			t.Fatal(err)
		}
		var deleteEach func(nodes *[]*ai.Node)
		deleteEach = func(nodes *[]*ai.Node) {
			whole := *nodes
			for i, n := range whole {
				*nodes = slices.Delete(slices.Clone(whole), i, i+1)
				if entry, err := tr.Enter(&file.Definition); err == nil && passes(entry) {
					t.Errorf("it is passed by deleting %s %s", n.Type, n.Name)
				}
				*nodes = whole
				deleteEach(&n.Children)
			}
		}
		for _, tree := range file.Definition.Trees {
			deleteEach(&tree.Children)
		}
	})
}

func TestThePaletteStartsAtFourNodesAndHasWhatIsNew(t *testing.T) {
	trials := allTrials(t)
	if got := len(trials[0].Types()); got != 4 {
		t.Errorf("the first has %d", got)
	}
	for _, tr := range trials {
		for _, name := range tr.NewTypes() {
			if !slices.ContainsFunc(tr.Types(), func(nodeType ai.NodeType) bool { return nodeType.Name == name }) {
				t.Errorf("%s adds %s, but does not offer it", tr.ID, name)
			}
			if !bytes.Contains(slices.Concat(tr.Starter(), tr.Solution()), []byte("<"+name)) {
				t.Errorf("%s adds %s, but has no use for it", tr.ID, name)
			}
		}
	}
}

func TestEachLessonHasOneTrial(t *testing.T) {
	lessons, err := lesson.All()
	if err != nil {
		t.Fatal(err)
	}
	var want, got []string
	for _, l := range lessons {
		want = append(want, l.ID)
	}
	for _, tr := range allTrials(t) {
		got = append(got, strings.Fields(tr.Lesson)...)
	}
	slices.Sort(want)
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("the trials follow %v, and the lessons are %v", got, want)
	}
}

func BenchmarkJudge(b *testing.B) {
	for _, tr := range allTrials(b) {
		b.Run(tr.ID, func(b *testing.B) {
			for b.Loop() {
				judge(mustEnter(b, tr, tr.Solution()))
			}
		})
	}
}
