package build

import (
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// Sequence runs its children until one fails.
func Sequence(children ...*ai.Node) *ai.Node { return ai.Use("Sequence", children...) }

// Selector runs its children until one succeeds.
func Selector(children ...*ai.Node) *ai.Node { return ai.Use("Selector", children...) }

// When lets a branch in while a test holds.
func When(test Expression, aborts ai.Aborts, branch *ai.Node) *ai.Node {
	return ai.Use("When", branch).With("test", string(test)).With("aborts", aborts.String())
}

// On lets a branch in once for each event of a name.
func On(event string, aborts ai.Aborts, branch *ai.Node) *ai.Node {
	return ai.Use("On", branch).With("event", event).With("aborts", aborts.String())
}

// Cooldown blocks a branch for a time after it is left.
func Cooldown(length Length, aborts ai.Aborts, branch *ai.Node) *ai.Node {
	return ai.Use("Cooldown", branch).With(length.port()).With("aborts", aborts.String())
}

// TimeLimit aborts and fails a branch after a time.
func TimeLimit(length Length, branch *ai.Node) *ai.Node {
	return ai.Use("TimeLimit", branch).With(length.port())
}

// Sleep waits, then succeeds.
func Sleep(length SecondCount) *ai.Node {
	return ai.Use("Sleep").With("msec", strconv.FormatFloat(length.seconds*1000, 'f', 0, 64))
}

// Service runs one of the game's services while a branch runs.
func Service(nodeType string, interval TickCount, branch *ai.Node) *ai.Node {
	return ai.Use(nodeType, branch).With("interval", strconv.Itoa(interval.ticks))
}

// ForEach runs a branch for each item of a list.
func ForEach[T any](list Key[[]T], item Key[T], branch *ai.Node) *ai.Node {
	return ai.Use("ForEach", branch).With("in", list.Ref()).With("item", item.Ref())
}

// PickBest writes the item that passes a test and scores highest. Both
// expressions call the item "it", and either may be empty.
func PickBest[T any](from Key[[]T], where, score Expression, into Key[T]) *ai.Node {
	return ai.Use("PickBest").With("from", from.Ref()).With("where", string(where)).With("score", string(score)).With("into", into.Ref())
}

// A Scored is a child of a Utility.
type Scored struct {
	Score  Expression
	Branch *ai.Node
}

// Utility runs the child that scores highest. Another takes over when it leads by more than the margin.
func Utility(margin float64, children ...Scored) *ai.Node {
	n := ai.Use("Utility").With("margin", number(margin))
	for _, child := range children {
		if child.Branch != nil {
			child.Branch.With("_score", string(child.Score))
		}
		n.Children = append(n.Children, child.Branch)
	}
	return n
}

// A Weighted is a child of a WeightedRandom.
type Weighted struct {
	Weight float64
	Branch *ai.Node
}

// WeightedRandom runs one child, drawn by weight.
func WeightedRandom(children ...Weighted) *ai.Node {
	n := ai.Use("WeightedRandom")
	var weights []string
	for _, child := range children {
		n.Children = append(n.Children, child.Branch)
		weights = append(weights, number(child.Weight))
	}
	return n.With("weights", strings.Join(weights, ";"))
}

// Slot runs the tree that the game plugs in.
func Slot(name string) *ai.Node { return ai.Use("Slot").With("slot", name) }

func number(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
