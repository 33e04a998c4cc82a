package session

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// A legend deals out colours to the labels that the theme does not know, as it
// meets them. So each keeps its own, and none is used twice until all have been.
type legend struct{ labels []string }

func (l *legend) colorOf(label string) ui.Color {
	const mostLabels = 256
	spare := [...]ui.Color{ui.Special, ui.Accent, 0xe8b27dff, 0x9aa5ffff, 0xb9dd72ff, 0xf5a3c0ff, 0x8fd6dcff}
	at := slices.Index(l.labels, label)
	if at < 0 && len(l.labels) < mostLabels {
		at = len(l.labels)
		l.labels = append(l.labels, label)
	}
	return spare[max(at, 0)%len(spare)]
}

// BehaviourLook is [ui.Behaviour], with a colour of its own for each label.
func (v *View) BehaviourLook(behaviour string) (color ui.Color, icon string) {
	color, icon = ui.Behaviour(behaviour)
	if icon == behaviour {
		return color, icon
	}
	return v.legend.colorOf(behaviour), icon
}
