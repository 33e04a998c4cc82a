package mytrees

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// splitLines gives a file's lines, without their endings. UTF-16 and Latin-1
// become UTF-8, and in any other encoding the bytes stay as they are.
func splitLines(data []byte) []string {
	if order, wide := wideOrder(data); wide {
		if decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	if !utf8.Valid(data) && !declaresOtherEncoding(data) {
		data = withStrayBytesAsLatin1(data)
	}
	return strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
}

var declaredEncoding = regexp.MustCompile(`<\?xml[^>]*encoding\s*=\s*["']([^"']*)`)

var latin1OrUTF = regexp.MustCompile(`(?i)^\s*(utf.*|iso.?8859.?1|latin.?1|.*1252)\s*$`)

func declaresOtherEncoding(data []byte) bool {
	declared := declaredEncoding.FindSubmatch(data)
	return declared != nil && !latin1OrUTF.Match(declared[1])
}

func withStrayBytesAsLatin1(data []byte) (text []byte) {
	for len(data) > 0 {
		letter, size := utf8.DecodeRune(data)
		if letter == utf8.RuneError && size == 1 {
			letter = charmap.Windows1252.DecodeByte(data[0])
		}
		text = utf8.AppendRune(text, letter)
		data = data[size:]
	}
	return text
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
