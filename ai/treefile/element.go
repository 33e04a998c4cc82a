package treefile

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// An element is an XML element with the spacing and comments around it. All
// its text has been made well-formed, so it can be written as it is.
type element struct {
	name     string
	attrs    []attribute
	children []*element
	parent   *element
	pos      ai.Pos
	role     role
	paired   bool   // written with an end tag
	explicit bool   // written as <Action ID="Type">, or the like
	stray    ai.Pos // of the first text in it that is neither space nor comment

	// Its trivia: the spaces, comments and text around its tags.
	//
	//	before <Tag tagEnd> opening
	//	  children
	//	inner </Tag> after
	before  string // all since the previous tag
	tagEnd  string // spaces before its start tag's > or />
	opening string // a comment that ends the line of its start tag
	inner   string // like before, for its end tag
	after   string // a comment that ends the line on which it ends
}

// A role is what an element was read as.
type role uint8

const (
	verbatim role = iota // no part of a File's fields, so written back unchanged
	treeRole
	nodeRole
	boardRole // a Blackboard
	keyRole
	enumRole
	extraRole // one of a File's Extras, or below one
)

type attribute struct {
	name, value string
	space       string // before its name
	written     string // from its name to its closing quote; empty if the value has been replaced
	typed       string // written, with any raw < and & as they were
}

func (e *element) index(name string) int {
	return slices.IndexFunc(e.attrs, func(a attribute) bool { return a.name == name })
}

func (e *element) has(name string) bool { return e.index(name) >= 0 }

func (e *element) text(name string) string {
	if i := e.index(name); i >= 0 {
		return e.attrs[i].value
	}
	return ""
}

// word is text without the outer spaces.
func (e *element) word(name string) string { return strings.TrimSpace(e.text(name)) }

func (e *element) set(name, value string) {
	if i := e.index(name); i >= 0 {
		e.attrs[i].value = value
		e.attrs[i].written = ""
	} else {
		e.attrs = append(e.attrs, attribute{name: name, value: value, space: " "})
	}
}

func (e *element) remove(names ...string) {
	e.attrs = slices.DeleteFunc(e.attrs, func(a attribute) bool { return slices.Contains(names, a.name) })
}

func (e *element) nodeType() string {
	if e.explicit {
		return e.word("ID")
	}
	return e.name
}

// indent returns the space before e on its line, if e is first on that line.
func (e *element) indent() (string, bool) { return lastIndent(e.before) }

func lastIndent(trivia string) (string, bool) {
	rest := strings.TrimRight(trivia, " \t")
	return trivia[len(rest):], strings.HasSuffix(rest, "\n")
}
