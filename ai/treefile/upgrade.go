package treefile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

var (
	keyName   = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)
	dollarKey = regexp.MustCompile(`^\$\{[^{}]+\}$`)
)

// upgrade turns a node of version 3 into its equivalent in version 4, with a
// note for each change. Files under a version 4 header have these forms too.
func (r fileReader) upgrade(e *element) {
	if r.version3 {
		r.dropDollars(e)
	}
	switch old := e.nodeType(); old {
	case "SequenceStar":
		r.retype(e, "SequenceWithMemory")
	case "RetryUntilSuccesful":
		r.retype(e, "RetryUntilSuccessful")
	case "Parallel":
		if e.has("threshold") && !e.has("failure_count") && !e.has("failure_threshold") {
			// That Parallel failed only once success was out of reach.
			e.set("failure_count", "-1")
		}
		r.rename(e, "threshold", "success_count")
		r.rename(e, "success_threshold", "success_count")
		r.rename(e, "failure_threshold", "failure_count")
	case "SubTree", "SubTreePlus":
		if old == "SubTreePlus" {
			r.retype(e, "SubTree")
		} else if r.version3 && !e.has("_autoremap") {
			r.braceRemappings(e)
		}
		r.rename(e, "__shared_blackboard", "_autoremap")
		r.rename(e, "__autoremap", "_autoremap")
	case "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString", "BlackboardCheckBool":
		r.upgradeCheck(e, old == "BlackboardCheckString")
	}
}

// upgradeCheck turns a BlackboardCheck into a Precondition.
func (r fileReader) upgradeCheck(e *element, comparesText bool) {
	left := operand(e.text("value_A"), "value_A", comparesText)
	right := operand(e.text("value_B"), "value_B", comparesText)
	test := left + " == " + right
	if e.word("value_B") == "*" && strings.HasPrefix(e.word("value_A"), "{") {
		test = "isset(" + left + ")"
	}
	otherwise := cmp.Or(e.word("return_on_mismatch"), "FAILURE")
	r.note(e, e.nodeType(), fmt.Sprintf(`<Precondition if="%s" else="%s">`, test, otherwise))
	e.remove("value_A", "value_B", "return_on_mismatch")
	e.set("if", test)
	e.set("else", otherwise)
	setType(e, "Precondition")
}

func (r fileReader) note(e *element, old, spelling string) {
	r.warn(e.pos, fmt.Sprintf("%s is from version 3: the new spelling is %s", old, spelling))
}

func (r fileReader) retype(e *element, name string) {
	r.note(e, e.nodeType(), name)
	setType(e, name)
}

func setType(e *element, name string) {
	if e.explicit {
		e.set("ID", name)
	} else {
		e.name = name
	}
}

func (r fileReader) rename(e *element, old, name string) {
	if i := e.index(old); i >= 0 && !e.has(name) {
		e.attrs[i].name = name
		r.note(e, old, name)
	}
}

// dropDollars is for version 3's other spelling of a key, ${key}.
func (r fileReader) dropDollars(e *element) {
	for _, a := range e.attrs {
		if a.name != "ID" && a.name != "name" && dollarKey.MatchString(a.value) {
			e.set(a.name, a.value[1:])
			r.note(e, a.value, a.value[1:])
		}
	}
}

// braceRemappings is for version 3's SubTree, on which a bare word is a key of the parent.
func (r fileReader) braceRemappings(e *element) {
	for _, a := range e.attrs {
		isPort := a.name != "ID" && a.name != "name" && a.name[0] != '_'
		if key := strings.TrimSpace(a.value); isPort && keyName.MatchString(key) {
			e.set(a.name, "{"+key+"}")
			r.note(e, fmt.Sprintf(`%s="%s" on a SubTree`, a.name, key), fmt.Sprintf(`%s="{%s}"`, a.name, key))
		}
	}
}

// operand spells a port's value in a script.
func operand(value, port string, quoted bool) string {
	word := strings.TrimSpace(value)
	switch {
	case word == "{=}":
		return port
	case len(word) > 2 && word[0] == '{' && word[len(word)-1] == '}':
		return strings.TrimSpace(word[1 : len(word)-1])
	case !quoted && word != "":
		return strings.ToLower(word)
	case strings.Contains(value, "'"):
		return `"` + value + `"`
	}
	return "'" + value + "'"
}
