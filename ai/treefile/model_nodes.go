package treefile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/thicket/ai"
)

// This file writes and reads the Node elements of a ThicketModel.

// roleNames are in the order of the roles.
func roleNames() []string { return []string{"input", "output", "setting", "per_child", "expression"} }

func draftNodeDetails(t ai.NodeType) *draft {
	d := &draft{name: "Node"}
	d.set("ID", t.Name)
	d.setFlag("service", t.Kind == ai.KindService)
	d.setFlag("ranked", t.Ranked)
	d.setFlag("scores", t.Traits.Scores)
	d.setOptional("weights", t.Traits.Weights)
	d.setFlag("no_repeats", t.Traits.NoRepeats)
	for _, port := range t.Ports {
		d.children = append(d.children, draftPortDetails(port))
	}
	return d
}

func draftPortDetails(port ai.PortInfo) *draft {
	d := &draft{name: "Port"}
	d.set("name", port.Name)
	d.set("type", cmp.Or(port.TypeName, port.Type.String()))
	if names := roleNames(); port.Role != ai.RoleInput && int(port.Role) < len(names) {
		d.set("role", names[port.Role])
	}
	d.setFlag("required", !port.Optional && port.Default == "")
	d.setFlag("optional", port.Optional && port.Default != "")
	if port.Min < port.Max {
		d.set("min", strconv.FormatFloat(port.Min, 'g', -1, 64))
		d.set("max", strconv.FormatFloat(port.Max, 'g', -1, 64))
	}
	for _, choice := range port.Choices {
		d.children = append(d.children, &draft{name: "Choice", attrs: []ai.Attr{{Name: "value", Value: choice}}})
	}
	return d
}

func (r *reader) readNodeDetails(e *element, t *ai.NodeType) {
	if r.flag(e, "service") {
		t.Kind = ai.KindService
	}
	t.Ranked = r.flag(e, "ranked")
	t.Traits = ai.Traits{Scores: r.flag(e, "scores"), Weights: e.word("weights"), NoRepeats: r.flag(e, "no_repeats")}
	for _, port := range e.children {
		i := slices.IndexFunc(t.Ports, func(p ai.PortInfo) bool { return p.Name == port.word("name") })
		if i >= 0 {
			r.readPortDetails(port, &t.Ports[i])
		}
	}
}

func (r *reader) readPortDetails(e *element, port *ai.PortInfo) {
	port.Type, port.TypeName = typeOfKey(e)
	role := slices.Index(roleNames(), cmp.Or(e.word("role"), "input"))
	if role < 0 {
		r.fail(e.pos, fmt.Sprintf("unknown role %q", e.word("role")))
	}
	port.Role = ai.Role(max(role, 0))
	port.Optional = !r.flag(e, "required") && port.Default == "" || r.flag(e, "optional")
	port.Min = r.number(e, "min")
	port.Max = r.number(e, "max")
	port.Choices = nil
	for _, choice := range e.children {
		port.Choices = append(port.Choices, choice.text("value"))
	}
}
