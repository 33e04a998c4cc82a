package treefolder

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	versionsFolder = "versions"
	versionFormat  = 1
)

// A history stores earlier versions, each in a file that is written once, so
// that programs which share it never overwrite each other. That file is a line
// of JSON and then the tree file's own bytes. Its name is
//
//	DIGEST.NUMBER.RANDOM.version
//
// where the digest is of the tree file's name. The number gives the order,
// since a clock may be set back.
type history struct {
	store  Store
	folder string
}

type versionHeader struct {
	Format int `json:"version"`
	Version
}

type storedVersion struct {
	Version
	file string
}

// files lists those of one tree file's versions, newest first.
func (h history) files(name string) []string {
	prefix := shortDigest(name) + "."
	files := slices.DeleteFunc(h.store.List(h.folder), func(file string) bool { return !strings.HasPrefix(file, prefix) })
	slices.Reverse(files)
	return files
}

// read fails for a file that is damaged or from a later release. Such a file is left alone.
func (h history) read(file string) (v storedVersion, ok bool) {
	v.file = h.folder + "/" + file
	data, err := h.store.Read(v.file)
	line, content, whole := bytes.Cut(data, []byte("\n"))
	var header versionHeader
	if err != nil || !whole || json.Unmarshal(line, &header) != nil || header.Format != versionFormat {
		return v, false
	}
	v.Version = header.Version
	v.Data = nonNil(content)
	return v, true
}

// of returns a tree file's versions, newest first.
func (h history) of(name string) []storedVersion {
	var versions []storedVersion
	for _, file := range h.files(name) {
		if v, ok := h.read(file); ok && v.Name == name {
			versions = append(versions, v)
		}
	}
	return versions
}

// names lists the tree files that have versions.
func (h history) names() []string {
	var names []string
	found := map[string]bool{} // by digest
	for _, file := range h.store.List(h.folder) {
		prefix, _, _ := strings.Cut(file, ".")
		if found[prefix] {
			continue
		}
		if v, ok := h.read(file); ok {
			found[prefix] = true
			names = append(names, v.Name)
		}
	}
	return names
}

// findSaved returns the newest saved version that holds some data.
func (h history) findSaved(name string, data []byte) (Version, bool) {
	for _, v := range h.of(name) {
		if !v.Unsaved && same(v.Data, data) {
			return v.Version, true
		}
	}
	return Version{}, false
}

func (h history) nextNumber(name string) int {
	last := 0
	for _, file := range h.files(name) {
		number, _ := strconv.Atoi(strings.Split(file, ".")[1]) // a stray file counts as 0
		last = max(last, number)
	}
	return last + 1
}

func (h history) write(v Version) error {
	header, err := json.Marshal(versionHeader{Format: versionFormat, Version: v})
	if err != nil {
		return err
	}
	file := fmt.Sprintf("%s/%s.%09d.%.8s.version", h.folder, shortDigest(v.Name), h.nextNumber(v.Name), rand.Text())
	return h.store.Write(file, slices.Concat(header, []byte("\n"), v.Data))
}

// keep adds a version that is being replaced now.
func (h history) keep(v Version) error {
	earlier := slices.DeleteFunc(h.of(v.Name), func(old storedVersion) bool { return old.Unsaved != v.Unsaved })
	v.When = time.Now()
	if err := h.write(v); err != nil {
		return err
	}
	h.prune(earlier, v)
	return nil
}

// prune removes those of a file's earlier versions that a new one repeats, and then the oldest beyond the limit.
func (h history) prune(earlier []storedVersion, added Version) {
	limit := VersionsKept
	if !added.Unsaved {
		limit++ // the copy of the file as it is saved now does not count
	}
	count := 1
	for i, old := range earlier {
		// A copy is needless once the same is kept again, and so is the newest if a failed change is tried again.
		needless := old.Why == asSaved || i == 0 && added.Why != asSaved
		if needless && same(old.Data, added.Data) || count == limit {
			_ = h.store.Remove(old.file) // one too many does no harm
		} else {
			count++
		}
	}
}

// forgetCopyOfSaved removes the copy that the last save of a file made.
func (h history) forgetCopyOfSaved(name string) {
	if versions := h.of(name); len(versions) > 0 && versions[0].Why == asSaved {
		_ = h.store.Remove(versions[0].file) // one too many does no harm
	}
}

// move gives one tree file's versions to another. Any that cannot be moved stay under the old name.
func (h history) move(from, to string) {
	for _, old := range slices.Backward(h.of(from)) {
		old.Name = to
		if h.write(old.Version) == nil {
			_ = h.store.Remove(old.file) // one too many does no harm
		}
	}
}
