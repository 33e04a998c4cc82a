package trace

import (
	"fmt"
	"io"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/printable"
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
}

// NewText returns a tracer that writes to out. Give it to the instance that
// view shows, and call [Text.Flush] after the last tick.
func NewText(out io.Writer, view ai.View) *Text {
	return &Text{out: out, view: view, tick: -1, open: none}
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
			step := m.step(&e)
			if step.Kind != ai.Served || services {
				event := ai.Event{Tick: tick, Kind: step.Kind, Status: step.Status, Node: e.node, Key: e.key, Value: e.value, Problem: e.text}
				t.event(event, m.Tree.Outline)
			}
		})
	}
	return t.Flush()
}

func (t *Text) event(e ai.Event, outline *ai.Outline) {
	if e.Node >= len(outline.Nodes) || e.Key >= len(outline.Keys) {
		return
	}
	if e.Kind == ai.Ended && t.open != none && e.Node == t.open && e.Tick == t.tick {
		t.write(": " + e.Status.String())
		t.endLine()
		return
	}
	t.endLine()
	text := eventText(e, outline)
	if text == "" {
		return
	}
	if e.Tick != t.tick {
		t.tick = e.Tick
		t.write(fmt.Sprintf("tick %d\n", e.Tick))
	}
	depth := 1
	if e.Node >= 0 {
		depth += outline.Nodes[e.Node].Depth
	}
	if e.Node >= 0 && (e.Kind == ai.Wrote || e.Kind == ai.Served) {
		depth++
	}
	t.write(strings.Repeat("  ", depth) + printable.Line(text))
	if e.Kind == ai.Entered && e.Node >= 0 {
		t.open = e.Node
	} else {
		t.write("\n")
	}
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
		return textLabel(node) + " aborts its branch: " + textChange(e, outline)
	case ai.GuardTookOver:
		return textLabel(node) + " takes over: " + textChange(e, outline)
	case ai.Complained:
		return textLabel(node) + " has a problem: " + e.Problem
	default:
		return ""
	}
}

// textLabel tells guards with no name apart by their tests.
func textLabel(node ai.NodeInfo) string {
	port := "test"
	if node.Traits.ShownAsTest || node.Traits.Loops {
		port = node.Traits.Test
	}
	if test := attrOf(&node, port); node.Name == "" && test != "" {
		return node.Type + " (" + test + ")"
	}
	return node.Label()
}

func textChange(e ai.Event, outline *ai.Outline) string {
	switch {
	case e.Key < 0:
		return "its time is up"
	case e.Value.Type() == ai.TypeString:
		return fmt.Sprintf("%s is now %q", outline.Keys[e.Key].Name, e.Value)
	}
	return fmt.Sprintf("%s is now %s", outline.Keys[e.Key].Name, e.Value)
}
