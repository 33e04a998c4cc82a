package treeset

import (
	"errors"
	"io/fs"
	"path/filepath"

	"example.com/thicket/ai/treefolder"
)

// backupsFolder is hidden, so it is neither watched nor embedded.
const backupsFolder = ".thicket"

// backups holds a folder's autosaves and earlier versions, out of git's sight.
type backups struct {
	treefolder.Store
	// wanted is set once something has been edited. Until then, what the set
	// would write unasked is skipped, so a game that only runs its trees writes nothing.
	wanted, skipping bool
}

func backupsIn(dir string) *backups {
	if dir != "" {
		dir = filepath.Join(dir, backupsFolder)
	}
	return &backups{Store: treefolder.Disk(dir)}
}

func (b *backups) Write(name string, data []byte) error {
	const ignoreFile = ".gitignore"
	if b.skipping {
		return nil
	}
	b.wanted = true
	if _, err := b.Read(ignoreFile); errors.Is(err, fs.ErrNotExist) {
		_ = b.Store.Write(ignoreFile, []byte("*\n")) // the next write tells what is wrong
	}
	return b.Store.Write(name, data)
}

// keepingBackups does something that keeps copies of its own accord, and keeps them only if they are wanted.
func (s *Set[A]) keepingBackups(do func() error) error {
	s.backups.skipping = !s.backups.wanted && len(s.folder.Edited()) == 0
	err := do()
	s.backups.skipping = false
	return err
}
