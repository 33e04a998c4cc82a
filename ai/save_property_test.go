package ai_test

import (
	"bytes"
	"cmp"
	"fmt"
	"testing"

	"example.com/thicket/ai"
)

// loadedTwin saves a play, and loads it into a fresh compile of its tree.
func (p *play) loadedTwin(tree *randomTree, seed uint64) (*play, error) {
	twin := newPlay(must(fidgetRegistry().Compile(tree.def)), seed+1, &ai.Group{})
	twin.agent = p.agent
	droppedOfGroup, errOfGroup := twin.group.Load(must(p.group.MarshalBinary()))
	dropped, err := twin.Load(must(p.MarshalBinary()))
	if len(dropped)+len(droppedOfGroup) > 0 {
		return nil, fmt.Errorf("it dropped %q and %q", dropped, droppedOfGroup)
	}
	return twin, cmp.Or(err, errOfGroup)
}

func TestASaveFromAnyTickGoesOnEventForEvent(t *testing.T) {
	forSeeds(t, 150, true, func(tree *randomTree, program *ai.Program[fidget], seed uint64) error {
		p := newPlay(program, seed, &ai.Group{})
		for range seed % propertyTicks {
			p.turn()
		}
		// The twin is replaced by a load of itself before every pass.
		twin := p
		for tick := range propertyTicks / 4 {
			var err error
			twin, err = twin.loadedTwin(tree, seed)
			if err != nil {
				return fmt.Errorf("tick %d: %w", tick+1, err)
			}
			want, got := p.trace(), twin.trace()
			err = cmp.Or(differs(tick, twin.turn(), p.turn()), differs(tick, got.lines(), want.lines()))
			if err != nil {
				return err
			}
		}
		if !bytes.Equal(must(p.MarshalBinary()), must(twin.MarshalBinary())) {
			return fmt.Errorf("the saves of seed %d differ at the end", seed)
		}
		return nil
	})
}

// lines leaves out problems, which a loaded instance tells of anew.
func (l *namedEvents) lines() (lines []string) {
	for _, e := range l.list {
		if e.Kind != ai.Complained {
			lines = append(lines, fmt.Sprintf("%+v", e.Event))
		}
	}
	return lines
}
