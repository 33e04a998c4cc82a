package treefile

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// This file reads and writes Enum elements. They stand in a Blackboard, but belong to no one tree.

func isEnum(e *element) bool { return e.name == "Enum" }

func (r fileReader) readEnum(e *element) {
	r.claim(e, enumRole)
	decl := ai.EnumDecl{Name: e.word("name"), Values: listIn(e, "values"), Pos: e.pos}
	r.checkAttributes(e, "enum "+decl.Name+": ", "name", "values", "description")
	r.file.Definition.Enums = append(r.file.Definition.Enums, decl)
}

// listIn reads names that are parted by semicolons, and allows one after the last.
func listIn(e *element, attr string) []string {
	list := strings.TrimSuffix(e.word(attr), ";")
	if list == "" {
		return nil
	}
	values := strings.Split(list, ";")
	for i, value := range values {
		values[i] = strings.TrimSpace(value)
	}
	return values
}

// ownEnums is OwnTrees for enums.
func (f *File) ownEnums() []ai.EnumDecl {
	return slices.DeleteFunc(slices.Clone(f.top().Definition.Enums), func(decl ai.EnumDecl) bool { return !f.owns(decl.Pos) })
}

// draftEnums puts each enum that was read back in its Blackboard, and returns the new ones.
func (d *drafter) draftEnums(enums []ai.EnumDecl) (fresh []*draft) {
	for _, decl := range enums {
		enum := d.draftEnum(decl)
		if enum.from == nil {
			fresh = append(fresh, enum)
			continue
		}
		board := d.boardFor(enum.from.parent)
		at := slices.IndexFunc(board.children, func(other *draft) bool { return other.from != nil && isAfter(other.from.pos, enum.from.pos) })
		if at < 0 {
			at = len(board.children)
		}
		board.children = slices.Insert(board.children, at, enum)
	}
	return fresh
}

func isAfter(a, b ai.Pos) bool { return a.Line > b.Line || a.Line == b.Line && a.Column > b.Column }

// boardFor keeps a Blackboard for the sake of its enums, even if it has no tree.
func (d *drafter) boardFor(e *element) *draft {
	if d.boards[e] == nil {
		d.boards[e] = &draft{name: "Blackboard", attrs: attrsOf(e), from: e}
		d.boards[e].remove("tree")
	}
	return d.boards[e]
}

func (d *drafter) draftEnum(decl ai.EnumDecl) *draft {
	enum := &draft{name: "Enum", from: d.take(decl.Pos, enumRole)}
	if enum.from != nil {
		enum = verbatimDraft(enum.from)
	}
	enum.setWord("name", decl.Name)
	if enum.from == nil || !slices.Equal(listIn(enum.from, "values"), decl.Values) {
		enum.set("values", strings.Join(decl.Values, ";"))
	}
	return enum
}

// addEnums puts new enums in the first Blackboard, after those that it has.
func addEnums(root *draft, fresh []*draft) {
	if len(fresh) == 0 {
		return
	}
	at := slices.IndexFunc(root.children, func(d *draft) bool { return d.name == "Blackboard" })
	if at < 0 {
		at = max(0, slices.IndexFunc(root.children, func(d *draft) bool { return d.name == "BehaviorTree" }))
		root.children = slices.Insert(root.children, at, &draft{name: "Blackboard"})
	}
	board := root.children[at]
	end := 0
	for i, child := range board.children {
		if child.name == "Enum" {
			end = i + 1
		}
	}
	board.children = slices.Insert(board.children, end, fresh...)
}
