//go:build !js

package watch

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/fsnotify/fsnotify"
)

// maxFolders keeps a mistaken choice, such as a home folder, from using up the system's watches.
const maxFolders = 256

// A survey is the folders and the links that were under a path at one time,
// with a watch on each folder. Names are relative to that path, with slashes.
type survey struct {
	root     string
	notifier *fsnotify.Watcher
	// folders and links say what each name led to, which is nil if nothing.
	folders, links map[string]fs.FileInfo
	// watched gives the name of each folder by its real path, which the notifier uses.
	watched map[string]string
}

func newSurvey(root string) (*survey, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	s := &survey{
		root:     root,
		notifier: notifier,
		folders:  map[string]fs.FileInfo{},
		links:    map[string]fs.FileInfo{},
		watched:  map[string]string{},
	}
	s.addFolder(".")
	return s, nil
}

func (s *survey) pathOf(name string) string { return filepath.Join(s.root, filepath.FromSlash(name)) }

// target returns what a name leads to now, through any links, or nil.
func (s *survey) target(name string) fs.FileInfo {
	info, err := os.Stat(s.pathOf(name))
	if err != nil {
		return nil
	}
	return info
}

func isFolder(info fs.FileInfo) bool { return info != nil && info.IsDir() }

// addFolder watches a folder and those within it, as far as it can.
func (s *survey) addFolder(name string) {
	if len(s.folders) >= maxFolders {
		return
	}
	s.folders[name] = s.target(name)
	realPath, err := filepath.EvalSymlinks(s.pathOf(name))
	if _, seen := s.watched[realPath]; err != nil || seen || s.notifier.Add(realPath) != nil {
		return
	}
	s.watched[realPath] = name
	entries, _ := os.ReadDir(realPath) // what it could read is still worth watching
	for _, entry := range entries {
		inner := path.Join(name, entry.Name())
		isLink := entry.Type()&fs.ModeSymlink != 0
		switch {
		case ignored(entry.Name()):
		case entry.IsDir() || isLink && isFolder(s.target(inner)):
			s.addFolder(inner)
		case isLink:
			s.links[inner] = s.target(inner)
		}
	}
}

// ignored reports whether a name is that of a hidden file, or of an editor's backup.
func ignored(base string) bool {
	return strings.HasPrefix(base, ".") || strings.HasPrefix(base, "#") || strings.HasSuffix(base, "~")
}

// changeAt takes in an event at a real path. It returns the name that has
// changed, which is Everything for a folder, and whether that counts.
func (s *survey) changeAt(realPath string) (name string, counts bool) {
	if _, isWatched := s.watched[realPath]; isWatched {
		return Everything, true
	}
	folder, known := s.watched[filepath.Dir(realPath)]
	if !known || ignored(filepath.Base(realPath)) {
		return "", false
	}
	name = path.Join(folder, filepath.Base(realPath))
	now := s.target(name)
	if _, wasFolder := s.folders[name]; wasFolder || isFolder(now) {
		return Everything, true
	}
	delete(s.links, name)
	if info, err := os.Lstat(realPath); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		s.links[name] = now
	}
	return name, true
}

// foldersMoved reports whether the name of any folder leads somewhere else now.
func (s *survey) foldersMoved() bool {
	for name, was := range s.folders {
		if !sameFile(was, s.target(name)) {
			return true
		}
	}
	return false
}

// changedLinks returns the links whose files have changed since it was last called.
func (s *survey) changedLinks() (names []string) {
	for name, was := range s.links {
		now := s.target(name)
		s.links[name] = now
		switch {
		case isFolder(now):
			names = append(names, Everything)
		case !sameFile(was, now) || now != nil && (now.Size() != was.Size() || !now.ModTime().Equal(was.ModTime())):
			names = append(names, name)
		}
	}
	return names
}

// sameFile is [os.SameFile], where nil is no file.
func sameFile(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b)
}
