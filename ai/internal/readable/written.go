package readable

import (
	"regexp"
	"strings"

	"example.com/thicket/ai"
)

const numberPattern = `\s*([-+]?[0-9.]+(?:[eE][-+]?[0-9]+)?)\s*`

var (
	shownVector = regexp.MustCompile(`^\s*\(?` + numberPattern + `[,;]` + numberPattern + `\)?\s*$`)
	shownEntity = regexp.MustCompile(`^\s*#(-?[0-9]+)\s*$`)
)

// AsWritten respells a value that was typed as tools show it, such as (3, 4) or #7,
// as a tree file has it. It leaves any other text as it is.
func AsWritten(t *ai.DataType, text string) string {
	if _, err := t.Parse(text); err == nil {
		return text
	}
	switch t.Type {
	case ai.TypeVector:
		return shownVector.ReplaceAllString(text, "$1;$2")
	case ai.TypeEntity:
		return shownEntity.ReplaceAllString(text, "$1")
	case ai.TypeList:
		return listAsWritten(t.Item, text)
	default:
		return text
	}
}

// listAsWritten takes items that are parted by |, or by commas outside brackets.
func listAsWritten(item *ai.DataType, text string) string {
	items := strings.Split(text, "|")
	bare := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "["), "]")
	if item.Type == ai.TypeVector && shownVector.MatchString(bare) {
		items = []string{bare}
	} else if len(items) == 1 {
		items = splitAtCommas(bare)
	}
	for i, each := range items {
		items[i] = AsWritten(item, strings.TrimSpace(each))
		if _, err := item.Parse(items[i]); err != nil {
			return text
		}
	}
	return strings.Join(items, "|")
}

// splitAtCommas wants a space after each, since 1,5 may be meant as one number.
func splitAtCommas(text string) (items []string) {
	depth, start := 0, 0
	for i, char := range text {
		switch {
		case char == '(':
			depth++
		case char == ')':
			depth--
		case depth == 0 && strings.HasPrefix(text[i:], ", "):
			items = append(items, text[start:i])
			start = i + 1
		}
	}
	return append(items, text[start:])
}
