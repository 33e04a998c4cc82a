package treefile

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/thicket/ai"
)

const byteOrderMark = "\ufeff"

var declaredEncoding = regexp.MustCompile(`<\?xml[^>]*encoding\s*=\s*["']\s*([\w.:-]+)`)

// decode returns a file's text in UTF-8, with every line ending in \n.
func (r *reader) decode(data []byte, doc *document) (text string, ok bool) {
	start := ai.Pos{File: doc.name, Line: 1, Column: 1}
	var declared string
	const searched = 1024 // bytes
	if m := declaredEncoding.FindSubmatch(data[:min(len(data), searched)]); m != nil {
		declared = strings.ToLower(string(m[1]))
	}
	doc.hasByteOrderMark = bytes.HasPrefix(data, []byte(byteOrderMark))
	from := wideEncoding(data)
	switch {
	case from != nil || utf8.Valid(data):
		// Editors change a file's encoding and leave its declaration, so the bytes count for more.
	case declared == "" || doc.hasByteOrderMark || strings.HasPrefix(declared, "utf"):
		r.warn(start, "the file is not valid UTF-8, so its stray bytes are read as Windows-1252: save it as UTF-8")
		data = mendUTF8(data)
	default:
		from = namedEncoding(declared)
		if from == nil {
			r.fail(start, fmt.Sprintf("the encoding %s cannot be read: save the file as UTF-8", declared))
			return "", false
		}
	}
	if from != nil {
		var err error
		data, err = from.NewDecoder().Bytes(data)
		if err != nil {
			r.fail(start, "the file's encoding cannot be read: "+err.Error())
			return "", false
		}
	}
	// Some tools pad a file with NULs, or end it with Ctrl-Z.
	text = strings.TrimRight(strings.TrimLeft(string(data), byteOrderMark), "\x00\x1a")
	first, _, _ := strings.Cut(text, "\n")
	doc.crlf = strings.HasSuffix(first, "\r")
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", " ", "\v", " ").Replace(text)
	if i := strings.IndexFunc(text, forbidden); i >= 0 {
		s := scanner{rest: text, pos: start}
		s.take(i)
		bad, _ := utf8.DecodeRuneInString(s.rest)
		r.fail(s.pos, fmt.Sprintf("the character %U cannot be in a tree file: is this a text file?", bad))
		return "", false
	}
	return text, true
}

// wideEncoding knows UTF-16 by its byte order mark, or by an ASCII character at the start.
func wideEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func mendUTF8(data []byte) []byte {
	out := make([]byte, 0, len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		out = utf8.AppendRune(out, r)
		data = data[size:]
	}
	return out
}

func isLatin1(name string) bool {
	switch strings.NewReplacer("-", "", "_", "").Replace(name) {
	case "iso88591", "latin1", "windows1252", "cp1252":
		return true
	}
	return false
}
