package widget

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// An Item is one choice of a [Menu].
type Item struct {
	Label, Icon string
	// Key names its shortcut. Note is a word at its right, and Detail is shown
	// under the list while the item is the chosen one.
	Key, Note, Detail string
	Color             ui.Color
	Lit               bool
	Do                func()
}

// A Menu lies over everything, and has the keyboard and the pointer until it closes.
type Menu struct {
	// At is its top left corner. If zero, it stands in the middle of a dimmed screen.
	At             ui.Point
	Title, Message string
	Items          []Item
	// Tip stands in for the Detail of items that have none.
	Tip string
	// With a Hint it has a field, which filters the items, or which starts as
	// Text and goes to Submit once Check, which may be nil, has passed it.
	Hint, Text string
	Check      func(string) error
	Submit     func(string)
	// Cancel, if not nil, is called when it is closed with no choice.
	Cancel func()
}

type openMenu struct {
	Menu
	line    line
	shown   []Item
	chosen  int
	fault   error
	opened  int
	armed   bool // the pointer has gone down since it opened
	waiting []Menu
}

// Open opens a menu. If one is open, this one follows it.
func (k *Kit) Open(m Menu) {
	if k.menu != nil {
		k.menu.waiting = append(k.menu.waiting, m)
		return
	}
	k.leaveField()
	k.menu = &openMenu{Menu: m, line: newLine(m.Text), shown: m.Items, opened: k.Frames}
	k.grabbed = ""
	k.ScrollToTop("menu")
}

// Query returns the title of the open menu, and what has been typed in it.
func (k *Kit) Query() (title, text string) {
	if k.menu == nil {
		return "", ""
	}
	return k.menu.Title, k.menu.line.String()
}

func (k *Kit) closeMenu(then func()) {
	waiting := k.menu.waiting
	k.menu = nil
	if then != nil {
		then()
	}
	for _, m := range waiting {
		k.Open(m)
	}
}

// filter ranks whole labels first, then their starts, then any part, then the rest of an item.
func (m *openMenu) filter() {
	query := strings.ToLower(strings.TrimSpace(m.line.String()))
	var ranks [4][]Item
	for _, item := range m.Items {
		label := strings.ToLower(item.Label)
		matches := []bool{
			label == query, strings.HasPrefix(label, query), strings.Contains(label, query),
			strings.Contains(strings.ToLower(item.Note+"\n"+item.Detail), query),
		}
		if rank := slices.Index(matches, true); rank >= 0 {
			ranks[rank] = append(ranks[rank], item)
		}
	}
	m.shown, m.chosen = slices.Concat(ranks[:]...), 0
}

// menuKeys returns what closes the menu, if anything does.
func (k *Kit) menuKeys(m *openMenu) (then func(), closes bool) {
	if m.Hint != "" && m.line.keys(k.In) {
		m.filter()
		if m.Check != nil {
			m.fault = m.Check(m.line.String())
		}
	}
	if n := len(m.shown); n > 0 {
		m.chosen = (m.chosen + int(Arrow(k.In).Y) + n) % n
	}
	switch enter := k.In.Hit(ebiten.KeyEnter, ebiten.KeyNumpadEnter); {
	case k.In.Hit(ebiten.KeyEscape):
		return m.Cancel, true
	case enter && m.Submit != nil:
		return m.submission()
	case enter && len(m.shown) > 0:
		return m.shown[m.chosen].Do, true
	}
	return nil, false
}

func (m *openMenu) submission() (then func(), closes bool) {
	if m.Check != nil {
		m.fault = m.Check(m.line.String())
	}
	return func() { m.Submit(m.line.String()) }, m.fault == nil
}

const (
	itemHeight   = 27
	detailHeight = 62
)

func (k *Kit) menuArea(m *openMenu) (r ui.Rect, message, footer float64) {
	screen := k.Bounds().Inset(6, 6)
	r = ui.Rect{X: m.At.X, Y: m.At.Y, W: 330, H: 16}
	if m.At == (ui.Point{}) {
		r.W = 440
	}
	r.W = min(r.W, screen.W)
	if m.Message != "" {
		message = float64(len(k.Wrap(m.Message, r.W-28, ui.Style{})))*ui.Style{}.LineHeight() + 10
	}
	if m.Submit != nil || slices.ContainsFunc(m.Items, func(item Item) bool { return item.Detail != "" }) {
		footer = detailHeight
	}
	if m.Title != "" {
		r.H += 28
	}
	if m.Hint != "" {
		r.H += 34
	}
	fixed := r.H + message + footer
	r.H = min(fixed+itemHeight*min(float64(len(m.Items)), 14.5), screen.H)
	if m.At == (ui.Point{}) {
		r = ui.Around(screen.Center(), r.W, r.H)
	}
	// It shrinks from the bottom as its items are filtered, so that the field holds still.
	r = Within(r, screen)
	r.H = min(r.H, fixed+itemHeight*float64(max(len(m.shown), min(len(m.Items), 1))))
	return r, message, footer
}

func (k *Kit) runMenu() {
	m := k.menu
	// What opened the menu must not also act in it.
	k.In, k.Keys = &k.none, &k.none
	if m.opened != k.Frames {
		k.In = k.real
	}
	then, closes := k.menuKeys(m)
	whole, message, footer := k.menuArea(m)
	if m.At == (ui.Point{}) {
		k.Fill(k.Bounds(), ui.Backdrop.Fade(0.6))
	} else if m.armed && k.In.Released && !whole.Contains(k.In.Origin) || k.In.RightPressed && !whole.Contains(k.In.Pointer) {
		then, closes = m.Cancel, true
	}
	m.armed = m.armed || k.In.Pressed
	k.Box(whole.Inset(-3, -3), 11, ui.Backdrop.Fade(0.5))
	k.Box(whole, 8, ui.Surface)
	k.Frame(whole, 8, 1, ui.Faint)
	r := whole.Inset(8, 8)
	if m.Title != "" {
		k.Text(r.CutTop(28).Inset(6, 0), m.Title, ui.Style{Font: ui.Bold})
	}
	k.Paragraph(r.CutTop(message).Inset(6, 0), m.Message, ui.Style{Color: ui.Muted})
	if m.Hint != "" {
		field := r.CutTop(34).Inset(2, 3)
		k.Box(field, 5, ui.Backdrop)
		k.Frame(field, 5, 1, ui.Accent)
		k.paintLine(field.Inset(8, 0), &m.line, m.Hint, ui.Style{})
	}
	if do, ok := k.menuFooter(m, r.CutBottom(footer)); ok {
		then, closes = do, true
	}
	k.Scroll("menu", r, func(column *ui.Rect) {
		for i, item := range m.shown {
			if k.menuItem(m, i, column.CutTop(itemHeight)) && m.armed {
				then, closes = item.Do, true
			}
		}
		if len(m.shown) == 0 && len(m.Items) > 0 {
			k.Text(column.CutTop(itemHeight).Inset(6, 0), "Nothing matches", ui.Style{Size: 13, Color: ui.Faint})
		}
	})
	k.In = &k.none
	if closes {
		k.closeMenu(then)
	}
}

func (k *Kit) menuFooter(m *openMenu, r ui.Rect) (then func(), closes bool) {
	if m.Submit == nil {
		if !r.Empty() && len(m.shown) > 0 {
			k.Fill(r.CutTop(5).Inset(0, 2), ui.Edge)
			k.Paragraph(r.Inset(6, 1), cmp.Or(m.shown[m.chosen].Detail, m.Tip), ui.Style{Size: 13, Color: ui.Muted})
		}
		return nil, false
	}
	buttons := r.CutRight(160)
	buttons = buttons.CutBottom(28)
	if m.fault != nil {
		k.Paragraph(r.Inset(6, 2), m.fault.Error(), ui.Style{Size: 13, Color: ui.Danger.Mix(ui.White, 0.3)})
	}
	if k.Button("menu:Cancel", buttons.CutLeft(80).Inset(3, 0), ui.Button{Label: "Cancel"}, "") {
		return m.Cancel, true
	}
	if k.Button("menu:OK", buttons.Inset(3, 0), ui.Button{Label: "OK", Lit: true}, "") {
		return m.submission()
	}
	return nil, false
}

func (k *Kit) menuItem(m *openMenu, i int, r ui.Rect) bool {
	item := m.shown[i]
	if k.Hovered(r) && (k.In.Moved != ui.Point{} || k.In.Pressed) {
		m.chosen = i
	} else if i == m.chosen && (Arrow(k.In).Y != 0 || len(k.In.Typed) > 0) {
		k.Reveal("menu", r)
	}
	if !k.Visible(r) {
		return false
	}
	if i == m.chosen {
		k.Box(r, 5, ui.Raised.Mix(ui.Accent, 0.15))
	}
	clicked := k.Press("menu:"+item.Label, r)
	r = r.Inset(6, 0)
	if icon := r.CutLeft(24); item.Lit {
		k.Icon("check", ui.Pt(icon.X+8, icon.Center().Y), 15, ui.Accent)
	} else if item.Icon != "" {
		k.Icon(item.Icon, ui.Pt(icon.X+8, icon.Center().Y), 15, cmp.Or(item.Color, ui.Muted))
	}
	if item.Key != "" {
		k.Key(r.CutRight(k.KeyWidth(item.Key)), item.Key)
	}
	note := ui.Style{Size: 12, Color: ui.Faint, Align: ui.Right}
	k.Text(r.CutRight(min(k.Measure(item.Note, note)+8, r.W/2)), item.Note, note)
	k.Text(r, item.Label, ui.Style{Size: 13})
	return clicked
}
