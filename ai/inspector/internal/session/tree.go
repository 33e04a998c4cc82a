package session

import (
	"errors"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// shownTree is what stands behind the viewport's graph.
type shownTree struct {
	from origin
	kind string
	// running is the tree that the rows' nodes index, or nil.
	running *trace.Tree
	// draft is nil unless the graph is a definition's.
	draft *draft.Draft
	// wanted are the nodes to select in the next graph. A nil one is the root.
	wanted []*ai.Node
	// draftAskedFor is set when the user wants the draft over an earlier tree.
	draftAskedFor bool
}

// An origin is all that a graph is made from.
type origin struct {
	kind     string
	running  *trace.Tree
	draft    *draft.Draft
	revision int
	openings int
	// past is set if a tree with nodes that the draft lacks is to be shown as it was.
	past bool
}

// A Carried is a card on its way to another place.
type Carried struct {
	// Row is nil for a node of the type New, on its way from the palette.
	Row *graph.Row
	New ai.NodeType
	At  ui.Point
	// Abandoned is set once the user has thought better of it.
	Abandoned bool
}

// refreshGraph makes the graph again if anything behind it has changed, and reports whether it did.
func (s *Session) refreshGraph(t Time) (remade bool) {
	shown := &s.shown
	from := origin{kind: s.subject.kind, draft: s.drafts.Of(s.subject.kind)}
	if m := s.subject.sight.Moment; m != nil {
		from.running = m.Tree
	} else if from.kind == shown.kind {
		from.running = shown.running
	}
	if from.draft != nil {
		shown.draftAskedFor = shown.draftAskedFor && t.InPast()
		from.revision = from.draft.Revision()
		from.openings = from.draft.Openings()
		from.past = t.InPast() && !s.changes.changedHere && !shown.draftAskedFor
	}
	if from == shown.from {
		return false
	}
	g := from.graph()
	if g == nil || from.kind != shown.kind {
		s.Viewport.Clear()
	}
	s.Carried = nil
	shown.from = from
	shown.kind = from.kind
	shown.running = from.running
	shown.draft = nil
	if g == nil {
		return false
	}
	if g.Written {
		shown.draft = from.draft
	}
	s.Viewport.Show(g)
	return true
}

// graph returns the cards to show, or nil.
func (o origin) graph() *graph.Graph {
	var outline *ai.Outline
	if o.running != nil {
		outline = o.running.Outline
	}
	if o.draft != nil {
		if g, whole := o.draft.Graph(outline); whole || !o.past {
			return g
		}
	}
	if outline == nil {
		return nil
	}
	return graph.FromOutline(outline)
}

// RunningRow returns the end of the running branch, or nil.
func (s *Session) RunningRow() *graph.Row {
	m, g := s.subject.sight.Moment, s.Viewport.Graph()
	if m == nil || g == nil || m.Tree != s.shown.running {
		return nil
	}
	return g.OfNode(m.Current())
}

// Pick selects a row and shows its panel, or with nil selects nothing.
func (s *Session) Pick(row *graph.Row) {
	s.Viewport.Select(row)
	if row != nil {
		s.ShowNodePanel()
	}
}

// ShowNodePanel turns to the top of the Node panel.
func (s *Session) ShowNodePanel() {
	s.Layout.Panel = NodePanel
	s.Widgets.ScrollToTop(NodePanel)
}

// AskForDraft shows the tree as it is written now, in place of an earlier one.
func (s *Session) AskForDraft() { s.shown.draftAskedFor = true }

// Edit changes a draft, shows any error, and reports whether there was none.
func (s *Session) Edit(d *draft.Draft, change func(*edit.Editor) error) (ok bool) {
	editor := s.drafts.Editor(d)
	if editor == nil {
		return s.notice.report(errors.New("the tree was replaced meanwhile, so nothing was done"))
	}
	if s.Layout.Plain != nil {
		s.notice = notice{} // it was about the tree as it was
	}
	return s.notice.report(change(editor))
}

// EditAndSelect is Edit for a change that returns the node to select.
func (s *Session) EditAndSelect(d *draft.Draft, change func(*edit.Editor) (*ai.Node, error)) {
	s.EditAndSelectAll(d, func(e *edit.Editor) ([]*ai.Node, error) {
		n, err := change(e)
		return []*ai.Node{n}, err
	})
}

// EditAndSelectAll is EditAndSelect for several nodes.
func (s *Session) EditAndSelectAll(d *draft.Draft, change func(*edit.Editor) ([]*ai.Node, error)) {
	s.Edit(d, func(e *edit.Editor) error {
		nodes, err := change(e)
		if err == nil {
			s.shown.wanted = nodes
			s.Gathering = false
			s.ShowNodePanel()
		}
		return err
	})
}

// ShowLastEdit turns to the tree that this tick's undo or redo has changed, and to the place in it.
func (s *Session) ShowLastEdit() {
	kind, node, found := s.drafts.Unapplied(s.subject.kind)
	if !found {
		return
	}
	if kind != s.subject.kind {
		s.SelectKind(kind)
	}
	s.AskForDraft()
	s.shown.wanted = []*ai.Node{node}
}

// revealWanted selects the wanted nodes. near is the row that was selected in the last graph, or nil.
func (s *Session) revealWanted(g *graph.Graph, near *graph.Row) {
	wanted := s.shown.wanted
	s.shown.wanted = nil
	if g == nil || len(wanted) == 0 {
		return
	}
	s.Viewport.Reveal(g.OfSource(wanted[0], near))
	for _, n := range wanted[1:] {
		if row := g.OfSource(n, near); row != nil {
			s.Viewport.Include(row)
		}
	}
}

func (s *Session) applyEdits() {
	for _, kind := range s.drafts.Apply() {
		s.changes.swapped(kind)
	}
}
