package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

// These bound the work on a file of very many trees, each of which may be as
// large as the compiler allows. Work is counted in nodes.
const (
	maxRoots = 1000
	maxWork  = 1_000_000
	// workOfFailure stands in for a compilation that fails, which does not say how far it got.
	workOfFailure = maxWork / 50
	// textPerNode is the bytes of parameters that take about as long to compile as a node.
	textPerNode = 32
	// treesPerNode is how many trees take about as long to list.
	treesPerNode = 8
)

// Check compiles every tree of some files that were loaded from one folder, and
// returns their faults and warnings in order, without those of reading.
//
// Each file's main tree is compiled as the game would. A file that another of
// them includes is compiled only as a part of that one, unless it names a main
// tree. A tree that nothing uses must fit one of the Slots, if there are any. If
// there are none it is compiled alone, and keys that it lacks are only warnings.
func Check[A any](registry *ai.Registry[A], files ...*File) ai.Diagnostics {
	lenient := new(*registry)
	lenient.AllowUndeclaredKeys()
	c := &checker[A]{strict: registry, lenient: lenient, given: map[string]bool{}, reached: map[ai.Pos]bool{}}
	included := map[string]bool{}
	for _, f := range files {
		c.given[f.Name] = true
		for _, other := range f.Included {
			included[other.Name] = true
		}
	}
	var wholes []*checkedFile[A]
	for _, f := range files {
		def := &f.Definition
		if def.Main != "" || len(def.Trees) > 0 && !included[f.Name] {
			wholes = append(wholes, c.checkMain(f))
		}
	}
	for _, f := range wholes {
		f.plugWhatFits()
	}
	for _, f := range wholes {
		f.checkTheRest()
	}
	return inOrder(c.faults)
}

type checker[A any] struct {
	strict, lenient *ai.Registry[A]
	// given has the names of the files to check, as against those that they only include.
	given map[string]bool
	// reached has the trees that have been compiled, by where they are written.
	reached map[ai.Pos]bool
	faults  ai.Diagnostics
}

// A checkedFile is one whose main tree the game would compile.
type checkedFile[A any] struct {
	*checker[A]
	file  *File
	graph treeGraph
	// program is nil if the main tree has faults.
	program *ai.Program[A]
	slots   []slotPath
	// misfits has, for each tree that fits no slot, its faults in the one that suits it best.
	misfits      map[*ai.Tree]ai.Diagnostics
	compilations int
	work         int
}

func (c *checker[A]) checkMain(file *File) *checkedFile[A] {
	f := &checkedFile[A]{checker: c, file: file, graph: newTreeGraph(file.Definition.Trees), misfits: map[*ai.Tree]ai.Diagnostics{}}
	f.program = f.compile(c.strict, file.Definition.Main)
	f.graph.reach(file.Definition.MainTree(), c.reached)
	return f
}

func (f *checkedFile[A]) compile(registry *ai.Registry[A], main string) *ai.Program[A] {
	def := f.file.Definition
	def.Main = main
	program, err := registry.Compile(&def)
	f.compilations++
	f.work += len(def.Trees) / treesPerNode // each compilation lists them all
	if err != nil {
		f.work += workOfFailure
		f.faults = append(f.faults, f.diagnose(err)...)
		return nil
	}
	f.work += workOf(program.Outline())
	f.faults = append(f.faults, program.Warnings()...)
	return program
}

func (f *checkedFile[A]) diagnose(err error) ai.Diagnostics {
	faults, ok := errors.AsType[ai.Diagnostics](err)
	if !ok {
		faults = ai.Diagnostics{{Message: err.Error()}}
	}
	faults = slices.Clone(faults)
	for i := range faults {
		faults[i].Pos.File = cmp.Or(faults[i].Pos.File, f.file.Name)
	}
	return faults
}

func (f *checkedFile[A]) isOverLimit() bool { return f.compilations >= maxRoots || f.work > maxWork }

// checkTheRest compiles as few more trees as reach all that have not been.
func (f *checkedFile[A]) checkTheRest() {
	onlyIncludes := len(f.file.OwnTrees()) == 0
	for _, tree := range f.graph.rootsFirst() {
		misfits, tried := f.misfits[tree]
		isOurs := f.given[tree.Pos.File]
		switch {
		case f.reached[tree.Pos], !isOurs && !onlyIncludes && !tried:
			continue
		case f.isOverLimit():
			message := fmt.Sprintf("checking stopped after %d separate trees: the limit is %d, or fewer if they are large or faulty", f.compilations, maxRoots)
			f.faults = append(f.faults, ai.Diagnostic{Pos: ai.Pos{File: f.file.Name}, Message: message})
			return
		case tried && isOurs:
			f.faults = append(f.faults, ai.Diagnostic{Pos: tree.Pos, Message: "nothing uses the tree " + tree.ID + ", and it fits no slot"})
			f.faults = append(f.faults, misfits...)
		default:
			// It may be a subtree for another file, which has its keys.
			f.compile(f.lenient, tree.ID)
		}
		f.graph.reach(tree, f.reached)
	}
}

func workOf(outline *ai.Outline) int {
	text := 0
	for _, node := range outline.Nodes {
		for _, attr := range node.Attrs {
			text += len(attr.Name) + len(attr.Value)
		}
	}
	return len(outline.Nodes) + len(outline.Keys) + text/textPerNode
}

// inOrder puts faults in the order of the files, and drops repeats.
func inOrder(faults ai.Diagnostics) ai.Diagnostics {
	slices.SortStableFunc(faults, func(a, b ai.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column, cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(faults, func(a, b ai.Diagnostic) bool { return a.Pos == b.Pos && a.Message == b.Message })
}
