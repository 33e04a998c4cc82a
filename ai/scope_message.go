package ai

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/internal/script"
)

// A keyUse is a mention of a key that was not known at the time.
type keyUse struct {
	setup    *Setup
	name     string
	slot     *slot
	optional bool // the node does something sensible with a key that is never set
}

// A keyUser is a node and a key that it mentions.
type keyUser struct {
	setup *Setup
	slot  *slot
}

// A doubtedName stands in an attribute where an enum's value should. If no key has it, err says more.
type doubtedName struct {
	attr string
	err  error
}

// A mapping is the attribute port="{key}" of a SubTree.
type mapping struct {
	user      *Setup // of the SubTree
	port, key string
}

// origin follows a name out through the SubTrees that map it, and returns the
// outermost mapping, which is where the user chose the key.
func (sc *scope) origin(name string) (m mapping, mapped bool) {
	for ; sc.parent != nil && !strings.HasPrefix(name, "@"); sc = sc.parent {
		if alias, ok := sc.aliases[name]; ok {
			m = mapping{user: sc.user, port: name, key: alias}
			name = alias
		} else if !sc.remapsByItself(name) {
			break
		}
	}
	return m, m.user != nil
}

// keyLabel is what messages about this node call one of its keys.
func (s *Setup) keyLabel(name string) string {
	label := script.Brief(name)
	if m, mapped := s.scope.origin(name); mapped {
		return fmt.Sprintf("%s (mapped from %s%s)", label, script.Brief(m.key), s.placeOf(m.user))
	}
	if home, local := s.scope.home(name); home.user != nil && home.literals[local] != "" {
		return fmt.Sprintf("%s (given by the SubTree%s)", label, s.placeOf(home.user))
	}
	return label
}

// placeOf says where another node is written, for a message about this one.
func (s *Setup) placeOf(other *Setup) string {
	switch at := other.node.pos; {
	case at.Line == 0:
		return ""
	case at.File != s.node.pos.File:
		return fmt.Sprintf(" on line %d of %s", at.Line, script.Brief(at.File))
	default:
		return fmt.Sprintf(" on line %d", at.Line)
	}
}

func (c *compiler) checkKeyUses() {
	for _, use := range c.keyUses {
		if use.slot.exists || c.hasTooManyFaults() {
			continue
		}
		warning := use.optional || c.registry.openKeys
		doubt, doubted := c.doubts[keyUser{use.setup, use.slot}]
		switch m, mapped := use.setup.scope.origin(use.name); {
		case mapped:
			m.reportUnknownKey(warning)
		case !c.isWorthReporting(use.setup, use.name, warning && !doubted):
		case doubted:
			use.setup.Refuse(doubt.attr + ": " + doubt.err.Error())
		default:
			hint := cmp.Or(use.setup.scope.hint(use.name), near.Hint(use.name, c.program.vocabulary.Words()))
			use.setup.report("unknown key "+use.name+hint, warning)
		}
	}
}

func (m mapping) reportUnknownKey(warning bool) {
	m.user.report(fmt.Sprintf(`unknown key %s in %s="{%[1]s}"%[3]s`, m.key, m.port, m.user.scope.hint(m.key)), warning)
}

func (sc *scope) hint(name string) string {
	if sc.parent != nil {
		if home, local := sc.parent.home(name); home.slots[local] != nil && home.slots[local].exists {
			return fmt.Sprintf(`: to use the parent's, put %s="{=}" or _autoremap="true" on the SubTree`, name)
		}
	}
	var known []string
	home, local := sc.home(name)
	for candidate, sl := range home.slots {
		if sl.exists {
			known = append(known, candidate)
		}
	}
	slices.Sort(known)
	return near.Hint(local, known)
}
