package lesson

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// A goal is one thing that a lesson's closing words claim of an actor.
type goal struct {
	Tree string `xml:"tree,attr"`
	// The actor has entered the node of this name, or a task of this behaviour.
	Node      string `xml:"node,attr"`
	Behaviour string `xml:"behaviour,attr"`
	// Percent is the least share of its parent's weights that the node has.
	Percent float64 `xml:"percent,attr"`
	// BestBy names a key. The node is running, and outscores all its siblings, by a score that reads that key.
	BestBy string `xml:"best_by,attr"`
	// Reaches names a key. A pick has refused some places and put another in it, and the actor stands there.
	Reaches string `xml:"reaches,attr"`
}

// Progress is how far a learner has got with a lesson. The zero Progress is at the start.
type Progress struct {
	// met is by goal. One that has been met stays so.
	met []bool
}

// Follow must be called after each step, with the last pick that the selected actor made, if any.
// It reports whether the thing to try has been done.
func (p *Progress) Follow(l Lesson, w *world.World, pick trace.Pick) (done bool) {
	if p.met == nil {
		p.met = make([]bool, len(l.Goals))
	}
	for i, g := range l.Goals {
		p.met[i] = p.met[i] || g.holds(w, pick)
	}
	return !slices.Contains(p.met, false)
}

func actorOf(w *world.World, tree string) *world.Body {
	for i := range w.Enemies {
		if b := &w.Enemies[i]; b.Species.ID == tree {
			return b
		}
	}
	return nil
}

func (g goal) holds(w *world.World, pick trace.Pick) bool {
	actor := actorOf(w, g.Tree)
	switch {
	case g.BestBy != "":
		return actor != nil && g.runsAsBest(actor)
	case g.Reaches != "":
		return actor != nil && pick.Refused > 0 && pick.Winner >= 0 && g.standsAt(actor, pick.Candidates[pick.Winner].Item)
	}
	return g.hasEntered(w.SpeciesOf(g.Tree))
}

func (g goal) runsAsBest(actor *world.Body) bool {
	mind := actor.Mind.View()
	scores := actor.Species.Scores(mind)
	at := slices.IndexFunc(scores, func(s world.Score) bool { return mind.Outline().Nodes[s.Node].Name == g.Node })
	if at < 0 || !scores[at].Running || !strings.Contains(scores[at].Formula, g.BestBy) {
		return false
	}
	own := scores[at]
	return !slices.ContainsFunc(scores, func(s world.Score) bool { return s.Node != own.Node && s.Value >= own.Value })
}

func (g goal) standsAt(actor *world.Body, best ai.Value) bool {
	mind := actor.Mind.View()
	key, _ := mind.Outline().FindKey(g.Reaches)
	place, isPlace := best.Position()
	return isPlace && mind.Value(key) == best && actor.At.Within(world.Vec(place), actor.Species.Radius)
}

func (g goal) hasEntered(s *world.Species) bool {
	nodes := s.Program.Outline().Nodes
	for i, n := range nodes {
		named := g.Node != "" && n.Name == g.Node || g.Behaviour != "" && n.Kind == ai.KindTask && n.Behaviour == g.Behaviour
		if !named || s.Entered(i) == 0 {
			continue
		}
		weighted := slices.IndexFunc(s.WeightedNodes, func(w world.WeightedNode) bool { return w.Node == n.Parent })
		if g.Percent == 0 || weighted < 0 {
			return true
		}
		share := s.Shares(s.WeightedNodes[weighted], s.Specimen())[slices.Index(nodes[n.Parent].Children, i)]
		return share.Percent >= g.Percent && share.Draws > 0
	}
	return false
}
