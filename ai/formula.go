package ai

import (
	"fmt"
	"math"
	"strings"

	"example.com/thicket/ai/internal/script"
)

// A Formula is an expression over the blackboard, written in a tree, that a
// node can work out. It cannot assign, and an unset key leaves it with no value.
type Formula struct {
	program *program
	attr    string
	expr    *script.Expr // nil if an optional one was not given
	keys    []*slot
	child   int // whose score it is, or -1
}

// Expression declares a parameter that is a [Formula].
func Expression(s *Setup, port Port) Formula {
	f := Formula{program: s.program, attr: port.Name, child: -1}
	if text, ok := s.declare(PortInfo{Port: port, Type: TypeString, Role: RoleScript}); ok {
		f.expr, f.keys = s.compileScript(port.Name, text, script.CompileValue)
	}
	if s.program.outline.Nodes[s.node.index].Traits.Test == port.Name {
		s.node.test = f.expr
	}
	return f
}

const scoreAttr = "_score"

// Scores returns the _score of each enabled child of a composite, which may
// stand on the child or on anything that it decorates. Each must have one.
func Scores(s *Setup) []Formula {
	var scores []Formula
	for i, written := range s.source.Children {
		if s.present[i] {
			scores = append(scores, newScore(s, written, len(scores)))
		}
	}
	s.node.scores = scores
	return scores
}

func newScore(s *Setup, written *Node, child int) Formula {
	f := Formula{program: s.program, child: child}
	holder, text := s.compiler.findScore(written)
	f.attr = scoreAttr + " of " + titleOf(holder.Type, holder.Name)
	if text == "" {
		s.Refuse(fmt.Sprintf(`its child %s has no score: give it one, such as %s="1"`, titleOf(holder.Type, holder.Name), scoreAttr))
		return f
	}
	s.compiler.scored[holder] = true
	f.expr, f.keys = s.compileScript(f.attr, text, script.CompileValue)
	if f.expr != nil && f.expr.Kind() != script.Unknown && !f.expr.Kind().Numeric() {
		s.Refuse(fmt.Sprintf("%s: %q is not a number", f.attr, script.Brief(text)))
	}
	return f
}

// findScore returns the first node of a chain that has a score, or else its last.
func (c *compiler) findScore(n *Node) (holder *Node, text string) {
	for range maxDepth {
		text, _ = n.Attr(scoreAttr)
		if strings.TrimSpace(text) != "" {
			return n, text
		}
		if !c.wrapsOneChild(n) || n.Children[0] == nil {
			break
		}
		n = n.Children[0]
	}
	return n, ""
}

func (s *Setup) warnOfUnusedScore() {
	if text, _ := s.source.Attr(scoreAttr); strings.TrimSpace(text) != "" && !s.compiler.scored[s.source] {
		s.Warn(scoreAttr + " does nothing here: each child of a Utility has one")
	}
}

func (f Formula) observedKeys() []*slot { return f.keys }

// Holds reports whether the formula is true. With no value it is false.
func (f Formula) Holds(c Context) bool {
	x, ok := f.Number(c)
	return ok && x != 0
}

// Number returns the formula's value, and whether it has one. A value that is
// not a number, or an error such as a division by zero, is a problem of the node.
func (f Formula) Number(c Context) (x float64, ok bool) {
	in := c.in
	f.program.mustBeRunBy(in, "Formula")
	if f.expr == nil {
		return 0, false
	}
	if c.node == nil {
		return f.look(in)
	}
	in.work += int32(f.expr.Cost())
	x, ok, err := f.number(in)
	if err != nil {
		in.accept(c.node, fmt.Errorf("%s: %w", f.attr, err))
	}
	if f.child >= 0 && in.mode&traced != 0 {
		in.emit(Event{Kind: Scored, Node: c.node.children[f.child].number(), Key: -1, Score: x})
	}
	return x, ok
}

// look is Number for a tool, which may ask in mid-tick and must leave no mark.
func (f Formula) look(in *state) (x float64, ok bool) {
	spent := in.work
	in.work = 0
	x, ok, _ = f.number(in)
	in.work = spent
	return x, ok
}

func (f Formula) number(in *state) (x float64, ok bool, err error) {
	v, err := f.expr.Value(in.frame())
	if err != nil || !v.IsSet() {
		return 0, false, err
	}
	x, ok = v.Number()
	if !ok || math.IsNaN(x) {
		return 0, false, fmt.Errorf("%s is not a number", spell(v))
	}
	return x, true, nil
}

// Score returns what the _score of a composite's child gives now, which is 0 if it
// has no value. ok is false if the node has no score, or one that reads the world.
func (v View) Score(node int) (score float64, ok bool) {
	n := v.node(node)
	if n == nil || n.parent == nil {
		return 0, false
	}
	for i, f := range n.parent.scores {
		if itemAt(n.parent.children, i) == n && f.expr != nil && f.expr.WorldRead() == "" {
			score, _ = f.Number(v.context())
			return score, true
		}
	}
	return 0, false
}
