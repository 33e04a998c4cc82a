package inspector

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/trace"
)

// A draft is one kind's definition, as far as the inspector has dealt with it.
type draft struct {
	editor   *edit.Editor
	revision int
	// appliedAt is the tick after which its last edit went to the world, if one
	// has. lost is set once the world has been rewound to before that.
	applied, lost bool
	appliedAt     int64

	// These are filled in when it is first shown.
	types  map[string]ai.NodeType
	listed []ai.NodeType
	faults ai.Diagnostics
	twins  map[*ai.Node]*ai.Node
}

// applyEdits hands over the definitions that have changed, whoever changed them.
func (i *Inspector) applyEdits() {
	w := i.options.Workshop
	if w == nil {
		return
	}
	for _, kind := range w.Kinds() {
		switch e, d := w.Editor(kind), i.drafts[kind]; {
		case e == nil:
			delete(i.drafts, kind)
		case d == nil || d.editor != e:
			i.drafts[kind] = &draft{editor: e, revision: e.Revision(), twins: map[*ai.Node]*ai.Node{}}
		case d.revision != e.Revision():
			i.apply(kind, d)
		}
	}
}

func (i *Inspector) apply(kind string, d *draft) {
	d.revision, d.faults = d.editor.Revision(), i.options.Workshop.Apply(kind)
	if d.faults.Err() == nil {
		// Until the world steps, no tick of the timeline has the edit.
		d.applied, d.lost, d.appliedAt, i.branched = true, false, math.MaxInt64, true
	}
}

// restoreEdits comes before the world steps. Resuming from the past drops the
// commands that came later, but the edits are still on the screen.
func (i *Inspector) restoreEdits() {
	if i.options.Workshop == nil {
		return
	}
	for _, kind := range i.options.Workshop.Kinds() {
		if d := i.drafts[kind]; d != nil && d.lost {
			i.apply(kind, d)
			if !d.lost {
				i.Notify("The edits to " + kindName(kind) + " count from here.")
			}
		}
	}
}

func (i *Inspector) settleEdits(tick int64) {
	for _, d := range i.drafts {
		d.appliedAt = min(d.appliedAt, tick-1)
	}
}

func (i *Inspector) rewindEdits(tick int64) {
	for _, d := range i.drafts {
		d.lost = d.applied && tick <= d.appliedAt
	}
}

// shownDraft returns the draft of the kind on show, or nil.
func (i *Inspector) shownDraft() *draft {
	kind := i.subject.kind
	d := i.drafts[kind]
	if d != nil && d.types == nil {
		d.types, d.listed, d.faults = map[string]ai.NodeType{}, i.options.Workshop.Types(kind), i.options.Workshop.Check(kind)
		for _, t := range d.listed {
			d.types[t.Name] = t
		}
	}
	return d
}

// A source is all that a graph is made from.
type source struct {
	kind     string
	tree     *trace.Tree
	draft    *draft
	revision int
	// past is set if a tree with nodes that the draft lacks is to be shown as it was.
	past bool
}

func (i *Inspector) refreshGraph() {
	t, s := &i.tree, &i.subject
	from := source{kind: s.kind, draft: i.shownDraft()}
	if s.moment != nil {
		from.tree = s.moment.Tree
	} else if s.kind == t.kind {
		from.tree = t.of
	}
	if from.draft != nil {
		t.insists = t.insists && i.inPast()
		from.revision, from.past = from.draft.revision, i.inPast() && !i.branched && !t.insists
	}
	if from == t.source {
		return
	}
	t.source, t.draft, t.drag = from, nil, nil
	var running *ai.Outline
	if from.tree != nil {
		running = from.tree.Outline
	}
	if d := from.draft; d != nil {
		if g, whole := graph.FromDefinition(d.editor.Definition(), d.types, running, d.twins); whole || !from.past {
			t.draft = d
			i.show(g, from.tree)
			return
		}
	}
	if running != nil {
		i.show(graph.FromOutline(running), from.tree)
	} else {
		t.graph, t.of, t.selected, t.kind = nil, nil, nil, s.kind
	}
}

// faultOf returns a row's worst diagnostic. Those of no node belong to the root.
func (t *treeView) faultOf(row *graph.Row) (fault ai.Diagnostic, found bool) {
	if t.draft == nil {
		return fault, false
	}
	for _, d := range t.draft.faults {
		if d.Node == row.Info.Source && (!found || fault.Warning && !d.Warning) {
			fault, found = d, true
		}
	}
	return fault, found
}

// brief leaves out the start of a message, which names the node.
func brief(d ai.Diagnostic) string {
	if _, reason, ok := strings.Cut(d.Message, ": "); ok && strings.HasPrefix(d.Message, "tree ") && (d.Node != nil || strings.Contains(d.Message, ", Root: ")) {
		return reason
	}
	return d.Message
}

// faultNote sums up what stops the draft from running, and gives the first row at fault.
func (t *treeView) faultNote() (text string, row *graph.Row) {
	if t.draft == nil || t.draft.faults.Err() == nil {
		return "", nil
	}
	faults := slices.DeleteFunc(slices.Clone(t.draft.faults), func(d ai.Diagnostic) bool { return d.Warning })
	text = brief(faults[0])
	if len(faults) > 1 {
		text += fmt.Sprintf(" (and %d more)", len(faults)-1)
	}
	return "Not applied: " + text, t.graph.OfSource(faults[0].Node, t.selected)
}

// unchanged reports whether a row's parameters are those of the program on show.
func (t *treeView) unchanged(row *graph.Row) bool {
	return row.Node >= 0 && slices.Equal(row.Info.Attrs, t.of.Nodes[row.Node].Attrs)
}
