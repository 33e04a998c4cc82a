package edit

import (
	"cmp"
	"strings"

	"example.com/thicket/ai"
)

const (
	scoreAttr  = "_score"
	firstScore = "1"
)

// scoreOf returns the score that stands on any node of n's card, or "".
func (e *Editor) scoreOf(n *ai.Node) string {
	for _, each := range e.Card(n) {
		if text, _ := each.Attr(scoreAttr); strings.TrimSpace(text) != "" {
			return text
		}
	}
	return ""
}

// fitScore leaves n's card with a score if its parent chooses by them, and
// otherwise with none. One that it lacks is the fallback, if that is not empty.
func (e *Editor) fitScore(n *ai.Node, fallback string) {
	card := e.Card(n)
	switch {
	case !e.typeOf(e.parent(card[0])).Traits.Scores:
		for _, each := range card {
			e.unset(each, scoreAttr)
		}
	case e.scoreOf(n) == "":
		e.touch(card[len(card)-1]).With(scoreAttr, cmp.Or(fallback, firstScore))
	}
}
