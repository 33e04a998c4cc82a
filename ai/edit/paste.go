package edit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// Paste puts the nodes of some XML at a place, and returns them. The text is a
// tree file, such as [Editor.Copy] gives, or the elements of some nodes alone.
//
// The keys, enums and subtrees that come with them are added where they are missing.
// A subtree that differs from the definition's own of that name is given another.
func (e *Editor) Paste(at Place, text string) ([]*ai.Node, error) {
	source, err := readPasted(text)
	if err != nil {
		return nil, err
	}
	pasted := cloneTree(source.MainTree())
	err = e.do("paste "+labelOf(pasted.Children[0]), func() error {
		at, err = e.resolve(at)
		if err != nil {
			return err
		}
		e.adoptEnums(source.Enums)
		e.adoptKeys(at.Tree, pasted.Keys)
		e.adoptTrees(source, pasted)
		for _, n := range pasted.Children {
			if err := e.insert(at, n, takeEntries(n)); err != nil {
				return err
			}
			at, _ = e.Find(n)
			at.Index++
		}
		e.makeReal(at.Parent)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return pasted.Children, nil
}

var (
	wholeFile = regexp.MustCompile(`<root[\s>]`)
	wholeTree = regexp.MustCompile(`<BehaviorTree[\s>]`)
)

// readPasted returns a definition whose main tree has children.
func readPasted(text string) (*ai.Definition, error) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if !strings.HasPrefix(text, "<") {
		return nil, errors.New("there are no cards to paste: copy some, or the XML of a tree")
	}
	if !wholeFile.MatchString(text) {
		if !wholeTree.MatchString(text) {
			text = `<BehaviorTree ID="Pasted">` + text + `</BehaviorTree>`
		}
		text = `<root BTCPP_format="4">` + text + `</root>`
	}
	file, err := treefile.Parse("clipboard", []byte(text))
	if err != nil {
		return nil, fmt.Errorf("nothing was pasted: %w", firstFault(err))
	}
	if main := file.Definition.MainTree(); main == nil || len(main.Children) == 0 {
		return nil, errors.New("nothing was pasted: the XML has no nodes")
	}
	return &file.Definition, nil
}

func firstFault(err error) error {
	var faults ai.Diagnostics
	if errors.As(err, &faults) {
		if at := slices.IndexFunc(faults, func(d ai.Diagnostic) bool { return !d.Warning }); at >= 0 {
			return faults[at : at+1]
		}
	}
	return err
}

// takeEntries takes from a pasted card the entries that it carries for its parent.
func takeEntries(n *ai.Node) entries {
	carried := entries{}
	n.Attrs = slices.DeleteFunc(n.Attrs, func(a ai.Attr) bool {
		list, isEntry := strings.CutPrefix(a.Name, entryPrefix)
		if isEntry && !strings.Contains(a.Value, ";") {
			carried[list] = a.Value
		}
		return isEntry
	})
	return carried
}

func (e *Editor) adoptEnums(enums []ai.EnumDecl) {
	for _, enum := range enums {
		if e.checkEnum(enum, "") == nil {
			e.def.Enums = append(e.def.Enums, ai.EnumDecl{Name: enum.Name, Values: enum.Values})
		}
	}
}

func (e *Editor) adoptKeys(tree *ai.Tree, keys []ai.KeyDecl) {
	visible := e.Keys(tree)
	for _, key := range keys {
		if !slices.ContainsFunc(visible, func(k ai.KeyDecl) bool { return k.Name == key.Name }) {
			e.touchTree(tree)
			tree.Keys = append(tree.Keys, key)
			e.keepEnumWith(tree, key)
		}
	}
}

// adoptTrees adds the trees of source that the pasted nodes use, and makes those use them.
func (e *Editor) adoptTrees(source *ai.Definition, pasted *ai.Tree) {
	from := &reader{catalogue: e.catalogue, def: source, language: e.language}
	ids := map[string]string{}
	added := []*ai.Tree{pasted}
	for _, tree := range from.treesBelow(pasted) {
		if e.hasAll(append(from.treesBelow(tree), tree)) {
			continue
		}
		twin := cloneTree(tree)
		twin.ID = e.freeID(tree.ID)
		ids[tree.ID] = twin.ID
		added = append(added, twin)
		e.def.Trees = append(e.def.Trees, twin)
	}
	for n := range walk(added...) {
		if tree := from.treeUsedBy(n); tree != nil && ids[tree.ID] != "" {
			n.With("ID", ids[tree.ID])
		}
	}
}

// hasAll reports whether the definition has a tree just like each of some.
func (r *reader) hasAll(trees []*ai.Tree) bool {
	return !slices.ContainsFunc(trees, func(tree *ai.Tree) bool {
		own := r.treeCalled(tree.ID)
		return own == nil || asText(own) != asText(tree)
	})
}

// asText spells a tree without its comments, its layout or its ghosts.
func asText(tree *ai.Tree) string {
	file := treefile.File{Definition: ai.Definition{Trees: []*ai.Tree{cloneTree(tree)}}}
	text, _ := file.Bytes() // it was read from a file, or passed checkText
	return string(text)
}

// freeID returns an ID, with a number after it if it is taken.
func (r *reader) freeID(id string) string {
	return numbered(id, func(each string) bool { return r.treeCalled(each) != nil })
}

// numbered returns a name, with the first number after it that makes it free, if it is not.
func numbered(name string, isTaken func(string) bool) string {
	free := name
	for number := 2; isTaken(free); number++ {
		free = name + strconv.Itoa(number)
	}
	return free
}
