package panel

import (
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/expression"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// This file has what keys, defaults and parameters share in taking a value.

const unsetWord = "unset"

// parseValue reads what was typed for a key. No text unsets it.
func parseValue(t *ai.DataType, text string) (ai.Value, error) {
	if text == "" {
		return ai.Value{}, nil
	}
	return t.Parse(readable.AsWritten(t, text))
}

func checkValue(t *ai.DataType) func(string) error {
	return func(text string) error {
		_, err := parseValue(t, text)
		return err
	}
}

func paintDropDown(p *session.Painter, name string, r ui.Rect, label, tip string, list []session.Item) {
	open := command.OpenUnder(r, session.Menu{Items: list})
	p.Button(name, r, session.Button{Look: ui.Button{Label: label, Icon: "down"}, Tip: tip, Do: open})
}

// enumItems lists an enum's values, and then the label of no value, unless that is empty.
func enumItems(enum *ai.DataType, present, none string, set func(s *session.Session, text string)) (list []session.Item) {
	for _, value := range enum.Values {
		list = append(list, session.Item{Label: value, Lit: value == present, Do: func(s *session.Session) { set(s, value) }})
	}
	if none != "" {
		list = append(list, session.Item{Label: none, Icon: "minus", Do: func(s *session.Session) { set(s, "") }})
	}
	return list
}

// completeFrom completes, from some words, the part of a text after the last of the separators.
func completeFrom(words []widget.Completion, separators string) func(text string, cursor int) []widget.Completion {
	return func(text string, cursor int) []widget.Completion {
		if cursor < len(text) {
			return nil
		}
		from := strings.LastIndexAny(text, separators) + 1
		list := expression.Matching(words, text[from:])
		for i := range list {
			list[i].From = from
			list[i].To = cursor
		}
		return list
	}
}

// completeItems completes the items of a list of an enum's values. It offers nothing for any other type.
func completeItems(t *ai.DataType) func(text string, cursor int) []widget.Completion {
	if t.Item == nil {
		return nil
	}
	var words []widget.Completion
	for _, value := range t.Item.Values {
		words = append(words, widget.Completion{Text: value, Note: t.Item.Name})
	}
	return completeFrom(words, "| ")
}
