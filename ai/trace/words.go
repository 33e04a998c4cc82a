package trace

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/readable"
)

// This file has the parts that sentences share.

func because(node int, format string, args ...any) Reason {
	return Reason{Text: fmt.Sprintf(format, args...), Node: node}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func ticks(n int64) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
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

func (x explainer) started(node int) string {
	return fmt.Sprintf("%s started at tick %d", x.Tree.title(node), x.Nodes[node].Entered)
}

func (x explainer) startedAgain(node int) string {
	return fmt.Sprintf("%s started again at tick %d", x.Tree.title(node), x.Nodes[node].Entered)
}

func (x explainer) parentTitle(node int) string { return x.Tree.title(x.Tree.Nodes[node].Parent) }

func (x explainer) nextPass() string {
	if x.keepsStep() {
		return "on the next tick"
	}
	return "when the agent is next ticked"
}

// victim names the branch that an abort ended. A guard may fire between two children.
func (x explainer) victim(a *abort) string {
	if a.victim == none {
		return "what was to come"
	}
	return x.Tree.branchTitle(a.victim)
}

// trigger says what made a guard fire.
func (x explainer) trigger(a *abort) string {
	t := x.Tree
	switch {
	case a.remark != nil && t.Nodes[a.guard].Traits.Scores:
		return a.remark.text
	case a.remark != nil && a.key == none:
		return "the timer of " + t.title(a.guard) + " ran out, and it said: " + a.remark.text
	case a.remark != nil:
		return x.describeWrite(a.writer, a.key, a.value) + ", and " + t.title(a.guard) + " said: " + a.remark.text
	case t.takesEvents(a.guard):
		return "the event " + t.Events[t.inboxOf[a.guard]].Name + " came" + withPayload(a.value)
	case t.Nodes[a.guard].Traits.Parallel && a.key == none && len(t.Nodes[a.guard].Children) > 0:
		return t.branchTitle(t.Nodes[a.guard].Children[0]) + " had ended"
	case a.key != none:
		return x.describeWrite(a.writer, a.key, a.value)
	case a.isTakeover():
		return t.title(a.guard) + " became ready"
	}
	return "its time ran out"
}

func (x explainer) describeWrite(writer, key int, value ai.Value) string {
	if !value.IsSet() {
		return x.writerName(writer, key) + " unset " + x.Tree.Keys[key].Name
	}
	return x.writerName(writer, key) + " set " + x.Tree.Keys[key].Name + " to " + readable.Value(value)
}

func (x explainer) writerName(node, key int) string {
	switch {
	case node >= 0:
		return x.Tree.Nodes[node].Label()
	case node == byInspector:
		return "the inspector"
	case x.Tree.Keys[key].Shared:
		return "the group"
	}
	return "the game"
}

// values lists the keys that a node's test reads.
func (x explainer) values(node int) string {
	var parts []string
	for _, key := range x.Tree.Guards[node].Keys {
		part := x.Tree.Keys[key].Name + " is " + x.spell(x.Keys[key].Value)
		if x.Keys[key].Pinned {
			part += " (pinned)"
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return "it reads no key"
	}
	return strings.Join(parts, ", ")
}

// spell is a value for a sentence, in which another agent is more than a number.
func (x explainer) spell(value ai.Value) string {
	id, _ := ai.As[ai.Entity](value)
	if value.Type() != ai.TypeEntity || x.history == nil || x.history.byID[id] == nil {
		return readable.Value(value)
	}
	other := x.history.byID[id].latest
	return cmp.Or(other.name, strings.TrimSpace(other.Kind+" "+readable.Value(value)))
}
