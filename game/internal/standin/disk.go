package standin

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"example.com/thicket/ai/treefile"
)

// Load is [treefile.Load] for a path that the user gave. A file that it includes
// from its own folder, and that is not there, is looked for in shipped, as the game does.
// shipped may be nil.
func Load(name string, shipped fs.FS) (*treefile.File, error) {
	name = filepath.ToSlash(name)
	return treefile.Load(disk{top: name, shipped: shipped}, name)
}

// disk opens any path of the system, unlike [os.DirFS].
type disk struct {
	top     string
	shipped fs.FS
}

func (d disk) Open(name string) (fs.File, error) {
	file, err := os.Open(filepath.FromSlash(name))
	if errors.Is(err, fs.ErrNotExist) && d.shipped != nil && name != d.top && path.Dir(name) == path.Dir(d.top) {
		return d.shipped.Open(path.Base(name))
	}
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat says nothing of the top file, which may then be a pipe. An included one may not.
func (d disk) Stat(name string) (fs.FileInfo, error) {
	if name == d.top {
		return nil, errors.ErrUnsupported
	}
	return os.Stat(filepath.FromSlash(name))
}
