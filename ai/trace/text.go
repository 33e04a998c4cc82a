package trace

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/printable"
	"example.com/thicket/ai/internal/readable"
)

// Text is an [ai.Tracer] that writes a line for each step, indented by the
// depth of its node. A tick that only resumes a task writes nothing. The lines
// are for people, and their wording may change.
type Text struct {
	out  io.Writer
	view ai.View
	err  error
	tick int64 // the one whose heading was written last
	// open is the node that was entered on the last line. That line has no end
	// yet, so that a node which ends at once takes one line and not two.
	open int
	// scores has the latest of each child, which are written when one is entered.
	// It is behind a pointer so that a Text can be compared.
	scores *map[int]float64
	// candidates counts those of the pick that is under way, of which only the first are written.
	candidates int
	picker     int
	// lastRemark is the last Explained. A guard that is asked twice in a pass says the same twice.
	lastRemark ai.Event
}

// mostCandidates is how many of a pick's items get a line.
const mostCandidates = 20

// NewText returns a tracer that writes to out. Give it to the instance that
// view shows, and call [Text.Flush] after the last tick.
func NewText(out io.Writer, view ai.View) *Text {
	return &Text{out: out, view: view, tick: -1, open: none, scores: &map[int]float64{}}
}

// Trace writes one event. It ignores one of a node or key that the instance does not have.
func (t *Text) Trace(e ai.Event) {
	if t.view != (ai.View{}) {
		t.event(e, t.view.Outline())
	}
}

// WriteText writes an agent's events in one tick as a [Text] does, with the
// world's number for the tick. The runs of services are left out unless asked for.
func (h *History) WriteText(out io.Writer, id ai.Entity, tick int64, services bool) error {
	t := NewText(out, ai.View{})
	t.tick = tick - 1
	if l := h.byID[id]; l != nil {
		l.replay(tick, AllEvents, func(m *Moment, e entry) {
			if e.op != opServed || services {
				t.replay(m, &e)
			}
		})
	}
	return t.Flush()
}

// replay writes an entry that is about to apply, as the events that it was made from.
func (t *Text) replay(m *Moment, e *entry) {
	if e.op == opPicked {
		t.replayPick(m, m.pickOf(e))
		return
	}
	step := explainer{m}.step(e)
	event := ai.Event{Tick: m.Tick, Kind: step.Kind, Status: step.Status, Node: e.node, Key: e.key, Value: e.value}
	event.Problem, event.Text, event.Name = e.text, e.text, e.text
	if e.op == opHeard || e.op == opTook || e.op == opDropped {
		event.Name = m.Tree.Events[e.a].Name
	} else if inbox, takes := m.Tree.inboxOf[e.node]; takes {
		event.Name = m.Tree.Events[inbox].Name
	}
	if e.op == opEntered && m.Tree.isScored(e.node) {
		for _, child := range m.Tree.Nodes[m.Tree.Nodes[e.node].Parent].Children {
			(*t.scores)[child] = m.Nodes[child].score
		}
	}
	t.event(event, m.Tree.Outline)
}

func (t *Text) replayPick(m *Moment, p *Pick) {
	for _, c := range p.Candidates {
		event := ai.Event{Tick: m.Tick, Kind: ai.Scored, Node: p.Node, Key: none, Value: c.Item, Score: c.Score}
		if c.Refused {
			event.Kind = ai.Refused
		}
		t.event(event, m.Tree.Outline)
	}
	t.candidates = max(t.candidates, p.Tried)
}

func (t *Text) event(e ai.Event, outline *ai.Outline) {
	if e.Node >= len(outline.Nodes) || e.Key >= len(outline.Keys) {
		return
	}
	switch isCandidate := e.Kind == ai.Refused || e.Kind == ai.Scored && e.Value.IsSet(); {
	case isCandidate:
		t.candidates++
		t.picker = e.Node
		if t.candidates > mostCandidates {
			return
		}
	case e.Kind == ai.Scored:
		(*t.scores)[e.Node] = e.Score
		return
	case e.Kind == ai.Explained && e == t.lastRemark:
		return
	case e.Kind == ai.Explained:
		t.lastRemark = e
	case e.Kind != ai.Complained:
		t.endCandidates(e.Tick, outline)
	}
	if e.Kind == ai.Ended && t.open != none && e.Node == t.open && e.Tick == t.tick {
		t.write(": " + e.Status.String())
		t.endLine()
		return
	}
	if e.Kind == ai.Entered && e.Node > 0 && outline.Nodes[outline.Nodes[e.Node].Parent].Traits.Scores {
		t.startLine(e.Tick, depthOf(e, outline), t.scoresText(outline, outline.Nodes[e.Node].Parent))
		t.write("\n")
	}
	text := eventText(e, outline)
	if text == "" {
		t.endLine()
		return
	}
	t.startLine(e.Tick, depthOf(e, outline), text)
	if e.Kind == ai.Entered && e.Node >= 0 {
		t.open = e.Node
	} else {
		t.write("\n")
	}
}

// startLine writes a line but for its end, under the heading of its tick.
func (t *Text) startLine(tick int64, depth int, text string) {
	t.endLine()
	if tick != t.tick {
		t.tick = tick
		t.write(fmt.Sprintf("tick %d\n", tick))
	}
	t.write(strings.Repeat("  ", depth) + printable.Line(text))
}

// depthOf puts what a node does one step further in than its start and end.
func depthOf(e ai.Event, outline *ai.Outline) int {
	if e.Node < 0 || e.Kind == ai.Plugged {
		return 1
	}
	switch e.Kind {
	case ai.Wrote, ai.Served, ai.Took, ai.Scored, ai.Refused, ai.Explained:
		return outline.Nodes[e.Node].Depth + 2
	default:
		return outline.Nodes[e.Node].Depth + 1
	}
}

// endCandidates counts the items of a pick that got no line.
func (t *Text) endCandidates(tick int64, outline *ai.Outline) {
	if more := t.candidates - mostCandidates; more > 0 && t.picker < len(outline.Nodes) {
		t.startLine(tick, depthOf(ai.Event{Kind: ai.Scored, Node: t.picker}, outline), fmt.Sprintf("and %d more", more))
		t.write("\n")
	}
	t.candidates = 0
}

func (t *Text) scoresText(outline *ai.Outline, parent int) string {
	names := Tree{Outline: outline}
	var parts []string
	for _, child := range outline.Nodes[parent].Children {
		parts = append(parts, outline.Nodes[names.namesake(child)].Label()+" "+readable.Number((*t.scores)[child]))
	}
	return "scores: " + strings.Join(parts, ", ")
}

// Flush ends the last line, and returns the first error that writing met. It
// may be called after any tick.
func (t *Text) Flush() error {
	t.endLine()
	return t.err
}

func (t *Text) endLine() {
	if t.open != none {
		t.open = none
		t.write("\n")
	}
}

func (t *Text) write(text string) {
	if t.err == nil {
		_, t.err = io.WriteString(t.out, text)
	}
}

func eventText(e ai.Event, outline *ai.Outline) string {
	var node ai.NodeInfo
	if e.Node >= 0 {
		node = outline.Nodes[e.Node]
	}
	switch e.Kind {
	case ai.Entered:
		return textLabel(node)
	case ai.Ended:
		return textLabel(node) + ": " + e.Status.String()
	case ai.Wrote:
		if e.Node < 0 {
			return textChange(e, outline)
		}
		return node.Label() + ": " + textChange(e, outline)
	case ai.Served:
		return node.Label() + " runs"
	case ai.GuardAborted:
		if node.Kind == ai.KindComposite {
			return node.Label() + " aborts its running child: " + textChange(e, outline)
		}
		return textLabel(node) + " aborts its branch: " + textChange(e, outline)
	case ai.GuardTookOver:
		return textLabel(node) + " takes over: " + textChange(e, outline)
	case ai.Complained:
		return textLabel(node) + " has a problem: " + e.Problem
	case ai.Heard:
		return "the event " + e.Name + " is heard" + withPayload(e.Value) + textKeep(outline, e.Name)
	case ai.Took:
		return "takes the event " + e.Name
	case ai.Dropped:
		return "the event " + e.Name + " is dropped, since nothing took it"
	case ai.Scored:
		return readable.Value(e.Value) + " scores " + readable.Number(e.Score)
	case ai.Refused:
		return readable.Value(e.Value) + " is refused"
	case ai.Explained:
		return node.Label() + " says: " + e.Text
	case ai.Plugged:
		return plugText(&node, e.Name)
	default:
		return ""
	}
}

func textKeep(outline *ai.Outline, name string) string {
	event := slices.IndexFunc(outline.Events, func(e ai.EventInfo) bool { return e.Name == name })
	if event < 0 || longestKeep(outline, event) == 0 {
		return ""
	}
	return ", and is kept for up to " + ticks(longestKeep(outline, event))
}

// textLabel tells guards with no name apart by their tests.
func textLabel(node ai.NodeInfo) string {
	port := "test"
	if node.Traits.ShownAsTest || node.Traits.Loops {
		port = node.Traits.Test
	}
	if node.Traits.Event != "" {
		port = node.Traits.Event
	}
	if node.Plugged != "" {
		return node.Label() + " (" + node.Plugged + ")"
	}
	if test := attrOf(&node, port); node.Name == "" && test != "" {
		return node.Type + " (" + test + ")"
	}
	return node.Label()
}

func textChange(e ai.Event, outline *ai.Outline) string {
	switch {
	case e.Key < 0 && e.Name != "":
		return "the event " + e.Name + " has come"
	case e.Key < 0:
		return "its time is up"
	case e.Value.Type() == ai.TypeString:
		return fmt.Sprintf("%s is now %q", outline.Keys[e.Key].Name, e.Value)
	}
	return fmt.Sprintf("%s is now %s", outline.Keys[e.Key].Name, e.Value)
}
