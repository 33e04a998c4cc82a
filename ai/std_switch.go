package ai

import (
	"fmt"
	"math"
	"strings"

	"example.com/thicket/ai/internal/script"
)

type switchNode struct {
	stateless
	variable operand
	cases    []operand
}

func (r *registry) addSwitches() {
	for cases := 2; cases <= 6; cases++ {
		t := standardType(KindComposite, fmt.Sprintf("Switch%d", cases), "branch",
			"On every tick, runs the child of the first case that equals the variable, or else its last child.")
		r.add(t.withChildren(cases+1, cases+1), func(s *Setup) behaviour {
			s.node.polled = true
			w := &switchNode{variable: newOperand(s, Port{Name: "variable", Doc: "The value to look for."})}
			for i := 1; i <= cases; i++ {
				port := Port{Name: fmt.Sprintf("case_%d", i), Doc: fmt.Sprintf("The value for child %d.", i), Optional: true}
				w.cases = append(w.cases, w.typedCase(s, port))
			}
			return w
		})
	}
}

// typedCase reads a literal case by the variable's type, if that is one of objects.
func (w *switchNode) typedCase(s *Setup, port Port) operand {
	option := newOperand(s, port)
	variable := w.variable.slot
	if variable == nil || variable.typ == nil || strings.TrimSpace(option.literal.Text) == "" {
		return option
	}
	var err error
	option.literal, err = s.compiler.parse(variable.typ, option.literal.Text)
	if err != nil {
		s.Refuse(port.Name + ": " + err.Error())
	}
	return option
}

func (w *switchNode) tick(r run, n *node, entering bool) Status {
	chosen, err := w.choose(r)
	if !r.accept(n, err) {
		r.resetChildren(n)
		return Failure
	}
	for i, child := range n.children {
		if i != chosen && *r.bitsOf(child)&running != 0 {
			r.halt(child)
		}
	}
	s := r.tick(n.children[chosen])
	if s.finished() {
		r.resetChildren(n)
	}
	return lingerIfResumed(r, n, entering, s)
}

// choose returns the index of the child to run.
func (w *switchNode) choose(r run) (int, error) {
	variable := w.variable.peek(r.state)
	for i, option := range w.cases {
		value := option.peek(r.state)
		if err := r.spendOnText(len(variable.Text) + len(value.Text)); err != nil {
			return 0, err
		}
		if matches(variable, value) {
			return i, nil
		}
	}
	return len(w.cases), nil
}

func matches(a, b script.Value) bool {
	if !a.IsSet() || !b.IsSet() {
		return false
	}
	if a == b {
		return true
	}
	if a.Kind == script.Enum && b.Kind == script.String || a.Kind == script.String && b.Kind == script.Enum {
		return a.String() == b.String()
	}
	x, okA := caseNumber(a, b)
	y, okB := caseNumber(b, a)
	return okA && okB && math.Abs(x-y) <= script.Epsilon
}

// caseNumber reads v as a number for comparing with other. The standard's
// Switch does not read "true" as 1, but a bool key of ours is spelt so.
func caseNumber(v, other script.Value) (float64, bool) {
	if (v.Text == "true" || v.Text == "false") && other.Kind != script.Bool {
		return 0, false
	}
	return v.Number()
}
