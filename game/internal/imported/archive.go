// Package imported deals with tree files that come from, or go to, somewhere
// else: archives, and the names that copies are given on the way.
package imported

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/thicket/ai/treefolder"
)

// The limits of an archive that is unpacked.
const (
	maxArchiveFiles = 1000
	maxArchiveBytes = 32 << 20
)

// Zip returns the files as an archive.
func Zip(files treefolder.Files) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Unzip returns the tree files of an archive. If they are all in one folder, they come without it.
func Unzip(data []byte) (treefolder.Files, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	files := treefolder.Files{}
	room := int64(maxArchiveBytes)
	for _, entry := range archive.File {
		if !treefolder.IsTreeFile(entry.Name) {
			continue
		}
		content, err := unzipOne(entry, room+1)
		room -= int64(len(content))
		if room < 0 || len(files) == maxArchiveFiles {
			return nil, fmt.Errorf("it holds more than the limit of %d files or %d MiB", maxArchiveFiles, maxArchiveBytes>>20)
		}
		if err != nil {
			return nil, err
		}
		files[strings.ReplaceAll(entry.Name, `\`, "/")] = append([]byte{}, content...)
	}
	return withoutCommonFolder(files), nil
}

func unzipOne(entry *zip.File, limit int64) ([]byte, error) {
	reader, err := entry.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(reader, limit))
	return content, cmp.Or(err, reader.Close())
}

func withoutCommonFolder(files treefolder.Files) treefolder.Files {
	inner := treefolder.Files{}
	common := ""
	for name, data := range files {
		folder, rest, nested := strings.Cut(name, "/")
		if !nested || common != "" && folder != common {
			return files
		}
		common = folder
		inner[rest] = data
	}
	return inner
}
