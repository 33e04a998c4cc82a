package duel

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/link"
)

// Bytes returns the squad's file, with the comments that it was read with.
func (s *Squad) Bytes() ([]byte, error) {
	file := *s.file
	file.Definition = ai.Definition{}
	element := &ai.Node{Type: squadElement, Name: s.Name, Attrs: slices.Clone(s.element.Attrs), Pos: s.element.Pos}
	element.With("version", strconv.Itoa(formatVersion))
	if _, had := element.Attr("about"); had || s.About != "" {
		element.With("about", s.About)
	}
	for _, role := range s.Roles {
		written := &ai.Node{Type: roleElement, Pos: role.pos}
		written.With("body", role.Body).With("count", strconv.Itoa(role.Count)).With("tree", addMind(&file.Definition, role.Mind))
		element.Children = append(element.Children, written)
	}
	slices.SortStableFunc(file.Definition.Trees, func(a, b *ai.Tree) int { return s.placeOf(a) - s.placeOf(b) })
	if main := s.file.Definition.Main; treeCalled(&file.Definition, main) != nil {
		file.Definition.Main = main
	}
	file.Extras = []*ai.Node{element}
	data, err := file.Patch()
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the squad would be larger than the limit of %d KiB", MaxBytes>>10)
	}
	return data, err
}

// placeOf orders the trees as they were read, with new ones last.
func (s *Squad) placeOf(tree *ai.Tree) int {
	read := s.file.Definition.Trees
	if at := slices.IndexFunc(read, func(other *ai.Tree) bool { return other.Pos == tree.Pos }); at >= 0 {
		return at
	}
	return len(read)
}

// linkFormat is that of a challenge, whose data is a squad's file.
func linkFormat() link.Format { return link.Format{Prefix: "#duel=", Version: "1"} }

// Link returns the fragment of an address that carries the squad.
func (s *Squad) Link() (string, error) {
	data, err := s.Bytes()
	if err != nil {
		return "", err
	}
	return linkFormat().Pack(data)
}

// FileInLink returns the squad file that an address carries. Its error is link.ErrNone if that is no challenge.
func FileInLink(address string) ([]byte, error) { return linkFormat().Unpack(address) }
