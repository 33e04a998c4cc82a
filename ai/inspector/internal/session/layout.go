package session

import (
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// The panels that the session itself turns to.
const (
	NodePanel   = "Node"
	EventsPanel = "Events"
)

// The heights of the panes, and of the timeline's parts.
const (
	ToolbarHeight   = 42
	TransportHeight = 38
	RulerHeight     = 18
	OwnLaneHeight   = 22

	whyHeight     = 70
	leastTimeline = TransportHeight + RulerHeight + OwnLaneHeight + 4
)

// Narrow is the width below which the tree and the panels take turns.
// Ebitengine's own window is just wide enough for both.
const Narrow = 640

// A Layout is how the user has divided the screen.
type Layout struct {
	// Panel names the panel on show.
	Panel string
	// Solo gives the tree the whole width, or in a narrow window gives it to the panels instead.
	Solo bool
	// Plain, if set, is the game's own layout, which takes the place of all the rest.
	Plain *Plain
	// ByTouch makes the bars as tall as a finger needs.
	ByTouch bool

	panels                    []string
	noArena                   bool
	sideWidth, timelineHeight float64
}

// Plain is the inspector's Panes, which says what each field means.
type Plain struct {
	Palette, Tree, Details ui.Rect
	New                    []string
	Placeholder            *ai.Node
	KeepsNodes             bool
}

// Areas are the panes' places. Any may be empty.
type Areas struct {
	Toolbar, Tree, Why, Arena, Side, Timeline ui.Rect
}

func newLayout(noArena bool, panels []string) Layout {
	l := Layout{Panel: panels[0], panels: panels, noArena: noArena, sideWidth: 360, timelineHeight: 128}
	if noArena {
		l.timelineHeight = leastTimeline
	}
	return l
}

// NextPanel turns to the panel after the one on show.
func (l *Layout) NextPanel() {
	l.Panel = l.panels[(slices.Index(l.panels, l.Panel)+1)%len(l.panels)]
}

// SetSideWidth resizes the panels.
func (l *Layout) SetSideWidth(width float64) { l.sideWidth = max(width, 320) }

// SetTimelineHeight resizes the timeline.
func (l *Layout) SetTimelineHeight(height float64) { l.timelineHeight = max(height, leastTimeline) }

// Arrange divides a screen. What there is no room for is left out.
func (l *Layout) Arrange(screen ui.Rect) (a Areas) {
	const leastTree, leastPanel, leastArena = 340, 200, 100
	if l.Plain != nil {
		return Areas{Tree: l.Plain.Tree}
	}
	rest := screen
	a.Toolbar = rest.CutTop(l.barHeight(ToolbarHeight))
	a.Timeline = rest.CutBottom(l.timelineHeightIn(screen))
	switch {
	case screen.W >= Narrow && !l.Solo:
		a.Side = rest.CutRight(math.Round(min(l.sideWidth, screen.W-leastTree)))
	case screen.W < Narrow && l.Solo:
		a.Side = rest.CutRight(rest.W)
	}
	if !l.noArena && a.Side.H >= 300 {
		height := min(a.Side.W*0.56, a.Side.H-leastPanel)
		if screen.W < Narrow && l.Panel == NodePanel {
			height = leastArena // a phone's keyboard would hide the fields
		}
		a.Arena = a.Side.CutTop(math.Round(height))
	}
	if rest.H >= 240 {
		a.Why = rest.CutBottom(whyHeight)
	}
	a.Tree = rest
	return a
}

func (l *Layout) barHeight(usual float64) float64 {
	if l.ByTouch {
		return ui.FingerSize
	}
	return usual
}

// timelineHeightIn leaves out the other agents' lanes on a short screen, and on a phone.
func (l *Layout) timelineHeightIn(screen ui.Rect) float64 {
	if screen.H < 480 || l.ByTouch && screen.H < 700 {
		return leastTimeline - TransportHeight + l.barHeight(TransportHeight)
	}
	return math.Round(min(l.timelineHeight, screen.H/2))
}
