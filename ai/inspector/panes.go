package inspector

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
)

// Panes are the places of a plain editor for beginners, which has no toolbar,
// timeline or tabs. The rest of the screen is the game's. Any place may be empty.
type Panes struct {
	// Palette has a button for each type of node that can be added.
	Palette ui.Rect
	Tree    ui.Rect
	// Details has the selected node's parameters, or else why the running one runs.
	Details ui.Rect
	// New names the types that the palette puts first, marks and explains.
	New []string
	// Placeholder, if set, has the type and name of a task that stands for what has yet to be added.
	// The next node from the palette replaces it, and deleting the topmost card brings it back.
	Placeholder *ai.Node
	// KeepsNodes leaves out the buttons that would replace a node, delete it or take it from its parent.
	KeepsNodes bool
}

// SetPanes makes the open inspector a plain editor in some places, or with nil the whole inspector again.
func (i *Inspector) SetPanes(p *Panes) { i.session.Layout.Plain = (*session.Plain)(p) }
