package treefile

import (
	"regexp"
	"strings"

	"example.com/thicket/ai"
)

// kindOfTag reads the tags that give a node's kind, with its type in ID.
func kindOfTag(tag string) (ai.Kind, bool) {
	for _, kind := range [...]ai.Kind{ai.KindTask, ai.KindCondition, ai.KindComposite, ai.KindDecorator, ai.KindSubTree} {
		if tagOfKind(kind) == tag {
			return kind, true
		}
	}
	return 0, false
}

func tagOfKind(kind ai.Kind) string {
	switch kind {
	case ai.KindCondition:
		return "Condition"
	case ai.KindComposite:
		return "Control"
	case ai.KindDecorator, ai.KindService:
		return "Decorator"
	case ai.KindSubTree:
		return "SubTree"
	default:
		return "Action"
	}
}

func (r *reader) readModel(model *element) {
	for _, e := range model.children {
		kind, ok := kindOfTag(e.name)
		if !ok || kind == ai.KindSubTree || e.word("ID") == "" {
			continue
		}
		t := ai.NodeType{Spec: ai.Spec{Name: e.word("ID")}, Kind: kind}
		t.Ranked = kind == ai.KindComposite // unless its details say not
		for _, port := range e.children {
			if isPort(port.name) {
				t.Ports = append(t.Ports, readPort(port))
			}
		}
		r.describe(t)
	}
}

// endsInChoices matches a description as draftPort writes it. A choice with a space may be someone's prose.
var endsInChoices = regexp.MustCompile(`(?s)^(.*?) ?One of: ((?:[^\s,]+, )*[^\s,]+)\.$`)

func readPort(e *element) ai.PortInfo {
	port := ai.PortInfo{Port: ai.Port{Name: e.word("name"), Default: e.text("default"), Optional: true}}
	if e.name != "input_port" {
		port.Role = ai.RoleOutput
	}
	for _, t := range []ai.Type{ai.TypeString, ai.TypeBool, ai.TypeInt, ai.TypeFloat} {
		if cppType(ai.PortInfo{Type: t}) == e.word("type") {
			port.Type = t
		}
	}
	port.Doc = strings.TrimSpace(unescape(e.inner))
	if parts := endsInChoices.FindStringSubmatch(port.Doc); parts != nil && port.Type == ai.TypeString {
		port.Doc = parts[1]
		port.Choices = strings.Split(parts[2], ", ")
	}
	return port
}

// describe adds a type to the model. Of two descriptions, one with ports wins.
func (r *reader) describe(t ai.NodeType) {
	if i, ok := r.modelled[t.Name]; !ok {
		r.modelled[t.Name] = len(r.model)
		r.model = append(r.model, t)
	} else if len(t.Ports) > 0 {
		r.model[i] = t
	}
}

// NodeModel returns a file with a TreeNodesModel, from which Groot2 and
// BehaviorTree.CPP learn node types. It leaves out those that they have built in.
// For a game with functions or types of its own, [ModelOf] says more.
func NodeModel(types []ai.NodeType) ([]byte, error) {
	return writeModel(types, details{dataTypes: dataTypesOfPorts(types)})
}

func writeModel(types []ai.NodeType, rest details) ([]byte, error) {
	root := &draft{name: "root", children: []*draft{draftModel(types), draftDetails(types, rest)}}
	root.set("BTCPP_format", "4")
	return newDocument().render(root, wellFormed)
}

func draftModel(types []ai.NodeType) *draft {
	model := &draft{name: "TreeNodesModel"}
	for _, t := range types {
		if t.Standard {
			continue
		}
		entry := &draft{name: tagOfKind(t.Kind), attrs: []ai.Attr{{Name: "ID", Value: t.Name}}}
		for _, port := range t.Ports {
			entry.children = append(entry.children, draftPort(port))
		}
		if t.Doc != "" {
			doc := &draft{name: "Metadata", attrs: []ai.Attr{{Name: "description", Value: t.Doc}}}
			entry.children = append(entry.children, &draft{name: "MetadataFields", children: []*draft{doc}})
		}
		model.children = append(model.children, entry)
	}
	return model
}

func draftPort(port ai.PortInfo) *draft {
	d := &draft{name: "input_port", text: port.Doc}
	if port.Role == ai.RoleOutput {
		d.name = "inout_port"
	}
	if len(port.Choices) > 0 {
		d.text = strings.TrimSpace(d.text + " One of: " + strings.Join(port.Choices, ", ") + ".")
	}
	d.set("name", port.Name)
	d.setOptional("type", cppType(port))
	d.setOptional("default", port.Default)
	return d
}

// cppType returns a port's type in BehaviorTree.CPP, or "" if that has none built in.
func cppType(port ai.PortInfo) string {
	switch {
	case port.Type == ai.TypeString || port.Role == ai.RolePerChild:
		return "std::string"
	case port.Type == ai.TypeBool:
		return "bool"
	case port.Type == ai.TypeInt:
		return "int"
	case port.Type == ai.TypeFloat:
		return "double"
	}
	return ""
}
