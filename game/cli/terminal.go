package cli

import (
	"fmt"
	"io"
	"slices"
	"sync"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// A visibleWriter spells out each character that cannot be seen, such as one that
// steers a terminal or turns text round. It spells them as JSON does, so JSON reads back the same.
type visibleWriter struct {
	// raw is for output that has its own way to spell them, or means them.
	raw io.Writer

	mutex sync.Mutex
	// unfinished is the start of a character whose end is in the next write.
	unfinished []byte
}

func (w *visibleWriter) Write(data []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	rest := slices.Concat(w.unfinished, data)
	var out []byte
	for utf8.FullRune(rest) {
		r, size := utf8.DecodeRune(rest)
		out = appendVisible(out, r)
		rest = rest[size:]
	}
	w.unfinished = rest
	if _, err := w.raw.Write(out); err != nil {
		return 0, err
	}
	return len(data), nil
}

func appendVisible(out []byte, r rune) []byte {
	if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
		return utf8.AppendRune(out, r)
	}
	for _, unit := range utf16.AppendRune(nil, r) {
		out = fmt.Appendf(out, `\u%04x`, unit)
	}
	return out
}
