package edit

import (
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// A renaming is an enum before and after a change.
type renaming struct {
	from, to ai.EnumDecl
}

// value returns what one of the enum's values is called afterwards.
func (r renaming) value(old string) string {
	at := slices.Index(r.from.Values, old)
	isGone := at >= 0 && !slices.Contains(r.to.Values, old)
	if isGone && at < len(r.to.Values) && !slices.Contains(r.from.Values, r.to.Values[at]) {
		return r.to.Values[at]
	}
	return old
}

// literal respells a value of the enum, or a list of them.
func (r renaming) literal(text string) string {
	items := strings.Split(text, "|")
	for i, item := range items {
		old := strings.TrimSpace(item)
		items[i] = strings.Replace(item, old, r.value(old), 1)
	}
	return strings.Join(items, "|")
}

// followEnum must come before the declaration itself is changed.
func (e *Editor) followEnum(change renaming) {
	for n, at := range walk(e.def.Trees...) {
		for _, a := range n.Attrs {
			port := e.Param(n, a.Name)
			value := a.Value
			switch {
			case port.Role == ai.RoleScript:
				value = e.respellEnum(change, at.Tree, value)
			case port.DataType != nil && itemTypeName(port.DataType.Name) == change.from.Name:
				value = change.literal(value)
			}
			if value != a.Value {
				e.touch(n).With(a.Name, value)
			}
		}
	}
	for _, tree := range e.def.Trees {
		for i, key := range tree.Keys {
			if itemTypeName(key.TypeName) == change.from.Name {
				key.TypeName = strings.Replace(key.TypeName, change.from.Name, change.to.Name, 1)
				key.Default = change.literal(key.Default)
				e.touchTree(tree).Keys[i] = key
			}
		}
	}
}

// comparedWith matches the end of a script that is about to compare or assign a key, or an item of one.
var comparedWith = regexp.MustCompile(`(@?[\pL_][\pL\pN\pM_]*)(?:\[[^\]]*\])?\s*(?:[=!<>:]=|[=<>])\s*$`)

// respellEnum follows a renaming into a script. The value may be bare, quoted, or after the enum's name and a dot.
func (r *reader) respellEnum(change renaming, tree *ai.Tree, code string) string {
	var out strings.Builder
	done, previous := 0, ""
	for _, span := range scriptParts.FindAllStringIndex(code, -1) {
		part := code[span[0]:span[1]]
		word := strings.Trim(part, `.'" `)
		isValue := slices.Contains(change.from.Values, word)
		renamed := word
		switch {
		case part[0] == '.':
			if previous == change.from.Name {
				renamed = change.value(word)
			}
		case part == change.from.Name && strings.HasPrefix(code[span[1]:], "."):
			renamed = change.to.Name
		case isValue && r.meansEnum(change.from.Name, tree, code[:span[0]], part):
			renamed = change.value(word)
		}
		out.WriteString(code[done:span[0]] + strings.Replace(part, word, renamed, 1))
		done, previous = span[1], part
	}
	return out.String() + code[done:]
}

// meansEnum reports whether a word or a string, which is spelt as a value of an enum, is one.
func (r *reader) meansEnum(enum string, tree *ai.Tree, before, part string) bool {
	if r.keyCalled(tree, part).Name != "" {
		return false
	}
	if m := comparedWith.FindStringSubmatch(before); m != nil && r.keyCalled(tree, m[1]).TypeName != "" {
		return itemTypeName(r.keyCalled(tree, m[1]).TypeName) == enum
	}
	return !strings.ContainsAny(part, `'"`)
}
