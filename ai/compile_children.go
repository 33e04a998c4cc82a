package ai

import (
	"fmt"
	"math"
)

// checkArity refuses a node with the wrong number of children.
func (s *Setup) checkArity(t *nodeType) {
	have := len(s.children)
	note := ""
	if have < len(s.present) {
		note = ": disabled ones do not count"
	}
	switch {
	case have >= t.MinChildren && have <= t.MaxChildren:
	case t.MaxChildren == math.MaxInt && t.MinChildren > 1 && (have > 0 || len(s.present) == 0):
		s.Refuse(fmt.Sprintf("needs at least %d children, not %d%s", t.MinChildren, have, note))
	case t.MaxChildren == math.MaxInt && len(s.present) > 0:
		s.Warn("all of its children are disabled")
	case t.MaxChildren == math.MaxInt:
		s.Refuse("needs at least one child")
	case t.MaxChildren == 0:
		s.Refuse("takes no children")
	case t.MaxChildren == 1:
		s.Refuse(fmt.Sprintf("takes one child, not %d", have))
	case t.MinChildren == t.MaxChildren:
		s.Refuse(fmt.Sprintf("takes %d children, not %d%s", t.MinChildren, have, note))
	default:
		s.Refuse(fmt.Sprintf("takes %d or %d children, not %d%s", t.MinChildren, t.MaxChildren, have, note))
	}
}

// setChildren makes the enabled ones of written the children that are compiled.
func (s *Setup) setChildren(written []*Node) {
	s.children = nil
	s.present = make([]bool, len(written))
	for i, child := range written {
		child = s.compiler.inPlaceOf(child, 0)
		if child != nil {
			s.children = append(s.children, child)
			s.present[i] = true
		}
	}
}

// inPlaceOf returns what is compiled where n is written: n, something that it
// wraps, or nil. A decorator goes with the child that it decorates.
func (c *compiler) inPlaceOf(n *Node, depth int) *Node {
	if n == nil || depth > maxDepth {
		return n
	}
	if c.wrapsOneChild(n) {
		if inner := c.inPlaceOf(n.Children[0], depth+1); inner == nil || n.Presence != Enabled {
			return inner
		}
	}
	if n.Presence != Enabled {
		return nil
	}
	return n
}

func (c *compiler) wrapsOneChild(n *Node) bool {
	t := c.registry.types[n.Type]
	return t != nil && len(n.Children) == 1 && (t.Kind == KindDecorator || t.Kind == KindService)
}
