package expression_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/expression"
)

func watchman() (*ai.Definition, expression.Scope) {
	def := ai.Define("Main", nil, ai.Use("When", ai.Use("AlwaysSuccess")))
	def.Enums = []ai.EnumDecl{{Name: "Alert", Values: []string{"Calm", "Wary"}}}
	editor := edit.New(def, edit.Options{})
	scope := expression.Scope{Types: editor.DataTypes(), Functions: editor.Functions()}
	for _, t := range scope.Types {
		name := "my_" + strings.ReplaceAll(t.Name, "[]", "s")
		def.Trees[0].Keys = append(def.Trees[0].Keys, ai.KeyDecl{Name: name, TypeName: t.Name})
		scope.Keys = append(scope.Keys, expression.Key{Name: name, Type: t})
	}
	return def, scope
}

func TestWhatIsOfferedAtTheCursor(t *testing.T) {
	_, scope := watchman()
	for typed, want := range map[string]string{
		"my_b^":               "my_bool, my_bools",
		"my_bool^":            "",
		"!vect^ || x":         "!my_vector || x, !my_vectors || x",
		"my_Alert != ^":       "my_Alert != Calm, my_Alert != Wary",
		"my_Alerts[0]==w^":    "my_Alerts[0]==Wary",
		"Alert.^":             "Alert.Calm, Alert.Wary",
		"my_vectors[1].^":     "my_vectors[1].x, my_vectors[1].y",
		"cla^":                "clamp(",
		"cl^ump(1, 2, 3)":     "clamp(1, 2, 3)",
		"'見' .. iss^":         "'見' .. isset(",
		"my_string == 'my_^'": "",
		"my_int ^":            "",
		"1.^":                 "",
		"my_int > 1^":         "",
	} {
		text := strings.Replace(typed, "^", "", 1)
		var got []string
		for _, c := range scope.Complete(text, strings.Index(typed, "^")) {
			got = append(got, text[:c.From]+c.Text+text[c.To:])
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s gives %q, want %s", typed, got, want)
		}
	}
}

func TestEveryClauseFromTheListsCompilesAndIsReadBack(t *testing.T) {
	def, scope := watchman()
	registry := ai.NewRegistry[struct{}]()
	for _, subject := range scope.Subjects() {
		for _, relation := range scope.Relations(subject.Name) {
			values := scope.Values(subject.Name)
			if !relation.TakesValue() {
				values = []string{""}
			}
			for _, value := range values {
				clause := expression.Clause{Subject: subject.Name, Relation: relation, Value: value}
				test := expression.And("my_bool", clause)
				def.Trees[0].Children[0].With("test", test)
				if _, err := registry.Compile(def); err != nil {
					t.Errorf("%s: %v", test, err)
				}
				if read := expression.Split(test); len(read) != 2 || read[1] != clause {
					t.Errorf("%s is read as %v", test, read)
				}
			}
		}
	}
}

func TestOtherTestsAreNotTakenApart(t *testing.T) {
	for _, test := range []string{"", "true", "a || b", "a && (b)", "a + 1 > 2", "a == 'x && y'", "!a == 1", "f(a)"} {
		if clauses := expression.Split(test); clauses != nil {
			t.Errorf("%q is read as %v", test, clauses)
		}
	}
}
