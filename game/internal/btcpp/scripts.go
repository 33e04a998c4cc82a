package btcpp

import (
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

var (
	plainName = regexp.MustCompile(`^@?[A-Za-z_]\w*$`)
	portName  = regexp.MustCompile(`^[A-Za-z][^.:]*$`)

	// scriptToken matches each token of a script that has compiled.
	scriptToken = regexp.MustCompile(`'[^']*'|"[^"]*"|isset\s*\([^)]*\)|\.\.|[-+*/:=!<>]=|` +
		`0[xX]\w+|(?:\d+\.\d+|\d+\.\.|\d+\.|\d+|\.\d+)(?:[eE][-+]?\d+)?|[@\pL_][\pL\pN\pM_]*|\S`)
)

// A scriptUse says when one of a node's attributes is run as a script.
type scriptUse uint8

const (
	notAScript scriptUse = iota
	onEntry              // once, before the node does anything else
	later
)

func (t *tree) scriptUseOf(n *ai.Node, attr string) scriptUse {
	switch attr {
	case "_failureIf", "_successIf", "_skipIf":
		return onEntry
	case "_while", "_onSuccess", "_onFailure", "_onHalted", "_post":
		return later
	}
	known := t.types[n.Type]
	isScript := func(port ai.PortInfo) bool { return port.Name == attr && port.Role == ai.RoleScript }
	switch otherwise, _ := n.Attr("else"); {
	case !known.Standard || !slices.ContainsFunc(known.Ports, isScript):
		return notAScript
	case otherwise == "RUNNING": // a Precondition that asks again in each tick
		return later
	}
	return onEntry
}

// withScripts rewrites a node's scripts. It returns the node, or a wrapper that
// first works out what those ask with isset.
func (t *tree) withScripts(n *ai.Node) *ai.Node {
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool {
		return strings.TrimSpace(attr.Value) == "" && t.scriptUseOf(n, attr.Name) != notAScript
	})
	s := scriptWriter{tree: t, node: n}
	for _, use := range []scriptUse{onEntry, later} {
		for i, attr := range n.Attrs {
			if t.scriptUseOf(n, attr.Name) == use {
				n.Attrs[i].Value = s.rewrite(attr, use)
			}
		}
		if use == onEntry {
			s.checkAskedKeys()
		}
	}
	wrapped := n
	for _, key := range s.asked {
		wrapped = after(t.probe(key, n.Pos), wrapped)
	}
	return wrapped
}

// A scriptWriter spells one node's scripts in the library's stricter language.
type scriptWriter struct {
	*tree
	node     *ai.Node
	asked    []string // the keys of isset
	assigned []string
}

func (s *scriptWriter) rewrite(attr ai.Attr, use scriptUse) string {
	var previous string
	return scriptToken.ReplaceAllStringFunc(attr.Value, func(token string) string {
		target := previous
		previous = token
		switch {
		case token == "=" || token == ":=":
			return s.assignment(target, token)
		case strings.HasPrefix(token, "isset") && strings.HasSuffix(token, ")"):
			return s.isSet(attr.Name, token, use)
		}
		if feature := s.featureOfOurs(target, token); feature != "" {
			s.refuse(s.node.Pos, "%s: a script in BehaviorTree.CPP cannot use %s", attr.Name, feature)
		}
		return s.plainToken(attr.Name, token)
	})
}

// featureOfOurs names what a token begins, if the library's language has no such thing.
func (s *scriptWriter) featureOfOurs(previous, token string) string {
	switch {
	case token == "(" && plainName.MatchString(previous):
		return "the function " + previous
	case token == "[":
		return "a list"
	case token == ".":
		return "a field"
	case s.enumValues[token]:
		return "the enum's value " + token
	}
	return ""
}

// assignment returns := for a key with no default, which there does not exist until it has a value.
func (s *scriptWriter) assignment(key, operator string) string {
	s.assigned = append(s.assigned, key)
	decl := s.declared[key]
	if decl.Default != "" {
		return operator
	}
	if decl.Type == ai.TypeFloat {
		s.warn(decl.Pos, "key %s: it has no default, so if its first value is whole, BehaviorTree.CPP makes it an int", key)
	}
	return ":="
}

func (s *scriptWriter) isSet(attr, call string, use scriptUse) string {
	key := strings.Trim(strings.TrimPrefix(call, "isset"), "() \t\r\n")
	if use != onEntry {
		s.refuse(s.node.Pos, "%s: BehaviorTree.CPP has no isset, and it can be replaced only in a script that runs as its node starts", attr)
	}
	if !slices.Contains(s.asked, key) {
		s.asked = append(s.asked, key)
	}
	return flagOf(s.plainToken(attr, key))
}

func (s *scriptWriter) checkAskedKeys() {
	for _, key := range s.asked {
		if slices.Contains(s.assigned, key) {
			s.refuse(s.node.Pos, "BehaviorTree.CPP has no isset, and it cannot be replaced in a script that also assigns to %s", key)
		}
	}
}

func (s *scriptWriter) plainToken(attr, token string) string {
	isNumber := strings.ContainsAny(token[:1], ".0123456789") && !strings.HasSuffix(token, "..")
	switch {
	case token == `\`: // it continues a line
		return ""
	case token[0] == '"' && strings.Contains(token, "'"):
		s.refuse(s.node.Pos, "%s: a script in BehaviorTree.CPP cannot hold ' in a string", attr)
	case token[0] == '"':
		return "'" + strings.Trim(token, `"`) + "'"
	case token[0] == '\'':
	case isNumber:
		return withDigitsRoundThePoint(token)
	case strings.ContainsFunc(token, func(r rune) bool { return r > '~' }):
		s.refuse(s.node.Pos, "%s: a script in BehaviorTree.CPP takes only English letters in a name, unlike %s", attr, token)
	}
	return token
}

func withDigitsRoundThePoint(number string) string {
	whole, fraction, hasPoint := strings.Cut(number, ".")
	if !hasPoint {
		return number
	}
	if whole == "" {
		whole = "0"
	}
	if fraction == "" || fraction[0] > '9' {
		fraction = "0" + fraction
	}
	return whole + "." + fraction
}

// flagOf names the key that stands in for isset(key).
func flagOf(key string) string { return "_isset_" + strings.ReplaceAll(key, "@", "main_") }

// probe returns a node that sets a key's flag, and succeeds.
func (t *tree) probe(key string, at ai.Pos) *ai.Node {
	name := "isset(" + key + ")"
	flag := flagOf(key)
	if !t.unsetsKeys {
		// The key is set from its first write on.
		t.startWith([]firstValue{{key: flag, value: ai.ValueOf(false)}})
		written := ai.Use("WasEntryUpdated").With("entry", key).With("_onSuccess", flag+" := true")
		return ai.Use("ForceSuccess", written).Named(name)
	}
	// A Switch finds a key equal to itself only if it has a value.
	t.notePort(key, portUse{cppType: "string", pos: at})
	set := func(value string) *ai.Node { return ai.Use("Script").With("code", flag+" := "+value) }
	n := ai.Use("Switch2", set("true"), set("true"), set("false")).Named(name)
	for _, port := range []string{"variable", "case_1", "case_2"} {
		n.With(port, "{"+key+"}")
	}
	return n
}
