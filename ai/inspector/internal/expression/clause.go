package expression

import (
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// A Clause is one of the parts of a simple test, all of which must hold.
type Clause struct {
	Subject  string
	Relation Relation
	// Value is what the subject is compared with, if the relation takes one.
	Value string
}

// A Relation is what a clause says of its subject.
type Relation struct {
	Words string
	// Form is how it is written, with SUBJECT and perhaps VALUE to fill in.
	Form string
}

// TakesValue reports whether the relation compares its subject with something.
func (r Relation) TakesValue() bool { return strings.Contains(r.Form, "VALUE") }

// Relations lists what can be said of a subject, the likeliest first.
func (s Scope) Relations(subject string) []Relation {
	relations := relationsFor(s.TypeOf(subject))
	if len(s.Values(subject)) == 0 {
		return slices.DeleteFunc(relations, Relation.TakesValue)
	}
	return relations
}

func relationsFor(t *ai.DataType) []Relation {
	truth := []Relation{{"is true", "SUBJECT"}, {"is false", "!SUBJECT"}}
	size := []Relation{{"has items", "len(SUBJECT) > 0"}, {"is empty", "len(SUBJECT) == 0"}, {"contains", "contains(SUBJECT, VALUE)"}}
	presence := []Relation{{"is set", "isset(SUBJECT)"}, {"is unset", "!isset(SUBJECT)"}}
	equality := []Relation{{"is", "SUBJECT == VALUE"}, {"is not", "SUBJECT != VALUE"}}
	order := []Relation{
		{"is over", "SUBJECT > VALUE"}, {"is under", "SUBJECT < VALUE"}, {"at least", "SUBJECT >= VALUE"}, {"at most", "SUBJECT <= VALUE"},
	}
	switch t.Type {
	case ai.TypeBool:
		return slices.Concat(truth, presence)
	case ai.TypeInt, ai.TypeFloat:
		return slices.Concat(order, equality, presence)
	case ai.TypeEnum:
		return slices.Concat(equality, order, presence)
	case ai.TypeList:
		return slices.Concat(size, presence)
	case ai.TypeAny:
		return slices.Concat(presence, truth, size, equality, order)
	default:
		return slices.Concat(presence, equality)
	}
}

// Values lists what a subject is commonly compared with: constants, and then other subjects of its type.
func (s Scope) Values(subject string) (values []string) {
	t := s.TypeOf(subject)
	if t.Item != nil {
		t = t.Item
	}
	isNumber := func(t *ai.DataType) bool { return t.Type == ai.TypeInt || t.Type == ai.TypeFloat }
	switch t.Type {
	case ai.TypeEnum:
		values = slices.Clone(t.Values)
	case ai.TypeBool:
		values = []string{"true", "false"}
	case ai.TypeString:
		values = []string{"''"}
	case ai.TypeFloat:
		values = strings.Fields("0 0.1 0.25 0.5 0.75 1 2 3 5 10 25 50 100 200 500")
	case ai.TypeInt, ai.TypeAny:
		values = strings.Fields("0 1 2 3 4 5 10 25 50 100")
	default: // the others are compared only with keys
	}
	for _, other := range s.Subjects() {
		if other.Name != subject && (other.Type.Name == t.Name || isNumber(t) && isNumber(other.Type)) {
			values = append(values, other.Name)
		}
	}
	return values
}

// ClauseAbout returns the likeliest clause about a subject.
func (s Scope) ClauseAbout(subject string) Clause {
	return s.WithRelation(Clause{Subject: subject}, s.Relations(subject)[0])
}

// WithRelation gives a clause one of its subject's [Scope.Relations], and a value if it needs one.
func (s Scope) WithRelation(c Clause, r Relation) Clause {
	c.Relation = r
	if r.TakesValue() && c.Value == "" {
		c.Value = s.Values(c.Subject)[0]
	}
	return c
}

// Join writes some clauses as a test.
func Join(clauses []Clause) string {
	var parts []string
	for _, c := range clauses {
		parts = append(parts, strings.NewReplacer("SUBJECT", c.Subject, "VALUE", c.Value).Replace(c.Relation.Form))
	}
	if len(parts) == 0 {
		return "true"
	}
	return strings.Join(parts, " && ")
}

// And adds a clause to any test.
func And(test string, c Clause) string {
	test = strings.TrimSpace(test)
	switch {
	case test == "" || test == "true":
		return Join([]Clause{c})
	case strings.ContainsAny(test, "|?"):
		test = "(" + test + ")"
	}
	return test + " && " + Join([]Clause{c})
}

// Split returns a test's clauses, or none if it is not simple.
func Split(test string) (clauses []Clause) {
	for part := range strings.SplitSeq(test, "&&") {
		c, ok := readClause(part)
		if !ok || c.Subject == "true" || c.Subject == "false" {
			return nil
		}
		clauses = append(clauses, c)
	}
	return clauses
}

var (
	// operand matches a number, a string, or a path with the bracket that would make it a call.
	operand = regexp.MustCompile(`-?[0-9]+(?:\.[0-9]+)?|'[^']*'|` + pathPattern + `\(?`)
	isPath  = regexp.MustCompile(`^` + pathPattern + `$`)
)

// readClause finds the relation that, given a text's operands, is written as that text.
func readClause(text string) (c Clause, ok bool) {
	operands := slices.DeleteFunc(operand.FindAllString(text, -1), func(each string) bool { return strings.HasSuffix(each, "(") })
	if len(operands) == 0 || !isPath.MatchString(operands[0]) {
		return Clause{}, false
	}
	for _, relation := range relationsFor(&ai.DataType{}) {
		c = Clause{Subject: operands[0], Relation: relation}
		if relation.TakesValue() {
			c.Value = operands[len(operands)-1]
		}
		if withoutSpaces(Join([]Clause{c})) == withoutSpaces(text) {
			return c, true
		}
	}
	return Clause{}, false
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }
