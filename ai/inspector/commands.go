package inspector

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// A chord is a key with its modifiers.
type chord struct {
	key            ebiten.Key
	shift, command bool
	name           string // empty for no key
}

func letter(key ebiten.Key) chord { return chord{key: key, name: key.String()} }

func named(key ebiten.Key, name string) chord { return chord{key: key, name: name} }

func (c chord) shifted() chord {
	c.shift, c.name = true, "Shift "+c.name
	return c
}

// A key is a place on the keyboard, which keeps shortcuts clear of WASD on any
// layout. Only with Control, where the habit is the letter, does the letter count.
func (c chord) struck(keys *ui.Input, repeats bool) bool {
	if c.name == "" || c.shift != keys.Shift() || c.command != keys.Command() {
		return false
	}
	key := c.key
	if c.command && key >= ebiten.KeyA && key <= ebiten.KeyZ {
		for _, down := range slices.Concat(keys.Held, keys.Struck) {
			if engraved(down) == c.key.String() {
				key = down
			}
		}
		if engraved(key) != c.key.String() {
			return false
		}
	}
	return keys.Hit(key) || repeats && keys.Repeated(key)
}

// engraved returns the Latin letter on a key in the user's layout, or else the key's own name.
func engraved(key ebiten.Key) string {
	if name := strings.ToUpper(ebiten.KeyName(key)); len(name) == 1 {
		return name
	}
	return key.String()
}

// label names the chord as the user's keyboard does.
func (c chord) label() string {
	name := engraved(c.key)
	if at := strings.LastIndexByte(c.name, ' ') + 1; len(name) == 1 && len(c.name[at:]) == 1 && !c.command {
		return c.name[:at] + name
	}
	return c.name
}

// A command is one thing that the user can do. Its shortcut, its button and
// its place in the menus all come from here.
type command struct {
	name, icon string
	chord      chord
	also       chord // a second, which the menus do not show
	repeats    bool
	lit, off   bool
	do         func()
}

func (i *Inspector) timeCommands() []command {
	first, last := i.reach()
	second, at := int64(i.options.TickRate), i.clock.tick
	comma, stop := named(ebiten.KeyComma, ","), named(ebiten.KeyPeriod, ".")
	play := command{name: "Pause", icon: "pause", chord: letter(ebiten.KeyP), do: func() { i.SetPaused(!i.clock.paused) }}
	if i.clock.paused {
		play.name, play.icon = "Play", "play"
	}
	return []command{
		{name: "Previous event", icon: "left", chord: comma.shifted(), repeats: true, do: func() { i.stepEvent(false) }},
		{name: "Back a tick", icon: "step-back", chord: comma, repeats: true, do: func() { i.Step(false) }},
		play,
		{name: "On a tick", icon: "step", chord: stop, repeats: true, do: func() { i.Step(true) }},
		{name: "Next event", icon: "right", chord: stop.shifted(), repeats: true, do: func() { i.stepEvent(true) }},
		{name: "Back a second", chord: named(ebiten.KeyPageUp, "PgUp"), repeats: true, do: func() { i.SeekTo(at - second) }},
		{name: "On a second", chord: named(ebiten.KeyPageDown, "PgDn"), repeats: true, do: func() { i.SeekTo(at + second) }},
		{name: "To the start", chord: letter(ebiten.KeyHome), do: func() { i.SeekTo(first) }},
		{name: "To the end", chord: letter(ebiten.KeyEnd), do: func() { i.SeekTo(last) }},
		{name: "Stretch the timeline", chord: letter(ebiten.KeyT), do: func() { i.zoomTimeline(0.5, at) }},
		{name: "Shrink the timeline", chord: letter(ebiten.KeyT).shifted(), do: func() { i.zoomTimeline(2, at) }},
	}
}

// viewCommands come in the toolbar's order, which takes those with an icon.
func (i *Inspector) viewCommands() []command {
	t := &i.tree
	none := t.graph == nil
	return []command{
		{name: "Search", icon: "search", chord: named(ebiten.KeySlash, "/"), off: none, do: i.openSearch},
		{name: "Fit", icon: "fit", chord: letter(ebiten.KeyF), off: none, do: t.fit},
		{name: "Follow", icon: "target", chord: letter(ebiten.KeyL), lit: t.follow, off: none, do: func() { t.follow, t.zoomed = !t.follow, false }},
		{name: "Heat", icon: "flame", chord: letter(ebiten.KeyH), lit: t.heat.scope != noHeat, off: none, do: t.heat.next},
		{name: "Zoom in", chord: letter(ebiten.KeyX), repeats: true, off: none, do: func() { t.zoomBy(1.25, t.area.Center()) }},
		{name: "Zoom out", chord: letter(ebiten.KeyZ), repeats: true, off: none, do: func() { t.zoomBy(0.8, t.area.Center()) }},
		{name: "Unfold all", chord: letter(ebiten.KeyC).shifted(), off: none, do: t.unfoldAll},
		{name: "Leaves in columns", chord: letter(ebiten.KeyO), lit: t.compact, off: none, do: func() { t.compact, t.stale = !t.compact, true }},
		{name: "Choose an agent", chord: letter(ebiten.KeyG), do: i.openAgents},
		{name: "Next panel", chord: letter(ebiten.KeyV), do: func() { i.side = (i.side + 1) % tabs }},
		{name: "Go to the panel", chord: letter(ebiten.KeyK), do: i.focusSide},
		{name: "Show or hide the panels", chord: letter(ebiten.KeyJ), do: func() { i.panes.solo = !i.panes.solo }},
	}
}

// nodeCommands act on the selected node.
func (i *Inspector) nodeCommands() []command {
	row := i.tree.selected
	if row == nil {
		return nil
	}
	fold := command{name: "Fold", icon: "minus", chord: letter(ebiten.KeyC), off: len(row.Card.Children) == 0, do: func() { i.tree.toggleFold(row.Card) }}
	if row.Card.Folded {
		fold.name, fold.icon = "Unfold", "plus"
	}
	list := []command{{name: "Details", icon: "eye", chord: letter(ebiten.KeyEnter), do: func() { i.side = nodeTab; i.focusSide() }}, fold}
	for _, on := range []trace.Trigger{trace.OnStart, trace.OnEnd, trace.OnAbort} {
		if b, ok := i.nodeBreakpoint(row, on); ok {
			c := command{name: "Break on " + on.String(), icon: "breakpoint", lit: i.hasBreakpoint(b), do: func() { i.toggleBreakpoint(b) }}
			if on == trace.OnStart {
				c.chord = letter(ebiten.KeyB)
			}
			list = append(list, c)
		}
	}
	return list
}

func (i *Inspector) commands() []command {
	return slices.Concat([]command{i.addCommand()}, i.editCommands(), i.nodeCommands(), i.undoCommands(), i.viewCommands(), i.timeCommands())
}

func (i *Inspector) shortcuts() {
	k := &i.kit
	keys := k.Keys
	if len(keys.Held)+len(keys.Struck) == 0 || k.Focused() != "" && keys.Hit(ebiten.KeyEnter) {
		return
	}
	switch way := widget.Arrow(keys); {
	case keys.Hit(ebiten.KeyEscape):
		i.backOut()
	case keys.Hit(ebiten.KeyM, ebiten.KeyF1), keys.Shift() && keys.Hit(ebiten.KeySlash):
		i.openCommands()
	case way != ui.Point{} && !keys.Command():
		if k.Focused() == "" {
			i.walk(way)
		}
	default:
		for _, c := range i.commands() {
			if !c.off && (c.chord.struck(keys, c.repeats) || c.also.struck(keys, c.repeats)) {
				c.do()
				return
			}
		}
	}
}

func (i *Inspector) backOut() {
	switch t := &i.tree; {
	case t.drag != nil:
		t.drag.abandoned = true
	case t.selected != nil:
		t.selected = nil
	default:
		i.SetOpen(false)
	}
}

// openMenu opens a menu about the tree on show. The game goes on under it, so
// its items do nothing if another tree is shown by then.
func (i *Inspector) openMenu(m widget.Menu) {
	t, was := &i.tree, i.tree.source
	had, draft := t.graph != nil, t.draft
	for n, item := range m.Items {
		m.Items[n].Do = func() {
			if t.source.kind != was.kind || t.draft != draft || had && t.graph == nil {
				i.Notify("Another tree is on show now, so nothing was done.")
			} else if item.Do != nil {
				item.Do()
			}
		}
	}
	i.kit.Open(m)
}

func commandItems(commands []command) (list []widget.Item) {
	for _, c := range commands {
		if !c.off {
			list = append(list, widget.Item{Label: c.name, Icon: c.icon, Key: c.chord.label(), Lit: c.lit, Do: c.do})
		}
	}
	return list
}

func (i *Inspector) gameActions() []Action {
	if i.options.Actions == nil {
		return nil
	}
	return i.options.Actions(i.subject.kind)
}

func (i *Inspector) nodeActions() []Action {
	if row := i.tree.selected; row != nil && i.options.NodeActions != nil && i.state(row) != nil {
		return i.options.NodeActions(i.subject.id, row.Node)
	}
	return nil
}

func (i *Inspector) openCommands() {
	i.openMenu(widget.Menu{
		Title: "Commands", Hint: "Type to find one",
		Message: "The arrows move through the tree, or through a panel once you are in it. Escape backs out.",
		Items:   slices.Concat(items(i.nodeActions()), commandItems(i.commands()), items(i.gameActions())),
	})
}

func (i *Inspector) openNodeMenu(at ui.Point) {
	m := widget.Menu{At: at, Items: slices.Concat(items(i.nodeActions()), commandItems(i.editCommands()), commandItems(i.nodeCommands()))}
	if i.tree.draft != nil {
		title, types := i.addItems(i.addTarget(), false)
		m.Hint = title + ", or find a command"
		if i.tree.selected != nil {
			m.Items = slices.Insert(m.Items, 0, commandItems([]command{i.addCommand()})...)
		}
		m.Items, m.Tip = append(m.Items, types...), "Type the name of a node to add it, or of a decorator or service to attach it."
	} else if i.tree.selected == nil {
		m.Items = commandItems(i.viewCommands())
	}
	i.openMenu(m)
}

// commandButton paints a command as a button at the left of a bar.
func (i *Inspector) commandButton(bar *ui.Rect, c command, label string) {
	b := ui.Button{Icon: c.icon, Label: label, Lit: c.lit, Disabled: c.off}
	width := b.Width(i.kit.Canvas) + 4
	if width > bar.W {
		return
	}
	r, tip := bar.CutLeft(width).Inset(2, 0), c.name
	if i.kit.Hovered(r) {
		tip += "  (" + c.chord.label() + ")"
	}
	if i.kit.Button(c.name, r, b, tip) {
		c.do()
	}
}
