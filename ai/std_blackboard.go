package ai

import (
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// An operand is a standard node's port of no fixed type: a key, or a literal,
// which is always a string.
type operand struct {
	slot    *slot
	literal script.Value
}

func newOperand(s *Setup, port Port) operand {
	text, ok := s.declare(PortInfo{Port: port, Role: RoleInput})
	if !ok {
		return operand{}
	}
	if name, isKey := keyReference(text, port.Name); isKey {
		return operand{slot: s.key(name, false, true)}
	}
	return operand{literal: script.OfString(text)}
}

func (o operand) peek(in *state) script.Value {
	if o.slot != nil {
		return in.peek(o.slot)
	}
	return o.literal
}

// namedKey declares a port that names a key, with or without braces.
func namedKey(s *Setup, port Port, creates bool) *slot {
	text, ok := s.declare(PortInfo{Port: port, Role: RoleOutput})
	if !ok {
		return &slot{}
	}
	name, _ := keyReference(text, port.Name)
	return s.key(name, creates, !creates)
}

type setBlackboard struct {
	stateless
	from operand
	to   *slot
}

type unsetBlackboard struct {
	stateless
	key *slot
}

func (r *registry) addBlackboardNodes() {
	r.add(standardType(KindTask, "SetBlackboard", "script",
		"Writes a key, creating it if need be. It fails if the value is an unset key."), newSetBlackboard)
	r.add(standardType(KindTask, "UnsetBlackboard", "script", "Leaves a key with no value."), func(s *Setup) behaviour {
		return &unsetBlackboard{key: namedKey(s, Port{Name: "key", Doc: "The key to unset."}, false)}
	})
}

func newSetBlackboard(s *Setup) behaviour {
	set := &setBlackboard{
		from: newOperand(s, Port{Name: "value", Doc: "A key, or a literal, which is a string unless the target has a declared type."}),
		to:   namedKey(s, Port{Name: "output_key", Doc: "The key to write."}, true),
	}
	c := s.compiler
	if literal := set.from.literal; literal.IsSet() && set.to.kind != script.Unknown {
		var err error
		set.from.literal, err = c.parse(c.typeOfSlot(set.to), literal.Text)
		if err != nil {
			s.Refuse("value: " + err.Error())
		}
	}
	if from := set.from.slot; from != nil && (from.typ != nil || set.to.typ != nil) && !c.typeOfSlot(set.to).Takes(c.typeOfSlot(from)) {
		s.Refuse(fmt.Sprintf("the %s key %s cannot hold the %s key %s", set.to.typeName(), set.to.name, from.typeName(), from.name))
	}
	c.noteWrite(set.to, set.from.literal)
	return set
}

func (s *setBlackboard) tick(r run, n *node, _ bool) Status {
	v := s.from.peek(r.state)
	if !v.IsSet() || !r.accept(n, r.spendOnText(len(v.Text))) {
		return Failure
	}
	return succeedIf(r.accept(n, r.storeWithinLimits(s.to, v, n)))
}

func (u *unsetBlackboard) tick(r run, n *node, _ bool) Status {
	return succeedIf(r.accept(n, r.store(u.key, script.Value{}, n)))
}
