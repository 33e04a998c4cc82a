package ui

import (
	"fmt"
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf16"
	"unicode/utf8"
)

// A mirror is an invisible text area that lies over the line being typed, and
// holds its text and selection. The browser edits it, so input methods, phones'
// keyboards and the system's own shortcuts all work as they do on any page.
type mirror struct {
	element, canvas js.Value

	// line is the one that it holds, or nil. shown is set if that has been shown in this tick.
	line  *Line
	shown bool
	// agreed is what the element and the line last had in common.
	agreed content
	// composing is the input method's unfinished text.
	composing string

	// offered are the areas, in CSS pixels, in which a tap raises the keyboard.
	offered []Rect
	// touchedAt is where a finger last went down.
	touchedAt Point
	// sawFinger is set once the game has been told of that finger.
	sawFinger bool
	// missedTap is where an offered area was tapped between two ticks, in the canvas's units, or nil.
	missedTap *Point
	// pixelsPerUnit is the size of one of those units in CSS pixels.
	pixelsPerUnit float64
	// patience counts down the ticks for which the keyboard stays up with no line, after such a tap.
	patience int
}

type content struct {
	text           string
	cursor, anchor int
}

func contentOf(l *Line) content { return content{text: l.Text, cursor: l.Cursor, anchor: l.Anchor} }

func document() js.Value { return js.Global().Get("document") }

func newMirror() *mirror {
	m := &mirror{element: document().Call("createElement", "textarea"), canvas: document().Call("querySelector", "body > canvas")}
	for name, value := range map[string]string{
		"autocapitalize": "off",
		"autocomplete":   "off",
		"autocorrect":    "off",
		"spellcheck":     "false",
		"wrap":           "off",
		"enterkeyhint":   "done",
		"tabindex":       "-1",
		"aria-label":     "Text field",
		// A phone zooms in on text of less than 16 pixels.
		"style": "position:fixed; left:0; top:0; opacity:0; pointer-events:none; " +
			"resize:none; overflow:hidden; padding:0; border:0; font-size:16px",
	} {
		m.element.Call("setAttribute", name, value)
	}
	document().Get("body").Call("append", m.element)

	// Ebitengine gives its canvas the focus at each press and key, which would lower the keyboard.
	m.canvas.Set("focus", handler(func(js.Value) {
		if !m.focused() || !document().Call("hasFocus").Bool() {
			m.focusCanvas()
		}
	}))
	m.listenToKeys()
	m.listenToTaps()
	listen(m.element, "compositionupdate", func(event js.Value) { m.composing = event.Get("data").String() })
	listen(m.element, "compositionend", func(js.Value) { m.composing = "" })
	return m
}

func (m *mirror) focused() bool { return document().Get("activeElement").Equal(m.element) }

func (m *mirror) focusCanvas() {
	js.Global().Get("HTMLElement").Get("prototype").Get("focus").Call("call", m.canvas)
}

// advance gives the focus back to the game once no line is shown.
func (m *mirror) advance() {
	letGo := !m.shown && (m.line != nil && m.patience == 0 || m.patience == 1)
	if letGo && m.focused() {
		m.focusCanvas()
	}
	if !m.shown {
		m.line = nil
	}
	m.patience = max(m.patience-1, 0)
	m.shown = false
	m.offered = m.offered[:0]
}

// replayMissedTap gives the game a tap that has raised the keyboard, if Ebitengine
// has missed it: that looks at the fingers only once a frame.
func (m *mirror) replayMissedTap(d *Devices) {
	if len(d.Touches) == 0 && m.missedTap != nil {
		d.Touches = []Touch{{ID: -1, At: *m.missedTap}}
	}
	m.sawFinger = m.sawFinger || len(d.Touches) > 0
	m.missedTap = nil
}

func cssPixelsPerUnit(c *Canvas) float64 {
	return c.scale / js.Global().Get("devicePixelRatio").Float()
}

// onPage returns an area of a canvas in CSS pixels.
func (m *mirror) onPage(c *Canvas, r Rect) Rect {
	factor := cssPixelsPerUnit(c)
	return Rect{X: r.X * factor, Y: r.Y * factor, W: r.W * factor, H: r.H * factor}
}

// place matters though nothing shows: candidates open beside it, and a phone keeps it clear of the keyboard.
func (m *mirror) place(r Rect) {
	style := m.element.Get("style")
	for side, length := range map[string]float64{"left": r.X, "top": r.Y, "width": r.W, "height": r.H} {
		style.Set(side, fmt.Sprintf("%.0fpx", length))
	}
}

func (m *mirror) serve(l *Line, at linePlace) {
	if !utf8.ValidString(l.Text) {
		return // the browser would replace the odd bytes
	}
	fresh := l != m.line
	m.line = l
	m.shown = true
	if fresh || contentOf(l) != m.agreed {
		m.write(contentOf(l))
		m.place(m.onPage(at.canvas, at.area))
	}
	if fresh || at.clicked {
		m.patience = 0
		m.element.Call("focus")
	}
}

func (m *mirror) write(c content) {
	units := func(offset int) int { return len(utf16.Encode([]rune(c.text[:offset]))) }
	direction := "forward"
	if c.cursor < c.anchor {
		direction = "backward"
	}
	m.composing = ""
	m.element.Set("value", c.text)
	m.element.Call("setSelectionRange", units(min(c.cursor, c.anchor)), units(max(c.cursor, c.anchor)), direction)
	m.agreed = c
}

func (m *mirror) read() content {
	c := content{text: m.element.Get("value").String()}
	units := utf16.Encode([]rune(c.text))
	offset := func(property string) int {
		before := units[:min(m.element.Get(property).Int(), len(units))]
		return min(len(string(utf16.Decode(before))), len(c.text))
	}
	c.anchor = offset("selectionStart")
	c.cursor = offset("selectionEnd")
	if m.element.Get("selectionDirection").String() == "backward" {
		c.anchor, c.cursor = c.cursor, c.anchor
	}
	return c
}

// edit gives a line what the browser has done to it, unless the game has changed it meanwhile.
func (m *mirror) edit(l *Line) bool {
	if l != m.line || contentOf(l) != m.agreed {
		return false
	}
	m.agreed = m.read()
	grewTooLong := l.Limit > 0 && utf8.RuneCountInString(m.agreed.text) > max(l.Limit, utf8.RuneCountInString(l.Text))
	if !grewTooLong {
		l.Text, l.Cursor, l.Anchor = m.agreed.text, m.agreed.cursor, m.agreed.anchor
	}
	// The browser says only what is being composed, which is somewhere round the cursor.
	l.composing = span{}
	earliest := max(l.Cursor-len(m.composing), 0)
	if at := strings.Index(l.Text[earliest:], m.composing); at >= 0 {
		l.composing = span{earliest + at, earliest + at + len(m.composing)}
	}
	return m.focused()
}

func (m *mirror) offerKeyboard(c *Canvas, r Rect) {
	m.offered = append(m.offered, m.onPage(c, r))
	m.pixelsPerUnit = cssPixelsPerUnit(c)
}

func (m *mirror) listenToTaps() {
	const tapSlack, ticksToOpen = 8, 30
	fingerOf := func(event js.Value) Point {
		touch := event.Get("changedTouches").Index(0)
		return Pt(touch.Get("clientX").Float(), touch.Get("clientY").Float())
	}
	listen(m.canvas, "touchstart", func(event js.Value) {
		m.touchedAt = fingerOf(event)
		m.sawFinger = false
	})
	listen(m.canvas, "touchend", func(event js.Value) {
		at := fingerOf(event)
		tapped := slices.IndexFunc(m.offered, func(r Rect) bool { return r.Contains(at) })
		if tapped >= 0 && at.Sub(m.touchedAt).Len() <= tapSlack {
			if !m.sawFinger {
				m.missedTap = new(at.Mul(1 / m.pixelsPerUnit))
			}
			m.patience = ticksToOpen
			m.place(m.offered[tapped])
			m.element.Call("focus")
		}
	})
}

// listenToKeys passes on to Ebitengine the keys that do not edit the text.
func (m *mirror) listenToKeys() {
	listen(m.element, "keydown", func(event js.Value) {
		const takenByInputMethod = 229
		switch key := event.Get("key").String(); {
		case event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == takenByInputMethod:
		case slices.Contains([]string{"Shift", "Control", "Alt", "Meta"}, key):
			m.pass("keydown", event.Get("code").String())
		case m.isForTheGame(event):
			event.Call("preventDefault")
			m.strike(codeOf(event))
		}
	})
	listen(m.element, "keyup", func(event js.Value) { m.pass("keyup", codeOf(event)) })
	// The Enter of some phones' keyboards is no key.
	listen(m.element, "beforeinput", func(event js.Value) {
		if event.Get("inputType").String() == "insertLineBreak" {
			event.Call("preventDefault")
			m.strike("Enter")
		}
	})
	// Ebitengine lets go of all keys when it loses the focus.
	listen(m.element, "blur", func(js.Value) { m.canvas.Call("dispatchEvent", js.Global().Get("Event").New("blur")) })
}

// codeOf names an event's key. A phone's keyboard gives no code.
func codeOf(event js.Value) string {
	if event.Get("code").Truthy() {
		return event.Get("code").String()
	}
	return event.Get("key").String()
}

func (m *mirror) isForTheGame(event js.Value) bool {
	now := m.read()
	switch event.Get("key").String() {
	case "Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown":
		return true
	case "Backspace", "ArrowLeft":
		return now.cursor == 0 && now.anchor == 0 && now == m.agreed
	case "Delete", "ArrowRight":
		return now.cursor == len(now.text) && now.anchor == now.cursor && now == m.agreed
	}
	return isShortcut(event, "s") || isShortcut(event, "z")
}

func (m *mirror) strike(code string) {
	m.pass("keydown", code)
	m.pass("keyup", code)
}

func (m *mirror) pass(kind, code string) {
	options := js.Global().Get("Object").New()
	options.Set("code", code)
	m.canvas.Call("dispatchEvent", js.Global().Get("KeyboardEvent").New(kind, options))
}
