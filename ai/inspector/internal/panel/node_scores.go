package panel

import (
	"cmp"
	"strconv"

	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/ui"
)

const scoreAttr = "_score"

// hasScore reports whether the node's card is a child of one that chooses by score.
func (f form) hasScore() bool {
	return f.card.Parent != nil && f.card.Parent.Main().Info.Traits.Scores
}

// scores edits the score of the node's own card, and those of its children.
func (f form) scores(column *ui.Rect) {
	const doc = "An expression. The child with the highest runs, and one of 0 or less never does"
	if f.hasScore() {
		f.score("param:"+scoreAttr, f.p.Labelled(column, "its score", doc), f.card)
	}
	t, _ := f.draft.Type(f.node)
	if !t.Traits.Scores || len(f.card.Children) == 0 {
		return
	}
	f.p.Heading(column, "Each child's score")
	for i, child := range f.card.Children {
		main := child.Main().Info
		label := cmp.Or(main.Name, command.BranchName(child), main.Type)
		f.score("param:"+scoreAttr+":"+strconv.Itoa(i), f.p.Labelled(column, label, doc), child)
	}
}

func (f form) score(name string, r ui.Rect, card *graph.Card) {
	holder := f
	holder.node = f.draft.ScoreHolder(card.Main().Info.Source)
	field := holder.field(scoreAttr)
	// A PickBest's item is not there for its own score.
	field.Complete = f.draft.Scope(card.Parent.Main().Info.Source, f.tree).Complete
	f.p.Field(name, r, field)
}
