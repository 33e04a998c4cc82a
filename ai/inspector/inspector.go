package inspector

import (
	"cmp"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// An Inspector shows one world. Its methods must be called from the game's Update.
type Inspector struct {
	options Options
	world   trace.World // nil over a recording
	history *trace.History
	cut     string // why a recording ends early
	kit     widget.Kit
	open    bool

	clock    clock
	subject  subject
	tree     treeView
	panes    panes
	side     tab
	timeline timeline
	toast    toast
	answer   answer
	// pending are the changes asked for since the last step.
	pending []trace.Change
	// branched is set if there is one, or an edit, so that the old future no longer follows.
	branched bool
	drafts   map[string]*draft
	pointed  bool   // the pointer is the inspector's
	mapped   extent // of all that the map has shown

	agents []trace.Agent // scratch
	lanes  []trace.Lane
}

// New returns a closed inspector, which at once starts to watch the world's agents.
func New(world trace.World, options Options) *Inspector {
	i := newInspector(trace.NewHistory(options.Limits), options)
	i.world = world
	i.Observe()
	return i
}

// Replay returns an open, paused inspector over a recording, in which nothing
// can be changed. Of the options, only TickRate, NoArena and Actions count.
func Replay(r *trace.Recording, options Options) *Inspector {
	i := newInspector(r.History, Options{TickRate: options.TickRate, NoArena: options.NoArena, Actions: options.Actions})
	i.cut, i.open, i.clock.paused = r.Cut, true, true
	i.clock.tick, _ = r.History.Range()
	return i
}

func newInspector(h *trace.History, options Options) *Inspector {
	options.TickRate = cmp.Or(max(options.TickRate, 0), 60)
	i := &Inspector{options: options, history: h, panes: panes{side: 360, time: 128}}
	if options.NoArena {
		i.panes.time = leastTimeline
	}
	i.clock.events, i.tree.follow = trace.AllEvents, true
	i.tree.ranges, i.drafts = map[string]float64{}, map[string]*draft{}
	return i
}

// History returns what the inspector has seen, for instance to record it.
func (i *Inspector) History() *trace.History { return i.history }

// Reset starts afresh on another world, as for a new game. Breakpoints stay.
func (i *Inspector) Reset(world trace.World) {
	i.kit.Reset()
	i.history.Reset()
	for _, d := range i.drafts {
		d.applied, d.lost = false, false
	}
	i.world, i.mapped = world, extent{}
	i.clock, i.subject = clock{}, subject{kind: i.subject.kind}
	i.Observe()
}

// IsOpen reports whether the inspector is on the screen.
func (i *Inspector) IsOpen() bool { return i.open }

// SetOpen shows or hides the inspector. Hidden, it still keeps its history, and
// opens itself at a breakpoint. Neither pauses nor resumes the game.
func (i *Inspector) SetOpen(open bool) {
	i.open = open
	if !open {
		i.kit.Reset()
	}
}

// Update handles one tick's input, and paints the inspector over all of the
// canvas but its [Inspector.Arena]. Call it in every tick, open or not.
func (i *Inspector) Update(c *ui.Canvas, in *ui.Input) {
	if !i.open {
		i.applyEdits()
		i.kit.Rest()
		i.pointed = false
		return
	}
	i.kit.Begin(c, in)
	i.playRecording()
	i.refresh()
	i.shortcuts()
	i.refresh()
	areas := i.arrange(c.Bounds())
	i.paintTree(areas.tree)
	i.paintWhy(areas.why)
	i.paintArena(areas.arena)
	i.paintSide(areas.side)
	i.paintTimeline(areas.timeline)
	i.paintToolbar(areas.toolbar)
	i.dragSplitters(areas)
	i.paintToast(areas.tree)
	i.kit.End()
	i.applyEdits()
	i.pointed = i.kit.HasPointer() || !i.gameShows() || !areas.arena.Contains(in.Pointer)
}

// HasKeyboard reports whether the user is typing or in a menu, or was in the
// last Update, so that the game must ignore the keys.
func (i *Inspector) HasKeyboard() bool { return i.kit.TookKeys() }

// HasPointer reports whether the game must ignore the pointer: it is off the
// arena, or dragging something, or a menu is open.
func (i *Inspector) HasPointer() bool { return i.open && i.pointed }

// FinishTyping commits what the user is typing, as Enter would, and hands any
// edit to the workshop. A game that saves on a key of its own calls it first,
// after that tick's Update. If the text is refused, the field stays open and
// the error says why.
func (i *Inspector) FinishTyping() error {
	err := i.kit.Finish()
	i.applyEdits()
	return err
}

// Ask opens the inspector with a question, which has the keyboard until it is answered.
func (i *Inspector) Ask(p Prompt) {
	m := widget.Menu{
		Title: p.Title, Message: p.Message, Items: items(p.Choices),
		Text: p.Text, Check: p.Check, Submit: p.Submit, Cancel: p.Cancel,
	}
	if p.Submit != nil {
		m.Hint, m.Items = " ", nil
	}
	i.open = true
	i.kit.Open(m)
}

func items(actions []Action) (items []widget.Item) {
	for _, a := range actions {
		if !a.Disabled {
			items = append(items, widget.Item{Label: a.Label, Icon: a.Icon, Detail: a.Tip, Lit: a.Lit, Do: a.Do})
		}
	}
	return items
}

type toast struct {
	text  string
	color ui.Color
	left  int // ticks
}

// Notify shows a line for a few seconds of the inspector being open.
func (i *Inspector) Notify(text string) { i.toast = toast{text, ui.Info, 240 + 2*len(text)} }

// report shows an error, and reports whether there was none.
func (i *Inspector) report(err error) bool {
	if err != nil {
		i.Notify(err.Error())
		i.toast.color = ui.Danger
	}
	return err == nil
}

func (i *Inspector) paintToast(over ui.Rect) {
	if i.toast.left == 0 {
		return
	}
	i.toast.left--
	k, style := &i.kit, ui.Style{Align: ui.Center}
	width := min(k.Measure(i.toast.text, style)+2, over.W-56)
	height := float64(min(len(k.Wrap(i.toast.text, width, style)), 4)) * style.LineHeight()
	r := ui.Around(ui.Pt(over.Center().X, over.Bottom()-22-height/2), width, height)
	k.Box(r.Inset(-14, -8), 8, ui.Surface.Mix(i.toast.color, 0.2))
	k.Frame(r.Inset(-14, -8), 8, 1, i.toast.color)
	k.Paragraph(r, i.toast.text, style)
}

// State is what an inspector shows, as plain data.
type State struct {
	Open, Paused bool
	// Tick is the tick on show, which the timeline can move from First to Last.
	Tick, First, Last int64
	// Events is how many of that tick's events are shown, or [trace.AllEvents].
	Events int
	// Kind is the kind whose tree is shown. Agent means something if HasAgent is set.
	Kind     string
	Agent    ai.Entity
	HasAgent bool
	// Selected and Running name the selected node and the end of the running
	// branch, as their controls do after "node:". Either may be empty.
	Selected, Running string
	// Hit is the breakpoint at which it paused, until time moves on.
	Hit *trace.Hit
	// Notice is what [Inspector.Notify] or an error is showing.
	Notice string
}

// State returns what the inspector shows.
func (i *Inspector) State() State {
	s := State{
		Open: i.open, Paused: i.clock.paused, Tick: i.clock.tick, Events: i.clock.events, Hit: i.clock.hit,
		Kind: i.subject.kind, Agent: i.subject.id, HasAgent: i.subject.chosen,
	}
	s.First, s.Last = i.reach()
	if i.toast.left > 0 {
		s.Notice = i.toast.text
	}
	if row := i.tree.selected; row != nil {
		s.Selected = row.Name
	}
	if row := i.runningRow(); row != nil {
		s.Running = row.Name
	}
	return s
}

// Controls returns where the last Update painted each control, card and pane
// that can be seen, by name. It is for tests and tutorials.
func (i *Inspector) Controls() map[string]ui.Rect {
	areas := map[string]ui.Rect{}
	for _, c := range i.kit.Controls() {
		if i.open && !c.Area.Empty() {
			areas[c.Name] = c.Area
		}
	}
	return areas
}
