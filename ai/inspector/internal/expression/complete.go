package expression

import (
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/widget"
)

const (
	namePattern = `@?[\pL_][\pL\pN\pM_]*`
	// pathPattern is a name with any indexes and fields.
	pathPattern = namePattern + `(?:\[[^\[\].]*\]|\.[\pL_][\pL\pN\pM_]*)*`
)

var (
	wordBefore     = regexp.MustCompile(`@?[\pL\pN\pM_]*$`)
	wordAfter      = regexp.MustCompile(`^[\pL\pN\pM_]*`)
	wholeStrings   = regexp.MustCompile(`'[^']*'|"[^"]*"`)
	ownerBefore    = regexp.MustCompile(`(` + pathPattern + `)\.$`)
	comparedBefore = regexp.MustCompile(`(` + pathPattern + `)\s*(?:[=!<>:]=|[=<>])\s*$`)
	valueBefore    = regexp.MustCompile(`[\pL\pN\pM_)\]'"]\s*$`)
)

// Complete lists the ways to finish the word at the cursor.
func (s Scope) Complete(text string, cursor int) []widget.Completion {
	typed := wordBefore.FindString(text[:cursor])
	from := cursor - len(typed)
	to := cursor + len(wordAfter.FindString(text[cursor:]))
	before := text[:from]
	inString := strings.ContainsAny(wholeStrings.ReplaceAllString(before, ""), `'"`)
	isNumber := typed != "" && '0' <= typed[0] && typed[0] <= '9'
	if inString || isNumber || valueBefore.MatchString(before) {
		return nil
	}
	list := Matching(s.wordsAfter(before), typed)
	for i := range list {
		list[i].From = from
		list[i].To = to
		if strings.HasPrefix(text[to:], "(") {
			list[i].Text = strings.TrimSuffix(list[i].Text, "(")
		}
	}
	return list
}

// Matching keeps the words that start with what was typed, and then those that
// hold it. A word that has been typed in full needs no list.
func Matching(words []widget.Completion, typed string) []widget.Completion {
	var starting, holding []widget.Completion
	for _, word := range words {
		at := strings.Index(strings.ToLower(word.Text), strings.ToLower(typed))
		switch {
		case word.Text == typed:
			return nil
		case at == 0:
			starting = append(starting, word)
		case at > 0 && len(typed) > 1:
			holding = append(holding, word)
		}
	}
	return append(starting, holding...)
}

// wordsAfter lists the words that could follow the start of an expression, the likeliest first.
func (s Scope) wordsAfter(before string) []widget.Completion {
	if owner := ownerBefore.FindStringSubmatch(before); owner != nil {
		if !s.has(owner[1]) {
			return slices.Concat(valuesOf(s.TypeCalled(owner[1])), wordsFor(s.fieldsOf(s.TypeOf(owner[1]))))
		}
		return wordsFor(s.fieldsOf(s.TypeOf(owner[1])))
	}
	if strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "..") {
		return nil
	}
	if compared := comparedBefore.FindStringSubmatch(before); compared != nil && s.TypeOf(compared[1]).Type == ai.TypeEnum {
		enum := s.TypeOf(compared[1])
		alike := slices.DeleteFunc(slices.Clone(s.Keys), func(key Key) bool { return key.Type.Name != enum.Name || key.Name == compared[1] })
		return slices.Concat(valuesOf(enum), wordsFor(alike), s.calls(enum.Name))
	}
	words := slices.Concat(wordsFor(s.Keys), s.calls(""))
	for _, t := range s.Types {
		words = append(words, valuesOf(t)...)
	}
	return append(words,
		widget.Completion{Text: "isset(", Label: "isset(key)", Note: "bool"},
		widget.Completion{Text: "true", Note: "bool"},
		widget.Completion{Text: "false", Note: "bool"})
}

func wordsFor(keys []Key) (words []widget.Completion) {
	for _, key := range keys {
		words = append(words, widget.Completion{Text: key.Name, Note: key.Type.Name})
	}
	return words
}

func valuesOf(enum *ai.DataType) (words []widget.Completion) {
	for _, value := range enum.Values {
		words = append(words, widget.Completion{Text: value, Note: enum.Name})
	}
	return words
}

// calls lists the functions that give a type, or with no name all of them.
func (s Scope) calls(result string) (words []widget.Completion) {
	for _, f := range s.Functions {
		word := widget.Completion{Text: f.Name + "(", Label: f.Name + "(" + strings.Join(f.Params, ", ") + ")", Note: f.Result}
		if len(f.Params) == 0 {
			word.Text += ")"
		}
		if result == "" || f.Result == result {
			words = append(words, word)
		}
	}
	return words
}
