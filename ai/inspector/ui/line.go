package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Line is a line of text being typed, with a selection, the clipboard and the
// system's input method. In each tick, call [Line.Edit] and then [Line.Show].
// Bytes in it that are not UTF-8 stay as they are.
type Line struct {
	Text string
	// Cursor and Anchor are offsets in bytes. The text between them is selected.
	Cursor, Anchor int
	// Limit, unless 0, is the most characters that it can be given.
	Limit int
	// Quiet keeps a touch screen's keyboard down until the line is tapped.
	Quiet bool

	// composing is the part of the text that the input method may still change.
	composing span
	// slid is how far the text is moved to the left, so that the cursor shows.
	slid float64
	// dragging is set while a press that began on the line is selecting.
	dragging bool
	// doubleClickTicks counts down the time in which another press selects a word.
	doubleClickTicks int
}

// A span is a part of a text, in bytes.
type span struct{ from, to int }

func (s span) empty() bool { return s.from == s.to }

func (l *Line) selection() span { return span{min(l.Cursor, l.Anchor), max(l.Cursor, l.Anchor)} }

// moveTo moves the cursor, and unless it is selecting the anchor too.
func (l *Line) moveTo(offset int, selecting bool) {
	l.Cursor = offset
	l.composing = span{}
	if !selecting {
		l.Anchor = offset
	}
}

// replace puts as much of some text as the line can take in place of a part.
func (l *Line) replace(part span, text string) {
	before, after := l.Text[:part.from], l.Text[part.to:]
	letters := []rune(strings.Map(typable, text))
	if l.Limit > 0 {
		room := l.Limit - utf8.RuneCountInString(before) - utf8.RuneCountInString(after)
		letters = letters[:min(len(letters), max(room, 0))]
	}
	before += string(letters)
	l.Text = before + after
	l.moveTo(len(before), false)
}

// typable makes a space of a tab or a line break, and drops other control characters.
func typable(r rune) rune {
	switch {
	case r == '\n' || r == '\t':
		return ' '
	case unicode.IsControl(r):
		return -1
	}
	return r
}

// Edit takes one tick's keys, and reports whether the text has changed.
func (l *Line) Edit(in *Input) (changed bool) {
	before := l.Text
	l.Cursor = min(max(l.Cursor, 0), len(l.Text))
	l.Anchor = min(max(l.Anchor, 0), len(l.Text))
	if in.system == nil || !in.system.edit(l) {
		l.readKeys(in)
		l.readText(in)
	}
	if pasted, ok := in.Pasted(); ok && pasted != "" {
		l.replace(l.selection(), strings.Trim(pasted, "\r\n"))
	}
	return l.Text != before
}

func (l *Line) readKeys(in *Input) {
	selected := l.selection()
	switch {
	case in.shortcut(ebiten.KeyA):
		l.Anchor = 0
		l.moveTo(len(l.Text), true)
	case !selected.empty() && in.shortcut(ebiten.KeyC):
		in.Copy(l.Text[selected.from:selected.to])
	case !selected.empty() && in.shortcut(ebiten.KeyX):
		in.Copy(l.Text[selected.from:selected.to])
		l.replace(selected, "")
	case !selected.empty() && in.Repeated(ebiten.KeyBackspace, ebiten.KeyDelete):
		l.replace(selected, "")
	case in.Repeated(ebiten.KeyBackspace):
		l.replace(span{l.stepBack(in), l.Cursor}, "")
	case in.Repeated(ebiten.KeyDelete):
		l.replace(span{l.Cursor, l.stepOn(in)}, "")
	default:
		l.readMoves(in)
	}
}

func (l *Line) readMoves(in *Input) {
	selected := l.selection()
	dropsSelection := !selected.empty() && !in.Shift()
	switch {
	case in.Hit(ebiten.KeyHome):
		l.moveTo(0, in.Shift())
	case in.Hit(ebiten.KeyEnd):
		l.moveTo(len(l.Text), in.Shift())
	case dropsSelection && in.Repeated(ebiten.KeyArrowLeft):
		l.moveTo(selected.from, false)
	case dropsSelection && in.Repeated(ebiten.KeyArrowRight):
		l.moveTo(selected.to, false)
	case in.Repeated(ebiten.KeyArrowLeft):
		l.moveTo(l.stepBack(in), in.Shift())
	case in.Repeated(ebiten.KeyArrowRight):
		l.moveTo(l.stepOn(in), in.Shift())
	}
}

// readText takes what was typed, and what the input method has so far.
func (l *Line) readText(in *Input) {
	typed := strings.Map(typable, string(in.typedText()))
	if typed == "" && in.Composing == "" && l.composing.empty() {
		return
	}
	part := l.selection()
	if !l.composing.empty() && l.composing.to <= len(l.Text) {
		part = l.composing
	}
	l.replace(part, typed)
	from := l.Cursor
	l.replace(span{from, from}, in.Composing)
	l.composing = span{from, l.Cursor}
}

func inWord(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.N, unicode.M) }

func betweenWords(r rune) bool { return !inWord(r) }

// isAttached reports whether a character, such as an accent, belongs with the one before it.
func isAttached(r rune) bool { return unicode.Is(unicode.Mn, r) }

// byWords is Control, or on a Mac Option. byLines is a Mac's Command.
func byWords(in *Input) bool {
	return in.Holding(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyAltLeft, ebiten.KeyAltRight)
}

func byLines(in *Input) bool { return in.Holding(ebiten.KeyMetaLeft, ebiten.KeyMetaRight) }

// stepBack returns the offset that is a character, a word or a line before the cursor.
func (l *Line) stepBack(in *Input) int {
	before := l.Text[:l.Cursor]
	switch {
	case byLines(in):
		return 0
	case byWords(in):
		return len(strings.TrimRightFunc(strings.TrimRightFunc(before, betweenWords), inWord))
	}
	before = strings.TrimRightFunc(before, isAttached)
	_, size := utf8.DecodeLastRuneInString(before)
	return len(before) - size
}

// stepOn is stepBack for what comes after the cursor.
func (l *Line) stepOn(in *Input) int {
	after := l.Text[l.Cursor:]
	switch {
	case byLines(in):
		after = ""
	case byWords(in):
		after = strings.TrimLeftFunc(strings.TrimLeftFunc(after, betweenWords), inWord)
	default:
		_, size := utf8.DecodeRuneInString(after)
		after = strings.TrimLeftFunc(after[size:], isAttached)
	}
	return len(l.Text) - len(after)
}

func (l *Line) selectWord(at int) {
	l.Anchor = len(strings.TrimRightFunc(l.Text[:at], inWord))
	l.moveTo(len(l.Text)-len(strings.TrimLeftFunc(l.Text[at:], inWord)), true)
}
