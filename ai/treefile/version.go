package treefile

import (
	"slices"

	"example.com/thicket/ai"
)

// The versions of our additions to the format. A file that gives none is read whatever it holds.
const (
	versionAttr  = "thicket_format"
	firstVersion = "1"
	// typesVersion added enums, and keys of types that are not basic.
	typesVersion = "2"
)

// versionNeeded returns the oldest version that can hold a file's own trees and enums.
func versionNeeded(trees []*ai.Tree, enums []ai.EnumDecl) string {
	hasNamedType := func(tree *ai.Tree) bool {
		return slices.ContainsFunc(tree.Keys, func(key ai.KeyDecl) bool {
			_, basic := basicType(key.TypeName)
			return key.TypeName != "" && !basic
		})
	}
	if len(enums) > 0 || slices.ContainsFunc(trees, hasNamedType) {
		return typesVersion
	}
	return firstVersion
}
