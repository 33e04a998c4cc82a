package ai

import (
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai/internal/script"
)

// mapPorts gives a subtree's scope the keys and literals that its SubTree node
// names, and the tree's defaults for the rest.
func mapPorts(s *Setup, inner *scope) {
	inner.aliases = map[string]string{}
	inner.literals = map[string]string{}
	for _, attr := range s.source.Attrs {
		blank := strings.TrimSpace(attr.Value) == ""
		switch {
		case attr.Name == "_autoremap" && !blank:
			inner.autoremap = s.literal(Port{Name: attr.Name}, script.Bool, attr.Value).Bits != 0
		case blank && !s.compiler.holdsText(inner.tree, attr.Name):
			// An editor has saved a port that nobody filled in.
		default:
			inner.mapPort(attr)
		}
	}
	if !inner.autoremap {
		mapDefaults(s, inner)
	}
}

func mapDefaults(s *Setup, inner *scope) {
	for _, port := range inner.tree.PortDefaults {
		s.compiler.text += len(port.Name) + len(port.Value)
		_, aliased := inner.aliases[port.Name]
		_, literal := inner.literals[port.Name]
		if aliased || literal {
			continue
		}
		if err := checkDefault(s, inner.tree, port); err != nil {
			s.Warn(fmt.Sprintf("the default of %s, %s, is not used: %v", port.Name, port.Value, err))
			continue
		}
		inner.mapPort(port)
	}
}

func (sc *scope) mapPort(attr Attr) {
	key, isKey := keyReference(attr.Value, attr.Name)
	switch {
	case attr.Name == "ID" || strings.HasPrefix(attr.Name, "_"):
	case isKey:
		sc.aliases[attr.Name] = key
	default:
		sc.literals[attr.Name] = attr.Value
	}
}

// declaredType returns the type that a tree declares for a key, if it does.
func (c *compiler) declaredType(tree *Tree, name string) (t *script.Type, declared bool) {
	i := slices.IndexFunc(tree.Keys, func(decl KeyDecl) bool { return decl.Name == name })
	if i < 0 {
		return c.basicType(script.Unknown), false
	}
	return c.typeOfKey(tree.Keys[i]), true
}

// holdsText reports whether "" is a value that a tree's key can take.
func (c *compiler) holdsText(tree *Tree, name string) bool {
	t, _ := c.declaredType(tree, name)
	return t.Kind == script.Unknown || t.Kind == script.String
}

// checkDefault says why a default does not fit the key that the tree declares.
// The tree can run without it, since the key is then its own.
func checkDefault(s *Setup, tree *Tree, port Attr) error {
	want, declared := s.compiler.declaredType(tree, port.Name)
	if !declared {
		return nil
	}
	name, isKey := keyReference(port.Value, port.Name)
	if !isKey {
		_, err := s.compiler.parse(want, port.Value)
		return err
	}
	home, local := s.scope.home(name)
	key := home.slots[local]
	if key == nil || !key.exists {
		return fmt.Errorf("there is no key %s here", name)
	}
	if !key.isOfType(want) {
		return fmt.Errorf("%s is %s, but tree %s declares %s", name, key.typeName(), tree.ID, want.Name)
	}
	return nil
}
