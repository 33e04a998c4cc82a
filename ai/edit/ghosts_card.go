package edit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
)

// This file reads the card on a line of ghosts.ini, such as
//
//	Cooldown ticks=90 > WeightedRandom weights=70;30 hint="Pick one" ; a comment

var (
	typeName    = regexp.MustCompile(`^[^\s>="';#]+`)
	paramStart  = regexp.MustCompile(`^([^\s>="';#]+)\s*=\s*`)
	quotedValue = regexp.MustCompile(`^(?:"[^"]*"|'[^']*')`)
	bareValue   = regexp.MustCompile(`^[^\s>"'“”;#]+`)

	// These are what may carry a value without quotes on past a semicolon.
	nextNumber    = regexp.MustCompile(`^\s*;\s*(?:[-+]?[\d.]+(?:[eE][-+]?\d+)?%?|\{[^{}\s]+\})`)
	nextStatement = regexp.MustCompile(`^;[^\s>"'“”;#=]+=[^\s>"'“”;#]+`)
	nextWord      = regexp.MustCompile(`^;[^\s>"'“”;#]+`)
)

// parse reads a card up to the end of the text, or up to a comment.
func (r *iniReader) parse(text string) (suggestion, error) {
	var card suggestion
	for len(card) < maxGhosts {
		name := typeName.FindString(text)
		if name == "" {
			return nil, errors.New("expected the type of a node")
		}
		t, err := r.lookUp(name)
		if err != nil {
			return nil, err
		}
		n := ai.Use(t.Name)
		card = append(card, n)
		text, err = readParams(n, t, strings.TrimSpace(text[len(name):]))
		switch {
		case err != nil:
			return nil, err
		case withoutComment(text) == "":
			return card, nil
		case text[0] != '>':
			return nil, fmt.Errorf(`expected name="value" in straight quotes, or >, but found %s`, withoutComment(text))
		case !isWrapper(t):
			return nil, fmt.Errorf("%s is not a decorator or a service, so it cannot come before >", t.Name)
		}
		text = strings.TrimSpace(text[1:])
	}
	return nil, fmt.Errorf("a ghost has more nodes than the limit of %d", maxGhosts)
}

// readParams gives n the parameters at the start of a text, and returns the rest.
func readParams(n *ai.Node, t ai.NodeType, text string) (rest string, err error) {
	for {
		start := paramStart.FindStringSubmatch(text)
		if start == nil {
			return text, nil
		}
		param := start[1]
		value, rest, found := cutValue(text[len(start[0]):], continuationOf(t, param))
		if !found {
			return text, nil
		}
		if err := setGhostParam(n, t, param, value); err != nil {
			return "", err
		}
		text = strings.TrimSpace(rest)
	}
}

// continuationOf returns what may follow a semicolon within a parameter's
// value, or nil if there it always starts a comment.
func continuationOf(t ai.NodeType, param string) *regexp.Regexp {
	i := slices.IndexFunc(t.Ports, func(port ai.PortInfo) bool { return port.Name == param })
	switch {
	case param == "name" || param == "hint" || param == "ID":
		return nil
	case strings.HasPrefix(param, "_"):
		return nextStatement
	case i < 0:
		return nextNumber // a port of a SubTree
	}
	switch port := t.Ports[i]; {
	case port.Role == ai.RolePerChild || port.Type == ai.TypeVector:
		return nextNumber
	case port.Role == ai.RoleScript:
		return nextStatement
	case port.Role == ai.RoleInput && (port.Type == ai.TypeAny || port.Type == ai.TypeString) && len(port.Choices) == 0:
		return nextWord
	}
	return nil
}

// cutValue parts the value at the start of a text from what follows it.
func cutValue(text string, continuation *regexp.Regexp) (value, rest string, found bool) {
	if quoted := quotedValue.FindString(text); quoted != "" {
		return quoted[1 : len(quoted)-1], text[len(quoted):], true
	}
	end := len(bareValue.FindString(text))
	for end > 0 && continuation != nil {
		more := continuation.FindString(text[end:])
		// In "weights=1;2 ; 2 choices", the words show that the last 2 starts a comment.
		spaced := strings.ContainsAny(more, " \t")
		if more == "" || spaced && !mayFollowValue(text[end+len(more):]) {
			break
		}
		end += len(more)
	}
	return text[:end], text[end:], end > 0
}

func mayFollowValue(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || strings.ContainsAny(text[:1], ";#>") || paramStart.MatchString(text)
}

func setGhostParam(n *ai.Node, t ai.NodeType, param, value string) error {
	known := []string{"name", "hint"}
	for _, port := range t.Ports {
		known = append(known, port.Name)
	}
	switch {
	case strings.ContainsRune(value, '\ufffd'):
		return errors.New("this line is not valid UTF-8")
	case param == "name":
		n.Name = value
		return checkText(value)
	case param == "hint":
		param = hintAttr
	case !slices.Contains(known, param) && param[0] != '_' && t.Kind != ai.KindSubTree:
		return fmt.Errorf("%s has no parameter %s%s", t.Name, param, near.Hint(param, known))
	}
	n.With(param, value)
	return checkParam(ai.Attr{Name: param, Value: value})
}
