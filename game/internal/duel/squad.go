// Package duel sets one squad against another. It needs no display.
//
// A [Squad] is a file, which can be edited. A [League] says what may be bought,
// and turns a squad that keeps its rules into a [Team]. Two teams play a
// [Match] of several bouts, each of which is one world.
package duel

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// A Squad is what a squad file holds. It may break the league's rules.
type Squad struct {
	Name, About string
	Roles       []*Role

	// file keeps the comments and the layout. element is the Squad element in it.
	file    *treefile.File
	element *ai.Node
}

// A Role is some bodies of one sort, and the mind that each of them has.
type Role struct {
	// Body is the ID of one of the league's bodies.
	Body  string
	Count int
	// Mind shares no tree with another role's, so that it can be edited alone.
	Mind *ai.Definition

	pos ai.Pos
}

// Size returns how many bodies the squad has.
func (s *Squad) Size() (bodies int) {
	for _, role := range s.Roles {
		bodies += role.Count
	}
	return bodies
}

// Remove takes a role out.
func (s *Squad) Remove(role *Role) {
	s.Roles = slices.DeleteFunc(s.Roles, func(other *Role) bool { return other == role })
}

// CopyOfMind returns a mind like the role's, for another role.
func (r *Role) CopyOfMind() *ai.Definition { return mindOf(r.Mind, r.Mind.Main) }
