package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

// A Reason is one plain sentence about why a node runs, or does not.
type Reason struct {
	Text string
	// Node is the node that the sentence puts it down to, or -1.
	Node int
}

func because(node int, format string, args ...string) Reason {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
	}
	return Reason{Text: fmt.Sprintf(format, values...), Node: node}
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Why says why a node is running, or else what keeps it out. There is at least
// one reason, and the first matters most. All come from recorded facts.
func (m *Moment) Why(node int) []Reason {
	if !m.hasNode(node) {
		return nil
	}
	var reasons []Reason
	if m.Nodes[node].Running {
		reasons = m.whyRunning(node)
	} else {
		reasons = m.whyNot(node)
	}
	if problem := m.Nodes[node].Problem; problem != "" {
		reasons = append(reasons, because(node, "%s had a problem: %s", m.Tree.title(node), problem))
	}
	return reasons
}

func (m *Moment) whyRunning(node int) []Reason {
	t := m.Tree
	reasons := []Reason{m.whyStarted(node)}
	if a := m.abort; a != nil && a.victim == node && m.Nodes[node].startedBy != a && a.tick < m.Tick {
		reasons = append(reasons, because(a.guard, "%s aborted it at tick %s, and waits for it to wind down", t.title(a.guard), number(a.tick)))
	}
	for at := node; at > 0; at = t.Nodes[at].Parent {
		n := &m.Nodes[at]
		if parent := t.Nodes[at].Parent; t.draws(parent) && !n.found {
			reasons = append(reasons, because(parent, "%s drew %s at tick %s, with a chance of %s",
				t.title(parent), t.title(t.core(at)), number(n.Entered), m.chance(parent, n.draw.odds)))
		}
		switch g := t.Guards[at]; {
		case t.Nodes[at].Traits.Loops: // its test does not keep the branch running
		case n.Truth == True:
			reasons = append(reasons, because(at, "%s holds: %s", t.title(at), m.values(at)))
		case n.Truth == False && !g.Self:
			reasons = append(reasons, because(at, "%s is now false, but does not abort its own branch: %s", t.title(at), m.values(at)))
		}
	}
	return m.appendRivals(reasons, node)
}

// appendRivals adds what refuses the nearest branches that outrank a running node.
func (m *Moment) appendRivals(reasons []Reason, node int) []Reason {
	const most = 8
	t := m.Tree
	for ; node > 0; node = t.Nodes[node].Parent {
		parent := &t.Nodes[t.Nodes[node].Parent]
		if !parent.Traits.UntilSuccess {
			continue
		}
		for _, rival := range slices.Backward(parent.Children[:slices.Index(parent.Children, node)]) {
			if len(reasons) >= most {
				return reasons
			}
			if refusal, refused := m.firstRefusal(rival); refused {
				reasons = append(reasons, because(refusal.Node, "An earlier branch is kept out, as %s", refusal.Text))
			}
		}
	}
	return reasons
}

// firstRefusal looks at a branch's decorators, outermost first, and then at what they wrap.
func (m *Moment) firstRefusal(branch int) (Reason, bool) {
	for node := branch; node <= m.Tree.core(branch); node++ {
		if refusals := m.appendRefusal(nil, node); len(refusals) > 0 {
			return refusals[0], true
		}
	}
	return Reason{}, false
}

func (m *Moment) whyStarted(node int) Reason {
	t := m.Tree
	n := &m.Nodes[node]
	title := t.title(node)
	at := number(n.Entered)
	switch a := n.startedBy; {
	case n.found:
		return because(none, "%s was already running when watching began, at tick %s", title, number(m.opened))
	case a != nil && a.takeover && t.Within(node, m.branchOf(a.guard)):
		return because(a.guard, "%s took over from %s at tick %s: %s", title, t.title(a.victim), at, m.cause(a))
	case a != nil && !a.takeover && a.victim == node:
		return because(a.guard, "%s started again at tick %s: %s", title, at, m.cause(a))
	case a != nil && !a.takeover:
		return because(a.guard, "%s started at tick %s, after %s aborted %s: %s", title, at, t.title(a.guard), t.title(a.victim), m.cause(a))
	case int(n.previousLeaf) == node:
		return because(node, "%s started again at tick %s, after it %s", title, at, verb(n.previousResult))
	case n.previousLeaf >= 0:
		previous := int(n.previousLeaf)
		return because(previous, "%s started at tick %s, after %s %s", title, at, t.title(previous), verb(n.previousResult))
	case m.swapped:
		return because(none, "%s started at tick %s, after the tree was changed", title, at)
	}
	return because(none, "%s started at tick %s, as the first thing that could run", title, at)
}

// branchOf returns the child of a composite that a guard stands on.
func (m *Moment) branchOf(guard int) int {
	for guard > 0 && m.Tree.wraps(m.Tree.Nodes[guard].Parent) {
		guard = m.Tree.Nodes[guard].Parent
	}
	return guard
}

// cause says what made a guard fire.
func (m *Moment) cause(a *abort) string {
	switch {
	case a.key >= 0:
		return m.describeWrite(a.writer, a.key, a.value)
	case a.takeover:
		return m.Tree.title(a.guard) + " became ready"
	}
	return "its time ran out"
}

func (m *Moment) describeWrite(writer, key int, value ai.Value) string {
	if !value.IsSet() {
		return m.writerName(writer, key) + " unset " + m.Tree.Keys[key].Name
	}
	return m.writerName(writer, key) + " set " + m.Tree.Keys[key].Name + " to " + readable.Value(value)
}

func (m *Moment) writerName(node, key int) string {
	switch {
	case node >= 0:
		return m.Tree.Nodes[node].Label()
	case node == byInspector:
		return "the inspector"
	case m.Tree.Keys[key].Shared:
		return "the group"
	}
	return "the game"
}

// Writer names what last changed a key: a node, "the game", "the group" or "the
// inspector". It is empty if the key has not changed since watching began.
func (m *Moment) Writer(key int) string {
	if key < 0 || key >= len(m.Keys) || !m.Keys[key].Written {
		return ""
	}
	return m.writerName(m.Keys[key].Writer, key)
}

// values lists the keys that a node's test reads.
func (m *Moment) values(node int) string {
	var parts []string
	for _, key := range m.Tree.Guards[node].Keys {
		part := m.Tree.Keys[key].Name + " is " + readable.Value(m.Keys[key].Value)
		if m.Keys[key].Pinned {
			part += " (pinned)"
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return "it reads no key"
	}
	return strings.Join(parts, ", ")
}

// FormatValue spells a value for reading, with numbers rounded.
//
// Deprecated: It is the wording of our own tools, and may change. Use [ai.Value.String].
func FormatValue(v ai.Value) string { return readable.Value(v) }

func verb(result ai.Status) string {
	switch result {
	case ai.Success:
		return "succeeded"
	case ai.Failure:
		return "failed"
	case ai.Skipped:
		return "was skipped"
	default:
		return "was aborted"
	}
}

// step puts an event that is about to apply into words.
func (m *Moment) step(e *entry) Step {
	s := Step{Node: e.node, Key: e.key, Tree: m.Tree}
	var title string
	if e.node != none {
		title = m.Tree.title(e.node)
	}
	cause := "the time is up"
	if e.key != none {
		cause = m.Tree.Keys[e.key].Name + " is " + readable.Value(e.value)
	}
	switch e.op {
	case opEntered:
		s.Kind = ai.Entered
		s.Text = title + " started"
	case opEnded:
		s.Kind = ai.Ended
		s.Status = ai.Status(e.a)
		s.Text = title + " " + verb(s.Status)
	case opWrote:
		s.Kind = ai.Wrote
		s.Text = m.describeWrite(e.writer(), e.key, e.value)
	case opServed:
		s.Kind = ai.Served
		s.Text = title + " ran"
	case opAborted:
		s.Kind = ai.GuardAborted
		s.Text = title + " aborted its branch: " + cause
	case opTookOver:
		s.Kind = ai.GuardTookOver
		s.Text = title + " took over: " + cause
	default:
		s.Kind = ai.Complained
		s.Text = title + " had a problem: " + e.text
	}
	return s
}
