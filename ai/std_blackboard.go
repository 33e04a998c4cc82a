package ai

import "example.com/thicket/ai/internal/script"

// An operand is a standard node's port of no fixed type: a key, or a literal,
// which is always a string.
type operand struct {
	slot    *slot
	literal script.Value
}

func (s *Setup) operand(port Port) operand {
	text, ok := s.declare(PortInfo{Port: port, Role: RoleInput})
	if !ok {
		return operand{}
	}
	if name, isKey := keyReference(text, port.Name); isKey {
		return operand{slot: s.key(name, false, true)}
	}
	return operand{literal: script.OfString(text)}
}

func (o operand) value(in *state) script.Value {
	if o.slot != nil {
		return in.load(o.slot)
	}
	return o.literal
}

// namedKey declares a port that names a key, with or without braces.
func (s *Setup) namedKey(port Port, creates bool) *slot {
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
		return &unsetBlackboard{key: s.namedKey(Port{Name: "key", Doc: "The key to unset."}, false)}
	})
}

func newSetBlackboard(s *Setup) behaviour {
	set := &setBlackboard{
		from: s.operand(Port{Name: "value", Doc: "A key, or a literal, which is a string unless the target has a declared type."}),
		to:   s.namedKey(Port{Name: "output_key", Doc: "The key to write."}, true),
	}
	if literal := set.from.literal; literal.IsSet() {
		var err error
		set.from.literal, err = literal.As(set.to.kind)
		if err != nil {
			s.Refuse("value: " + err.Error())
		}
	}
	s.compiler.noteWrite(set.to, set.from.literal)
	return set
}

func (s *setBlackboard) tick(r run, n *node, _ bool) Status {
	v := s.from.value(r.state)
	if !v.IsSet() || !r.accept(n, r.spendOnText(len(v.Text))) {
		return Failure
	}
	return succeedIf(r.accept(n, r.storeWithinLimits(s.to, v, n)))
}

func (u *unsetBlackboard) tick(r run, n *node, _ bool) Status {
	return succeedIf(r.accept(n, r.store(u.key, script.Value{}, n)))
}
