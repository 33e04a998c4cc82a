package ui

import (
	"strings"
	"syscall/js"
)

// A browserSystem does without Ebitengine's exp/textinput, which takes the focus
// only at the tap or key after the one that opened a field, and has no selection.
type browserSystem struct {
	ownSystem
	*mirror

	// wantsPaste is set if something asked for a paste in the last tick, and asksForPaste in this one.
	wantsPaste, asksForPaste bool
	// arriving is pasted text on its way to the next tick, and arrived is this tick's. Either may be nil.
	arriving, arrived *string
	// copying is set while the browser is being made to copy.
	copying bool
	// onRead and onRefusal hear how reading the clipboard went.
	onRead, onRefusal js.Func
}

func newTextSystem() textSystem {
	s := &browserSystem{mirror: newMirror()}
	s.onRead = handler(func(text js.Value) { s.arriving = new(text.String()) })
	s.onRefusal = handler(func(js.Value) { s.ownSystem.askToPaste() })
	listen(js.Global(), "keydown", s.letPasteThrough)
	listen(js.Global(), "paste", func(event js.Value) {
		if s.wantsPaste && !s.isForAnotherField(event) {
			event.Call("preventDefault")
			s.arriving = new(event.Get("clipboardData").Call("getData", "text/plain").String())
		}
	})
	listen(js.Global(), "copy", func(event js.Value) {
		if s.copying {
			event.Call("preventDefault")
			event.Get("clipboardData").Call("setData", "text/plain", s.copied)
		}
	})
	return s
}

func handler(do func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		do(append(arguments, js.Undefined())[0])
		return nil
	})
}

// listen hears of events before the elements inside the target do.
func listen(target js.Value, event string, do func(event js.Value)) {
	target.Call("addEventListener", event, handler(do), true)
}

// isShortcut reports whether a key event is Control or Command with a letter.
func isShortcut(event js.Value, letter string) bool {
	key := event.Get("key").String()
	if len(key) > 1 { // a layout with no Latin letters
		key = strings.TrimPrefix(event.Get("code").String(), "Key")
	}
	withCommand := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
	return withCommand && !event.Get("altKey").Truthy() && strings.EqualFold(key, letter)
}

// letPasteThrough hides the keys of a paste from Ebitengine, which would cancel it.
func (s *browserSystem) letPasteThrough(event js.Value) {
	shiftInsert := event.Get("shiftKey").Truthy() && event.Get("key").String() == "Insert"
	if s.wantsPaste && (isShortcut(event, "v") || shiftInsert) && !s.isForAnotherField(event) {
		event.Call("stopPropagation")
	}
}

// isForAnotherField reports whether an event is meant for a field of the page round the game.
func (s *browserSystem) isForAnotherField(event js.Value) bool {
	target := event.Get("target")
	isField := target.Get("value").Type() == js.TypeString || target.Get("isContentEditable").Truthy()
	return isField && !target.Equal(s.element)
}

func (s *browserSystem) advance(d *Devices) (usedKeys bool) {
	s.ownSystem.advance(d)
	s.mirror.advance()
	s.replayMissedTap(d)
	s.wantsPaste = s.asksForPaste
	s.asksForPaste = false
	s.arrived = s.arriving
	s.arriving = nil
	return false
}

func (s *browserSystem) serve(l *Line, at linePlace) { s.mirror.serve(l, at) }

func (s *browserSystem) edit(l *Line) bool { return s.mirror.edit(l) }

func (s *browserSystem) offerKeyboard(c *Canvas, r Rect) { s.mirror.offerKeyboard(c, r) }

// clipboard is falsy outside a secure context, as over plain HTTP.
func clipboard() js.Value { return js.Global().Get("navigator").Get("clipboard") }

// copy tries the old way first, which works in a frame and over plain HTTP too.
func (s *browserSystem) copy(text string) {
	s.ownSystem.copy(text)
	s.copying = true
	done := document().Call("execCommand", "copy").Truthy()
	s.copying = false
	if !done && clipboard().Truthy() {
		clipboard().Call("writeText", text).Call("catch", js.Global().Get("console").Get("warn"))
	}
}

// askToPaste gives what was last copied here, if the browser or the user refuses the clipboard.
func (s *browserSystem) askToPaste() {
	if clipboard().Truthy() && clipboard().Get("readText").Truthy() {
		clipboard().Call("readText").Call("then", s.onRead, s.onRefusal)
	} else {
		s.ownSystem.askToPaste()
	}
}

func (s *browserSystem) pasted(byKeys bool) (text string, ok bool) {
	s.asksForPaste = true
	if s.arrived != nil {
		return *s.arrived, true
	}
	return s.ownSystem.pasted(byKeys)
}
