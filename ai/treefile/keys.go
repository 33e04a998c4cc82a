package treefile

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
)

// readBlackboards gives each one's keys to the tree that it names, or else to the main one.
func (r fileReader) readBlackboards(boards []*element) {
	def := &r.file.Definition
	main := def.MainTree()
	byID := map[string]*ai.Tree{}
	for _, tree := range slices.Backward(def.Trees) {
		byID[tree.ID] = tree
	}
	for _, board := range boards {
		tree := main
		id := def.Main
		if board.has("tree") {
			id = board.word("tree")
			tree = byID[id]
		}
		onlyEnums := len(board.children) > 0 && !slices.ContainsFunc(board.children, func(e *element) bool { return !isEnum(e) })
		if tree == nil && !onlyEnums {
			r.fail(board.pos, fmt.Sprintf("these keys are for the tree %q, which is not in the file", id))
			continue
		}
		r.claim(board, boardRole)
		r.warnOfText(board)
		if tree != nil {
			r.file.source.owners[board] = tree.Pos
		}
		for _, e := range board.children {
			r.readDeclaration(e, tree)
		}
	}
}

func (r fileReader) readDeclaration(e *element, tree *ai.Tree) {
	if e.name != "Key" && !isEnum(e) {
		r.fail(e.pos, fmt.Sprintf("a Blackboard holds Key and Enum elements, not %s", e.name))
		return
	}
	r.keys++
	switch {
	case r.keys == maxKeys+1:
		r.fail(e.pos, fmt.Sprintf("there are more keys than the limit of %d", maxKeys))
	case r.keys > maxKeys:
	case isEnum(e):
		r.readEnum(e)
	default:
		tree.Keys = append(tree.Keys, r.key(e))
	}
}

// basicType reads the name of a type that needs no declaring.
func basicType(name string) (t ai.Type, isBasic bool) {
	t, err := ai.ParseType(name)
	if err != nil || t > ai.TypeEntity {
		return ai.TypeAny, false
	}
	return t, true
}

// typeOfKey leaves any other name than a basic one to the compiler, which knows the host's types.
func typeOfKey(e *element) (t ai.Type, typeName string) {
	t, isBasic := basicType(e.text("type"))
	if !isBasic {
		typeName = e.word("type")
	}
	return t, typeName
}

func (r fileReader) key(e *element) ai.KeyDecl {
	r.claim(e, keyRole)
	decl := ai.KeyDecl{Name: e.word("name"), Default: e.text("default"), Pos: e.pos}
	subject := "key " + decl.Name + ": "
	decl.Type, decl.TypeName = typeOfKey(e)
	if e.word("type") == "" {
		r.fail(e.pos, subject+"missing type")
	}
	var err error
	decl.Shared, err = flag(e, "shared")
	if err != nil {
		r.fail(e.pos, subject+"shared: "+err.Error())
	}
	r.checkAttributes(e, subject, "name", "type", "default", "shared", "description")
	return decl
}

// checkAttributes refuses one that looks like a misspelling, and warns of any other that is not known.
func (r fileReader) checkAttributes(e *element, subject string, known ...string) {
	for _, a := range e.attrs {
		if slices.Contains(known, a.name) || a.name[0] == '_' {
			continue
		}
		if hint := near.Hint(a.name, known); hint != "" {
			r.fail(e.pos, subject+"unknown attribute "+a.name+hint)
		} else {
			r.warn(e.pos, subject+"unknown attribute "+a.name)
		}
	}
}

// draftBoards shares a tree's keys, in order, among the Blackboard elements
// that it had. If it had none and needs one, that is returned.
func (d *drafter) draftBoards(tree *ai.Tree, had []*element, main bool) (fresh *draft) {
	boards := make([]*draft, max(len(had), 1))
	places := map[*element]int{}
	for i := range boards {
		board := &draft{name: "Blackboard"}
		boards[i] = board
		if i < len(had) {
			board.from = had[i]
			board.attrs = attrsOf(had[i])
			d.boards[had[i]] = board
			places[had[i]] = i
		}
		if !main || board.from != nil && board.from.has("tree") {
			board.setWord("tree", tree.ID)
		}
	}
	at := 0 // a new key joins the Blackboard of the one before it
	for _, decl := range tree.Keys {
		key := d.draftKey(decl)
		if key.from != nil {
			at = max(at, places[key.from.parent])
		}
		boards[at].children = append(boards[at].children, key)
	}
	if len(had) > 0 || len(tree.Keys) == 0 {
		return nil
	}
	return boards[0]
}

func (d *drafter) draftKey(decl ai.KeyDecl) *draft {
	key := &draft{name: "Key", from: d.take(decl.Pos, keyRole)}
	if decl.TypeName == "" && decl.Type > ai.TypeEntity {
		d.err = fmt.Errorf("the key %s has an invalid type", decl.Name)
		return key
	}
	was := &element{}
	if key.from != nil {
		was = key.from
		key.attrs = attrsOf(was)
		key.children = verbatimDraft(was).children
	}
	key.setWord("name", decl.Name)
	if decl.TypeName != "" {
		key.setWord("type", decl.TypeName)
	} else if t, isBasic := basicType(was.text("type")); !isBasic || t != decl.Type {
		key.set("type", decl.Type.String())
	}
	if was.text("default") != decl.Default {
		key.setOptional("default", decl.Default)
	}
	wasShared, _ := flag(was, "shared")
	switch {
	case decl.Shared && !wasShared:
		key.set("shared", "true")
	case wasShared && !decl.Shared:
		key.remove("shared")
	}
	return key
}
