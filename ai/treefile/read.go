package treefile

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
)

// A reader holds what a file and all that it includes have in common.
type reader struct {
	fsys     fs.FS           // nil if nothing may be included
	open     []string        // the files being read, outermost first
	seen     map[string]bool // every file that has been tried
	included []*File

	model          []ai.NodeType
	modelled       map[string]int // indexes into model, by name
	subtreeEntries []subtreeEntry
	details        details

	// What has been read so far, counted against the limits.
	size         int
	elements     int
	keys         int
	overElements bool

	diagnostics ai.Diagnostics
	missing     ai.Diagnostics // see File.Missing
	warnings    int            // how many of the diagnostics are
}

func (r *reader) fail(at ai.Pos, message string) {
	if len(r.diagnostics)-r.warnings < maxDiagnostics {
		r.diagnostics = append(r.diagnostics, ai.Diagnostic{Pos: at, Message: message})
	}
}

func (r *reader) warn(at ai.Pos, message string) {
	if r.warnings < maxDiagnostics {
		r.warnings++
		r.diagnostics = append(r.diagnostics, ai.Diagnostic{Pos: at, Warning: true, Message: message})
	}
}

// readFile returns nil if the file could not be read at all.
func (r *reader) readFile(name string, data []byte) *File {
	doc := r.scan(name, data)
	if doc == nil {
		return nil
	}
	r.open = append(r.open, path.Clean(name))
	defer func() { r.open = r.open[:len(r.open)-1] }()
	f := fileReader{reader: r, file: &File{Name: name, source: doc}, version3: doc.root.word("BTCPP_format") != "4"}
	f.read(doc.root)
	return f.file
}

func (r *reader) scan(name string, data []byte) *document {
	doc := &document{
		name:      name,
		original:  bytes.Clone(data),
		elements:  map[ai.Pos]*element{},
		owners:    map[*element]ai.Pos{},
		describes: map[*element]ai.Pos{},
	}
	start := ai.Pos{File: name, Line: 1, Column: 1}
	r.size += len(data)
	if r.size > maxFileSize {
		r.fail(start, fmt.Sprintf("the file is larger than the limit of %d MiB, with those that it includes", maxFileSize>>20))
		return nil
	}
	text, ok := r.decode(data, doc)
	if !ok {
		return nil
	}
	s := scanner{rest: text, pos: start, budget: maxElements - r.elements}
	top := &element{pos: start}
	s.content(top, 0)
	r.elements = maxElements - s.budget
	r.overElements = s.budget == 0 && s.err != nil
	doc.declaration = s.declaration
	const shape = `a tree file is one <root BTCPP_format="4"> element`
	switch {
	case s.err != nil:
		r.fail(s.err.Pos, s.err.Message)
	case len(top.children) == 0:
		r.fail(start, "there is nothing in the file: "+shape)
	case len(top.children) > 1:
		r.fail(top.children[1].pos, fmt.Sprintf("<%s> follows <%s>, but %s", top.children[1].name, top.children[0].name, shape))
	case !strings.EqualFold(top.children[0].name, "root"):
		r.fail(top.children[0].pos, fmt.Sprintf("found <%s>, but %s", top.children[0].name, shape))
	default:
		doc.root = top.children[0]
		if doc.root.name != "root" {
			r.warn(doc.root.pos, fmt.Sprintf("<%s> is read as <root>, which is the only spelling that BehaviorTree.CPP takes", doc.root.name))
		}
		r.warnOfText(top)
		if r.knownVersion(doc.root) {
			return doc
		}
	}
	return nil
}

func (r *reader) knownVersion(root *element) bool {
	if v := root.word(versionAttr); root.has(versionAttr) && v != firstVersion && v != typesVersion {
		r.fail(root.pos, fmt.Sprintf("%s is %q, but this release reads up to version %s: update it", versionAttr, v, typesVersion))
		return false
	}
	switch format := root.word("BTCPP_format"); {
	case format == "" || format == "3":
	case strings.HasPrefix(format, "4."):
		root.set("BTCPP_format", "4")
	case format != "4":
		r.fail(root.pos, fmt.Sprintf("BTCPP_format is %q, but this release reads 3 and 4", format))
		return false
	}
	return true
}

// warnOfText catches a tag that has lost its <, which would otherwise vanish unseen.
func (r *reader) warnOfText(e *element) {
	if e.stray.Line > 0 {
		r.warn(e.stray, "this text is outside any tag or comment, and is ignored")
	}
}

// A fileReader reads one file's elements.
type fileReader struct {
	*reader
	file     *File
	version3 bool // the file does not say that it is version 4
}

// claim notes what an element was read as, so that writing can find it again by its position.
func (r fileReader) claim(e *element, as role) {
	e.role = as
	r.file.source.elements[e.pos] = e
}

func (r fileReader) read(root *element) {
	def := &r.file.Definition
	def.Main = root.word("main_tree_to_execute")
	r.warnOfText(root)
	var boards, models, modelDetails []*element
	for _, e := range root.children {
		switch e.name {
		case "BehaviorTree":
			r.claim(e, treeRole)
			def.Trees = append(def.Trees, &ai.Tree{ID: e.word("ID"), Children: r.nodes(e), Pos: e.pos})
		case "include":
			r.include(e)
		case "Blackboard":
			boards = append(boards, e)
		case "TreeNodesModel":
			r.readModel(e)
			models = append(models, e)
		case detailsTag:
			modelDetails = append(modelDetails, e)
		default:
			if hint := near.Hint(e.name, []string{"BehaviorTree", "include", "Blackboard", "TreeNodesModel"}); hint != "" {
				r.warn(e.pos, "unknown element "+e.name+hint)
			}
			r.file.Extras = append(r.file.Extras, r.extra(e))
		}
	}
	r.readBlackboards(boards)
	r.file.source.versionNeeded = versionNeeded(def.Trees, def.Enums)
	for _, model := range models {
		r.noteSubtreeEntries(model)
	}
	for _, e := range modelDetails {
		r.readDetails(e)
	}
}

func (r fileReader) nodes(parent *element) []*ai.Node {
	r.warnOfText(parent)
	var nodes []*ai.Node
	for _, e := range parent.children {
		kind, tagged := kindOfTag(e.name)
		e.explicit = tagged && kind != ai.KindSubTree && e.word("ID") != ""
		if e.explicit {
			r.describe(ai.NodeType{Spec: ai.Spec{Name: e.nodeType()}, Kind: kind})
		}
		r.upgrade(e)
		n := r.node(e, nodeRole)
		n.Children = r.nodes(e)
		nodes = append(nodes, n)
	}
	return nodes
}

func (r fileReader) extra(e *element) *ai.Node {
	n := r.node(e, extraRole)
	for _, child := range e.children {
		n.Children = append(n.Children, r.extra(child))
	}
	return n
}

func (r fileReader) node(e *element, as role) *ai.Node {
	r.claim(e, as)
	n := &ai.Node{Type: e.nodeType(), Name: e.text("name"), Pos: e.pos}
	var ok bool
	n.Presence, ok = presenceOf(e)
	if !ok {
		r.fail(e.pos, fmt.Sprintf("_disabled: %q is not true, false or ghost", e.text("_disabled")))
	}
	for _, a := range e.attrs {
		hasField := a.name == "name" || a.name == "_disabled" || a.name == "ID" && e.explicit
		if !hasField {
			n.Attrs = append(n.Attrs, ai.Attr{Name: a.name, Value: a.value})
		}
	}
	return n
}

func presenceOf(e *element) (p ai.Presence, ok bool) {
	if strings.EqualFold(e.word("_disabled"), "ghost") {
		return ai.Ghost, true
	}
	disabled, err := flag(e, "_disabled")
	if disabled {
		return ai.Disabled, true
	}
	return ai.Enabled, err == nil
}

// flag reads an attribute that is false unless given.
func flag(e *element, name string) (bool, error) {
	if !e.has(name) {
		return false, nil
	}
	v, err := ai.ParseValue(ai.TypeBool, e.text(name))
	set, _ := ai.As[bool](v)
	return set, err
}
