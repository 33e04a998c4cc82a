package trace

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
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
	if a := m.abort; a != nil && a.victim == node && m.Nodes[node].began != a && a.tick < m.Tick {
		reasons = append(reasons, because(a.guard, "%s aborted it at tick %s, and waits for it to wind down", t.title(a.guard), number(a.tick)))
	}
	for at := node; at > 0; at = t.Nodes[at].Parent {
		n, parent := &m.Nodes[at], t.Nodes[at].Parent
		if t.Nodes[parent].Type == "WeightedRandom" && !n.found {
			reasons = append(reasons, because(parent, "%s drew %s at tick %s, with a chance of %s",
				t.title(parent), t.title(t.core(at)), number(n.Entered), percent(n.odds)))
		}
		switch g := t.Guards[at]; {
		case t.Nodes[at].Type == "LoopWhile":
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
		if !selects(parent) {
			continue
		}
		for _, rival := range slices.Backward(parent.Children[:slices.Index(parent.Children, node)]) {
			var refusals []Reason
			for at := rival; at <= t.core(rival) && refusals == nil; at++ {
				refusals = m.appendRefusal(nil, at)
			}
			if len(reasons) >= most {
				return reasons
			}
			if refusals != nil {
				reasons = append(reasons, because(refusals[0].Node, "An earlier branch is kept out, as %s", refusals[0].Text))
			}
		}
	}
	return reasons
}

func (m *Moment) whyStarted(node int) Reason {
	t, n := m.Tree, &m.Nodes[node]
	title, at := t.title(node), number(n.Entered)
	switch a := n.began; {
	case n.found:
		return because(-1, "%s was already running when watching began, at tick %s", title, number(m.opened))
	case a != nil && a.takeover && t.Within(node, m.branchOf(a.guard)):
		return because(a.guard, "%s took over from %s at tick %s: %s", title, t.title(a.victim), at, m.fired(a))
	case a != nil && !a.takeover && a.victim == node:
		return because(a.guard, "%s started again at tick %s: %s", title, at, m.fired(a))
	case a != nil && !a.takeover:
		return because(a.guard, "%s started at tick %s, after %s aborted %s: %s", title, at, t.title(a.guard), t.title(a.victim), m.fired(a))
	case int(n.after) == node:
		return because(node, "%s started again at tick %s, after it %s", title, at, verb(n.afterResult))
	case n.after >= 0:
		return because(int(n.after), "%s started at tick %s, after %s %s", title, at, t.title(int(n.after)), verb(n.afterResult))
	case m.swapped:
		return because(-1, "%s started at tick %s, after the tree was changed", title, at)
	}
	return because(-1, "%s started at tick %s, as the first thing that could run", title, at)
}

// branchOf returns the child of a composite that a guard stands on.
func (m *Moment) branchOf(guard int) int {
	for guard > 0 && m.Tree.wraps(m.Tree.Nodes[guard].Parent) {
		guard = m.Tree.Nodes[guard].Parent
	}
	return guard
}

// fired says what made a guard fire.
func (m *Moment) fired(a *abort) string {
	switch {
	case a.key >= 0:
		return m.write(a.writer, a.key, a.value)
	case a.takeover:
		return m.Tree.title(a.guard) + " became ready"
	}
	return "its time ran out"
}

func (m *Moment) write(writer, key int, value ai.Value) string {
	if !value.IsSet() {
		return m.writer(writer, key) + " unset " + m.Tree.Keys[key].Name
	}
	return m.writer(writer, key) + " set " + m.Tree.Keys[key].Name + " to " + FormatValue(value)
}

func (m *Moment) writer(node, key int) string {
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
	if !m.Keys[key].Written {
		return ""
	}
	return m.writer(m.Keys[key].Writer, key)
}

// values lists the keys that a node's test reads.
func (m *Moment) values(node int) string {
	var parts []string
	for _, key := range m.Tree.Guards[node].Keys {
		part := m.Tree.Keys[key].Name + " is " + FormatValue(m.Keys[key].Value)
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
func FormatValue(v ai.Value) string {
	short := func(f float64) string {
		if size := math.Abs(f); size < 0.1 || size > 1e12 {
			return strconv.FormatFloat(f, 'g', 3, 64)
		}
		return strconv.FormatFloat(math.Round(f*100)/100, 'f', -1, 64)
	}
	switch v.Type() {
	case ai.TypeFloat:
		return short(as[float64](v))
	case ai.TypeVector:
		p := as[ai.Vector](v)
		return "(" + short(p.X) + ", " + short(p.Y) + ")"
	case ai.TypeString:
		return strconv.Quote(v.String())
	case ai.TypeEntity:
		return "#" + v.String()
	default:
		return v.String()
	}
}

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
	var title, cause string
	if e.node >= 0 {
		title = m.Tree.title(e.node)
	}
	cause = "the time is up"
	if e.key >= 0 {
		cause = m.Tree.Keys[e.key].Name + " is " + FormatValue(e.value)
	}
	switch e.op {
	case opEntered:
		s.Kind, s.Text = ai.Entered, title+" started"
	case opEnded:
		s.Kind, s.Status, s.Text = ai.Ended, ai.Status(e.a), title+" "+verb(ai.Status(e.a))
	case opWrote:
		s.Kind, s.Text = ai.Wrote, m.write(e.writer(), e.key, e.value)
	case opServed:
		s.Kind, s.Text = ai.Served, title+" ran"
	case opAborted:
		s.Kind, s.Text = ai.GuardAborted, title+" aborted its branch: "+cause
	case opTookOver:
		s.Kind, s.Text = ai.GuardTookOver, title+" took over: "+cause
	default:
		s.Kind, s.Text = ai.Complained, title+" had a problem: "+e.text
	}
	return s
}
