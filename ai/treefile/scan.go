package treefile

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai"
)

// A scanner reads XML as people save it, which encoding/xml refuses: with raw
// < and & in attribute values, and with sloppy comments. It expands no entities
// but XML's five and character references.
type scanner struct {
	rest        string
	pos         ai.Pos
	budget      int    // how many more elements may be read
	declaration string // the XML declaration, wherever it stood
	err         *ai.Diagnostic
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
		s.pos.Line += strings.Count(taken, "\n")
		s.pos.Column = 1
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

// until takes the text up to end, and end too.
func (s *scanner) until(end, what string, opened ai.Pos) string {
	i := strings.Index(s.rest, end)
	if i < 0 {
		s.fail(opened, fmt.Sprintf("this %s has no closing %s", what, end))
		return ""
	}
	return s.take(i + len(end))[:i]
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

// space takes any kind of space, and returns it as the kinds that XML knows.
func (s *scanner) space() string { return plainSpace(s.takeWhile(unicode.IsSpace)) }

func (s *scanner) name() string {
	if first, _ := utf8.DecodeRuneInString(s.rest); !startsName(first) {
		return ""
	}
	return s.takeWhile(continuesName)
}

// content reads what parent holds, and its end tag. The document is an element
// with no name, at depth 0.
func (s *scanner) content(parent *element, depth int) {
	// remark is where a comment belongs that ends the line of the last tag.
	remark := &parent.opening
	for s.err == nil {
		trivia := s.trivia(parent)
		at := s.pos
		if depth > 0 {
			*remark, trivia = cutRemark(trivia)
		}
		switch {
		case s.rest == "":
			parent.inner = trivia
			if depth > 0 {
				s.fail(parent.pos, fmt.Sprintf("<%s> is never closed", parent.name))
			}
			return
		case s.accept("</"):
			parent.inner = trivia
			s.endTag(parent, at)
			return
		case depth >= maxNesting:
			s.fail(at, fmt.Sprintf("elements are nested deeper than the limit of %d", maxNesting))
		case s.budget == 0:
			s.fail(at, fmt.Sprintf("there are more elements than the limit of %d, with those of included files", maxElements))
		default:
			s.budget--
			child := s.startTag()
			child.before = trivia
			child.parent = parent
			remark = &child.after
			parent.children = append(parent.children, child)
			if child.paired {
				s.content(child, depth+1)
			}
		}
	}
}

func (s *scanner) startTag() *element {
	e := &element{pos: s.pos}
	if s.accept("<<<<<<<") {
		s.fail(e.pos, "this is the marker of a merge conflict: keep one side, and delete the markers")
	}
	s.accept("<")
	e.name = s.name()
	if e.name == "" {
		s.fail(e.pos, "expected the name of an element after <")
	}
	for s.err == nil {
		space := s.space()
		e.paired = s.accept(">")
		if e.paired || s.accept("/>") {
			e.tagEnd = space
			break
		}
		at := s.pos
		a := s.attribute(e)
		a.space = cmp.Or(space, " ")
		if e.has(a.name) {
			s.fail(at, fmt.Sprintf("<%s> has %s twice", e.name, a.name))
		} else if len(e.attrs) == maxAttrs {
			s.fail(at, fmt.Sprintf("<%s> has more attributes than the limit of %d", e.name, maxAttrs))
		}
		e.attrs = append(e.attrs, a)
	}
	return e
}

func (s *scanner) attribute(of *element) attribute {
	a := attribute{name: s.name()}
	if a.name == "" {
		s.failInTag(of, fmt.Sprintf("expected an attribute, > or /> in <%s> from line %d", of.name, of.pos.Line))
		return a
	}
	equals := s.space() + "="
	assigned := s.accept("=")
	equals += s.space()
	at := s.pos
	if !assigned || !strings.HasPrefix(s.rest, `"`) && !strings.HasPrefix(s.rest, "'") {
		s.failInTag(of, fmt.Sprintf(`%s needs a value in straight quotes: %[1]s="..."`, a.name))
		return a
	}
	quote := s.take(1)
	raw := s.until(quote, "value", at)
	a.value = unescape(raw)
	a.written = equals + quote + escapeStrays(raw) + quote
	a.typed = equals + quote + raw + quote
	return a
}

// failInTag blames an earlier value if it seems to have run on past its end.
func (s *scanner) failInTag(e *element, message string) {
	if len(e.attrs) > 0 {
		if last := e.attrs[len(e.attrs)-1]; strings.HasSuffix(last.value, "=") || strings.Contains(last.value, "/>") {
			s.fail(e.pos, fmt.Sprintf("the value of %s in <%s> seems to lack its closing quote", last.name, e.name))
		}
	}
	s.fail(s.pos, message)
}
