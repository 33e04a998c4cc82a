package ai

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"example.com/thicket/ai/internal/script"
)

type pickBest struct {
	stateless
	ports        itemPorts
	where, score *script.Expr // nil if not given
	item         int          // the spare in which the expressions find the item
}

func (r *registry) addPickBest() {
	t := thicketType(KindTask, "PickBest", "target",
		"Scores each item of a list, and picks the highest. It leaves out those that fail a test, and writes the winner to a key. If none is left, it unsets the key and fails.")
	r.addReplaceable(t.withTraits(Traits{Picks: true}), newPickBest)
}

func newPickBest(s *Setup) behaviour {
	p := &pickBest{item: s.program.reserveSpares(1)}
	p.ports = newItemPorts(s,
		Port{Name: "from", Doc: "The list: a key, or items parted by |."},
		Port{Name: "into", Doc: "The key that gets the best item. It is created if need be."})
	where, hasTest := s.declare(scriptPort("where", "A test that an item must pass. With none, all do."))
	score, hasScore := s.declare(scriptPort("score", "A number for each item. The highest wins, even below 0, and of equals the first."))
	name := Setting[string](s, Port{Name: "as", Doc: "What the test and the score call the item.", Default: "it"})
	nameItem(s, script.Item{Name: name, Type: p.ports.itemType, Spare: p.item})
	if hasTest {
		p.where, _ = s.compileScript("where", where, script.CompileGuard)
	}
	if hasScore {
		p.score, _ = s.compileScript("score", score, script.CompileValue)
	}
	s.item = nil
	if line := describePick(score, where); line != "" {
		s.Describe(func(Context) string { return line })
	}
	if p.score != nil && p.score.Kind() != script.Unknown && !p.score.Kind().Numeric() {
		s.Refuse(fmt.Sprintf("score: %q is not a number", script.Brief(score)))
	}
	return p
}

func describePick(score, where string) string {
	var parts []string
	if where != "" {
		parts = append(parts, "where "+where)
	}
	if score != "" {
		parts = append(parts, "by "+score)
	}
	return strings.Join(parts, ", ")
}

func scriptPort(name, doc string) PortInfo {
	return PortInfo{Port: Port{Name: name, Doc: doc, Optional: true}, Type: TypeString, Role: RoleScript}
}

// nameItem lets the node's next expressions use the item.
func nameItem(s *Setup, item script.Item) {
	if err := script.CheckName(item.Name); err != nil {
		s.Refuse("as: " + err.Error())
	} else if s.scope.hasKey(item.Name) {
		s.Warn(fmt.Sprintf(`%s means the key of that name here: give the item another, such as as="candidate"`, item.Name))
	}
	s.item = &item
}

func (p *pickBest) tick(r run, n *node, _ bool) Status {
	list, _ := p.ports.read(r, n)
	best := p.pick(r, n, list.Items())
	return succeedIf(p.ports.write(r, n, best) && best.IsSet())
}

// pick returns an unset value if no item passes, or there is not the work to try all.
func (p *pickBest) pick(r run, n *node, items []script.Value) (best script.Value) {
	current := &r.workspace().Spares[p.item]
	bestScore := 0.0
	for _, item := range items {
		*current = item
		score, passes := p.try(r, n, item)
		if r.work > r.env.workLimit {
			r.accept(n, errTooMuchWork)
			best = script.Value{}
			break
		}
		if r.mode&traced != 0 {
			emitCandidate(r.state, n, item, score, passes)
		}
		if passes && (!best.IsSet() || score > bestScore) {
			best, bestScore = item, score
		}
	}
	*current = script.Value{}
	return best
}

// try refuses an item that fails the test, or has no score. An error does both.
func (p *pickBest) try(r run, n *node, item script.Value) (score float64, passes bool) {
	r.work++
	if !item.IsSet() || p.where != nil && !r.holds(n, p.where) {
		return 0, false
	}
	if p.score == nil {
		return 0, true
	}
	r.work += int32(p.score.Cost())
	v, err := p.score.Value(r.frame())
	if err == nil && !v.IsSet() {
		return 0, false
	}
	score, isNumber := v.Number()
	if err != nil || !isNumber || math.IsNaN(score) {
		r.accept(n, cmp.Or(err, errNoScore))
		return 0, false
	}
	return score, true
}

var errNoScore = errors.New("the score of an item is not a number")

func emitCandidate(in *state, n *node, item script.Value, score float64, passes bool) {
	e := Event{Kind: Refused, Node: int(n.index), Key: -1, Value: Value{item.Keep()}}
	if passes {
		e.Kind, e.Score = Scored, score
	}
	in.emit(e)
}
