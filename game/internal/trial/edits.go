package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/palette"
)

// A Sabotage allows only a few edits to its starter. An edit is one branch moved
// among its siblings, or one parameter changed.

// order stands for moves, in the list of what may be edited.
const order = "order"

// Edits returns how many edits a definition is from a Sabotage's starter, or 0 for another kind of trial.
func (t *Trial) Edits(def *ai.Definition) int {
	if t.Kind != Sabotage {
		return 0
	}
	edits, _ := t.compareWithStarter(def)
	return edits
}

type comparison struct {
	trial   *Trial
	edits   int
	refused ai.Diagnostics
}

func (t *Trial) compareWithStarter(def *ai.Definition) (edits int, refused ai.Diagnostics) {
	c := &comparison{trial: t}
	want := t.starterFile().Definition.MainTree()
	got := def.MainTree()
	if got == nil || len(def.Trees) > 1 || !slices.EqualFunc(want.Keys, got.Keys, sameKey) {
		return 0, ai.Diagnostics{refusalOf(def, "its keys and trees must stay as they are: "+c.whatIsAllowed())}
	}
	c.children(want.Children, got.Children, func(reason string) ai.Diagnostic { return refusalOf(def, reason) })
	if c.edits > t.MostEdits && len(c.refused) == 0 {
		message := fmt.Sprintf("that makes %d edits, and you may make only %d: undo one first", c.edits, t.MostEdits)
		c.refused = append(c.refused, refusalOf(def, message))
	}
	return c.edits, c.refused
}

func sameKey(a, b ai.KeyDecl) bool {
	a.Pos = b.Pos
	return a == b
}

func (c *comparison) whatIsAllowed() string { return "here you may only " + c.trial.Allowed() }

// Allowed says what a Sabotage's edits may do, as in "change weights".
func (t *Trial) Allowed() string {
	var allowed []string
	for _, what := range t.editable {
		if what == order {
			allowed = append(allowed, "move a branch among its siblings")
		} else {
			allowed = append(allowed, "change "+what)
		}
	}
	return strings.Join(allowed, ", or ")
}

// children matches two lists of siblings by their types and names. Even a ghost
// is refused, since what it wraps still runs, and it shifts its siblings' weights.
func (c *comparison) children(want, got []*ai.Node, refusal func(reason string) ai.Diagnostic) {
	var places []int // in want, of each of got
	for _, n := range got {
		place := placeOf(n, want, places)
		if place < 0 || n.Presence != ai.Enabled {
			c.refused = append(c.refused, palette.Refusal(n, c.whatIsAllowed()))
			return
		}
		places = append(places, place)
		c.node(want[place], n)
	}
	moves := len(places) - longestRise(places)
	if len(got) < len(want) || moves > 0 && !c.trial.mayEdit(order) {
		c.refused = append(c.refused, refusal(c.whatIsAllowed()))
	}
	c.edits += moves
}

// placeOf returns the index of the first node like n that is not yet taken, or -1.
func placeOf(n *ai.Node, nodes []*ai.Node, taken []int) int {
	for i, other := range nodes {
		if other.Type == n.Type && other.Name == n.Name && !slices.Contains(taken, i) {
			return i
		}
	}
	return -1
}

func (c *comparison) node(want, got *ai.Node) {
	var names []string
	for _, attr := range slices.Concat(want.Attrs, got.Attrs) {
		names = append(names, attr.Name)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		switch {
		case valueOf(want, name) == valueOf(got, name):
		case name != order && c.trial.mayEdit(name):
			c.edits++
		default:
			c.refused = append(c.refused, palette.Refusal(got, fmt.Sprintf("%.40s must stay as it is: %s", name, c.whatIsAllowed())))
		}
	}
	c.children(want.Children, got.Children, func(reason string) ai.Diagnostic { return palette.Refusal(got, reason) })
}

func valueOf(n *ai.Node, name string) string {
	value, _ := n.Attr(name)
	value = strings.TrimSpace(value)
	if name == "aborts" {
		return cmp.Or(value, "none")
	}
	return value
}

// longestRise returns the length of the longest rising subsequence: the most branches that need not have moved.
func longestRise(numbers []int) int {
	var ends []int // the least number that ends a rise of each length
	for _, n := range numbers {
		if at, _ := slices.BinarySearch(ends, n); at < len(ends) {
			ends[at] = n
		} else {
			ends = append(ends, n)
		}
	}
	return len(ends)
}
