package edit

import (
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// A mention is a name for a key in one of a node's parameters.
type mention struct {
	// name may start with @, which means the main tree's key.
	name string
	// makes is set if the node would create the key, were it not declared.
	makes bool
}

// roleOf returns how a node uses an attribute. ok is false for one that cannot name a key.
func roleOf(t ai.NodeType, attr string) (port ai.PortInfo, ok bool) {
	if at := slices.IndexFunc(t.Ports, func(p ai.PortInfo) bool { return p.Name == attr }); at >= 0 {
		return t.Ports[at], t.Ports[at].Role != ai.RoleSetting
	}
	switch attr {
	case "_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_onHalted", "_post", scoreAttr:
		return ai.PortInfo{Role: ai.RoleScript}, true
	}
	return ai.PortInfo{Role: ai.RoleInput}, attr != "ID" && !strings.HasPrefix(attr, "_")
}

// paramsInEffect returns n's parameters, with the default of each port that it leaves out.
func (r *reader) paramsInEffect(n *ai.Node) []ai.Attr {
	filled := &ai.Node{Attrs: slices.Clone(n.Attrs)}
	var defaults []ai.Attr
	for _, port := range r.typeOf(n).Ports {
		// Left out, a per-child list has its default once for each child.
		if port.Role == ai.RolePerChild && port.Default != "" {
			port.Default = strings.Join(slices.Repeat([]string{port.Default}, len(n.Children)), ";")
		}
		defaults = append(defaults, ai.Attr{Name: port.Name, Value: port.Default})
	}
	if tree := r.treeUsedBy(n); tree != nil && !sharesAllKeys(n) {
		defaults = append(defaults, tree.PortDefaults...)
	}
	for _, a := range defaults {
		if given, _ := filled.Attr(a.Name); strings.TrimSpace(given) == "" && a.Value != "" && checkParam(a) == nil {
			filled.With(a.Name, a.Value)
		}
	}
	return filled.Attrs
}

// respell asks for a name for each of n's mentions, and returns the parameters that would change.
func (r *reader) respell(n *ai.Node, nameFor func(mention) string) (changed []ai.Attr) {
	for _, a := range r.paramsInEffect(n) {
		port, ok := roleOf(r.typeOf(n), a.Name)
		if !ok {
			continue
		}
		var value string
		if port.Role == ai.RoleScript {
			value = respellScript(a.Value, nameFor)
		} else {
			value = respellValue(a, port, nameFor)
		}
		if value != a.Value {
			changed = append(changed, ai.Attr{Name: a.Name, Value: value})
		}
	}
	return changed
}

// mentions lists all that n mentions, in its defaults too.
func (r *reader) mentions(n *ai.Node) (found []mention) {
	r.respell(n, func(m mention) string {
		found = append(found, m)
		return m.name
	})
	return found
}

// scriptParts matches, of a script, a string, the operator .., a field or a number, or else a name with what follows it.
var scriptParts = regexp.MustCompile(`'[^']*'|"[^"]*"|\.\.|(?:\.\s*|\pN)[\pL\pN\pM_]*|(@?[\pL_][\pL\pN\pM_]*)(\s*(?:\(|:=))?`)

func respellScript(script string, nameFor func(mention) string) string {
	return scriptParts.ReplaceAllStringFunc(script, func(part string) string {
		groups := scriptParts.FindStringSubmatch(part)
		name, after := groups[1], groups[2]
		if isFunction := strings.HasSuffix(after, "("); name == "" || isFunction {
			return part
		}
		return nameFor(mention{name: name, makes: after != ""}) + after
	})
}

func respellValue(a ai.Attr, port ai.PortInfo, nameFor func(mention) string) string {
	parts := strings.Split(a.Value, ";")
	for i, part := range parts {
		name, braced := keyIn(ai.Attr{Name: a.Name, Value: part})
		isOutput := port.Role == ai.RoleOutput
		if name == "" || !braced && !isOutput {
			continue
		}
		if renamed := nameFor(mention{name: name, makes: isOutput && port.Type == ai.TypeAny}); renamed != name {
			parts[i] = "{" + renamed + "}"
		}
	}
	return strings.Join(parts, ";")
}

// keyIn reads {name}, and {=}, which is the key named like the parameter.
func keyIn(a ai.Attr) (name string, braced bool) {
	name = strings.TrimSpace(a.Value)
	if len(name) < 2 || name[0] != '{' || name[len(name)-1] != '}' {
		return name, false
	}
	name = strings.TrimSpace(name[1 : len(name)-1])
	if name == "=" {
		return a.Name, true
	}
	return name, true
}
