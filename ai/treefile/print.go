package treefile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/thicket/ai"
)

// A printer writes drafts in the layout of the elements that they came from,
// and indents those that are new or have moved.
type printer struct {
	bytes.Buffer
	values spelling
	step   string // one level of indentation
	err    error
}

// A spelling says what becomes of a < or &, or a character that cannot be seen, that was read raw.
type spelling uint8

const (
	wellFormed spelling = iota
	asTyped
)

func (doc *document) render(root *draft, values spelling) ([]byte, error) {
	p := printer{step: "  ", values: values}
	before, after := "\n", "\n"
	if e := doc.root; e != nil {
		before = e.before
		after = e.parent.inner
		p.step = cmp.Or(stepWithin(e), p.step)
	}
	if doc.hasByteOrderMark {
		p.WriteString(byteOrderMark)
	}
	p.text(doc.declaration + before)
	indent, _ := lastIndent(before)
	p.element(root, margin{was: indent, is: indent})
	p.text(after)
	if p.err != nil {
		return nil, p.err
	}
	if doc.crlf {
		return bytes.ReplaceAll(p.Bytes(), []byte("\n"), []byte("\r\n")), nil
	}
	return p.Bytes(), nil
}

// stepWithin finds by how much the file indents, or returns "".
func stepWithin(e *element) string {
	outer, _ := e.indent()
	for _, child := range e.children {
		if inner, ok := child.indent(); ok && len(inner) > len(outer) && len(inner)-len(outer) <= 8 {
			return inner[len(outer):]
		}
		if step := stepWithin(child); step != "" {
			return step
		}
	}
	return ""
}

// A margin is an element's indentation as it was read, and as it is written.
type margin struct{ was, is string }

// shift moves each line of trivia, after the first, from the old indentation to the new.
func (m margin) shift(trivia string) string {
	if m.was == m.is {
		return trivia
	}
	lines := strings.Split(trivia, "\n")
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, m.was); ok && i > 0 && (line != "" || i == len(lines)-1) {
			lines[i] = m.is + rest
		}
	}
	return strings.Join(lines, "\n")
}

// onNewLine shifts trivia, and makes it end at the margin of a new line.
func (m margin) onNewLine(trivia string) string {
	trivia = strings.TrimRight(m.shift(trivia), " \t")
	if !strings.HasSuffix(trivia, "\n") {
		trivia += "\n"
	}
	return trivia + m.is
}

func (p *printer) element(d *draft, m margin) {
	from := cmp.Or(d.from, &element{})
	p.check(isName(d.name), "%q cannot be the name of an element", d.name)
	p.WriteString("<" + d.name)
	for i, a := range d.attrs {
		repeated := slices.ContainsFunc(d.attrs[:i], func(b ai.Attr) bool { return a.Name == b.Name })
		p.check(isName(a.Name) && !repeated && i < maxAttrs, "an element cannot have the attribute %q", a.Name)
		p.attribute(a, from, m)
	}
	p.text(m.shift(from.tagEnd))
	same := slices.EqualFunc(d.children, from.children, func(child *draft, e *element) bool { return child.from == e })
	empty := len(d.children) == 0 && d.text == "" && strings.TrimSpace(from.opening+from.inner) == ""
	if empty && (!same || !from.paired) {
		p.WriteString("/>")
		return
	}
	p.text(">" + from.opening + escape(d.text, ""))
	p.children(d, m, same)
	if same {
		p.text(m.shift(from.inner))
	} else {
		p.text(m.onNewLine(from.inner))
	}
	p.WriteString("</" + d.name + ">")
}

// children writes d's children; same says that they are those that it was read with.
func (p *printer) children(d *draft, m margin, same bool) {
	usual := m.is + p.step
	if d.from != nil && len(d.from.children) > 0 {
		if indent, ok := d.from.children[0].indent(); ok {
			usual = m.shift("\n" + indent)[1:]
		}
	}
	for _, child := range d.children {
		from := cmp.Or(child.from, &element{})
		indent, ownLine := from.indent()
		inner := margin{was: indent, is: usual}
		switch {
		case same && !ownLine:
			inner = m
			p.text(m.shift(from.before))
		case ownLine && from.parent == d.from:
			inner.is = m.shift("\n" + indent)[1:]
			p.text(m.shift(from.before))
		default:
			if !ownLine {
				inner.was = lineIndent(from)
			}
			p.text(inner.onNewLine(from.before))
		}
		p.element(child, inner)
		p.text(from.after)
	}
}

// lineIndent is the indentation of the nearest of e's ancestors that starts a line.
func lineIndent(e *element) string {
	for ; e != nil; e = e.parent {
		if indent, ok := e.indent(); ok {
			return indent
		}
	}
	return ""
}

func (p *printer) attribute(a ai.Attr, from *element, m margin) {
	was := attribute{space: " "}
	if i := from.index(a.Name); i >= 0 {
		was = from.attrs[i]
	}
	p.WriteString(m.shift(was.space) + a.Name)
	staysRaw := p.values == asTyped && was.written != "" && was.typed != was.written
	switch unchanged := was.written != "" && was.value == a.Value; {
	case unchanged && staysRaw:
		p.text(was.typed)
		return
	case unchanged:
		p.text(was.written)
		return
	}
	p.check(utf8.ValidString(a.Value) && !strings.ContainsFunc(a.Value, forbidden), "a tree file cannot hold the text %q", a.Value)
	quote := `"`
	if strings.HasSuffix(was.written, "'") && !strings.Contains(a.Value, "'") {
		quote = "'"
	}
	text := escape(a.Value, quote+"\n\r\t")
	if staysRaw {
		text = leaveRaw(text)
	}
	p.WriteString("=" + quote + spellUnseen(text) + quote)
}

// text writes anything but a name, in which XML allows no reference.
func (p *printer) text(text string) {
	if p.values == wellFormed {
		text = spellUnseen(text)
	}
	p.WriteString(text)
}

// check keeps the first error.
func (p *printer) check(ok bool, format, text string) {
	if !ok && p.err == nil {
		p.err = fmt.Errorf(format, text)
	}
}
