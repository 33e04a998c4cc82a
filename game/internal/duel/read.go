package duel

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
)

const (
	squadElement  = "Squad"
	roleElement   = "Role"
	formatVersion = 1

	// MaxBytes is the size of the largest squad file.
	MaxBytes = 128 << 10
	// These are in characters.
	longestName  = 24
	longestAbout = 200
)

// IsSquad reports whether a file, which may be nil, is meant as a squad.
// Another game's tree may have an element of that name, with something else in it.
func IsSquad(file *treefile.File) bool {
	return file != nil && slices.ContainsFunc(file.Extras, func(n *ai.Node) bool {
		hasRole := slices.ContainsFunc(n.Children, func(child *ai.Node) bool { return child.Type == roleElement })
		return isSquadElement(n) && (hasRole || word(n, "version") != "")
	})
}

// IsSquadFile is IsSquad for a file that has not been read, and may be broken.
func IsSquadFile(data []byte) bool {
	const mostParsed = 8 * MaxBytes
	if len(data) <= mostParsed {
		if file, _ := treefile.Parse("", data); file != nil {
			return IsSquad(file)
		}
	}
	return bytes.Contains(data, []byte("<"+squadElement+" ")) && bytes.Contains(data, []byte("<"+roleElement+" "))
}

func isSquadElement(n *ai.Node) bool { return n.Type == squadElement }

// Read reads a squad file, whose name is for messages. Its error is an
// [ai.Diagnostics]. Whether the squad keeps the rules is for [League.Enter] to say.
func Read(name string, data []byte) (*Squad, error) {
	r := &reader{}
	whole := ai.Pos{File: name}
	if len(data) > MaxBytes {
		r.fail(whole, "it is larger than a squad's limit of %d KiB", MaxBytes>>10)
		return nil, r.faults
	}
	file, err := treefile.Load(alone(name, data), name)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(file.Extras, isSquadElement)
	if at < 0 {
		r.fail(whole, "it is not a squad: it has no %s element", squadElement)
		return nil, r.faults
	}
	r.squad = &Squad{file: file, element: file.Extras[at]}
	r.readSquad()
	if len(r.faults) > 0 {
		return nil, r.faults
	}
	r.keepUnusedTrees()
	return r.squad, nil
}

// alone returns a folder in which a file can include nothing.
func alone(name string, data []byte) treefolder.Reader {
	return func(asked string) ([]byte, error) {
		if asked != name {
			return nil, errors.New("a squad is one file")
		}
		return data, nil
	}
}

type reader struct {
	squad  *Squad
	faults ai.Diagnostics
}

func (r *reader) fail(at ai.Pos, format string, values ...any) {
	r.faults = append(r.faults, fault(at, format, values...))
}

func fault(at ai.Pos, format string, values ...any) ai.Diagnostic {
	return ai.Diagnostic{Pos: at, Message: fmt.Sprintf(format, values...)}
}

func word(element *ai.Node, attr string) string {
	value, _ := element.Attr(attr)
	return strings.TrimSpace(value)
}

func (r *reader) readSquad() {
	s := r.squad
	if err := checkVersion(word(s.element, "version")); err != nil {
		r.fail(s.element.Pos, "%s", err)
		return
	}
	for _, extra := range s.file.Extras {
		if extra != s.element {
			r.fail(extra.Pos, "a squad's file cannot have this %.40s element: it has one %s, and the stats come with the bodies", extra.Type, squadElement)
		}
	}
	r.allowOnly(s.element, "version", "about")
	s.Name = strings.TrimSpace(s.element.Name)
	if err := CheckName(s.Name); err != nil {
		r.fail(s.element.Pos, "%s", err)
	}
	s.About = strings.Join(strings.Fields(word(s.element, "about")), " ")
	if utf8.RuneCountInString(s.About) > longestAbout {
		r.fail(s.element.Pos, "about is longer than the limit of %d characters", longestAbout)
	}
	if len(s.element.Children) > MostRoles {
		r.fail(s.element.Children[MostRoles].Pos, "a squad has at most %d roles", MostRoles)
		return
	}
	for _, child := range s.element.Children {
		r.readRole(child)
	}
	r.refuseNamesakes()
}

func checkVersion(written string) error {
	version, err := strconv.Atoi(written)
	switch {
	case written == "" || version == formatVersion:
		return nil
	case err == nil && version > formatVersion:
		return fmt.Errorf("this squad has version %d, but this release reads version %d: update it", version, formatVersion)
	}
	return fmt.Errorf("the version is %.20q, but must be %d", written, formatVersion)
}

// CheckName says what is wrong with a squad's name, if anything is.
func CheckName(name string) error {
	name = strings.TrimSpace(name)
	switch {
	case name == "":
		return errors.New("a squad needs a name")
	case utf8.RuneCountInString(name) > longestName:
		return fmt.Errorf("a squad's name has at most %d characters", longestName)
	case strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return errors.New("a squad's name cannot have a character that does not show")
	}
	return nil
}

func (r *reader) allowOnly(element *ai.Node, attrs ...string) {
	for _, attr := range element.Attrs {
		if !slices.Contains(attrs, attr.Name) {
			r.fail(element.Pos, "a %s cannot have %.40s: it takes %s", element.Type, attr.Name, strings.Join(attrs, ", "))
		}
	}
}

func (r *reader) readRole(element *ai.Node) {
	if element.Type != roleElement || len(element.Children) > 0 || element.Presence != ai.Enabled {
		r.fail(element.Pos, `a %s holds only elements like <%s body="grunt" count="2" tree="Fighter"/>`, squadElement, roleElement)
		return
	}
	r.allowOnly(element, "body", "count", "tree")
	role := &Role{Body: strings.ToLower(word(element, "body")), Count: 1, pos: element.Pos}
	if written := word(element, "count"); written != "" {
		role.Count, _ = strconv.Atoi(written) // what is no number is out of range
		if role.Count < 1 || role.Count > MostBodies {
			r.fail(element.Pos, "the count is %.20q, but must be a whole number from 1 to %d", written, MostBodies)
		}
	}
	all := &r.squad.file.Definition
	tree := word(element, "tree")
	if tree == "" || treeCalled(all, tree) == nil {
		r.fail(element.Pos, "a role needs the ID of a BehaviorTree in this file, and there is none called %.40q", tree)
	}
	role.Mind = mindOf(all, tree)
	r.squad.Roles = append(r.squad.Roles, role)
}

func (r *reader) refuseNamesakes() {
	seen := map[string]bool{}
	for _, tree := range r.squad.file.Definition.Trees {
		if seen[tree.ID] {
			r.fail(tree.Pos, "there is already a tree called %.40q", tree.ID)
		}
		seen[tree.ID] = true
	}
}

// keepUnusedTrees gives the first role those that no role uses, so that saving does not lose them.
func (r *reader) keepUnusedTrees() {
	roles := r.squad.Roles
	for _, tree := range r.squad.file.Definition.Trees {
		uses := func(role *Role) bool { return treeCalled(role.Mind, tree.ID) != nil }
		if len(roles) > 0 && !slices.ContainsFunc(roles, uses) {
			roles[0].Mind.Trees = append(roles[0].Mind.Trees, cloneTree(tree))
		}
	}
}
