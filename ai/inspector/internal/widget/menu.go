package widget

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// An Item is one choice of a [Menu].
type Item[S any] struct {
	Label, Icon string
	// Key names its shortcut. Note is a word at its right, and Detail is shown
	// under the list while the item is the chosen one.
	Key, Note, Detail string
	Color             ui.Color
	Lit               bool
	Do                Command[S]
}

// A Menu lies over everything, and has the keyboard and the pointer until it closes.
type Menu[S any] struct {
	// At is its top left corner. If zero, it stands in the middle of a dimmed screen.
	At             ui.Point
	Title, Message string
	Items          []Item[S]
	// Tip stands in for the Detail of items that have none.
	Tip string
	// With a Hint it has a field that filters the items.
	Hint string
	// With Submit it asks for a line instead, which starts as Text and must pass Check, if that is not nil.
	Text   string
	Check  func(text string) error
	Submit func(state S, text string)
	// Cancel, if not nil, is the command when it is closed with no choice.
	Cancel Command[S]
}

func (m Menu[S]) centred() bool { return m.At == ui.Point{} }

// needsCloser reports whether a pointer would have no other way out: a press outside leaves a centred menu open.
func (m Menu[S]) needsCloser() bool { return m.centred() && m.Submit == nil }

func (m Menu[S]) hasField() bool { return m.Hint != "" || m.Submit != nil }

type openMenu[S any] struct {
	Menu[S]
	number int // tells it from the menu before
	line   ui.Line
	shown  []Item[S] // those that match the line
	chosen int
	fault  error
	// keyMoves counts the times that keys have changed the chosen item.
	keyMoves int
	// armed is set once the pointer has gone down, so that the click that opened it does nothing in it.
	armed bool
}

const menuList = "menu"

// Open opens a menu. If one is open, this one follows it. Call [Kit.LeaveField] first.
func (k *Kit[S]) Open(m Menu[S]) {
	if k.menu != nil {
		k.waiting = append(k.waiting, m)
		return
	}
	k.menu = &openMenu[S]{Menu: m, number: k.page.menu + 1, line: newLine(m.Text), shown: m.Items}
	k.menu.line.Quiet = m.Submit == nil // a phone's keyboard would hide the items
	k.grab = grab{}
	k.ScrollToTop(menuList)
}

// OpenWaiting opens the next menu that is waiting, if none is open. Call it after
// the commands, so that a menu which follows from an answer comes first.
func (k *Kit[S]) OpenWaiting() {
	if k.menu == nil && len(k.waiting) > 0 {
		next := k.waiting[0]
		k.waiting = k.waiting[1:]
		k.Open(next)
	}
}

func (k *Kit[S]) closeMenu(then Command[S]) {
	k.menu = nil
	k.emit(then)
}

// filter ranks whole labels first, then their starts, then any part, then the rest of an item.
func (m *openMenu[S]) filter() {
	query := strings.ToLower(strings.TrimSpace(m.line.Text))
	var ranks [4][]Item[S]
	for _, item := range m.Items {
		label := strings.ToLower(item.Label)
		matches := []bool{
			label == query,
			strings.HasPrefix(label, query),
			strings.Contains(label, query),
			strings.Contains(strings.ToLower(item.Note+"\n"+item.Detail), query),
		}
		if rank := slices.Index(matches, true); rank >= 0 {
			ranks[rank] = append(ranks[rank], item)
		}
	}
	m.shown = slices.Concat(ranks[:]...)
	m.chosen = 0
	m.keyMoves++
}

func (m *openMenu[S]) check() {
	if m.Check != nil {
		m.fault = m.Check(m.line.Text)
	}
}

// submission returns the command for the line as it is, or its fault.
func (m *openMenu[S]) submission() (Command[S], error) {
	m.check()
	return func(state S) { m.Submit(state, m.line.Text) }, m.fault
}

func (k *Kit[S]) submitMenu() {
	if submit, err := k.menu.submission(); err == nil {
		k.closeMenu(submit)
	}
}

func (k *Kit[S]) readMenu(in *ui.Input) {
	m := k.menu
	// The pointer comes first, since the page shows the items from before these keys.
	if k.page.menu == m.number {
		k.readMenuPointer(in)
	}
	if k.menu == m {
		k.readMenuKeys(in)
	}
}

func (k *Kit[S]) readMenuPointer(in *ui.Input) {
	m, area := k.menu, k.page.menuArea
	m.armed = m.armed || in.Pressed
	if in.Released && !m.armed {
		return
	}
	outside := in.Released && !area.Contains(in.Origin) || in.RightPressed && !area.Contains(in.Pointer)
	if outside && !m.centred() {
		k.closeMenu(m.Cancel)
		return
	}
	k.readPointer(in, k.page.over())
}

func (k *Kit[S]) readMenuKeys(in *ui.Input) {
	m := k.menu
	changed := m.hasField() && m.line.Edit(in)
	if changed {
		m.filter()
		m.check()
	}
	if step, count := int(Arrow(in).Y), len(m.shown); step != 0 && count > 0 {
		m.chosen = (m.chosen + step + count) % count
		m.keyMoves++
	}
	switch {
	case in.Hit(ebiten.KeyEscape):
		k.closeMenu(m.Cancel)
	case hitEnter(in) && m.Submit != nil:
		k.submitMenu()
	case hitEnter(in) && len(m.shown) > 0:
		k.closeMenu(m.shown[m.chosen].Do)
	}
}
