package mytrees

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/store"
)

// chooseFiles asks what to import. A browser has a chooser, and a desktop gets ours.
func (s *Screen) chooseFiles() {
	const maxSize = 32 << 20
	if page.InBrowser {
		s.chosen = page.ChooseFiles(maxSize)
		return
	}
	dir, _ := os.Getwd() // with none, the other places are still listed
	s.openFolder(dir)
}

func (s *Screen) openFolder(dir string) {
	s.goHome()
	s.open(s.newListView("Import", func() columns {
		return columns{left: s.folderRows(dir), right: section("Places", s.placeRows())}
	}))
}

func (s *Screen) folderRow(icon, label, dir string) kit.Row {
	return row(icon, label, "", func() { s.openFolder(dir) })
}

func (s *Screen) folderRows(dir string) []kit.Row {
	entries, err := os.ReadDir(dir)
	rows := []kit.Row{kit.Heading("Choose a file, or drop some on this window"), kit.Remark(dir, ui.Muted)}
	if err != nil {
		rows = append(rows, kit.Remark(err.Error(), ui.Danger))
	}
	if parent := filepath.Dir(dir); parent != dir {
		rows = append(rows, s.folderRow("left", "Up one folder", parent))
	}
	var trees []string
	var files, folders []kit.Row
	for _, entry := range entries {
		name := entry.Name()
		info, err := os.Stat(filepath.Join(dir, name)) // which follows a link
		switch {
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			folders = append(folders, s.folderRow("right", name, filepath.Join(dir, name)))
		case treefolder.IsTreeFile(name):
			trees = append(trees, name)
			files = append(files, row("script", name, "", func() { s.importFrom(dir, name) }))
		case strings.EqualFold(filepath.Ext(name), ".zip"):
			files = append(files, row("subtree", name, "", func() { s.importFrom(dir, name) }))
		}
	}
	if len(trees) > 1 {
		rows = append(rows, row("copy", "All "+kit.Counted(len(trees), "tree file")+" here", "", func() { s.importFrom(dir, trees...) }))
	}
	return slices.Concat(rows, files, folders)
}

func (s *Screen) placeRows() []kit.Row {
	var rows []kit.Row
	add := func(label, dir string) {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			rows = append(rows, s.folderRow("right", label, dir))
		}
	}
	if home, err := os.UserHomeDir(); err == nil {
		add("Home", home)
		add("Downloads", filepath.Join(home, "Downloads"))
		add("Desktop", filepath.Join(home, "Desktop"))
	}
	add("Downloaded from My trees", s.needs.Actions.DownloadsFolder())
	return rows
}

func (s *Screen) importFrom(dir string, names ...string) {
	var files []page.File
	for _, name := range names {
		data, err := store.At(dir).Read(name)
		files = append(files, page.File{Name: name, Data: data, Err: err})
	}
	s.Import(files)
}
