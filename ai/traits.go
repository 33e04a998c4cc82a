package ai

import (
	"fmt"
	"slices"
)

// Traits tell tools how a node type behaves, so that they can draw and explain
// it without knowing its name. They change nothing in a tick. The zero Traits
// claim nothing, and later releases may add more.
type Traits struct {
	// UntilSuccess marks a composite that tries its children in order until
	// one succeeds, as a Selector does.
	UntilSuccess bool
	// UntilFailure marks a composite that runs its children in order until one
	// fails, as a Sequence does.
	UntilFailure bool
	// Reactive marks a composite that starts from its first child in every
	// pass, even while a later one runs.
	Reactive bool
	// Parallel marks a composite whose children run side by side.
	Parallel bool
	// Weights names the [PerChild] port by which a composite draws a child at
	// random. It is empty for a node that does not draw.
	Weights string
	// NoRepeats marks a draw that leaves out the child drawn last time, unless
	// no other has any weight.
	NoRepeats bool
	// Cooldown marks a decorator that refuses its branch until its timer is
	// due: see [Setup.DescribeTimer].
	Cooldown bool
	// Chance marks a decorator that lets its branch in at random. Its
	// description is the probability: see [Setup.Describe].
	Chance bool
	// Test names the port that holds the node's condition.
	Test string
	// Script names the port that holds the code which a task or condition
	// runs. Tools show it without the port's name.
	Script string
	// ShownAsTest marks a node that is nothing but its test, so that tools
	// show the test in place of the type's name.
	ShownAsTest bool
	// Loops marks a node whose test decides whether its child runs again, and
	// not whether it may start.
	Loops bool
	// Event names the port that holds the name of the event which the node waits for.
	Event string
	// Scores marks a composite that chooses by the _score of each child: see [Scores].
	Scores bool
	// Margin names the port that says by how much a child must outscore the running one.
	Margin string
	// Picks marks a node that chooses one item of a list, and tells a tracer how each fared.
	Picks bool
	// Slot names the port that holds the name by which the host plugs a tree into the node.
	Slot string
	// Basic marks a type that nearly every tree uses. Menus offer it first.
	Basic bool
	// TouchesOthers marks a node that must see what other agents have done
	// earlier in the same step. A host does not tick agents that have one
	// inside [Group.Concurrently].
	TouchesOthers bool
}

func (t NodeType) withTraits(traits Traits) NodeType {
	t.Traits = traits
	return t
}

// checkTraits refuses traits that name a port which the node has not declared.
func checkTraits(s *Setup, traits Traits) {
	isWeights := func(p PortInfo) bool { return p.Name == traits.Weights && p.Role == RolePerChild }
	if traits.Weights != "" && !slices.ContainsFunc(s.ports, isWeights) {
		s.Refuse(fmt.Sprintf("its type's traits take weights from %s, which is not a PerChild port", traits.Weights))
	}
	isTest := func(p PortInfo) bool { return p.Name == traits.Test }
	if traits.Test != "" && !slices.ContainsFunc(s.ports, isTest) {
		s.Refuse(fmt.Sprintf("its type's traits take a test from %s, which is not a port", traits.Test))
	}
}
