package panel

import (
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// liveEntry returns the tunable of a child's entry, if the agent on show can be tuned there.
func (f form) liveEntry(child *graph.Card, param string) (index int, ok bool) {
	index, ok = f.v.EntryOf(child, param)
	return index, ok && f.v.Agent.CanTune && f.v.Tree.Running.Tunables[index].Key == ""
}

// entries gives each child's weight a slider. A drag tunes the running agents,
// and its end writes the weights into the tree.
func (f form) entries(column *ui.Rect, port ai.PortInfo) {
	entries := f.draft.Entries(f.node, port.Name)
	if len(entries) != len(f.card.Children) {
		return // the node is one of the game's extras, or does not have the card to itself
	}
	// What has been tuned since is written too, or the edit would undo it.
	for i, child := range f.card.Children {
		if index, live := f.liveEntry(child, port.Name); live {
			if tuned := formatNumber(f.v.Tunable(index)); tuned != strings.TrimSuffix(entries[i], "%") {
				entries[i] = tuned
			}
		}
	}
	for i, child := range f.card.Children {
		f.entry(f.p.Labelled(column, child.Main().Info.Label(), port.Doc), port.Name, entries, i)
	}
}

func (f form) entry(r ui.Rect, param string, entries []string, child int) {
	name := param + ":" + strconv.Itoa(child)
	allWith := func(entry string) string {
		list := slices.Clone(entries)
		list[child] = entry
		return strings.Join(list, ";")
	}
	field := session.Field{
		Text:   entries[child],
		Check:  func(text string) error { return f.draft.Try(f.node, param, allWith(text)) },
		Commit: func(s *session.Session, text string) { f.set(s, param, allWith(text)) },
	}
	if weight, err := strconv.ParseFloat(strings.TrimSuffix(entries[child], "%"), 64); err == nil {
		slider := weightSlider(weight)
		slider.Done = func(s *session.Session, to float64) { field.Commit(s, formatNumber(to)) }
		if index, live := f.liveEntry(f.card.Children[child], param); live {
			slider.Moved = func(s *session.Session, to float64) { s.Request(f.v.TuneRequest(index, to)) }
		}
		knob := f.p.Slider("slider:"+name, cutSlider(&r), slider)
		field.Shown = readable.Value(ai.ValueOf(knob))
	}
	f.p.Field("param:"+name, r, field)
}
