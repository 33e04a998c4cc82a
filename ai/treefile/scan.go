package treefile

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai"
)

// maxNesting bounds the depth of elements.
const maxNesting = 256

// An element is an XML element with the spacing and comments around it.
type element struct {
	name     string
	attrs    []attribute
	children []*element
	pos      ai.Pos
	before   string // spaces, comments and text since the previous tag, made well-formed
	inner    string // the same, before its end tag
	tagEnd   string // spaces before its start tag's > or />
	paired   bool   // written with an end tag
}

type attribute struct {
	name, value string
	space       string // before its name
}

func (e *element) attr(name string) (string, bool) {
	for _, a := range e.attrs {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

func (e *element) text(name string) string {
	value, _ := e.attr(name)
	return value
}

// A scanner reads XML as people save it, which encoding/xml refuses: with raw
// < and & in attribute values, and with sloppy comments. It expands no entities
// but XML's five and character references.
type scanner struct {
	rest string
	pos  ai.Pos
	err  *ai.Diagnostic
}

// scan returns the document as an element with no name.
func scan(file, text string) (*element, *ai.Diagnostic) {
	s := scanner{rest: text, pos: ai.Pos{File: file, Line: 1, Column: 1}}
	document := &element{pos: s.pos, paired: true}
	s.content(document, 0)
	return document, s.err
}

func (s *scanner) fail(at ai.Pos, message string) {
	if s.err == nil {
		s.err = &ai.Diagnostic{Pos: at, Message: message}
	}
	s.rest = ""
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	last := strings.LastIndexByte(taken, '\n')
	if last >= 0 {
		s.pos.Line, s.pos.Column = s.pos.Line+strings.Count(taken, "\n"), 1
	}
	s.pos.Column += utf8.RuneCountInString(taken[last+1:])
	return taken
}

func (s *scanner) accept(prefix string) bool {
	found := strings.HasPrefix(s.rest, prefix)
	if found {
		s.take(len(prefix))
	}
	return found
}

func (s *scanner) takeWhile(keep func(rune) bool) string {
	return s.take(len(s.rest) - len(strings.TrimLeftFunc(s.rest, keep)))
}

// space takes any kind of space, and returns it as the kinds that XML knows.
func (s *scanner) space() string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return ' '
	}, s.takeWhile(unicode.IsSpace))
}

func (s *scanner) name() string {
	if first, _ := utf8.DecodeRuneInString(s.rest); !startsName(first) {
		return ""
	}
	return s.takeWhile(continuesName)
}

func startsName(r rune) bool { return r == '_' || unicode.IsLetter(r) }

func continuesName(r rune) bool {
	return startsName(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune(":.-", r)
}

// until takes the text up to end, and end too.
func (s *scanner) until(end, what string, opened ai.Pos) string {
	i := strings.Index(s.rest, end)
	if i < 0 {
		s.fail(opened, fmt.Sprintf("this %s has no closing %s", what, end))
		return ""
	}
	return s.take(i + len(end))[:i]
}

func (s *scanner) content(parent *element, depth int) {
	for s.err == nil {
		trivia, at := s.trivia(), s.pos
		switch {
		case s.rest == "":
			if parent.inner = trivia; depth > 0 {
				s.fail(parent.pos, fmt.Sprintf("<%s> is never closed", parent.name))
			}
			return
		case s.accept("</"):
			parent.inner = trivia
			s.endTag(parent, at)
			return
		case depth >= maxNesting:
			s.fail(at, fmt.Sprintf("elements are nested deeper than the limit of %d", maxNesting))
		default:
			child := s.startTag()
			child.before = trivia
			if parent.children = append(parent.children, child); child.paired {
				s.content(child, depth+1)
			}
		}
	}
}

func (s *scanner) endTag(open *element, at ai.Pos) {
	name := s.name()
	s.space()
	switch {
	case open.name == "":
		s.fail(at, fmt.Sprintf("</%s> closes nothing", name))
	case name != open.name:
		s.fail(at, fmt.Sprintf("found </%s>, but <%s> from line %d is still open", name, open.name, open.pos.Line))
	case !s.accept(">"):
		s.fail(s.pos, "expected > to end </"+name)
	}
}

// trivia takes all up to the next tag.
func (s *scanner) trivia() string {
	var out strings.Builder
	for s.rest != "" {
		at := s.pos
		switch {
		case s.rest[0] != '<':
			out.WriteString(escapeText(unescape(s.takeWhile(func(r rune) bool { return r != '<' }))))
		case s.accept("<![CDATA["):
			out.WriteString(escapeText(s.until("]]>", "CDATA section", at)))
		case s.accept("<!--"):
			out.WriteString(comment(s.until("-->", "comment", at)))
		case s.accept("<!-"):
			out.WriteString(comment(strings.TrimSuffix(s.until("->", "comment", at), "-")))
		case s.accept("<!"):
			s.skipDeclaration(at)
		case s.accept("<?"):
			if body := s.until("?>", "declaration", at); strings.HasPrefix(strings.ToLower(body), "xml ") {
				out.WriteString(declaration)
			} else {
				out.WriteString("<?" + body + "?>")
			}
		default:
			return out.String()
		}
	}
	return out.String()
}

// declaration stands for the file's own, whose encoding no longer holds.
const declaration = `<?xml version="1.0" encoding="UTF-8"?>`

func (s *scanner) skipDeclaration(at ai.Pos) {
	if body := s.until(">", "declaration", at); strings.Contains(body, "[") || strings.HasPrefix(body, "ENTITY") {
		s.fail(at, "a DOCTYPE that declares entities is not read: write the values out")
	}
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

func (s *scanner) startTag() *element {
	e := &element{pos: s.pos}
	s.accept("<")
	if e.name = s.name(); e.name == "" {
		s.fail(e.pos, "expected the name of an element after <")
	}
	seen := map[string]bool{}
	for s.err == nil {
		space := s.space()
		if e.paired = s.accept(">"); e.paired || s.accept("/>") {
			e.tagEnd = space
			break
		}
		at := s.pos
		a := s.attribute(e)
		if a.space = space; seen[a.name] {
			s.fail(at, fmt.Sprintf("<%s> has %s twice", e.name, a.name))
		}
		e.attrs, seen[a.name] = append(e.attrs, a), true
	}
	return e
}

func (s *scanner) attribute(of *element) attribute {
	a := attribute{name: s.name()}
	if a.name == "" {
		s.fail(s.pos, fmt.Sprintf("expected an attribute, > or /> in <%s> from line %d", of.name, of.pos.Line))
		return a
	}
	s.space()
	equals := s.accept("=")
	s.space()
	switch at := s.pos; {
	case equals && s.accept(`"`):
		a.value = unescape(s.until(`"`, "value", at))
	case equals && s.accept(`'`):
		a.value = unescape(s.until(`'`, "value", at))
	default:
		s.fail(at, fmt.Sprintf(`%s needs a value in straight quotes: %[1]s="..."`, a.name))
	}
	return a
}

// unescape reads XML's references, and leaves any other & as it is.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		if out.WriteString(before); !found {
			return out.String()
		}
		if name, _, closed := strings.Cut(after[:min(len(after), 12)], ";"); closed && isReference(name) {
			out.WriteString(html.UnescapeString("&" + name + ";"))
			text = after[len(name)+1:]
		} else {
			out.WriteByte('&')
			text = after
		}
	}
}

func isReference(name string) bool {
	if digits, ok := strings.CutPrefix(name, "#x"); ok {
		return digits != "" && strings.Trim(digits, "0123456789abcdefABCDEF") == ""
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		return digits != "" && strings.Trim(digits, "0123456789") == ""
	}
	return name == "lt" || name == "gt" || name == "amp" || name == "quot" || name == "apos"
}

func escapeText(text string) string {
	if !strings.ContainsAny(text, "&<>") {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
}
