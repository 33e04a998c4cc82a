package btcpp

import (
	"cmp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// running returns what runs in the place of a written node: itself, something
// that it wraps, or nil.
func (x *exporter) running(n *ai.Node) *ai.Node {
	if _, compiled := x.compiled[n.Pos]; compiled {
		return n
	}
	if len(n.Children) == 1 {
		return x.running(n.Children[0])
	}
	return nil
}

func (t *tree) nodes(written []*ai.Node) []*ai.Node {
	var out []*ai.Node
	for _, n := range written {
		if running := t.running(n); running != nil {
			out = append(out, t.node(running))
		}
	}
	return out
}

func (t *tree) node(written *ai.Node) *ai.Node {
	n := &ai.Node{
		Type:     written.Type,
		Name:     written.Name,
		Attrs:    slices.Clone(written.Attrs),
		Children: t.nodes(written.Children),
		Pos:      written.Pos,
	}
	info := t.compiled[written.Pos]
	if n.Type == "Selector" && info.Type == n.Type {
		n.Type = "Fallback"
		info.Type = n.Type
	}
	switch known := t.types[n.Type]; {
	case info.Traits.Slot != "":
		t.refuse(n.Pos, "BehaviorTree.CPP has no slots: use a SubTree")
	case info.Kind == ai.KindSubTree:
		id, _ := info.Source.Attr("ID")
		t.subtree(n, t.tree(id))
	case known.Kind == ai.KindSubTree:
		id, _ := n.Attr("ID")
		t.refuse(n.Pos, "there is no tree %s to export", id)
	case known.Standard && info.Type != n.Type:
		t.refuse(n.Pos, "this %s does not fit the node of that name that BehaviorTree.CPP has built in", n.Type)
	case known.Standard:
		t.standard(n, known)
	default:
		t.dropUnusedWeights(n, written)
		t.custom(n, info)
	}
	return t.withScripts(n)
}

// standard spells a node that is built in there as the library needs it.
func (t *tree) standard(n *ai.Node, known ai.NodeType) {
	written := n.Attrs
	n.Attrs = nil
	for _, attr := range written {
		i := slices.IndexFunc(known.Ports, func(port ai.PortInfo) bool { return port.Name == attr.Name })
		switch {
		case strings.HasPrefix(attr.Name, "_"):
			n.With(attr.Name, attr.Value)
		case i < 0:
		case attr.Name != "deviation":
			t.setPort(n, known.Ports[i], attr.Value)
		case strings.TrimSpace(attr.Value) != "":
			t.warn(n.Pos, "%s: BehaviorTree.CPP has no deviation, so it is left out", n.Type)
		}
	}
	switch {
	case known.Kind == ai.KindComposite && len(n.Children) == 0:
		becomeLeaf(n)
	case n.Type == "SetBlackboard":
		t.setBlackboard(n)
	case n.Type == "UnsetBlackboard":
		t.unsets[unbrace(n, "key")] = n.Pos
	case n.Type == "ReactiveSequence":
		// The library refuses two of these as its direct children.
		for i, child := range n.Children {
			if child.Type == "AsyncSequence" {
				n.Children[i] = ai.Use("Sequence", child)
			}
		}
	case strings.HasPrefix(n.Type, "Switch"):
		t.spellBoolCases(n)
	}
}

func (t *tree) setPort(n *ai.Node, port ai.PortInfo, text string) {
	key, isKey := keyOf(text, port.Name)
	optional := port.Optional || port.Default != ""
	switch {
	case port.Role == ai.RoleScript:
		n.With(port.Name, text)
	case key == "" && optional && port.Type != ai.TypeAny: // it counts as not given
	case isKey || port.Role == ai.RoleOutput:
		n.With(port.Name, "{"+key+"}")
		t.notePort(key, portUse{cppType: cppType(n, port), pos: n.Pos})
	default:
		n.With(port.Name, strictLiteral(port, text))
	}
}

// strictLiteral spells a port's literal without the liberties that we allow.
func strictLiteral(port ai.PortInfo, text string) string {
	word := strings.TrimSpace(text)
	if i := slices.IndexFunc(port.Choices, func(choice string) bool { return strings.EqualFold(choice, word) }); i >= 0 {
		return port.Choices[i]
	}
	if port.Type == ai.TypeInt {
		word = strings.TrimSuffix(word, ".0")
	}
	if v, err := ai.ParseValue(port.Type, word); err == nil && port.Type != ai.TypeAny && port.Type != ai.TypeString {
		return v.String()
	}
	return text
}

// becomeLeaf replaces a composite whose children are all disabled by the answer that it gives.
func becomeLeaf(n *ai.Node) {
	answer := answerWhenEmpty(n.Type)
	n.Name = cmp.Or(n.Name, n.Type)
	dropPorts(n)
	n.Type = "AlwaysFailure"
	switch answer {
	case ai.Success:
		n.Type = "AlwaysSuccess"
	case ai.Skipped:
		n.With("_skipIf", "true")
	default:
	}
}

// answerWhenEmpty runs a built-in composite with no enabled child. Any other fails.
func answerWhenEmpty(nodeType string) ai.Status {
	empty := ai.Use(nodeType, &ai.Node{Type: "AlwaysSuccess", Presence: ai.Disabled})
	program, err := ai.NewRegistry[struct{}]().Compile(ai.Define("Empty", nil, empty))
	if err != nil {
		return ai.Failure
	}
	instance, err := program.NewInstance(ai.Options{})
	if err != nil {
		return ai.Failure
	}
	return instance.Tick(&struct{}{})
}

func dropPorts(n *ai.Node) {
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool { return !strings.HasPrefix(attr.Name, "_") })
}

// unbrace is for a port in which the library takes {k} for the key whose name k holds.
func unbrace(n *ai.Node, port string) (key string) {
	text, _ := n.Attr(port)
	key, _ = keyOf(text, port)
	n.With(port, key)
	return key
}

// setBlackboard makes a Script of a write of a literal. There SetBlackboard would
// store a string whatever the key's type, or erase a key that a script has made.
func (t *tree) setBlackboard(n *ai.Node) {
	key := unbrace(n, "output_key")
	text, _ := n.Attr("value")
	decl := t.declared[key]
	if _, isKey := keyOf(text, "value"); isKey || !t.declaresKeys {
		return
	}
	value, err := ai.ParseValue(decl.Type, text)
	if err != nil || decl.Type == ai.TypeAny {
		value = ai.ValueOf(text)
	}
	if write := (firstValue{key: key, value: value, pos: n.Pos}); t.canAssign(write) {
		n.Type = "Script"
		dropPorts(n)
		n.With("code", assignments([]firstValue{write}))
	}
}

// spellBoolCases is for a Switch on a bool key, which there holds a number.
func (t *tree) spellBoolCases(n *ai.Node) {
	variable, _ := n.Attr("variable")
	key, isKey := keyOf(variable, "variable")
	if !isKey || t.declared[key].Type != ai.TypeBool {
		return
	}
	for i, attr := range n.Attrs {
		if number, isBool := map[string]string{"true": "1", "false": "0"}[attr.Value]; isBool && strings.HasPrefix(attr.Name, "case_") {
			n.Attrs[i].Value = number
		}
	}
}

// dropUnusedWeights takes the entries of disabled children out of per-child lists.
func (t *tree) dropUnusedWeights(n, written *ai.Node) {
	for i, attr := range n.Attrs {
		entries := t.editor.Entries(written, attr.Name)
		if entries == nil || len(n.Children) == len(written.Children) {
			continue
		}
		var kept []string
		for child, entry := range entries {
			if t.running(written.Children[child]) != nil {
				kept = append(kept, entry)
			}
		}
		n.Attrs[i].Value = strings.Join(kept, ";")
	}
}

// custom is for a type that must be registered there.
func (t *tree) custom(n *ai.Node, info ai.NodeInfo) {
	model := t.modelOf(n, info)
	switch {
	case info.Kind == ai.KindComposite && len(n.Children) == 0:
		becomeLeaf(n)
		return
	case info.Kind == ai.KindDecorator && len(n.Children) == 0:
		n.Children = []*ai.Node{ai.Use("AlwaysSuccess")}
	case childrenOf(model.Kind) != childrenOf(info.Kind):
		t.refuse(n.Pos, "%s is a %s here and a %s elsewhere, but in BehaviorTree.CPP a type has one kind", n.Type, info.Kind, model.Kind)
	}
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool {
		i := slices.IndexFunc(model.Ports, func(port ai.PortInfo) bool { return port.Name == attr.Name })
		isText := i < 0 || model.Ports[i].Type == ai.TypeAny || model.Ports[i].Type == ai.TypeString
		return !isText && strings.TrimSpace(attr.Value) == ""
	})
	for _, attr := range n.Attrs {
		known := slices.ContainsFunc(model.Ports, func(port ai.PortInfo) bool { return port.Name == attr.Name })
		if !known && !strings.HasPrefix(attr.Name, "_") {
			model.Ports = append(model.Ports, ai.PortInfo{Port: ai.Port{Name: attr.Name}})
		}
		if attr.Name == "aborts" && !strings.EqualFold(attr.Value, "none") && known {
			t.warn(n.Pos, "%s: BehaviorTree.CPP has no observers, so aborts=%q needs a reactive node there", n.Type, attr.Value)
		}
	}
}

// childrenOf groups the kinds by how many children the library gives them.
func childrenOf(kind ai.Kind) string {
	switch kind {
	case ai.KindComposite:
		return "some"
	case ai.KindDecorator, ai.KindService:
		return "one"
	default:
		return "none"
	}
}

// modelOf returns the description of a node's type that the exported file will
// hold. It warns of the type's first use.
func (x *exporter) modelOf(n *ai.Node, info ai.NodeInfo) *ai.NodeType {
	if i, described := x.customIndex[n.Type]; described {
		return &x.customTypes[i]
	}
	model, ours := x.types[n.Type]
	if !ours || info.Type != n.Type {
		model = x.modelled[n.Type]
	}
	model.Name = n.Type
	model.Kind = info.Kind
	model.Ports = slices.Clone(model.Ports)
	if strings.ContainsAny(n.Type, forbidden) || n.Type == "Root" || n.Type == "root" {
		x.refuse(n.Pos, "BehaviorTree.CPP does not take %q as the name of a node type", n.Type)
	} else {
		x.warn(n.Pos, "%s is not built into BehaviorTree.CPP: register a %s of that name there", n.Type, info.Kind)
	}
	x.customIndex[n.Type] = len(x.customTypes)
	x.customTypes = append(x.customTypes, model)
	return &x.customTypes[len(x.customTypes)-1]
}
