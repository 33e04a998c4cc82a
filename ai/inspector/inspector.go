package inspector

import (
	"slices"

	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/pane"
	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// An Inspector shows one world. Its methods must be called from the game's Update.
type Inspector struct {
	options Options
	history *trace.History
	session *session.Session
	// attached is nil unless the world is in another process.
	attached *source.Attached
	// shown is the view on the screen, or nil.
	shown *session.View
	// pointerOffGame is set while the pointer is not over the game's own picture.
	pointerOffGame bool
	// files is nil unless the workshop's trees are files.
	files    *fileMenu
	handover handover
}

// New returns a closed inspector, which at once starts to watch the world's agents.
func New(world trace.World, options Options) *Inspector {
	i := &Inspector{options: options, history: trace.NewHistory(options.Limits)}
	i.addFileMenu()
	i.recordStep()
	i.session = session.New(i.sourceOf(world), options.Workshop, i.options.host(), panel.Names())
	return i
}

// Replay returns an open, paused inspector over a recording, in which nothing
// can be changed. Of the options, only TickRate, NoArena and Actions count.
func Replay(r *trace.Recording, options Options) *Inspector {
	options = Options{TickRate: options.TickRate, NoArena: options.NoArena, Actions: options.Actions}
	i := &Inspector{options: options, history: r.History}
	i.session = session.New(source.Recorded(r.History, r.Cut), nil, options.host(), panel.Names())
	i.SeekTo(firstAgentAt(r.History))
	i.SetOpen(true)
	return i
}

// firstAgentAt returns the first tick at which a history has an agent with a tree, or else its first.
func firstAgentAt(h *trace.History) int64 {
	first, _ := h.Range()
	var arrivals []int64
	for _, lane := range h.AppendLanes(nil) {
		if lane.Mindless {
			continue
		}
		for _, span := range lane.Spans {
			if tick := max(span.From, first); lane.At(tick).Present {
				arrivals = append(arrivals, tick)
				break
			}
		}
	}
	if len(arrivals) == 0 {
		return first
	}
	return slices.Min(arrivals)
}

func (i *Inspector) sourceOf(world trace.World) source.Source {
	if world == nil {
		return source.Recorded(i.history, "")
	}
	return source.Live(i.history, source.Game{World: world, Rewinder: i.options.Rewinder, Command: i.options.Command})
}

// History returns what the inspector has seen, for instance to record it.
// When attached, it is another history after each reconnection.
func (i *Inspector) History() *trace.History {
	if i.attached != nil {
		return i.attached.History
	}
	return i.history
}

// Reset starts afresh on another world, as for a new game. Breakpoints stay.
// A plain editor also keeps the keyboard and the pointer, since its host may start afresh at each edit.
func (i *Inspector) Reset(world trace.World) {
	if i.session.Layout.Plain == nil {
		i.session.LetGo()
	}
	i.history.Reset()
	i.recordStep()
	i.attached = nil
	i.session.Restart(i.sourceOf(world))
}

// Update handles one tick's input, and paints the inspector over all of the
// canvas but its [Inspector.Arena]. Call it in every tick, open or not.
func (i *Inspector) Update(c *ui.Canvas, in *ui.Input) {
	s := i.session
	s.Layout.ByTouch = in.Coarse
	if i.files != nil {
		i.files.update(in)
	}
	i.handover.watch(in, s.IsOpen(), !s.Paused() && !i.HasPointer())
	if !s.IsOpen() {
		s.Widgets.Rest()
		s.Do(nil)
		i.shown = nil
		i.pointerOffGame = false
		return
	}
	if i.shown == nil {
		i.shown = s.Blank(c.Bounds())
	}
	s.Do(i.commands(i.handover.filter(in)))
	s.Clipboard.PassOn(in)
	i.shown = s.Refresh(c.Bounds(), func(v *session.View) { card.Size(c, v) })
	i.pointerOffGame = !i.shown.OverGame(in.Pointer)
	i.paint(c, in)
}

func (i *Inspector) paint(c *ui.Canvas, in *ui.Input) {
	i.session.Widgets.Paint(c, in, func(p *session.Painter) { pane.Paint(p, i.shown) })
}

// commands returns what one tick's input asks for, of the controls that were last painted and by shortcut.
func (i *Inspector) commands(in *ui.Input) []session.Command {
	commands, keysFree := i.session.Widgets.Read(in)
	if !keysFree {
		return commands
	}
	if text, pasted := in.Pasted(); pasted {
		return append(commands, command.Paste(i.shown, text))
	}
	if i.handover.repeats(in) {
		return commands
	}
	if shortcut := command.ForKeys(i.shown, in); shortcut != nil {
		commands = append(commands, shortcut)
	}
	return commands
}

// IsOpen reports whether the inspector is on the screen.
func (i *Inspector) IsOpen() bool { return i.session.IsOpen() }

// SetOpen shows or hides the inspector. Hidden, it still keeps its history, and
// opens itself at a breakpoint. Neither pauses nor resumes the game.
func (i *Inspector) SetOpen(open bool) { i.session.SetOpen(open) }

// Arena returns the part of the screen in which the game is to draw its world:
// all of it while the inspector is closed. It may be empty.
func (i *Inspector) Arena(screen ui.Rect) ui.Rect {
	if !i.IsOpen() {
		return screen
	}
	return i.session.Layout.Arrange(screen).Arena
}

// HasKeyboard reports whether the user is typing or in a menu, or was in the
// last Update, so that the game must ignore the keys.
func (i *Inspector) HasKeyboard() bool { return i.session.Widgets.TookKeys() }

// HasPointer reports whether the game must ignore the pointer: it is off the
// arena, or dragging something, or a menu is open.
func (i *Inspector) HasPointer() bool {
	return i.IsOpen() && (i.pointerOffGame || i.session.Widgets.HasPointer())
}

// FinishTyping commits what the user is typing, as Enter would, and hands any
// edit to the workshop. A game that saves on a key of its own calls it first,
// after that tick's Update. If the text is refused, the field stays open and
// the error says why. An [Action] needs no such call.
func (i *Inspector) FinishTyping() error { return i.session.FinishTyping() }

// Ask opens the inspector with a question, which has the keyboard until it is answered.
func (i *Inspector) Ask(p Prompt) { i.session.OpenMenu(p.menu()) }

// Notify shows a line for a few seconds of the inspector being open.
func (i *Inspector) Notify(text string) { i.session.Notify(text) }
