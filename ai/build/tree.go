// Package build writes behaviour trees in Go, so that the Go compiler finds a
// wrong abort mode, a time with no unit, or a value of the wrong type for a key.
//
// Its functions return ordinary [ai.Node] values. For any other node, the
// game's own too, use [ai.Use].
package build

import (
	"fmt"
	"strings"

	"example.com/thicket/ai"
)

// A Tree gathers the keys of one tree, for agents of type A.
type Tree[A any] struct {
	registry *ai.Registry[A]
	id       string
	keys     []*ai.KeyDecl
}

// NewTree starts a tree. The registry must already have the types of its keys.
func NewTree[A any](registry *ai.Registry[A], id string) *Tree[A] {
	return &Tree[A]{registry: registry, id: id}
}

// Define returns the tree, with the keys declared so far, as a definition to compile or edit.
func (t *Tree[A]) Define(children ...*ai.Node) *ai.Definition {
	keys := make([]ai.KeyDecl, len(t.keys))
	for i, decl := range t.keys {
		keys[i] = *decl
	}
	return ai.Define(t.id, keys, children...)
}

// Compile compiles what Define returns.
func (t *Tree[A]) Compile(children ...*ai.Node) (*ai.Program[A], error) {
	return t.registry.Compile(t.Define(children...))
}

// A Key is declared once, and then serves in tests, as a node's parameter, and
// for the game to read and write with any instance's context.
type Key[T any] struct {
	ai.HostKey[T]
	decl    *ai.KeyDecl
	toValue func(T) (ai.Value, error)
}

// NewKey declares a key that starts unset. T is any type that [ai.HostInput] takes.
func NewKey[T, A any](t *Tree[A], name string) Key[T] {
	handle, decl := ai.DeclareKey[T](t.registry, name)
	t.keys = append(t.keys, &decl)
	return Key[T]{handle, &decl, func(value T) (ai.Value, error) { return ai.ToValue(t.registry, value) }}
}

// Default gives the key a first value, and returns it. As in a tree file, an
// empty string or list leaves the key unset.
func (k Key[T]) Default(value T) Key[T] {
	k.decl.Default, _ = k.spell(value)
	return k
}

// Shared gives the key one value for all the agents of a group, and returns it.
func (k Key[T]) Shared() Key[T] {
	k.decl.Shared = true
	return k
}

// Name returns the key's name, for use in an expression.
func (k Key[T]) Name() string { return k.decl.Name }

// Ref returns the key as a node's parameter: see [ai.Node.With].
func (k Key[T]) Ref() string { return "{" + k.decl.Name + "}" }

// spell writes a value as a tree file does. One that the key cannot hold is
// written as Go prints it, for compiling to refuse.
func (k Key[T]) spell(value T) (text string, isString bool) {
	v, err := k.toValue(value)
	switch {
	case err != nil:
		return fmt.Sprint(value), false
	case !v.IsSet():
		return "", false
	}
	return v.String(), v.Type() == ai.TypeString
}

// An Expression is a test or a score, in the language of tree files. A constant string is one too.
type Expression string

// Is tests that the key holds a number, a bool, a string or an enum's value.
func (k Key[T]) Is(value T) Expression { return k.compare("==", value) }

// Below tests that the key holds less than a value.
func (k Key[T]) Below(value T) Expression { return k.compare("<", value) }

// Above tests that the key holds more than a value.
func (k Key[T]) Above(value T) Expression { return k.compare(">", value) }

// IsSet tests that the key holds anything.
func (k Key[T]) IsSet() Expression { return Expression("isset(" + k.Name() + ")") }

func (k Key[T]) compare(operator string, value T) Expression {
	text, isString := k.spell(value)
	if isString {
		text = quoted(text)
	}
	return Expression(k.Name() + " " + operator + " " + text)
}

// quoted joins the parts of a text that has an apostrophe, since the language has no escapes.
func quoted(text string) string {
	if !strings.Contains(text, "'") {
		return "'" + text + "'"
	}
	return "('" + strings.ReplaceAll(text, "'", `' + "'" + '`) + "')"
}

// And tests that both hold.
func (e Expression) And(other Expression) Expression { return "(" + e + ") && (" + other + ")" }

// Or tests that either holds.
func (e Expression) Or(other Expression) Expression { return "(" + e + ") || (" + other + ")" }

// Not tests that e does not hold.
func Not(e Expression) Expression { return "!(" + e + ")" }
