package lesson

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// A goal is one moment that a lesson's closing words tell of. All that it says of an actor must hold in one tick.
type goal struct {
	Tree string `xml:"tree,attr"`
	// Running names the nodes that are running, and Aborted those that this tick cut short.
	Running []string `xml:"Running"`
	Aborted []string `xml:"Aborted"`
	// Behaviour is that of its running task.
	Behaviour string `xml:"behaviour,attr"`
	// Set names the keys that are true or have a value, and Clear those that are false or have none.
	Set   []string `xml:"Set"`
	Clear []string `xml:"Clear"`
	// Cooling means that a Cooldown is shut.
	Cooling bool `xml:"cooling,attr"`
	// Percent is the least share of its parent's weights with which the first of Running was drawn.
	Percent float64 `xml:"percent,attr"`
	// BestBy names a key. The first of Running outscores all its siblings, by a score that reads that key.
	BestBy string `xml:"best_by,attr"`
	// Reaches names a key. A pick has refused some places and put another in it, and the actor stands there.
	Reaches string `xml:"reaches,attr"`
	// While is what holds of other actors in the same tick.
	While []goal `xml:"While"`
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

func (g goal) holds(w *world.World, history *trace.History) bool {
	actor := ActorOf(w, g.Tree)
	if actor == nil {
		return false
	}
	mind := actor.Mind.View()
	isSet := func(key string) bool { return IsSet(mind, key) }
	return all(g.Running, func(label string) bool { return runningNode(mind, label) >= 0 }) &&
		all(g.Aborted, func(label string) bool { return wasAborted(actor, history, label) }) &&
		all(g.Set, isSet) &&
		!slices.ContainsFunc(g.Clear, isSet) &&
		(g.Behaviour == "" || actor.Behaviour.String() == g.Behaviour) &&
		(!g.Cooling || isCooling(mind)) &&
		(g.Percent == 0 || g.wasDrawnAtItsOdds(actor)) &&
		(g.BestBy == "" || g.runsAsBest(actor)) &&
		(g.Reaches == "" || g.standsAtPick(actor, LastPick(actor, history))) &&
		all(g.While, func(other goal) bool { return other.holds(w, history) })
}

// runningNode returns the running node with a label, or -1.
func runningNode(mind ai.View, label string) int {
	for i, n := range mind.Outline().Nodes {
		if n.Label() == label && mind.Running(i) {
			return i
		}
	}
	return -1
}

func wasAborted(actor *world.Body, history *trace.History, label string) bool {
	return slices.ContainsFunc(history.Steps(actor.ID, int64(actor.World.Tick)), func(s trace.Step) bool {
		return s.Status == ai.Aborted && s.Node >= 0 && s.Tree.Nodes[s.Node].Label() == label
	})
}

func isCooling(mind ai.View) bool {
	for i, n := range mind.Outline().Nodes {
		if due, _, timed := mind.Timer(i); n.Traits.Cooldown && timed && due > mind.Now() {
			return true
		}
	}
	return false
}

func (g goal) wasDrawnAtItsOdds(actor *world.Body) bool {
	mind := actor.Mind.View()
	nodes := mind.Outline().Nodes
	node := runningNode(mind, g.Running[0])
	for _, weighted := range actor.Species.WeightedNodes {
		if child := slices.Index(nodes[weighted.Node].Children, node); child >= 0 {
			share := actor.Species.Shares(weighted, mind)[child]
			return share.Percent >= g.Percent && share.Draws > 0
		}
	}
	return false
}

func (g goal) runsAsBest(actor *world.Body) bool {
	mind := actor.Mind.View()
	scores := actor.Species.Scores(mind)
	at := slices.IndexFunc(scores, func(s world.Score) bool { return s.Node == runningNode(mind, g.Running[0]) })
	if at < 0 || !strings.Contains(scores[at].Formula, g.BestBy) {
		return false
	}
	own := scores[at]
	return all(scores, func(s world.Score) bool { return s.Node == own.Node || s.Value < own.Value })
}

func (g goal) standsAtPick(actor *world.Body, pick trace.Pick) bool {
	if pick.Refused == 0 || pick.Winner < 0 {
		return false
	}
	mind := actor.Mind.View()
	best := pick.Candidates[pick.Winner].Item
	key, _ := mind.Outline().FindKey(g.Reaches)
	place, isPlace := best.Position()
	return isPlace && mind.Value(key) == best && actor.At.Within(world.Vec(place), actor.Species.Radius)
}
