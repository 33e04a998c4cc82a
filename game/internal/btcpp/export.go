// Package btcpp writes a tree so that BehaviorTree.CPP 4.10 runs it as we do,
// and says where it cannot.
//
// It compiles the tree first, and writes only the nodes that were compiled. So
// what is disabled, and which tree is the main one, are decided in one place.
package btcpp

import (
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/standin"
)

// Export returns one file with the main tree of what [treefile.Load] returned,
// and the trees that it uses. host has what is known here.
//
// A warning is something that will run differently there, or that must be
// registered first. An error is something that it would refuse, and then there is no file.
func Export(file *treefile.File, readErr error, host standin.Options) ([]byte, ai.Diagnostics) {
	compiled, err := standin.Compile(file, readErr, host)
	if err != nil {
		return nil, standin.DiagnosticsOf(err)
	}
	x := newExporter(file, compiled.Program.Outline(), host.HostTypesIn(file))
	main := x.tree(compiled.Program.Outline().Nodes[0].Name)
	main.startWith(slices.Concat(main.defaults, x.globalDefaults))
	def := ai.Definition{Main: main.out.ID}
	for _, t := range x.exported {
		t.finish()
		def.Trees = append(def.Trees, t.out)
	}
	faults := standin.InOrder(standin.ReadFaults(file, readErr, true), x.faults)
	if faults.Err() != nil {
		return nil, faults
	}
	data, err := (&treefile.File{Definition: def, Model: x.customTypes}).Bytes()
	if err != nil {
		return nil, append(faults, standin.DiagnosticsOf(err)...)
	}
	return data, faults
}

type exporter struct {
	types        map[string]ai.NodeType
	modelled     map[string]ai.NodeType // those that the file describes
	compiled     map[ai.Pos]ai.NodeInfo // the nodes that run, by where they are written
	editor       *edit.Editor           // to read lists of weights
	sources      map[string]*ai.Tree    // by ID
	enumValues   map[string]bool
	takenIDs     nameSet // the names that a tree cannot be given there
	unsetsKeys   bool    // some node does
	declaresKeys bool    // some tree does

	exported       []*tree // the main one first
	byID           map[string]*tree
	globalDefaults []firstValue // for the main tree's keys that subtrees name with @
	customTypes    []ai.NodeType
	customIndex    map[string]int // into customTypes, by name
	faults         ai.Diagnostics
}

func newExporter(file *treefile.File, outline *ai.Outline, host []ai.NodeType) *exporter {
	types := slices.Concat(ai.NewRegistry[struct{}]().Types(), host)
	x := &exporter{
		types:       map[string]ai.NodeType{},
		modelled:    map[string]ai.NodeType{},
		compiled:    map[ai.Pos]ai.NodeInfo{},
		editor:      edit.New(&file.Definition, edit.Options{Types: types}),
		sources:     map[string]*ai.Tree{},
		takenIDs:    nameSet{"": 1, "Root": 1, "root": 1},
		enumValues:  map[string]bool{},
		byID:        map[string]*tree{},
		customIndex: map[string]int{},
	}
	for _, t := range types {
		x.types[t.Name] = t
		if t.Standard {
			x.takenIDs[t.Name] = 1
		}
	}
	for _, enum := range file.Definition.Enums {
		for _, value := range enum.Values {
			_, isKey := outline.FindKey(value)
			x.enumValues[value] = !isKey
		}
	}
	for _, t := range file.Model {
		x.modelled[t.Name] = t
	}
	for _, info := range outline.Nodes[1:] {
		x.compiled[info.Source.Pos] = info
		x.takenIDs[info.Type] = 1
		x.unsetsKeys = x.unsetsKeys || info.Type == "UnsetBlackboard"
	}
	for _, source := range slices.Backward(file.Definition.Trees) {
		x.sources[source.ID] = source
		x.declaresKeys = x.declaresKeys || len(source.Keys) > 0
	}
	return x
}

func (x *exporter) warn(at ai.Pos, format string, args ...any) {
	x.faults = append(x.faults, ai.Diagnostic{Pos: at, Warning: true, Message: fmt.Sprintf(format, args...)})
}

func (x *exporter) refuse(at ai.Pos, format string, args ...any) {
	x.faults = append(x.faults, ai.Diagnostic{Pos: at, Message: fmt.Sprintf(format, args...)})
}

// tree exports a tree on its first use.
func (x *exporter) tree(id string) *tree {
	if t := x.byID[id]; t != nil {
		return t
	}
	t := &tree{
		exporter:     x,
		source:       x.sources[id],
		out:          &ai.Tree{ID: x.freeID(id)},
		declared:     map[string]ai.KeyDecl{},
		subtreeNames: nameSet{},
		ports:        map[string]portUse{},
		started:      map[string]bool{},
		unsets:       map[string]ai.Pos{},
	}
	x.byID[id] = t
	x.exported = append(x.exported, t)
	t.noteKeys()
	t.out.Children = t.nodes(t.source.Children)
	return t
}

// forbidden are the characters that BehaviorTree.CPP refuses in a name.
const forbidden = " \t\n\r<>&\"'/\\:*?|.\x7f"

// freeID returns a tree's ID, or one like it that BehaviorTree.CPP takes.
func (x *exporter) freeID(id string) string {
	id = strings.Map(func(r rune) rune {
		if strings.ContainsRune(forbidden, r) {
			return '_'
		}
		return r
	}, id)
	if x.takenIDs[id] > 0 {
		id += "Tree"
	}
	return x.takenIDs.unique(id, "%s_%d")
}

// A nameSet hands out names that differ. For each that is taken it has the last number tried.
type nameSet map[string]int

// unique returns a name, numbered by a format if it is taken, and takes that.
func (taken nameSet) unique(name, numbered string) string {
	free := name
	for taken[free] > 0 {
		taken[name]++
		free = fmt.Sprintf(numbered, name, taken[name])
	}
	taken[free] = 1
	return free
}

// A tree is one tree on its way out.
type tree struct {
	*exporter
	source   *ai.Tree
	out      *ai.Tree
	declared map[string]ai.KeyDecl // the source's keys, by name

	// defaults are for the keys that a user of the tree may map, so the user gives them.
	defaults []firstValue
	// first are the values that the tree gives its own keys as it first starts.
	first   []firstValue
	started map[string]bool // the keys of first

	subtreeNames nameSet            // which must differ within a tree
	ports        map[string]portUse // by key, the first typed port of a standard node that names it
	unsets       map[string]ai.Pos  // the keys that it unsets
}

// finish gives the tree the one child that it may have there.
func (t *tree) finish() {
	var top *ai.Node
	switch children := t.out.Children; len(children) {
	case 0:
		top = ai.Use("AlwaysFailure")
	case 1:
		top = children[0]
	default:
		top = ai.Use("Sequence", children...)
	}
	if len(t.first) > 0 {
		script := ai.Use("Script").With("code", assignments(t.first))
		top = after(ai.Use("RunOnce", script).Named("Defaults").With("then_skip", "false"), top)
	}
	t.out.Children = []*ai.Node{top}
}

// after returns a node that runs a step which succeeds at once, and then n.
// Unlike a Sequence, it passes n's answer on even if that is SKIPPED.
func after(step, n *ai.Node) *ai.Node { return ai.Use("IfThenElse", step, n) }
