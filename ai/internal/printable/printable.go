// Package printable makes the text of users safe to print.
package printable

import (
	"strconv"
	"strings"
	"unicode"
)

// Line escapes control characters, so that text stays on one line and cannot steer a terminal.
func Line(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
