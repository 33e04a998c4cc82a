package duel

import (
	"fmt"
	"reflect"
	"slices"

	"example.com/thicket/ai"
)

// A file has one set of trees, and each role a copy of those that it uses.
// This file goes from the one to the other, and back.

// mindOf returns a copy of one tree, with all that it uses.
func mindOf(all *ai.Definition, main string) *ai.Definition {
	mind := &ai.Definition{Main: main, Enums: slices.Clone(all.Enums)}
	used := []string{main}
	for next := 0; next < len(used); next++ {
		tree := treeCalled(all, used[next])
		if tree == nil {
			continue // which is the compiler's to report
		}
		mind.Trees = append(mind.Trees, cloneTree(tree))
		eachSubTree(tree.Children, func(_ *ai.Node, id string) {
			if !slices.Contains(used, id) {
				used = append(used, id)
			}
		})
	}
	return mind
}

func treeCalled(def *ai.Definition, id string) *ai.Tree {
	if at := slices.IndexFunc(def.Trees, func(t *ai.Tree) bool { return t.ID == id }); at >= 0 {
		return def.Trees[at]
	}
	return nil
}

func eachSubTree(nodes []*ai.Node, visit func(use *ai.Node, id string)) {
	for _, n := range nodes {
		if id, ok := n.Attr("ID"); ok && n.Type == "SubTree" {
			visit(n, id)
		}
		eachSubTree(n.Children, visit)
	}
}

func cloneTree(tree *ai.Tree) *ai.Tree {
	twin := *tree
	twin.Keys = slices.Clone(tree.Keys)
	twin.PortDefaults = slices.Clone(tree.PortDefaults)
	twin.Children = cloneNodes(tree.Children)
	return &twin
}

func cloneNodes(nodes []*ai.Node) (twins []*ai.Node) {
	for _, n := range nodes {
		twin := *n
		twin.Attrs = slices.Clone(n.Attrs)
		twin.Children = cloneNodes(n.Children)
		twins = append(twins, &twin)
	}
	return twins
}

// addMind adds a role's trees to a file's, and returns the ID of its main one.
// Trees that are there already are shared, unless any differs: then the role's get new IDs.
func addMind(all, mind *ai.Definition) (main string) {
	own := &ai.Definition{Main: mind.Main}
	shares := true
	for _, tree := range mind.Trees {
		twin := cloneTree(tree)
		own.Trees = append(own.Trees, twin)
		if there := treeCalled(all, tree.ID); there != nil && !reflect.DeepEqual(there, twin) {
			shares = false
		}
	}
	for _, tree := range own.Trees {
		if !shares && treeCalled(all, tree.ID) != nil {
			rename(own, tree, freeID(tree.ID, all, own))
		}
		if treeCalled(all, tree.ID) == nil {
			all.Trees = append(all.Trees, tree)
		}
	}
	addEnums(all, mind.Enums)
	return own.Main
}

func freeID(id string, all, own *ai.Definition) string {
	for n := 2; ; n++ {
		if free := fmt.Sprint(id, n); treeCalled(all, free) == nil && treeCalled(own, free) == nil {
			return free
		}
	}
}

func rename(def *ai.Definition, renamed *ai.Tree, to string) {
	for _, tree := range def.Trees {
		eachSubTree(tree.Children, func(use *ai.Node, id string) {
			if id == renamed.ID {
				use.With("ID", to)
			}
		})
	}
	if def.Main == renamed.ID {
		def.Main = to
	}
	renamed.ID = to
}

// addEnums gives an enum that several roles declare the values of them all, since a file has only one of each name.
func addEnums(all *ai.Definition, enums []ai.EnumDecl) {
	for _, enum := range enums {
		at := slices.IndexFunc(all.Enums, func(other ai.EnumDecl) bool { return other.Name == enum.Name })
		if at < 0 {
			all.Enums = append(all.Enums, enum)
			continue
		}
		there := &all.Enums[at]
		for _, value := range enum.Values {
			if !slices.Contains(there.Values, value) {
				there.Values = append(slices.Clone(there.Values), value)
			}
		}
	}
}
