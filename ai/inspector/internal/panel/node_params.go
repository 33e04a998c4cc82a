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
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/internal/readable"
)

// pickTest is the port that holds the test of a node that picks.
const pickTest = "where"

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
		case f.isForExperts(port):
		case port.Role == ai.RolePerChild:
			f.entries(column, port)
		case len(port.Choices) > 0:
			f.choice(f.p.Labelled(column, port.Name, port.Doc), port)
		case port.Role == ai.RoleScript:
			f.port(f.p.LabelledWide(column, port.Name, port.Doc), port)
		default:
			f.port(f.p.Labelled(column, port.Name, port.Doc), f.withDataType(port))
		}
		if port.Role == ai.RoleScript && (port.Name == t.Traits.Test || t.Traits.Picks && port.Name == pickTest) {
			f.test(column, port.Name)
		}
	}
	for _, a := range f.node.Attrs {
		isPort := slices.ContainsFunc(t.Ports, func(port ai.PortInfo) bool { return port.Name == a.Name })
		hasWidget := a.Name == behaviourAttr || a.Name == scoreAttr && f.hasScore() || isMapping(t, a.Name)
		if !isPort && !hasWidget && a.Name != hintAttr {
			f.p.Field("param:"+a.Name, f.p.Labelled(column, a.Name, "Empty it to remove it"), f.field(a.Name))
		}
	}
	if t.Traits.Slot != "" {
		f.slotTree(column)
	}
	if t.Kind == ai.KindSubTree {
		f.mapping(column, t)
	}
}

// isForExperts reports whether the plain editor leaves out a parameter, as it does a few that are seldom needed unless they are set.
func (f form) isForExperts(port ai.PortInfo) bool {
	_, given := f.node.Attr(port.Name)
	seldomNeeded := slices.Contains([]string{"notify", "deviation", "tag", "as"}, port.Name)
	return f.v.Layout.Plain != nil && seldomNeeded && !given && (port.Optional || port.Default != "")
}

// withDataType gives a port the type in which its values are written on this node.
func (f form) withDataType(port ai.PortInfo) ai.PortInfo {
	if port.Type == ai.TypeAny {
		port.DataType = f.draft.Param(f.node, port.Name).DataType
	}
	return port
}

func typeOfPort(port ai.PortInfo) *ai.DataType {
	return typeOfKey(ai.KeyInfo{Type: port.Type, DataType: port.DataType})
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
	field := session.Field{
		Text:    text,
		Lenient: true,
		Check:   func(text string) error { return f.draft.Try(f.node, param, text) },
		Commit:  func(s *session.Session, text string) { f.set(s, param, text) },
	}
	if f.draft.Param(f.node, param).Role == ai.RoleScript {
		field.Complete = f.draft.Scope(f.node, f.tree).Complete
	}
	return field
}

// portField is field for a port, which takes a value as it is shown, and completes a key in braces.
func (f form) portField(port ai.PortInfo) session.Field {
	field, t := f.field(port.Name), typeOfPort(port)
	field.Hint = cmp.Or(port.Default, t.Name)
	if port.Role == ai.RoleScript {
		field.Hint = cmp.Or(port.Default, "an expression")
		return field
	}
	if port.Role == ai.RoleOutput {
		field.Hint = cmp.Or(port.Default, "a key")
	}
	check, commit := field.Check, field.Commit
	field.Check = func(text string) error { return check(readable.AsWritten(t, text)) }
	field.Commit = func(s *session.Session, text string) { commit(s, readable.AsWritten(t, text)) }
	if port.Role != ai.RoleSetting {
		field.Complete = func(text string, cursor int) []widget.Completion {
			if !strings.HasPrefix(text, "{") {
				return nil
			}
			return completeFrom(f.keysFor(port), "")(text, cursor)
		}
	}
	return field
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
	if f.p.Target(widest) > width {
		paintDropDown(f.p, "param:"+port.Name, r, chosen, port.Doc, list)
		return
	}
	for _, item := range list {
		button := session.Button{Look: ui.Button{Label: item.Label, Lit: item.Lit}, Tip: port.Doc, Do: item.Do}
		f.p.Button("param:"+port.Name+":"+item.Label, r.CutLeft(width).Inset(1, 0), button)
	}
}

// port paints a switch for a bool, a list for an enum, and otherwise a field, with a slider for a number.
func (f form) port(r ui.Rect, port ai.PortInfo) {
	name := "param:" + port.Name
	field := f.portField(port)
	switch {
	case port.Role == ai.RoleInput || port.Role == ai.RoleOutput:
		f.keyPicker(&r, port)
	case port.Role == ai.RoleSetting && port.Type == ai.TypeString:
		f.namePicker(&r, port)
	}
	if t := typeOfPort(port); t.Type == ai.TypeEnum && port.Role != ai.RoleOutput {
		list := enumItems(t, cmp.Or(field.Text, port.Default), "not given", field.Commit)
		paintDropDown(f.p, name, r, cmp.Or(field.Text, port.Default, "not given"), port.Doc, list)
		return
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

// keysFor lists the keys that a port could take, each in braces.
func (f form) keysFor(port ai.PortInfo) (words []widget.Completion) {
	keys := f.draft.Keys(f.tree)
	for _, key := range keys {
		isUntyped := key.Type == ai.TypeAny && key.TypeName == ""
		hasPlainName := slices.ContainsFunc(keys, func(other ai.KeyDecl) bool { return "@"+other.Name == key.Name })
		if (isUntyped || edit.Takes(port, key)) && !hasPlainName {
			words = append(words, widget.Completion{Text: "{" + key.Name + "}", Label: key.Name, Note: draft.TypeName(key)})
		}
	}
	return words
}

// keyPicker cuts a button off the right of r that offers the keys a port could take, if there are any.
func (f form) keyPicker(r *ui.Rect, port ai.PortInfo) {
	var list []session.Item
	for _, key := range f.keysFor(port) {
		list = append(list, session.Item{Label: key.Label, Note: key.Note, Do: f.setTo(port.Name, key.Text)})
	}
	if len(list) == 0 {
		return
	}
	area := r.CutRight(f.p.Target(32))
	open := command.OpenUnder(area, session.Menu{Hint: "A key for " + port.Name, Items: list})
	f.p.Button("keys:"+port.Name, area.Inset(1, 0), session.Button{Look: ui.Button{Label: "{ }"}, Tip: "Choose a key", Do: open})
}

// namePicker cuts a button off the right of r that offers the names, such as tags or events, that other nodes give a setting.
func (f form) namePicker(r *ui.Rect, port ai.PortInfo) {
	own, _ := f.node.Attr(port.Name)
	var list []session.Item
	for _, name := range f.draft.ValuesOf(port.Name) {
		if name != own {
			list = append(list, session.Item{Label: name, Do: f.setTo(port.Name, name)})
		}
	}
	if len(list) > 0 {
		paintDropDown(f.p, "names:"+port.Name, r.CutRight(f.p.Target(32)).Inset(1, 0), "", "Those that other nodes have", list)
	}
}
