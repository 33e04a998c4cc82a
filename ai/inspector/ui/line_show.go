package ui

// Show paints the line in r, and lets the pointer move its cursor and select.
// The input method, and a phone's keyboard, serve the line for as long as it is
// shown in every tick.
func (l *Line) Show(c *Canvas, in *Input, r Rect, style Style) {
	const cursorWidth = 1.5
	l.followPointer(c, in, r, style)
	width := c.Measure(l.Text, style)
	toCursor := c.Measure(l.Text[:l.Cursor], style)
	room := r.W - cursorWidth
	l.slid = min(max(l.slid, toCursor-room), toCursor, max(width-room, 0))

	text := Rect{X: r.X - l.slid, Y: r.Center().Y - style.LineHeight()/2, W: width, H: style.LineHeight()}
	areaOf := func(part span) Rect {
		return Rect{X: text.X + c.Measure(l.Text[:part.from], style), Y: text.Y, W: c.Measure(l.Text[part.from:part.to], style), H: text.H}
	}
	cursor := Rect{X: text.X + toCursor, Y: text.Y, W: cursorWidth, H: text.H}
	c.Clip(r.Inset(-1, 0), func() {
		c.Fill(areaOf(l.selection()), Info.Fade(0.4))
		if l.composing.to <= len(l.Text) {
			underline := areaOf(l.composing)
			c.Fill(underline.CutBottom(1), Ink)
		}
		c.Text(text, l.Text, style)
		c.Fill(cursor, Accent)
	})

	in.OfferKeyboard(c, r)
	keepsKeyboardDown := l.Quiet && in.Touching
	if in.system != nil && !keepsKeyboardDown {
		in.system.serve(l, linePlace{canvas: c, area: r, cursor: cursor, clicked: in.Clicked(r)})
	}
}

func (l *Line) followPointer(c *Canvas, in *Input, r Rect, style Style) {
	const doubleClickTicks = 24
	pressed := in.Pressed && in.Over(r.Inset(-6, 0).Intersect(c.clip))
	l.doubleClickTicks = max(l.doubleClickTicks-1, 0)
	l.dragging = l.dragging && in.Down
	if !pressed && !l.dragging {
		return
	}
	at := l.offsetAt(c, in.Pointer.X-r.X+l.slid, style)
	switch {
	case !pressed:
		l.moveTo(at, true)
	case l.doubleClickTicks > 0 && at == l.Cursor:
		l.selectWord(at)
	default:
		l.moveTo(at, in.Shift())
		l.dragging = true
		l.doubleClickTicks = doubleClickTicks
		l.Quiet = false
	}
}

// offsetAt returns the gap between characters that is nearest to a distance along the text.
func (l *Line) offsetAt(c *Canvas, distance float64, style Style) int {
	for offset, r := range l.Text {
		own := c.Measure(string(r), style)
		if own/2 > distance {
			return offset
		}
		distance -= own
	}
	return len(l.Text)
}
