// Package treeset runs a game's agents on a folder of tree files, and keeps
// them on the trees as those are saved or edited. It links no graphics.
//
//	trees, err := treeset.Open(registry, treeset.Options{Dir: "trees"})
//	mind, err := trees.NewInstance("guard", ai.Options{}) // of trees/guard.xml
//
// and in each step of the game:
//
//	trees.Update()
//	for _, g := range guards {
//		trees.Sync(g, g.mind)
//		g.mind.Tick(g)
//	}
//
// As an inspector's Workshop, a [Set] gives it an editor that saves.
//
// Each .xml file at the top of the folder is a kind, named as the file is
// without its extension. A file that others include need not compile alone,
// unless it names a main tree or the game asks for it.
package treeset

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"testing/fstest"
	"time"
	"weak"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/treefolder"
)

// Options says where the tree files are. It needs one field or both.
type Options struct {
	// Dir is a folder on disk, which is watched, and in which edits are saved.
	// With Embedded it need not exist.
	Dir string
	// Embedded has the files that are built into the game. One of the same
	// name in Dir overrides it. If it holds nothing but one folder, as an
	// embed.FS often does, the files are taken from there.
	Embedded fs.FS
}

// A Set is a folder's trees, compiled for agents of type A. Program, NewInstance
// and Sync may be called on any number of goroutines, but not during another method.
type Set[A any] struct {
	registry *ai.Registry[A]
	// editing is the same for every kind, so all have one undo stack.
	editing edit.Options

	folder       *treefolder.Folder
	watcher      treefolder.Watcher
	backups      *backups
	autosaveAt   time.Time
	autosaveFail bool
	listeners    []func(Change)

	build *treefolder.Build[ai.Program[A]]
	kinds map[string]*kind[A]
	// current has each kind's program, and replaced the kind of each earlier one that is still in memory.
	current  map[*ai.Program[A]]bool
	replaced map[weak.Pointer[ai.Program[A]]]*kind[A]

	// refusals guards what Sync writes: each kind's refusal, and refusedSince.
	refusals     sync.Mutex
	refusedSince bool
}

// Open reads and compiles every kind. If any has a fault, the error is an
// [ai.Diagnostics] with all of them. Close the set at the end.
func Open[A any](registry *ai.Registry[A], options Options) (*Set[A], error) {
	embedded, err := options.embedded()
	if err != nil {
		return nil, err
	}
	s := &Set[A]{
		registry: registry,
		editing:  edit.Options{Types: registry.Types(), Language: registry, Ghosts: edit.DefaultGhosts(), History: &edit.History{}},
		backups:  backupsIn(options.Dir),
		kinds:    map[string]*kind[A]{},
		replaced: map[weak.Pointer[ai.Program[A]]]*kind[A]{},
	}
	// The watch comes first, so that no save falls between the reading and it.
	if options.Dir != "" {
		s.watcher, err = treefolder.Watch(options.Dir)
	}
	s.tell(Change{Err: err})
	s.folder = treefolder.Open(treefolder.Options{Shipped: embedded, Saved: treefolder.Disk(options.Dir), State: s.backups})
	s.build = treefolder.NewBuild[ai.Program[A]](s.folder, s.newEditor)
	s.compileChanged()
	if faults := s.Faults(); len(faults) > 0 {
		_ = s.Close() // nothing has been edited
		return nil, faults
	}
	return s, nil
}

// embedded returns the folder of built-in files, which may be empty.
func (o Options) embedded() (fs.FS, error) {
	if o.Embedded != nil {
		return innermost(o.Embedded)
	}
	if o.Dir == "" {
		return nil, errors.New("name a folder of trees, or give an embedded one")
	}
	_, err := os.ReadDir(o.Dir)
	return fstest.MapFS{}, err
}

func innermost(files fs.FS) (fs.FS, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) != 1 || !entries[0].IsDir() {
		return files, err
	}
	inner, err := fs.Sub(files, entries[0].Name())
	if err != nil {
		return nil, err
	}
	return innermost(inner)
}

// Close stops watching. Unsaved edits are kept, and the inspector offers them back in a later run.
func (s *Set[A]) Close() error {
	return errors.Join(s.watcher.Close(), s.keepingBackups(s.folder.Close))
}

// Program returns a kind's tree as it last compiled.
func (s *Set[A]) Program(kind string) (*ai.Program[A], error) {
	k := s.kinds[kind]
	switch {
	case k == nil:
		return nil, fmt.Errorf("there is no tree file for the kind %s%s", kind, near.Hint(kind, s.Kinds()))
	case k.program == nil:
		return nil, k.built.Found
	}
	k.askedFor.Store(true)
	return k.program, nil
}

// NewInstance returns an instance of a kind's program.
func (s *Set[A]) NewInstance(kind string, options ai.Options) (*ai.Instance[A], error) {
	program, err := s.Program(kind)
	if err != nil {
		return nil, err
	}
	return program.NewInstance(options)
}

// Sync swaps an instance to its kind's program, if it runs an earlier one.
// Call it before each tick: it then makes no difference whether the instance
// fell behind by a reload, an edit or a rewind. A swap drops the instance's
// tuning. An instance that did not come from the set is left alone.
func (s *Set[A]) Sync(agent *A, instance *ai.Instance[A]) {
	if len(s.replaced) > 0 {
		s.catchUp(agent, instance)
	}
}

func (s *Set[A]) catchUp(agent *A, instance *ai.Instance[A]) {
	running := instance.Program()
	if s.current[running] {
		return
	}
	k := s.replaced[weak.Make(running)]
	if k == nil {
		return
	}
	if err := instance.Swap(agent, k.program, nil); err != nil {
		s.noteRefusal(k, err)
	}
}

func (s *Set[A]) noteRefusal(k *kind[A], err error) {
	s.refusals.Lock()
	defer s.refusals.Unlock()
	if k.refusal == nil {
		k.refusal = fmt.Errorf("living agents cannot take this tree: %w", err)
		s.refusedSince = true
	}
}

// Files returns the files beneath the set, to save them or go back to earlier
// versions. Call [Set.Reload] after changing one.
func (s *Set[A]) Files() *treefolder.Folder { return s.folder }
