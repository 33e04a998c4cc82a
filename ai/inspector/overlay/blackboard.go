package overlay

import (
	"math"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// A Blackboard draws an agent's keys in two columns, and flashes those that
// change. The zero Blackboard is ready to use.
type Blackboard struct {
	// Dormant's keys are left out.
	Dormant Dormant

	view    ai.View
	outline *ai.Outline
	keys    []shownKey
}

type shownKey struct {
	value   ai.Value
	changed int64 // the agent's tick
}

const (
	keyHeight  = 19
	flashTicks = 30
	maxKeyRows = 6
	longAgo    = math.MinInt32
)

// Height returns the height that an agent's first dozen keys need.
func (b *Blackboard) Height(view ai.View) float64 {
	return min(b.FullHeight(view), maxKeyRows*keyHeight)
}

// FullHeight returns the height that all of an agent's keys need.
func (b *Blackboard) FullHeight(view ai.View) float64 {
	return float64((len(b.shown(view.Outline()))+1)/2) * keyHeight
}

// shown returns the indexes of the keys that are not dormant.
func (b *Blackboard) shown(outline *ai.Outline) (keys []int) {
	for i, key := range outline.Keys {
		if !slices.Contains(b.Dormant.Keys, key.Name) {
			keys = append(keys, i)
		}
	}
	return keys
}

// Draw paints as many keys as fit in an area. Call it after every tick, or changes are missed.
func (b *Blackboard) Draw(c *ui.Canvas, area ui.Rect, view ai.View) {
	b.observe(view)
	rows := int(area.H/keyHeight + 0.01)
	keys := b.shown(b.outline)
	for place, i := range keys[:min(len(keys), 2*rows)] {
		const gap = 8
		key := b.outline.Keys[i]
		column, line := float64(place%2), float64(place/2)
		cell := ui.Rect{X: area.X + column*(area.W+gap)/2, Y: area.Y + line*keyHeight, W: (area.W - gap) / 2, H: keyHeight - 1}
		shown := b.keys[i]
		value := ui.Style{Size: 12, Align: ui.Right}
		if age := view.Now() - shown.changed; age >= 0 && age < flashTicks {
			c.Box(cell, 4, ui.Accent.Fade(0.35*(1-float64(age)/flashTicks)))
		}
		if !shown.value.IsSet() {
			value.Color = ui.Faint
		}
		cell = cell.Inset(4, 0)
		valueArea := cell
		valueArea.CutLeft(cell.W * 0.4)
		cell.CutRight(c.Text(valueArea, readable.Brief(shown.value), value) + 4)
		name := ui.Style{Size: 12, Color: ui.Muted}
		if key.Shared {
			name.Color = ui.Special
			c.Icon("service", cell.CutLeft(15).Center(), 12, name.Color)
		}
		c.Text(cell, key.Name, name)
	}
}

func (b *Blackboard) observe(view ai.View) {
	fresh := view != b.view || view.Outline() != b.outline
	if fresh {
		b.view = view
		b.outline = view.Outline()
		b.keys = make([]shownKey, len(b.outline.Keys))
	}
	for i := range b.keys {
		if value := view.Value(i); fresh {
			b.keys[i] = shownKey{value: value, changed: longAgo}
		} else if value != b.keys[i].value {
			b.keys[i] = shownKey{value: value, changed: view.Now()}
		}
	}
}
