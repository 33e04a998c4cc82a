// Package treefile reads tree files: BehaviorTree.CPP's XML, version 4, with
// a Blackboard element that declares keys.
package treefile

import (
	"fmt"
	"io/fs"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
)

// version is that of our additions to the format. A file with none has version 1.
const (
	version     = "1"
	versionAttr = "thicket_format"
)

const maxFileSize = 16 << 20

// A File is a tree file that has been read.
type File struct {
	Definition ai.Definition
	// Extras are the top-level elements that are not about trees, such as a
	// game's own data, as nodes whose Type is the element's name.
	Extras []*ai.Node
	// Warnings are what looked wrong, but did not stop the reading.
	Warnings ai.Diagnostics
}

// Parse reads a tree file. The name is used in messages. The error, if any, is
// an [ai.Diagnostics]. Node types and keys are checked later, by compiling.
func Parse(name string, data []byte) (*File, error) {
	return read(nil, name, data)
}

func read(fsys fs.FS, name string, data []byte) (*File, error) {
	r := reader{fsys: fsys, seen: map[string]bool{}}
	file := r.readFile(name, data)
	if err := r.diagnostics.Err(); err != nil {
		return nil, err
	}
	file.Definition.Trees = append(file.Definition.Trees, r.included...)
	file.Warnings = r.diagnostics
	return file, nil
}

type reader struct {
	file        *File
	fsys        fs.FS
	open        []string
	seen        map[string]bool
	included    []*ai.Tree
	diagnostics ai.Diagnostics
}

func (r *reader) readFile(name string, data []byte) *File {
	outer, file := r.file, &File{}
	r.file, r.open, r.seen[name] = file, append(r.open, name), true
	if root := r.root(name, data); root != nil {
		r.read(root)
	}
	r.file, r.open = outer, r.open[:len(r.open)-1]
	return file
}

func (r *reader) fail(at ai.Pos, message string) {
	r.diagnostics = append(r.diagnostics, ai.Diagnostic{Pos: at, Message: message})
}

func (r *reader) root(name string, data []byte) *element {
	start := ai.Pos{File: name, Line: 1, Column: 1}
	if len(data) > maxFileSize {
		r.fail(start, fmt.Sprintf("the file is larger than the limit of %d MiB", maxFileSize>>20))
		return nil
	}
	document, fault := scan(name, strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n"))
	switch {
	case fault != nil:
		r.fail(fault.Pos, fault.Message)
	case len(document.children) != 1 || document.children[0].name != "root":
		r.fail(start, `a tree file is one <root BTCPP_format="4"> element`)
	default:
		return document.children[0]
	}
	return nil
}

func (r *reader) read(root *element) {
	if v, ok := root.attr(versionAttr); ok && strings.TrimSpace(v) != version {
		r.fail(root.pos, fmt.Sprintf("%s is %q, but this release reads version %s: update it", versionAttr, v, version))
		return
	}
	def := &r.file.Definition
	def.Main = root.text("main_tree_to_execute")
	var boards []*element
	for _, e := range root.children {
		switch e.name {
		case "BehaviorTree":
			def.Trees = append(def.Trees, &ai.Tree{ID: e.text("ID"), Children: r.nodes(e.children), Pos: e.pos})
		case "include":
			r.include(e)
		case "Blackboard":
			boards = append(boards, e)
		default:
			r.file.Extras = append(r.file.Extras, r.node(e))
		}
	}
	for _, board := range boards {
		r.readBlackboard(board)
	}
}

func (r *reader) nodes(elements []*element) []*ai.Node {
	var nodes []*ai.Node
	for _, e := range elements {
		nodes = append(nodes, r.node(e))
	}
	return nodes
}

func (r *reader) node(e *element) *ai.Node {
	n := &ai.Node{Type: e.name, Pos: e.pos, Children: r.nodes(e.children)}
	for _, a := range e.attrs {
		switch {
		case a.name == "name":
			n.Name = a.value
		case a.name != "_disabled":
			n.Attrs = append(n.Attrs, ai.Attr{Name: a.name, Value: a.value})
		case strings.EqualFold(strings.TrimSpace(a.value), "ghost"):
			n.Presence = ai.Ghost
		case r.flag(e, a):
			n.Presence = ai.Disabled
		}
	}
	return n
}

func (r *reader) flag(e *element, a attribute) bool {
	v, err := ai.ParseValue(ai.TypeBool, a.value)
	if err != nil {
		r.fail(e.pos, a.name+": "+err.Error())
	}
	set, _ := ai.As[bool](v)
	return set
}

// readBlackboard gives keys to the tree that the element names, or else to the main one.
func (r *reader) readBlackboard(board *element) {
	owners := r.file.Definition
	if id, ok := board.attr("tree"); ok {
		owners.Main = id
	}
	tree := owners.MainTree()
	if tree == nil {
		r.fail(board.pos, fmt.Sprintf("these keys are for the tree %q, which is not in the file", owners.Main))
		return
	}
	for _, e := range board.children {
		if e.name != "Key" {
			r.fail(e.pos, fmt.Sprintf("a Blackboard holds Key elements, not %s", e.name))
			continue
		}
		tree.Keys = append(tree.Keys, r.key(e))
	}
}

func (r *reader) key(e *element) ai.KeyDecl {
	decl := ai.KeyDecl{Name: strings.TrimSpace(e.text("name")), Default: e.text("default"), Pos: e.pos}
	if _, ok := e.attr("type"); !ok {
		r.fail(e.pos, "key "+decl.Name+": missing type")
	}
	for _, a := range e.attrs {
		var err error
		switch a.name {
		case "name", "default", "description":
		case "type":
			if decl.Type, err = ai.ParseType(a.value); err != nil {
				r.fail(e.pos, "key "+decl.Name+": "+err.Error())
			}
		case "shared":
			decl.Shared = r.flag(e, a)
		default:
			hint := near.Hint(a.name, []string{"name", "type", "default", "shared", "description"})
			unknown := ai.Diagnostic{Pos: e.pos, Warning: hint == "", Message: "key " + decl.Name + ": unknown attribute " + a.name + hint}
			r.diagnostics = append(r.diagnostics, unknown)
		}
	}
	return decl
}
