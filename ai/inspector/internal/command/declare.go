package command

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/internal/script"
)

// DeclareKey asks for a new key's name, and then for its type.
func DeclareKey(d *draft.Draft, tree *ai.Tree) Command {
	askType := func(s *session.Session, name string) {
		declare := func(s *session.Session, typeName string) {
			key := ai.KeyDecl{Name: strings.TrimSpace(name), TypeName: typeName}
			if s.Edit(d, func(e *edit.Editor) error { return e.DeclareKey(tree, key) }) {
				s.Notify("Declared " + name + ". Its default is on the root's card.")
			}
		}
		s.OpenMenu(session.Menu{Title: "The type of " + name, Hint: "Type to find one", Items: KeyTypeItems(d, "", declare)})
	}
	question := session.Menu{Title: "Declare a key", Message: "Its name: letters, digits and _.", Check: NeedsName, Submit: askType}
	return Command{Name: "Declare a key", Icon: "plus", Do: ask(question)}
}

// KeyTypeItems lists the types that a key may have, with its present one lit, and offers a new enum.
func KeyTypeItems(d *draft.Draft, present string, choose func(s *session.Session, typeName string)) []session.Item {
	var single, lists []session.Item
	for _, t := range d.DataTypes() {
		item := session.Item{Label: t.Name, Lit: t.Name == present, Do: func(s *session.Session) { choose(s, t.Name) }}
		if t.Item != nil {
			item.Note = "a list"
			lists = append(lists, item)
		} else {
			item.Note = cmp.Or(strings.Join(t.Values, ", "), t.Doc)
			single = append(single, item)
		}
	}
	newEnum := session.Item{Label: "A new enum", Icon: "plus", Note: "names to choose from", Do: askEnum(d, choose)}
	return slices.Concat(single, []session.Item{newEnum}, lists)
}

// DeclareEnum asks for a new enum's name, and then for its values.
func DeclareEnum(d *draft.Draft) Command {
	tell := func(s *session.Session, name string) {
		s.Notify("Declared " + name + ". A key can now have it as its type.")
	}
	return Command{Name: "Declare an enum", Icon: "plus", Do: askEnum(d, tell)}
}

func askEnum(d *draft.Draft, then func(s *session.Session, name string)) session.Command {
	askValues := func(s *session.Session, name string) {
		name = strings.TrimSpace(name)
		declare := func(s *session.Session, text string) {
			enum := ai.EnumDecl{Name: name, Values: EnumValues(text)}
			if s.Edit(d, func(e *edit.Editor) error { return e.DeclareEnum(enum) }) {
				then(s, name)
			}
		}
		s.OpenMenu(session.Menu{
			Title:   "The values of " + name,
			Message: "In order, from the least, as in Calm, Wary, Combat.",
			Check:   CheckEnumValues,
			Submit:  declare,
		})
	}
	return ask(session.Menu{Title: "Declare an enum", Message: "Its name, such as Alert.", Check: CheckName, Submit: askValues})
}

// CheckName refuses what an expression could not hold as a name.
func CheckName(text string) error { return script.CheckName(strings.TrimSpace(text)) }

// EnumValues reads names that are parted by commas, semicolons or spaces.
func EnumValues(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、，", r) })
}

// CheckEnumValues refuses a text whose names could not be an enum's.
func CheckEnumValues(text string) error {
	_, err := script.NewEnum("enum", EnumValues(text))
	return err
}
