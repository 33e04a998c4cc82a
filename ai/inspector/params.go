package inspector

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// paintParams gives each parameter of a written node the widget that its type calls for.
func (i *Inspector) paintParams(column *ui.Rect, row *graph.Row) {
	d, n := i.tree.draft, row.Info.Source
	if n == nil {
		i.paintExtras(column, row)
		i.paintDeclarations(column, row.Inner)
		return
	}
	i.paintPorts(column, row)
	i.paintBehaviour(column, row)
	i.paintName(column, n)
	var actions []Action
	for _, c := range i.editCommands() {
		if !c.off && slices.Contains([]string{"Make real", "Attach", "Duplicate", "Disable", "Enable", "Delete"}, c.name) {
			actions = append(actions, Action{Label: c.name, Tip: c.chord.name, Do: c.do})
		}
	}
	i.buttons(column, "edit:", actions)
	i.paragraph(column, d.types[n.Type].Doc, small(ui.Faint))
	if row.Inner != nil {
		i.paintDeclarations(column, row.Inner)
	}
}

func (i *Inspector) paintPorts(column *ui.Rect, row *graph.Row) {
	n := row.Info.Source
	t := i.tree.draft.types[n.Type]
	for _, port := range t.Ports {
		switch {
		case port.Role == ai.RolePerChild:
			i.paintEntries(column, row, port)
		case len(port.Choices) > 0:
			i.paintChoice(i.labelled(column, port.Name, port.Doc), n, port)
		default:
			i.paintPort(i.labelled(column, port.Name, port.Doc), row, port)
		}
	}
	for _, a := range row.Info.Attrs {
		if a.Name != "_hint" && a.Name != behaviourAttr && !slices.ContainsFunc(t.Ports, func(p ai.PortInfo) bool { return p.Name == a.Name }) {
			i.kit.Field("param:"+a.Name, i.labelled(column, a.Name, "Empty it to remove it"), i.paramField(n, a.Name))
		}
	}
}

func (i *Inspector) paintName(column *ui.Rect, n *ai.Node) {
	e := i.tree.draft.editor
	i.kit.Field("name", i.labelled(column, "name", "What it is called"), widget.Field{
		Text: n.Name, Hint: n.Type, Commit: func(name string) { i.report(e.Rename(n, name)) },
	})
}

const behaviourAttr = "_behaviour"

// paintBehaviour offers the labels that the game's tasks have, if they have any.
func (i *Inspector) paintBehaviour(column *ui.Rect, row *graph.Row) {
	const usual, doc = "as its tasks say", "What an agent is said to be doing in this branch"
	n := row.Info.Source
	own, _ := n.Attr(behaviourAttr)
	set := i.setter(n, behaviourAttr)
	list := []widget.Item{{Label: usual, Lit: own == "", Do: func() { set("") }}}
	for _, t := range i.tree.draft.listed {
		if t.Behaviour != "" && !slices.ContainsFunc(list, func(item widget.Item) bool { return item.Label == t.Behaviour }) {
			color, icon := ui.Behaviour(t.Behaviour)
			list = append(list, widget.Item{Label: t.Behaviour, Icon: icon, Color: color, Lit: own == t.Behaviour, Do: func() { set(t.Behaviour) }})
		}
	}
	if len(list) == 1 && own == "" {
		return
	}
	if r := i.labelled(column, "behaviour", doc); i.kit.Button("param:behaviour", r, ui.Button{Label: cmp.Or(own, usual), Icon: "down"}, doc) {
		i.kit.Open(widget.Menu{At: ui.Pt(r.X, r.Bottom()), Items: list})
	}
}

// setter returns a function that sets a parameter, or with no text resets it.
func (i *Inspector) setter(n *ai.Node, param string) func(string) {
	e := i.tree.draft.editor
	return func(text string) {
		if strings.TrimSpace(text) == "" {
			i.report(e.Unset(n, param))
		} else {
			i.report(e.Set(n, param, text))
		}
	}
}

// paramField takes faulty text too, which then shows on the card, since the
// fault may be a key that the user is about to declare.
func (i *Inspector) paramField(n *ai.Node, param string) widget.Field {
	text, _ := n.Attr(param)
	kind, d := i.tree.kind, i.tree.draft
	return widget.Field{Text: text, Lenient: true, Commit: i.setter(n, param), Check: func(text string) error {
		return i.try(kind, d, n, param, text)
	}}
}

// try returns the fault that a parameter's text would add, and leaves the node as it was.
func (i *Inspector) try(kind string, d *draft, n *ai.Node, param, text string) error {
	attrs := n.Attrs
	defer func() { n.Attrs = attrs }()
	n.Attrs = slices.DeleteFunc(slices.Clone(attrs), func(a ai.Attr) bool { return a.Name == param })
	if text != "" {
		n.With(param, text)
	}
	for _, fault := range i.options.Workshop.Check(kind) {
		if !fault.Warning && (!slices.Contains(d.faults, fault) || fault.Node == n && len(attrs) == 1) {
			return errors.New(strings.TrimPrefix(brief(fault), param+": "))
		}
	}
	return nil
}

func (i *Inspector) paintChoice(r ui.Rect, n *ai.Node, port ai.PortInfo) {
	k, set := &i.kit, i.setter(n, port.Name)
	text, _ := n.Attr(port.Name)
	text = cmp.Or(text, port.Default)
	choices, width := i.tree.draft.editor.Choices(n, port.Name), 0.0
	if len(choices) == 0 {
		choices = port.Choices // the editor need not know the types of the game's extras
	}
	for _, choice := range choices {
		width = max(width, ui.Button{Label: choice}.Width(k.Canvas))
	}
	if width*float64(len(choices)) <= r.W {
		width = r.W / float64(len(choices))
		for _, choice := range choices {
			b := ui.Button{Label: choice, Lit: strings.EqualFold(choice, text)}
			if k.Button("param:"+port.Name+":"+choice, r.CutLeft(width).Inset(1, 0), b, port.Doc) {
				set(choice)
			}
		}
		return
	}
	if k.Button("param:"+port.Name, r, ui.Button{Label: text, Icon: "down"}, port.Doc) {
		var list []widget.Item
		for _, choice := range choices {
			list = append(list, widget.Item{Label: choice, Lit: strings.EqualFold(choice, text), Do: func() { set(choice) }})
		}
		k.Open(widget.Menu{At: ui.Pt(r.X, r.Bottom()), Items: list})
	}
}

func (i *Inspector) paintPort(r ui.Rect, row *graph.Row, port ai.PortInfo) {
	k, n, name := &i.kit, row.Info.Source, "param:"+port.Name
	field := i.paramField(n, port.Name)
	field.Hint = cmp.Or(port.Default, port.Type.String())
	if port.Role == ai.RoleInput || port.Role == ai.RoleOutput {
		i.paintKeyPicker(&r, row, port)
	}
	value, err := ai.ParseValue(port.Type, cmp.Or(field.Text, port.Default))
	number, _ := ai.As[float64](value)
	switch {
	case err != nil || port.Role == ai.RoleOutput:
	case port.Type == ai.TypeBool:
		if on := number != 0; k.Button(name, r, ui.Button{Label: value.String(), Lit: on}, port.Doc) {
			field.Commit(strconv.FormatBool(!on))
		}
		return
	case port.Type == ai.TypeInt || port.Type == ai.TypeFloat:
		if s, ok := i.sliderFor(name, number, port.Min, port.Max, port.Type, false); ok {
			to, held, done := k.Slider("slider:"+port.Name, r.CutLeft(r.W-72), s)
			if held {
				field.Shown = formatNumber(to)
			} else if done {
				field.Commit(formatNumber(to))
			}
		}
	}
	k.Field(name, r, field)
}

// paintKeyPicker offers the keys that a port could take, if there are any.
func (i *Inspector) paintKeyPicker(r *ui.Rect, row *graph.Row, port ai.PortInfo) {
	n := row.Info.Source
	set, keys := i.setter(n, port.Name), row.Owner.Keys
	if main := i.tree.draft.editor.Definition().MainTree(); main != row.Owner {
		keys = slices.Concat(keys, main.Keys)
	}
	var list []widget.Item
	for _, key := range keys {
		if key.Type == port.Type || port.Type == ai.TypeAny || key.Type == ai.TypeInt && port.Type == ai.TypeFloat && port.Role == ai.RoleInput {
			list = append(list, widget.Item{Label: key.Name, Note: key.Type.String(), Do: func() { set("{" + key.Name + "}") }})
		}
	}
	if len(list) == 0 {
		return
	}
	if area := r.CutRight(32); i.kit.Button("keys:"+port.Name, area.Inset(1, 0), ui.Button{Label: "{ }"}, "Take it from a key") {
		i.kit.Open(widget.Menu{At: ui.Pt(area.X, area.Bottom()), Hint: "A key for " + port.Name, Items: list})
	}
}

// liveEntry returns the tunable of a child's entry, while the row is as it runs.
func (i *Inspector) liveEntry(row *graph.Row, param string, child *graph.Card) (index int, ok bool) {
	tree, node := i.tree.of, child.Main().Node
	if i.state(row) == nil || !i.tree.unchanged(row) || node < 0 || !i.subject.current {
		return 0, false
	}
	index = slices.IndexFunc(tree.Tunables, func(t ai.Tunable) bool {
		return t.Node == row.Node && t.Param == param && t.Child >= 0 && t.Key == "" && tree.Within(node, tree.Nodes[t.Node].Children[t.Child])
	})
	return index, index >= 0
}

// paintEntries gives each child's weight a slider. A drag tunes the running
// agents, and its end writes the weights into the tree.
func (i *Inspector) paintEntries(column *ui.Rect, row *graph.Row, port ai.PortInfo) {
	k, d, children := &i.kit, i.tree.draft, row.Card.Children
	entries := d.editor.Entries(row.Info.Source, port.Name)
	if len(entries) != len(children) {
		return // an edit in this very frame has changed them
	}
	for at, c := range children {
		// What has been tuned since is written too, or the edit would undo it.
		if index, ok := i.liveEntry(row, port.Name, c); ok && formatNumber(i.tunable(index)) != strings.TrimSuffix(entries[at], "%") {
			entries[at] = formatNumber(i.tunable(index))
		}
	}
	with := func(at int, entry string) string {
		list := slices.Clone(entries)
		list[at] = entry
		return strings.Join(list, ";")
	}
	whole := i.paramField(row.Info.Source, port.Name)
	for at, c := range children {
		name := port.Name + ":" + strconv.Itoa(at)
		r := i.labelled(column, c.Main().Info.Label(), port.Doc)
		field := widget.Field{
			Text: entries[at], Check: func(text string) error { return whole.Check(with(at, text)) },
			Commit: func(text string) { whole.Commit(with(at, text)) },
		}
		if value, err := strconv.ParseFloat(strings.TrimSuffix(entries[at], "%"), 64); err == nil {
			s, _ := i.sliderFor(name, value, 0, 0, ai.TypeFloat, true)
			to, held, done := k.Slider("slider:"+name, r.CutLeft(r.W-72), s)
			if index, live := i.liveEntry(row, port.Name, c); held && live && to != value {
				change := i.changeOf(trace.Tune)
				change.Tunable, change.Number = index, to
				i.change(change)
			}
			field.Shown = trace.FormatValue(ai.ValueOf(to))
			if done {
				field.Commit(formatNumber(to))
			}
		}
		k.Field("param:"+name, r, field)
	}
}

// paintExtras shows the game's own elements of the tree file.
func (i *Inspector) paintExtras(column *ui.Rect, root *graph.Row) {
	if i.options.Extras == nil {
		return
	}
	for _, n := range i.options.Extras(i.tree.kind) {
		i.heading(column, n.Type)
		i.paintName(column, n)
		i.paintPorts(column, &graph.Row{Info: ai.NodeInfo{Source: n, Attrs: n.Attrs}, Owner: root.Inner, Card: &graph.Card{}, Node: -1})
		if _, described := i.tree.draft.types[n.Type]; !described {
			i.buttons(column, "extra:", []Action{{Label: "Another parameter", Icon: "plus", Do: func() { i.askParam(n) }}})
		}
	}
}

// askParam sets a parameter that has no widget, such as a subtree's key or a script attribute.
func (i *Inspector) askParam(n *ai.Node) {
	e := i.tree.draft.editor
	i.Ask(Prompt{
		Title: "Set a parameter", Message: "Write it as name=value.",
		Check: func(text string) error {
			if name, _, ok := strings.Cut(text, "="); !ok || strings.TrimSpace(name) == "" {
				return errors.New("it needs a name, = and a value")
			}
			return nil
		},
		Submit: func(text string) {
			name, value, _ := strings.Cut(text, "=")
			i.report(e.Set(n, strings.TrimSpace(name), strings.TrimSpace(value)))
		},
	})
}
