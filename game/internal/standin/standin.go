// Package standin checks and runs anyone's tree file, whatever nodes it uses.
//
// A leaf of an unknown type becomes a stand-in, whose result the user sets. An
// unknown composite or decorator keeps its place and its children, but is not
// runnable: it fails. Undeclared keys and missing subtrees are warnings.
package standin

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// Options says how to treat the types that are not built in.
type Options struct {
	// Host lists types that cannot run here but are no surprise, such as the
	// game's. They get no warning. Its services let their child run, and its
	// composites that draw by weight do so as their traits say.
	Host []ai.NodeType
	// Functions are the host's. Each gives zero.
	Functions []ai.Function
	// As runs the types that it names as built-in ones, such as a RecoveryNode as a Fallback.
	As map[string]string
	// Model, if given to [Compile], takes Host's place. Whatever it does not describe is then an error.
	Model *Model
}

// HostedBy returns the options for trees that may use what a game's registry has.
func HostedBy[A any](game *ai.Registry[A]) Options {
	return Options{Host: game.Types(), Functions: slices.DeleteFunc(game.Functions(), func(f ai.Function) bool { return f.BuiltIn })}
}

// A Role says how a node of a [Tree] runs.
type Role uint8

// The roles.
const (
	Real Role = iota
	StandIn
	NotRunnable
)

// A Tree is a file's main tree, compiled.
type Tree struct {
	Program *ai.Program[Run]
	// Warnings are the file's, the stand-ins' and the compiler's.
	Warnings ai.Diagnostics

	roles map[string]Role // by type
}

// Compile compiles the main tree of what [treefile.Load] or [treefile.Parse]
// returned, and leaves the file as it is. The error is an [ai.Diagnostics].
func Compile(file *treefile.File, readErr error, options Options) (*Tree, error) {
	faults := ReadFaults(file, readErr, options.Model == nil)
	if file == nil {
		return nil, faults
	}
	var registry *ai.Registry[Run]
	var a *adapter
	if options.Model == nil {
		registry = ai.NewRegistry[Run]()
		a = adapt(registry, file, options, (*Run).Result)
	} else {
		registry, a = options.Model.adapt(file, options.As)
	}
	program, err := registry.Compile(a.def)
	faults = InOrder(faults, a.warnings, compileFaults(file, program, err))
	if faults.Err() != nil {
		return nil, faults
	}
	return &Tree{Program: program, Warnings: faults, roles: a.roles}, nil
}

// Role returns the role of a node of the program's outline.
func (t *Tree) Role(node int) Role { return t.roleIn(t.Program.Outline(), node) }

func (t *Tree) roleIn(outline *ai.Outline, node int) Role {
	if node < 0 || node >= len(outline.Nodes) {
		return Real
	}
	return t.roles[outline.Nodes[node].Type]
}
