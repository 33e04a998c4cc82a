package mytrees

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// splitLines gives a file's lines, without their endings. UTF-16 becomes UTF-8,
// and in any other encoding the bytes stay as they are.
func splitLines(data []byte) []string {
	if order, wide := wideOrder(data); wide {
		if decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	return strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
}

// wideOrder knows UTF-16 by its byte order mark, or by the zero beside its first letter.
func wideOrder(data []byte) (order unicode.Endianness, wide bool) {
	switch {
	case len(data) < 2:
		return order, false
	case data[0] == 0 || bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, data[1] == 0 || bytes.HasPrefix(data, []byte{0xFF, 0xFE})
}

// lineEndingOf returns that which a file has.
func lineEndingOf(data []byte) string {
	if bytes.Contains(data, []byte("\r\n")) || bytes.Contains(data, []byte("\r\x00\n")) {
		return "\r\n"
	}
	return "\n"
}

// linesMissingFrom returns the indexes of those of some lines that the others do not have.
func linesMissingFrom(others, lines []string) []int {
	unmatched := map[string]int{}
	for _, line := range others {
		unmatched[line]++
	}
	var missing []int
	for i, line := range lines {
		if unmatched[line] == 0 {
			missing = append(missing, i)
		} else {
			unmatched[line]--
		}
	}
	return missing
}
