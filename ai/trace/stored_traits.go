package trace

import "example.com/thicket/ai"

// storedTraits is the JSON of a node's traits, from version 2 on.
type storedTraits struct {
	UntilSuccess bool   `json:"until_success,omitempty"`
	UntilFailure bool   `json:"until_failure,omitempty"`
	Reactive     bool   `json:"reactive,omitempty"`
	Parallel     bool   `json:"parallel,omitempty"`
	Weights      string `json:"weights,omitempty"`
	NoRepeats    bool   `json:"no_repeats,omitempty"`
	Cooldown     bool   `json:"cooldown,omitempty"`
	Chance       bool   `json:"chance,omitempty"`
	Test         string `json:"test,omitempty"`
	Script       string `json:"script,omitempty"`
	ShownAsTest  bool   `json:"shown_as_test,omitempty"`
	Loops        bool   `json:"loops,omitempty"`
	Event        string `json:"event,omitempty"`
	Scores       bool   `json:"scores,omitempty"`
	Margin       string `json:"margin,omitempty"`
	Picks        bool   `json:"picks,omitempty"`
	Slot         string `json:"slot,omitempty"`
}

func storedTraitsOf(t ai.Traits) storedTraits {
	return storedTraits{
		UntilSuccess: t.UntilSuccess,
		UntilFailure: t.UntilFailure,
		Reactive:     t.Reactive,
		Parallel:     t.Parallel,
		Weights:      t.Weights,
		NoRepeats:    t.NoRepeats,
		Cooldown:     t.Cooldown,
		Chance:       t.Chance,
		Test:         t.Test,
		Script:       t.Script,
		ShownAsTest:  t.ShownAsTest,
		Loops:        t.Loops,
		Event:        t.Event,
		Scores:       t.Scores,
		Margin:       t.Margin,
		Picks:        t.Picks,
		Slot:         t.Slot,
	}
}

func (s storedTraits) traits() ai.Traits {
	return ai.Traits{
		UntilSuccess: s.UntilSuccess,
		UntilFailure: s.UntilFailure,
		Reactive:     s.Reactive,
		Parallel:     s.Parallel,
		Weights:      s.Weights,
		NoRepeats:    s.NoRepeats,
		Cooldown:     s.Cooldown,
		Chance:       s.Chance,
		Test:         s.Test,
		Script:       s.Script,
		ShownAsTest:  s.ShownAsTest,
		Loops:        s.Loops,
		Event:        s.Event,
		Scores:       s.Scores,
		Margin:       s.Margin,
		Picks:        s.Picks,
		Slot:         s.Slot,
	}
}

// version1Traits returns the traits of a node in a recording of version 1,
// which holds none. It lists the types that were built in then, and never
// grows: a name that is built in now was some game's own in such a file.
func version1Traits(n *ai.NodeInfo) ai.Traits {
	if n.Kind == ai.KindRoot || n.Kind == ai.KindSubTree {
		return ai.Traits{UntilFailure: true}
	}
	switch n.Type {
	case "Selector", "Fallback", "AsyncFallback", "ReactiveFallback":
		return ai.Traits{UntilSuccess: true}
	case "Sequence", "SequenceWithMemory", "AsyncSequence", "ReactiveSequence":
		return ai.Traits{UntilFailure: true}
	case "WeightedRandom":
		return ai.Traits{Weights: "weights"}
	case "Cooldown":
		return ai.Traits{Cooldown: true}
	case "Chance":
		return ai.Traits{Chance: true}
	case "When":
		return ai.Traits{Test: "test", ShownAsTest: true}
	case "LoopWhile":
		return ai.Traits{Test: "test", Loops: true}
	case "Script", "ScriptCondition":
		return ai.Traits{Script: "code"}
	case "Precondition":
		return ai.Traits{Test: "if"}
	}
	return ai.Traits{}
}

// addLaterTraits gives the standard's nodes the traits that older recordings lack. It never grows either.
func addLaterTraits(n *ai.NodeInfo) {
	switch n.Type {
	case "ReactiveSequence", "ReactiveFallback", "WhileDoElse":
		n.Traits.Reactive = true
	case "Parallel", "ParallelAll", "SimpleParallel":
		n.Traits.Parallel = true
	}
}
