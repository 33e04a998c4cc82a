package panel

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/draft"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// A form paints the widgets that edit one written node.
type form struct {
	p     *session.Painter
	v     *session.View
	draft *draft.Draft
	node  *ai.Node
	tree  *ai.Tree // the one that holds the node
	card  *graph.Card
}

// params gives each parameter the widget that its type calls for.
func (f form) params(column *ui.Rect) {
	t, _ := f.draft.Type(f.node)
	for _, port := range t.Ports {
		switch {
		case port.Role == ai.RolePerChild:
			f.entries(column, port)
		case len(port.Choices) > 0:
			f.choice(f.p.Labelled(column, port.Name, port.Doc), port)
		default:
			f.port(f.p.Labelled(column, port.Name, port.Doc), port)
		}
	}
	for _, a := range f.node.Attrs {
		isPort := slices.ContainsFunc(t.Ports, func(port ai.PortInfo) bool { return port.Name == a.Name })
		if !isPort && a.Name != hintAttr && a.Name != behaviourAttr {
			f.p.Field("param:"+a.Name, f.p.Labelled(column, a.Name, "Empty it to remove it"), f.field(a.Name))
		}
	}
}

// set sets a parameter, or with no text resets it.
func (f form) set(s *session.Session, param, text string) {
	s.Edit(f.draft, func(e *edit.Editor) error {
		if strings.TrimSpace(text) == "" {
			return e.Unset(f.node, param)
		}
		return e.Set(f.node, param, text)
	})
}

func (f form) setTo(param, text string) session.Command {
	return func(s *session.Session) { f.set(s, param, text) }
}

// field takes faulty text too, which then shows on the card, since the fault
// may be a key that the user is about to declare.
func (f form) field(param string) session.Field {
	text, _ := f.node.Attr(param)
	return session.Field{
		Text:    text,
		Lenient: true,
		Check:   func(text string) error { return f.draft.Try(f.node, param, text) },
		Commit:  func(s *session.Session, text string) { f.set(s, param, text) },
	}
}

func (f form) dropDown(name string, r ui.Rect, label, tip string, list []session.Item) {
	open := command.OpenUnder(r, session.Menu{Items: list})
	f.p.Button(name, r, session.Button{Look: ui.Button{Label: label, Icon: "down"}, Tip: tip, Do: open})
}

// choice paints a button for each choice if they fit, and otherwise one that lists them.
func (f form) choice(r ui.Rect, port ai.PortInfo) {
	written, _ := f.node.Attr(port.Name)
	chosen := cmp.Or(written, port.Default)
	var list []session.Item
	var widest float64
	for _, choice := range f.draft.Choices(f.node, port) {
		list = append(list, session.Item{Label: choice, Lit: strings.EqualFold(choice, chosen), Do: f.setTo(port.Name, choice)})
		widest = max(widest, ui.Button{Label: choice}.Width(f.p.Canvas))
	}
	width := r.W / float64(len(list))
	if widest > width {
		f.dropDown("param:"+port.Name, r, chosen, port.Doc, list)
		return
	}
	for _, item := range list {
		button := session.Button{Look: ui.Button{Label: item.Label, Lit: item.Lit}, Tip: port.Doc, Do: item.Do}
		f.p.Button("param:"+port.Name+":"+item.Label, r.CutLeft(width).Inset(1, 0), button)
	}
}

// port paints a switch for a bool, and otherwise a field, with a slider for a number.
func (f form) port(r ui.Rect, port ai.PortInfo) {
	name := "param:" + port.Name
	field := f.field(port.Name)
	field.Hint = cmp.Or(port.Default, port.Type.String())
	if port.Role == ai.RoleInput || port.Role == ai.RoleOutput {
		f.keyPicker(&r, port)
	}
	value, err := ai.ParseValue(port.Type, cmp.Or(field.Text, port.Default))
	number, _ := ai.As[float64](value)
	literal := err == nil && port.Role != ai.RoleOutput
	if literal && port.Type == ai.TypeBool {
		on := number != 0
		toggle := f.setTo(port.Name, strconv.FormatBool(!on))
		f.p.Button(name, r, session.Button{Look: ui.Button{Label: value.String(), Lit: on}, Tip: port.Doc, Do: toggle})
		return
	}
	isNumber := port.Type == ai.TypeInt || port.Type == ai.TypeFloat
	if slider, handy := rangeSlider(number, port.Min, port.Max, port.Type); literal && isNumber && handy {
		slider.Done = func(s *session.Session, to float64) { f.set(s, port.Name, formatNumber(to)) }
		knob := f.p.Slider("slider:"+port.Name, cutSlider(&r), slider)
		if f.p.Held("slider:" + port.Name) {
			field.Shown = formatNumber(knob)
		}
	}
	f.p.Field(name, r, field)
}

// keyPicker cuts a button off the right of r that offers the keys a port could take, if there are any.
func (f form) keyPicker(r *ui.Rect, port ai.PortInfo) {
	keys := f.tree.Keys
	if main := f.draft.Definition().MainTree(); main != nil && main != f.tree {
		keys = slices.Concat(keys, main.Keys)
	}
	var list []session.Item
	for _, key := range keys {
		widens := key.Type == ai.TypeInt && port.Type == ai.TypeFloat && port.Role == ai.RoleInput
		if key.Type == port.Type || port.Type == ai.TypeAny || widens {
			list = append(list, session.Item{Label: key.Name, Note: key.Type.String(), Do: f.setTo(port.Name, "{"+key.Name+"}")})
		}
	}
	if len(list) == 0 {
		return
	}
	area := r.CutRight(32)
	open := command.OpenUnder(area, session.Menu{Hint: "A key for " + port.Name, Items: list})
	f.p.Button("keys:"+port.Name, area.Inset(1, 0), session.Button{Look: ui.Button{Label: "{ }"}, Tip: "Take it from a key", Do: open})
}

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
