package ai

import (
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// An itemPorts is the list that a built-in node goes through, and the key to
// which it writes an item.
type itemPorts struct {
	port     string
	list     *slot // nil if the list is a literal
	keyLabel string
	literal  script.Value
	// typ is the list's declared type, or else that by which a string is read as one.
	typ *script.Type
	// itemType is any where only a run can tell.
	itemType *script.Type
	target   *slot // nil if the items are written nowhere
}

func newItemPorts(s *Setup, list, target Port) itemPorts {
	c := s.compiler
	anything := c.basicType(script.Unknown)
	p := itemPorts{port: list.Name, typ: anything.ListOf(), itemType: anything}
	text, hasList := s.declare(s.typedPort(list, p.typ, RoleInput))
	targetText, hasTarget := s.declare(PortInfo{Port: target, Role: RoleOutput})
	targetName, _ := keyReference(targetText, target.Name)
	if hasTarget {
		p.target = s.key(targetName, true, false)
		c.noteWrite(p.target, script.Value{})
		if lists := c.typeOfSlot(p.target).ListOf(); lists != nil {
			p.typ = lists
		}
	}
	if hasList {
		p.bindList(s, text)
	}
	if hasTarget && (p.target.kind == script.List || !c.typeOfSlot(p.target).Takes(p.itemType)) {
		s.Refuse(fmt.Sprintf("%s needs a key that can hold an item of type %s, but %s is of type %s",
			target.Name, p.itemType.Name, s.keyLabel(targetName), p.target.typeName()))
	}
	return p
}

func (p *itemPorts) bindList(s *Setup, text string) {
	name, isKey := keyReference(text, p.port)
	if !isKey {
		var err error
		p.literal, err = s.compiler.parse(p.typ, text)
		p.itemType = p.typ.Item
		if home, local := s.scope.home(name); home.slots[local] != nil && home.slots[local].kind == script.List {
			s.Refuse(fmt.Sprintf("%s: to use the key %s, write {%[2]s}", p.port, name))
		} else if err != nil {
			s.Refuse(p.port + ": " + err.Error())
		}
		return
	}
	p.list = s.key(name, false, false)
	p.keyLabel = s.keyLabel(name)
	switch p.list.kind {
	case script.List:
		p.typ = p.list.typ
		p.itemType = p.typ.Item
	case script.Unknown, script.String:
	default:
		s.Refuse(fmt.Sprintf("%s needs a list, but the key %s is of type %s", p.port, p.keyLabel, p.list.typeName()))
	}
}

// read returns the list, which is not kept. If there is none, the node has a problem.
func (p *itemPorts) read(r run, n *node) (list script.Value, ok bool) {
	if p.list == nil {
		return p.literal, true
	}
	held := r.peek(p.list)
	switch {
	case held.Kind == script.List:
		return held, true
	case !held.IsSet():
		if r.mayComplain(n) {
			r.complain(n, fmt.Sprintf("%s: the key %s has no value", p.port, p.keyLabel))
		}
		return held, false
	case !r.context(n).mayConvertTo(p.typ, held):
		return held, false
	}
	list, err := p.list.convertTo(p.typ, held)
	if err != nil && r.mayComplain(n) {
		r.complain(n, fmt.Sprintf("%s: the key %s holds no list: %v", p.port, p.keyLabel, err))
	}
	return list, err == nil
}

// write gives the target an item, or unsets it, and reports whether all went well.
func (p *itemPorts) write(r run, n *node, item script.Value) bool {
	if p.target == nil {
		return true
	}
	return r.accept(n, r.spendOnText(len(item.Text))) && r.accept(n, r.storeWithinLimits(p.target, item, n))
}
