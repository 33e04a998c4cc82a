package treeactions

import (
	"fmt"
	"path"
	"strings"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/imported"
	"example.com/thicket/game/internal/screen/kit"
)

const downloadsFolder = "downloads"

// Download hands the user a file.
func (a *Actions) Download(name string, data []byte) {
	where, err := a.Exports.Export(a.freeDownload(path.Base(name)), data)
	if err != nil {
		a.Notices.Fault(fmt.Errorf("%s was not downloaded: %w", name, err))
		return
	}
	a.Notices.Tell("It is in " + where + ".")
}

// freeDownload numbers a second copy as a browser does, so that it replaces nothing and can be dropped back.
func (a *Actions) freeDownload(name string) string {
	extension := path.Ext(name)
	free := downloadsFolder + "/" + name
	for n := 1; ; n++ {
		if _, err := a.Exports.Read(free); err != nil {
			return free
		}
		free = fmt.Sprintf("%s/%s (%d)%s", downloadsFolder, strings.TrimSuffix(name, extension), n, extension)
	}
}

// DownloadAll hands the user an archive of their own files, with any unsaved edits.
func (a *Actions) DownloadAll() {
	files := a.Trees.Files()
	own := treefolder.Files{}
	var missing []string
	for _, e := range files.Entries() {
		read := treefolder.Reader(files.Latest)
		if e.Borrowed {
			read = files.Own
		}
		switch data := read.Content(e.Name); {
		case !e.Saved && !e.Edited:
		case data == nil || treefolder.CheckName(e.Name) != nil:
			missing = append(missing, e.Name)
		default:
			own[e.Name] = data
		}
	}
	if len(missing) > 0 {
		a.Notices.Fault(fmt.Errorf("an archive cannot hold %s", kit.Listed(missing)))
	}
	if len(own) == 0 {
		a.Notices.Tell("You have no trees of your own to download.")
		return
	}
	archive, err := imported.Zip(own)
	if err != nil {
		a.Notices.Fault(err)
		return
	}
	a.Download("thicket-trees.zip", archive)
}

// DownloadsFolder is where a desktop's downloads go.
func (a *Actions) DownloadsFolder() string { return a.Exports.Where(downloadsFolder) }
