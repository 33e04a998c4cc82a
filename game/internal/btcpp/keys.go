package btcpp

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// The library has no declared keys, so scripts that run once give the defaults.
// A subtree's key may be mapped differently by each use, so its default is
// given by the tree that uses it.

// A firstValue is what a key holds before anything writes it.
type firstValue struct {
	key   string
	value ai.Value
	pos   ai.Pos
}

// keyOf reads {name}, and {=}, which is the key named like the port.
func keyOf(text, port string) (key string, braced bool) {
	key = strings.TrimSpace(text)
	if len(key) < 2 || key[0] != '{' || key[len(key)-1] != '}' {
		return key, false
	}
	key = strings.TrimSpace(key[1 : len(key)-1])
	if key == "=" {
		return port, true
	}
	return key, true
}

func (t *tree) noteKeys() {
	for _, decl := range t.source.Keys {
		t.declared[decl.Name] = decl
		if decl.Shared {
			t.warn(decl.Pos, "key %s: BehaviorTree.CPP has no shared keys, so each tree has its own there", decl.Name)
		}
		if decl.TypeName != "" {
			t.warn(decl.Pos, "key %s: BehaviorTree.CPP has no type %s, so it holds text there", decl.Name, decl.TypeName)
			decl.Type = ai.TypeString
		}
		if value, err := ai.ParseValue(decl.Type, decl.Default); err == nil && decl.Default != "" {
			t.addDefault(firstValue{key: decl.Name, value: value, pos: decl.Pos})
		}
	}
}

// addDefault notes a first value for one of the tree's names.
func (t *tree) addDefault(first firstValue) {
	switch key, global := strings.CutPrefix(first.key, "@"); {
	case global:
		first.key = key
		t.globalDefaults = append(t.globalDefaults, first)
	case strings.HasPrefix(key, "_"): // no user can map it
		t.startWith([]firstValue{first})
	default:
		t.defaults = append(t.defaults, first)
	}
}

// startWith has the tree give its keys values as it first starts. Of two for a key the earlier counts.
func (t *tree) startWith(values []firstValue) {
	for _, first := range values {
		if !t.started[first.key] && t.canAssign(first) {
			t.first = append(t.first, first)
		}
		t.started[first.key] = true
	}
}

// canAssign reports whether a script there can make a write, and warns if not.
func (x *exporter) canAssign(write firstValue) bool {
	switch {
	case !plainName.MatchString(write.key):
		x.warn(write.pos, "key %s: a script in BehaviorTree.CPP cannot name it, so it is not given its value", write.key)
	case strings.Contains(write.value.String(), "'"):
		x.warn(write.pos, "key %s: a script in BehaviorTree.CPP cannot hold ' in a string, so it is not given its value", write.key)
	default:
		return true
	}
	return false
}

func assignments(values []firstValue) string {
	statements := make([]string, len(values))
	for i, first := range values {
		statements[i] = first.key + " := " + scriptLiteral(first.value)
	}
	return strings.Join(statements, "; ")
}

func scriptLiteral(v ai.Value) string {
	switch v.Type() {
	case ai.TypeString, ai.TypeVector:
		return "'" + v.String() + "'"
	case ai.TypeFloat:
		// Without a point it would make an int, which then refuses fractions.
		f, _ := ai.As[float64](v)
		text := strconv.FormatFloat(f, 'f', -1, 64)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		return text
	default:
		return v.String()
	}
}

// subtree spells out on a SubTree all that we would take from its tree: the
// defaults of its ports, and the defaults and types of its keys.
func (t *tree) subtree(n *ai.Node, used *tree) {
	written := n.Attrs
	n.Type = "SubTree"
	n.Attrs = []ai.Attr{{Name: "ID", Value: used.out.ID}}
	if n.Name != "" {
		n.Name = t.subtreeNames.unique(n.Name, "%s (%d)")
	}
	autoremap := false
	for _, attr := range written {
		switch {
		case attr.Name == "_autoremap":
			on, _ := ai.ParseValue(ai.TypeBool, attr.Value)
			autoremap = on == ai.ValueOf(true)
			n.With(attr.Name, strconv.FormatBool(autoremap))
		case strings.HasPrefix(attr.Name, "_"):
			n.With(attr.Name, attr.Value)
		default:
			t.mapPort(n, used, attr)
		}
	}
	if !autoremap {
		for _, port := range used.source.PortDefaults {
			t.mapPort(n, used, port)
		}
	}
	t.giveDefaults(n, used, autoremap)
	for _, key := range slices.Sorted(maps.Keys(used.ports)) {
		if parents, mapped := parentsKey(n, key, autoremap); mapped {
			t.notePort(parents, used.ports[key])
		}
	}
	for key, at := range used.unsets {
		if _, mapped := parentsKey(n, key, autoremap); mapped {
			t.warn(at, "UnsetBlackboard: BehaviorTree.CPP does not unset %s, since it is a key of the tree above", key)
		}
	}
}

// mapPort gives a SubTree a port, unless it has it already or the value counts as not given.
func (t *tree) mapPort(n *ai.Node, used *tree, port ai.Attr) {
	if _, given := n.Attr(port.Name); given {
		return
	}
	if !portName.MatchString(port.Name) {
		t.refuse(n.Pos, "BehaviorTree.CPP does not take %q as the name of a port", port.Name)
		return
	}
	if key, isKey := keyOf(port.Value, port.Name); isKey {
		n.With(port.Name, "{"+key+"}")
		return
	}
	decl, declared := used.declared[port.Name]
	value, err := ai.ParseValue(decl.Type, port.Value)
	switch {
	case err != nil:
	case declared || used.ports[port.Name].cppType != "" && value.Type() != ai.TypeString:
		// There a literal gets a guessed type, which may be wrong or clash with a port's.
		t.giveOwnKey(n, firstValue{key: port.Name, value: value, pos: n.Pos})
	default:
		n.With(port.Name, port.Value)
	}
}

// parentsKey returns the key of the tree above that a SubTree makes of one of its tree's.
func parentsKey(n *ai.Node, key string, autoremap bool) (parents string, mapped bool) {
	if text, given := n.Attr(key); given {
		return keyOf(text, key)
	}
	return key, autoremap && !strings.HasPrefix(key, "_")
}

func (t *tree) giveDefaults(n *ai.Node, used *tree, autoremap bool) {
	for _, first := range used.defaults {
		_, given := n.Attr(first.key)
		switch parents, mapped := parentsKey(n, first.key, autoremap); {
		case mapped:
			first.key = parents
			t.addDefault(first)
		case !given && t.canAssign(first):
			t.giveOwnKey(n, first)
		}
	}
}

// giveOwnKey maps a subtree's key to a new one of this tree, which gets the value.
// Its name starts with _, so it stays this tree's own under _autoremap.
func (t *tree) giveOwnKey(n *ai.Node, first firstValue) {
	port := first.key
	first.key = fmt.Sprintf("_%s_%d", strings.ReplaceAll(port, "-", "_"), len(t.started)+1)
	n.With(port, "{"+first.key+"}")
	t.startWith([]firstValue{first})
}
