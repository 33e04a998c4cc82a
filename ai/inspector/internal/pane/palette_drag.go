package pane

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// dragOffer is a click on a node of the palette, or its drag into the tree.
func dragOffer(s *session.Session, v *session.View, offer command.Offer, d widget.Drag) {
	switch {
	case d.Released && !d.Far:
		offer.Do(s)
	case d.Began && !d.Released:
		s.Carried = &session.Carried{New: offer.Type, At: d.At}
	case s.Carried == nil || s.Carried.Abandoned:
	case d.Released:
		s.Carried = nil
		if _, add := offerDropAt(v, offer.Type, d.At); add != nil {
			add(s)
		}
	default:
		s.Carried.At = d.At
	}
}

// offerDropAt finds where a new node would go, and the command that puts it there, which is nil if there is no such place.
func offerDropAt(v *session.View, nodeType ai.NodeType, at ui.Point) (drop, session.Command) {
	t := &v.Tree
	if t.Draft == nil || !t.Area.Contains(at) {
		return drop{}, nil
	}
	if empty := command.Placeholder(v); empty != nil && !draft.Wraps(nodeType) {
		instead := drop{mark: t.ToScreen(empty.Card.Area).Inset(-4, -4), words: "in place of " + empty.Info.Label()}
		return instead, command.AddInstead(t.Draft, nodeType, empty)
	}
	near := nearestCard(t, at)
	if near != nil && near.Parent != nil && draft.Wraps(nodeType) {
		round := drop{mark: t.ToScreen(near.Area).Inset(-4, -4), words: "round " + near.Main().Info.Label()}
		return round, command.AddRound(t.Draft, nodeType, near)
	}
	if d, ok := dropAt(t, at, nil); ok {
		return d, command.AddAt(t.Draft, nodeType, d.place)
	}
	top := command.Top(t.Graph)
	into := drop{mark: t.ToScreen(top.Area).Inset(-4, -4), words: "into " + top.Main().Info.Label()}
	return into, command.AddAt(t.Draft, nodeType, top.PlaceInside())
}

// paintCarriedOffer shows where the node that is being dragged from the palette would go.
func paintCarriedOffer(c *ui.Canvas, v *session.View) {
	carried := v.Tree.Carried
	if carried == nil || carried.Abandoned || carried.Row != nil {
		return
	}
	words := carried.New.Name
	if target, add := offerDropAt(v, carried.New, carried.At); add != nil {
		c.Frame(target.mark, 8, 2, ui.Caution)
		words += " " + target.words
	}
	paintCarriedWords(c, carried.At, words)
}
