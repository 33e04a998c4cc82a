package ai

import (
	"math"
	"reflect"
)

// A field is one part of what a node keeps for each agent. Saves and plugging
// carry fields over by name, so neither depends on the layout of a block.
// The names are stored, and must never change.
type field struct {
	name string
	kind fieldKind
	at   offset

	least, most int32        // of a countField
	box         *slot        // of a boxField
	memory      reflect.Type // of a memoryField
	kept        bool         // a memoryField that outlasts an entry
	// isRegistered marks a field that the node has because of what a user's type asked for.
	isRegistered bool
}

// Saves store these numbers.
type fieldKind uint8

const (
	countField fieldKind = iota
	timeField
	boxField
	memoryField
)

func (n *node) addField(f field) offset {
	n.fields = append(n.fields, f)
	return f.at
}

func (n *node) fieldNamed(name string) *field {
	for i := range n.fields {
		if n.fields[i].name == name {
			return &n.fields[i]
		}
	}
	return nil
}

// reserveCount gives the node a number from 0 to most.
func (s *Setup) reserveCount(name string, most int) offset {
	return s.node.addField(field{name: name, at: s.program.layout.reserveCount(), most: int32(most)})
}

// reserveCounter gives the node a number that may wrap round.
func (s *Setup) reserveCounter(name string) offset {
	return s.node.addField(field{name: name, at: s.program.layout.reserveCount(), least: math.MinInt32, most: math.MaxInt32})
}

// reserveCursor gives a composite that runs one child at a time the index of that child.
func (s *Setup) reserveCursor() offset {
	s.node.cursor = s.reserveCount("cursor", max(s.Children()-1, 0))
	return s.node.cursor
}

// reserveTime gives the node a tick or an instant.
func (s *Setup) reserveTime(name string) offset { return s.program.reserveTime(s.node, name) }

func (p *program) reserveTime(n *node, name string) offset {
	return n.addField(field{name: name, kind: timeField, at: p.layout.reserveTime()})
}

// reserveBox gives the node a value of any type, which is no key of the blackboard.
func (s *Setup) reserveBox(name string) *slot {
	box := s.program.newBox()
	s.node.addField(field{name: name, kind: boxField, box: box})
	return box
}

func (p *program) newBox() *slot {
	p.boxes++
	return &slot{program: p, storage: inBox, cell: p.boxes - 1}
}

// A stateChecker is a behaviour whose fields must agree with each other. A save
// in which they do not is refused.
type stateChecker interface {
	isPossible(in *state, n *node) bool
}
