package ai

import (
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai/internal/printable"
)

// A Diagnostic is a fault in a tree, found when it is loaded or run.
type Diagnostic struct {
	Pos Pos
	// Warning marks a fault that does not stop the tree from loading.
	Warning bool
	// Message names the tree and the node, where there are any.
	Message string
	// Node is the definition's node at fault, or nil.
	Node *Node
	// Reason is Message without the tree and the node that it starts with, for
	// showing on the node itself. It is empty if Message starts with no node.
	Reason string
	// Limit marks a tree that is too big, or did too much: see [Limits].
	Limit bool
}

// String gives "file:line:column: message" on one line that is safe to print:
// control characters in names are escaped.
func (d Diagnostic) String() string {
	var prefix string
	if d.Pos.Line > 0 {
		prefix = fmt.Sprintf("%d:%d:", d.Pos.Line, d.Pos.Column)
	}
	if d.Pos.File != "" {
		prefix = d.Pos.File + ":" + prefix
	}
	if d.Warning {
		prefix += " warning:"
	}
	return printable.Line(strings.TrimSpace(prefix + " " + d.Message))
}

// Diagnostics is the error of a tree that does not load: every fault found.
type Diagnostics []Diagnostic

func (ds Diagnostics) Error() string {
	lines := make([]string, len(ds))
	for i, d := range ds {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

// Err returns ds if it holds more than warnings, and otherwise nil.
func (ds Diagnostics) Err() error {
	if slices.ContainsFunc(ds, func(d Diagnostic) bool { return !d.Warning }) {
		return ds
	}
	return nil
}
