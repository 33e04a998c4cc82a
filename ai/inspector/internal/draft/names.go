package draft

import (
	"cmp"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/expression"
)

// names are what the nodes of a draft can name. They are worked out when first
// asked for after an edit, since a panel asks in every tick.
type names struct {
	revision  int
	dataTypes []*ai.DataType
	keys      map[*ai.Tree][]ai.KeyDecl
	scopes    map[*ai.Node]expression.Scope
	params    map[paramOf]ai.PortInfo
}

type paramOf struct {
	node *ai.Node
	name string
}

func (d *Draft) freshNames() *names {
	if d.names == nil || d.names.revision != d.editor.Revision() {
		d.names = &names{
			revision:  d.editor.Revision(),
			dataTypes: d.editor.DataTypes(),
			keys:      map[*ai.Tree][]ai.KeyDecl{},
			scopes:    map[*ai.Node]expression.Scope{},
			params:    map[paramOf]ai.PortInfo{},
		}
	}
	return d.names
}

func remember[K comparable, V any](known map[K]V, key K, find func() V) V {
	if _, ok := known[key]; !ok {
		known[key] = find()
	}
	return known[key]
}

// DataTypes lists all the types that a key may have.
func (d *Draft) DataTypes() []*ai.DataType { return d.freshNames().dataTypes }

// TypeName returns a key's type as a tree file names it.
func TypeName(key ai.KeyDecl) string { return cmp.Or(key.TypeName, key.Type.String()) }

// TypeOf returns a key's type. One that is not known is any.
func (d *Draft) TypeOf(key ai.KeyDecl) *ai.DataType {
	return expression.Scope{Types: d.DataTypes()}.TypeCalled(TypeName(key))
}

// Keys lists the keys that a tree's nodes can name. Another tree than the main one reaches that one's with an @.
func (d *Draft) Keys(tree *ai.Tree) []ai.KeyDecl {
	return remember(d.freshNames().keys, tree, func() []ai.KeyDecl {
		keys := d.editor.Keys(tree)
		if main := d.Definition().MainTree(); main != nil && main != tree {
			for _, key := range main.Keys {
				key.Name = "@" + key.Name
				keys = append(keys, key)
			}
		}
		return keys
	})
}

// Scope returns what the expressions of a node in a tree can name.
func (d *Draft) Scope(n *ai.Node, tree *ai.Tree) expression.Scope {
	return remember(d.freshNames().scopes, n, func() expression.Scope {
		scope := expression.Scope{Types: d.DataTypes(), Functions: d.editor.Functions()}
		for _, key := range slices.Concat([]ai.KeyDecl{d.editor.Item(n)}, d.Keys(tree)) {
			if key.Name != "" {
				scope.Keys = append(scope.Keys, expression.Key{Name: key.Name, Type: d.TypeOf(key)})
			}
		}
		return scope
	})
}

// Param describes any attribute of a node.
func (d *Draft) Param(n *ai.Node, name string) ai.PortInfo {
	return remember(d.freshNames().params, paramOf{n, name}, func() ai.PortInfo { return d.editor.Param(n, name) })
}

// ValuesOf lists the texts that the draft's nodes give a parameter.
func (d *Draft) ValuesOf(param string) []string { return d.editor.ValuesOf(param) }

// ScoreHolder returns the node of a card whose _score counts.
func (d *Draft) ScoreHolder(n *ai.Node) *ai.Node { return d.editor.ScoreHolder(n) }
