package treefolder

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"maps"
	"testing/fstest"

	"example.com/thicket/ai/treefile"
)

// A Reader returns a file by name, or fs.ErrNotExist.
type Reader func(name string) ([]byte, error)

// Open makes a Reader an fs.FS, but one that may be asked for any path, as an include may name any.
func (read Reader) Open(name string) (fs.File, error) {
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	return fstest.MapFS{"file": {Data: data}}.Open("file")
}

// Load reads a tree file with its includes, as [treefile.Load] does. It also
// returns what it read, with nil for each file that it could not.
func (read Reader) Load(name string) (*treefile.File, Files, error) {
	sources := Files{}
	recording := Reader(func(name string) ([]byte, error) {
		if data := sources[name]; data != nil {
			return data, nil
		}
		data, err := read(name)
		sources[name] = nil
		if err == nil {
			sources[name] = nonNil(data)
		}
		return data, err
	})
	file, err := treefile.Load(recording, name)
	return file, sources, err
}

// Content is nil for a file that is not there or cannot be read.
func (read Reader) Content(name string) []byte {
	data, err := read(name)
	if err != nil {
		return nil
	}
	return nonNil(data)
}

// Files holds the contents of files, by name. A nil content stands for no file.
type Files map[string][]byte

// Read is the files' [Reader].
func (files Files) Read(name string) ([]byte, error) {
	if files[name] == nil {
		return nil, fs.ErrNotExist
	}
	return files[name], nil
}

// Over reads these files, and any other from below.
func (files Files) Over(below Reader) Reader {
	return func(name string) ([]byte, error) {
		if data := files[name]; data != nil {
			return data, nil
		}
		return below(name)
	}
}

// Match reports whether read gives every one of the files as it is here.
func (files Files) Match(read Reader) bool {
	for name, data := range files {
		if !same(read.Content(name), data) {
			return false
		}
	}
	return true
}

func (files Files) equal(others Files) bool { return maps.EqualFunc(files, others, same) }

// Size is the number of bytes in all.
func (files Files) Size() (size int) {
	for _, data := range files {
		size += len(data)
	}
	return size
}

// same tells an empty file from none, unlike bytes.Equal.
func same(a, b []byte) bool { return bytes.Equal(a, b) && (a == nil) == (b == nil) }

func nonNil(data []byte) []byte {
	if data == nil {
		return []byte{}
	}
	return data
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// shortDigest stands for any text in the name of a stored file.
func shortDigest(text string) string { return digest([]byte(text))[:16] }
