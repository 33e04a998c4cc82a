package treefile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// startsName and continuesName follow XML 1.0, fifth edition.
func startsName(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '_' || unicode.IsLetter(r)
	}
	for _, span := range [...][2]rune{
		{0xC0, 0xD6}, {0xD8, 0xF6}, {0xF8, 0x2FF}, {0x370, 0x37D}, {0x37F, 0x167F}, {0x1681, 0x1FFF}, {0x200C, 0x200D},
		{0x2070, 0x218F}, {0x2C00, 0x2FEF}, {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFC}, {0x10000, 0xEFFFF},
	} {
		if span[0] <= r && r <= span[1] {
			return true
		}
	}
	return false
}

func continuesName(r rune) bool {
	return startsName(r) || strings.ContainsRune("0123456789:.-\u00b7\u203f\u2040", r) || 0x300 <= r && r <= 0x36F
}

func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return startsName(first) && strings.TrimLeftFunc(text, continuesName) == ""
}

// forbidden reports whether XML has no way to hold a character.
func forbidden(r rune) bool {
	return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF || !utf8.ValidRune(r)
}

func plainSpace(space string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return ' '
	}, space)
}

// reference reads one of XML's five entities or a character reference, from
// just after its &. It returns a length of 0 if there is none.
func reference(text string) (r rune, length int) {
	name, _, closed := strings.Cut(text[:min(len(text), 12)], ";")
	digits, numeric := strings.CutPrefix(name, "#")
	if !closed {
		return 0, 0
	}
	if !numeric {
		for i, entity := range [...]string{"lt", "gt", "amp", "quot", "apos"} {
			if name == entity {
				return rune(`<>&"'`[i]), len(name) + 1
			}
		}
		return 0, 0
	}
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits = hex
		base = 16
	}
	code, err := strconv.ParseUint(digits, base, 31)
	if err != nil || forbidden(rune(code)) {
		return 0, 0
	}
	return rune(code), len(name) + 1
}

// unescape reads XML's references, and leaves any other & as it is.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		r, length := reference(after)
		text = after[length:]
		if length == 0 {
			r = '&'
		}
		out.WriteRune(r)
	}
}

// escapeStrays escapes what XML does not allow raw, and keeps the references as written.
func escapeStrays(raw string) string {
	if !strings.ContainsAny(raw, "&<") && !strings.Contains(raw, "]]>") {
		return raw
	}
	var out strings.Builder
	for i, r := range raw {
		var length int
		if r == '&' {
			_, length = reference(raw[i+1:])
		}
		if r == '<' || r == '&' && length == 0 || r == '>' && strings.HasSuffix(raw[:i], "]]") {
			out.WriteString(entity(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// escape spells text for XML. It escapes the characters in also as well.
func escape(text, also string) string {
	var out strings.Builder
	for i, r := range text {
		if r == '<' || r == '&' || r == '>' && strings.HasSuffix(text[:i], "]]") || strings.ContainsRune(also, r) {
			out.WriteString(entity(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// spellUnseen writes a reference for each character that cannot be seen, such as one that steers a terminal or turns text round.
func spellUnseen(text string) string {
	isUnseen := func(r rune) bool { return r > '~' && !unicode.IsGraphic(r) }
	if !strings.ContainsFunc(text, isUnseen) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if isUnseen(r) {
			out.WriteString(entity(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// leaveRaw takes the escapes off < and &, unless the text would then be read as something else.
func leaveRaw(escaped string) string {
	raw := strings.NewReplacer("&lt;", "<", "&amp;", "&").Replace(escaped)
	if unescape(raw) != unescape(escaped) {
		return escaped
	}
	return raw
}

func entity(r rune) string {
	if i := strings.IndexRune(`<>&"'`, r); i >= 0 {
		return [...]string{"&lt;", "&gt;", "&amp;", "&quot;", "&apos;"}[i]
	}
	return "&#" + strconv.Itoa(int(r)) + ";"
}
