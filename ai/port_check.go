package ai

import (
	"fmt"

	"example.com/thicket/ai/internal/script"
)

// This file warns, when a tree is loaded, of inputs whose keys are sure to let them down.

// A keyedInput is an input that a key gives.
type keyedInput struct {
	setup    *Setup
	binding  *binding
	optional bool
}

// noteWrite records that some node may write a key. The value is unset if only a run can tell it.
func (c *compiler) noteWrite(sl *slot, constant script.Value) {
	c.writes[sl] = append(c.writes[sl], constant)
}

func (c *compiler) warnOfUnfitInputs() {
	for _, input := range c.keyedInputs {
		if sl := input.binding.slot; sl.exists && sl.storage != inGroup && !c.hasTooManyFaults() {
			c.warnIfUnfit(input)
		}
	}
}

// warnIfUnfit warns if none of the values that the tree can give a key will do for an input.
func (c *compiler) warnIfUnfit(input keyedInput) {
	b := input.binding
	sl := b.slot
	writes := c.writes[b.slot]
	const mostWrites = 16 // a key with more is not worth the search
	if len(writes) > mostWrites {
		return
	}
	for _, written := range writes {
		if _, m := b.fit(written); m == fits || m == isUnset {
			return
		}
	}
	given := sl.first
	if len(writes) > 0 && !given.IsSet() {
		given = writes[0]
	}
	switch _, m := b.fit(given); {
	case m == fits:
	case m == isUnset:
		// The host may well write a key of the main tree, but hardly one of a subtree.
		if c.subtreeKeys[sl] && !input.optional {
			input.setup.Warn(fmt.Sprintf("%s: nothing gives the key %s a value", b.port, b.keyLabel))
		}
	case sl.literal != nil && given == sl.first:
		literal := sl.literal
		reader := input.setup.node.title() + literal.user.placeOf(input.setup)
		literal.user.Warn(fmt.Sprintf("%s=%q does not suit the %s of %s: it gets %s",
			script.Brief(literal.port), script.Brief(literal.text), b.port, reader, b.describeMisfit(given, m)))
	default:
		input.setup.Warn(fmt.Sprintf("%s: the tree gives the key %s %s", b.port, b.keyLabel, b.describeMisfit(given, m)))
	}
}
