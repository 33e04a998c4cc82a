//go:build !js

package ui

import (
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"example.com/thicket/ai/inspector/internal/clipboard"
)

type desktopSystem struct {
	ownSystem
	clipboard clipboard.Clipboard
	composer  textinput.Composer

	// line is the one that the input method serves, and shown the one that asked for it in this tick.
	line, shown *Line
	options     textinput.SessionOptions
	// committed is this tick's finished text, and composing what may still change.
	committed, composing string
}

func newTextSystem() textSystem {
	s := &desktopSystem{}
	// The method is told of no text round the cursor, so it never replaces any.
	s.composer.OnNewSession = func() *textinput.SessionOptions { return &s.options }
	s.composer.OnComposition = func(c *textinput.Composition) { s.composing = c.Text() }
	s.composer.OnCommit = func(c *textinput.Commit) { s.committed += c.Text() }
	return s
}

func (s *desktopSystem) advance(d *Devices) (usedKeys bool) {
	s.ownSystem.advance(d)
	// A click ends a composition, and leaves its text in the line as it is.
	interrupted := s.line != nil && s.composing != "" && s.line.composing.empty()
	if s.shown != s.line || interrupted {
		s.composer.Cancel()
	}
	s.line = s.shown
	s.shown = nil
	if s.line == nil {
		return false
	}
	wasComposing := s.composing != ""
	s.committed = ""
	handled, err := s.composer.Update()
	if err != nil {
		return false // the plain keys still type
	}
	// Some systems report text both ways, and others only to the input method.
	if handled || s.committed != "" {
		d.Typed = []rune(s.committed)
	}
	d.Composing = s.composing
	// A plain letter is handled too, but an Enter in the same tick is not the method's.
	return handled && (wasComposing || s.composing != "")
}

func (s *desktopSystem) serve(l *Line, at linePlace) {
	s.shown = l
	s.options.CaretBounds = at.canvas.pixels(at.cursor)
}

func (s *desktopSystem) copy(text string) {
	s.ownSystem.copy(text)
	_ = s.clipboard.Write(text) // with no system clipboard, it can still be pasted here
}

func (s *desktopSystem) pasted(byKeys bool) (text string, ok bool) {
	own, ok := s.ownSystem.pasted(byKeys)
	if !ok {
		return "", false
	}
	text, err := s.clipboard.Read()
	if err != nil {
		return own, true
	}
	return text, true
}
