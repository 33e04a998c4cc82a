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

// ScoreHolder returns the node of n's card that has its _score, or else its task or composite.
func (r *reader) ScoreHolder(n *ai.Node) *ai.Node {
	card := r.Card(n)
	for _, each := range card {
		if text, _ := each.Attr(scoreAttr); strings.TrimSpace(text) != "" {
			return each
		}
	}
	return card[len(card)-1]
}

// scoreOf returns the score that stands on any node of n's card, or "".
func (r *reader) scoreOf(n *ai.Node) string {
	text, _ := r.ScoreHolder(n).Attr(scoreAttr)
	return strings.TrimSpace(text)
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
