package widget

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/thicket/ai/inspector/ui"
)

const (
	titleHeight  = 28
	fieldHeight  = 34
	itemHeight   = 27
	footerHeight = 62
	// mostItems ends in half an item, which shows that there are more.
	mostItems = 14.5
)

// Query returns the title of the open menu, and what has been typed in it.
func (p *Painter[S]) Query() (title, text string) {
	if m := p.kit.menu; m != nil {
		return m.Title, m.line.Text
	}
	return "", ""
}

// A menuShape is a menu's area, and the heights of its parts, which are 0 for those that it lacks.
type menuShape struct {
	area                          ui.Rect
	title, message, field, footer float64
}

func (m *openMenu[S]) shape(p *Painter[S]) (s menuShape) {
	c := p.Canvas
	screen := c.Bounds().Inset(6, 6)
	if p.ByTouch() && !m.centred() {
		screen.CutTop(ui.FingerSize) // a tap outside is a finger's only way to close it
	}
	r := ui.Rect{X: m.At.X, Y: m.At.Y, W: min(330, screen.W)}
	if m.centred() {
		r.W = min(440, screen.W)
	}
	if m.Title != "" {
		s.title = titleHeight
	}
	if m.needsCloser() {
		s.title = p.Target(titleHeight)
	}
	if m.Message != "" {
		s.message = float64(len(c.Wrap(m.Message, r.W-28, ui.Style{})))*ui.Style{}.LineHeight() + 10
	}
	if m.hasField() {
		s.field = p.Target(fieldHeight)
	}
	// The footer explains the item under the pointer, and a finger is over none.
	explains := !p.ByTouch() && slices.ContainsFunc(m.Items, func(item Item[S]) bool { return item.Detail != "" })
	if m.Submit != nil || explains {
		s.footer = footerHeight
	}
	fixed := 16 + s.title + s.message + s.field + s.footer
	r.H = min(fixed+p.Target(itemHeight)*min(float64(len(m.Items)), mostItems), screen.H)
	if m.centred() {
		r = ui.Around(screen.Center(), r.W, r.H)
	}
	// It shrinks from the bottom as its items are filtered, so that the field holds still.
	s.area = r.MovedInto(screen)
	lines := max(len(m.shown), min(len(m.Items), 1))
	s.area.H = min(r.H, fixed+p.Target(itemHeight)*float64(lines))
	return s
}

func (p *Painter[S]) paintMenu(m *openMenu[S]) {
	c := p.Canvas
	shape := m.shape(p)
	p.page.menu = m.number
	p.page.menuArea = shape.area
	p.page.firstControl = len(p.page.controls)
	p.page.firstList = len(p.page.lists)

	c.Announce(ui.Modal, m.Title, shape.area)
	if m.centred() {
		c.Fill(c.Bounds(), ui.Backdrop.Fade(0.6))
	}
	c.Box(shape.area.Inset(-3, -3), 11, ui.Backdrop.Fade(0.5))
	c.Box(shape.area, 8, ui.Surface)
	c.Frame(shape.area, 8, 1, ui.Faint)
	r := shape.area.Inset(8, 8)
	title := r.CutTop(shape.title)
	if m.needsCloser() {
		closer := title.CutRight(title.H)
		ui.Button{Icon: "cross", Label: "Dismiss", IconOnly: true}.Do(c, p.pointer, closer)
		p.addFocusable("menu:Dismiss", closer).click = func() { p.kit.closeMenu(m.Cancel) }
	}
	c.Text(title.Inset(6, 0), m.Title, ui.Style{Font: ui.Bold})
	c.Paragraph(r.CutTop(shape.message).Inset(6, 0), m.Message, ui.Style{Color: ui.Muted})
	if m.hasField() {
		field := r.CutTop(shape.field).Inset(2, 3)
		c.Box(field, 5, ui.Backdrop)
		c.Frame(field, 5, 1, ui.Accent)
		p.paintLine(field.Inset(8, 0), &m.line, m.Hint, ui.Style{})
	}
	if footer := r.CutBottom(shape.footer); m.Submit != nil {
		p.paintAnswerButtons(m, footer)
	} else if !footer.Empty() && len(m.shown) > 0 {
		c.Fill(footer.CutTop(5).Inset(0, 2), ui.Edge)
		c.Paragraph(footer.Inset(6, 1), cmp.Or(m.shown[m.chosen].Detail, m.Tip), ui.Style{Size: 13, Color: ui.Muted})
	}
	p.List(menuList, r, func(column *ui.Rect) {
		for i := range m.shown {
			p.paintItem(m, i, p.Line(column, itemHeight))
		}
		if len(m.shown) == 0 && len(m.Items) > 0 {
			c.Text(column.CutTop(itemHeight).Inset(6, 0), "Nothing matches", ui.Style{Size: 13, Color: ui.Faint})
		}
	})
}

func (p *Painter[S]) paintAnswerButtons(m *openMenu[S], r ui.Rect) {
	k := p.kit
	buttons := r.CutRight(160)
	buttons = buttons.CutBottom(p.Target(28))
	if m.fault != nil {
		p.Canvas.Paragraph(r.Inset(6, 2), m.fault.Error(), ui.Style{Size: 13, Color: ui.Danger.Mix(ui.White, 0.3)})
	}
	paint := func(look ui.Button, click func()) {
		area := buttons.CutLeft(80).Inset(3, 0)
		look.Do(p.Canvas, p.pointer, area)
		p.addFocusable("menu:"+look.Label, area).click = click
	}
	paint(ui.Button{Label: "Cancel"}, func() { k.closeMenu(m.Cancel) })
	paint(ui.Button{Label: "OK", Lit: true}, k.submitMenu)
}

func (p *Painter[S]) paintItem(m *openMenu[S], i int, r ui.Rect) {
	c, item := p.Canvas, m.shown[i]
	if i == m.chosen {
		p.Reveal(strconv.Itoa(m.keyMoves), r)
		c.Box(r, 5, ui.Raised.Mix(ui.Accent, 0.15))
	}
	if !c.Visible(r) {
		return
	}
	control := p.addAnnounced("menu:"+item.Label, r)
	control.pointAt = func() { m.chosen = i }
	control.click = func() { p.kit.closeMenu(item.Do) }

	r = r.Inset(6, 0)
	icon := r.CutLeft(24)
	iconAt := ui.Pt(icon.X+8, icon.Center().Y)
	if item.Lit {
		c.Icon("check", iconAt, 15, ui.Accent)
	} else if item.Icon != "" {
		c.Icon(item.Icon, iconAt, 15, cmp.Or(item.Color, ui.Muted))
	}
	if item.Key != "" && !p.ByTouch() {
		c.Key(r.CutRight(c.KeyWidth(item.Key)), item.Key)
	}
	note := ui.Style{Size: 12, Color: ui.Faint, Align: ui.Right}
	if p.ByTouch() && item.Detail != "" {
		r = r.Inset(0, 4)
		c.Text(r.CutBottom(16), item.Detail, Small(ui.Muted))
	}
	c.Text(r.CutRight(min(c.Measure(item.Note, note)+8, r.W/2)), item.Note, note)
	c.Text(r, item.Label, ui.Style{Size: 13})
}
