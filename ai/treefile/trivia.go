package treefile

import (
	"regexp"
	"strings"
	"unicode"

	"example.com/thicket/ai"
)

// trivia takes the spaces, comments and text up to the next tag, and returns it well-formed.
func (s *scanner) trivia(parent *element) string {
	var out strings.Builder
	for s.rest != "" {
		at := s.pos
		switch {
		case s.rest[0] != '<':
			out.WriteString(s.space())
			at = s.pos
			text := s.takeWhile(func(r rune) bool { return r != '<' })
			out.WriteString(parent.holdText(text, at))
		case s.accept("<![CDATA["):
			text := s.until("]]>", "CDATA section", at)
			out.WriteString(parent.holdText(escape(text, ""), at))
		case s.accept("<!--"):
			out.WriteString(comment(s.until("-->", "comment", at)))
		case s.accept("<!-"):
			out.WriteString(comment(s.until(s.endOfSloppyComment(), "comment", at)))
		case s.accept("<!"):
			body := s.until(">", "declaration", at)
			if strings.Contains(body, "[") || strings.HasPrefix(body, "ENTITY") {
				s.fail(at, "a DOCTYPE that declares entities is not read: write the values out")
			}
			out.WriteString(comment(body))
		case s.accept("<?"):
			out.WriteString(s.instruction(at))
		default:
			return out.String()
		}
	}
	return out.String()
}

// holdText returns text as it may stand in e. Outside the root that is a comment.
func (e *element) holdText(text string, at ai.Pos) string {
	words := strings.TrimRightFunc(text, unicode.IsSpace)
	if words == "" {
		return plainSpace(text)
	}
	if e.stray.Line == 0 {
		e.stray = at
	}
	if e.name == "" {
		return comment(" "+words+" ") + plainSpace(text[len(words):])
	}
	// A > at the start could complete a ]]> with the text before it.
	if strings.HasPrefix(strings.TrimLeft(text, "]"), ">") || strings.Contains(text, "]]>") {
		return strings.ReplaceAll(escapeStrays(text), ">", "&gt;")
	}
	return escapeStrays(text)
}

// endOfSloppyComment chooses the most comment-like ending before the next comment.
func (s *scanner) endOfSloppyComment() string {
	ahead, _, _ := strings.Cut(s.rest, "<!")
	line, _, _ := strings.Cut(ahead, "\n")
	first, _, _ := strings.Cut(ahead, ">")
	switch {
	case strings.Contains(ahead, "-->"):
		return "-->"
	case strings.Contains(line, "->") || strings.HasSuffix(first, "-"):
		return "->"
	}
	return ">"
}

const utf8Declaration = `<?xml version="1.0" encoding="UTF-8"?>`

var soundDeclaration = regexp.MustCompile(
	`^<\?xml +version=("1\.0"|'1\.0')( +encoding=("(UTF|utf)-8"|'(UTF|utf)-8'))?( +standalone=("(yes|no)"|'(yes|no)'))? *\?>$`)

// instruction takes a processing instruction. The XML declaration is set aside,
// since it must be written first, and must name the encoding that is written.
func (s *scanner) instruction(at ai.Pos) string {
	target := s.name()
	body := s.until("?>", "declaration", at)
	whole := "<?" + target + body + "?>"
	switch {
	case strings.EqualFold(target, "xml"):
		s.declaration = whole
		if !soundDeclaration.MatchString(whole) {
			s.declaration = utf8Declaration
		}
		return ""
	case target == "" || body != "" && body[0] != ' ':
		return comment(target + body)
	}
	return whole
}

func comment(body string) string {
	for strings.Contains(body, "--") {
		body = strings.ReplaceAll(body, "--", "- -")
	}
	if strings.HasSuffix(body, "-") {
		body += " "
	}
	return "<!--" + body + "-->"
}

// cutRemark parts a comment that ends the line of a tag from what follows it.
func cutRemark(trivia string) (remark, rest string) {
	if strings.HasPrefix(strings.TrimLeft(trivia, " \t"), "<!--") {
		_, rest, _ = strings.Cut(trivia[strings.Index(trivia, "<!--")+len("<!--"):], "-->")
		rest = strings.TrimLeft(rest, " \t")
		if strings.HasPrefix(rest, "\n") {
			return trivia[:len(trivia)-len(rest)], rest
		}
	}
	return "", trivia
}
