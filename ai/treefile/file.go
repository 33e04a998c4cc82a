package treefile

import (
	"io/fs"
	"path"
	"slices"

	"example.com/thicket/ai"
)

// A File is a tree file. One that was read remembers its comments and layout
// for [File.Bytes]; a new one needs only a Definition.
type File struct {
	// Name is the name under which it was read.
	Name string
	// Definition holds the file's own trees and enums, and then those of all that it includes.
	Definition ai.Definition
	// Extras are the top-level elements that are not about trees, such as a
	// game's own data, as nodes whose Type is the element's name.
	Extras []*ai.Node
	// Included are the files that it includes, directly or not. A tree of
	// Definition belongs to the one that its Pos names, whose Bytes has the edits
	// made to it.
	Included []*File
	// Model holds the node types that it and its includes describe, in a
	// TreeNodesModel or by a form such as <Action ID="X">. A new file is written
	// with a model of them, and one that was read with the model that it had.
	Model []ai.NodeType
	// Warnings are what looked wrong, but did not stop the reading.
	Warnings ai.Diagnostics
	// Missing are those of the errors that say that an included file is not there.
	Missing ai.Diagnostics

	source   *document
	details  details
	includer *File // the top file, if this one was included
	// portModels has, in the top file, an entry for each tree that a TreeNodesModel describes.
	portModels map[ai.Pos]portModel
}

// A document is a file as it was written.
type document struct {
	name             string
	original         []byte
	hasByteOrderMark bool
	crlf             bool   // its lines end in \r\n
	declaration      string // <?xml ...?>, or empty
	root             *element
	versionNeeded    string              // by what it held
	elements         map[ai.Pos]*element // those with a role
	owners           map[*element]ai.Pos // the tree of each Blackboard
	describes        map[*element]ai.Pos // the tree of each SubTree entry in a TreeNodesModel
}

// Parse reads a tree file, and none that it includes. The name is used in
// messages. Node types and keys are checked later, by compiling.
//
// The error, if any, is an [ai.Diagnostics] with every fault found, warnings
// too. Unless a fault in the XML itself stopped the reading, the file is returned
// with it, so that the faults that compiling finds can be reported at the same time.
func Parse(name string, data []byte) (*File, error) {
	return read(nil, name, data)
}

// Load is like [Parse] for the file name in fsys, and adds the trees of the
// files that it includes, each found relative to the file that names it. It
// reads nothing outside fsys. The main tree and the extras are the top file's.
func Load(fsys fs.FS, name string) (*File, error) {
	data, err := readLimited(fsys, name, maxFileSize)
	if err != nil {
		return nil, ai.Diagnostics{{Pos: ai.Pos{File: name}, Message: reason(err)}}
	}
	return read(fsys, name, data)
}

func read(fsys fs.FS, name string, data []byte) (*File, error) {
	r := reader{fsys: fsys, seen: map[string]bool{path.Clean(name): true}, modelled: map[string]int{}}
	file := r.readFile(name, data)
	if file == nil {
		return nil, r.diagnostics
	}
	for _, included := range r.included {
		file.Definition.Trees = append(file.Definition.Trees, included.Definition.Trees...)
		file.Definition.Enums = append(file.Definition.Enums, included.Definition.Enums...)
		included.includer = file
	}
	r.applyPortDefaults(file)
	file.Included = r.included
	file.Model = r.model
	file.details = r.details
	file.Missing = r.missing
	for _, d := range r.diagnostics {
		if d.Warning {
			file.Warnings = append(file.Warnings, d)
		}
	}
	return file, r.diagnostics.Err()
}

// top returns the file that was loaded: f, or the one that includes it.
func (f *File) top() *File {
	if f.includer != nil {
		return f.includer
	}
	return f
}

// OwnTrees returns the trees of the definition that are not from an included file.
func (f *File) OwnTrees() []*ai.Tree {
	var own []*ai.Tree
	for _, tree := range f.top().Definition.Trees {
		if tree != nil && f.owns(tree.Pos) {
			own = append(own, tree)
		}
	}
	return own
}

// owns reports whether what stands at pos is written in f. What is new goes in the top file.
func (f *File) owns(pos ai.Pos) bool {
	if f.includer != nil {
		return pos.File == f.Name
	}
	return !slices.ContainsFunc(f.Included, func(other *File) bool { return other.Name == pos.File })
}
