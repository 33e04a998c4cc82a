package kept

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"example.com/thicket/ai/treefolder"
)

// Each version is a file that is written once, so that two games never overwrite
// each other's. It is a line of JSON, and then the bytes that were replaced.
const (
	versionsFolder = "earlier"
	versionFormat  = 1
)

// A Version is something that a file of a shelf once held.
type Version struct {
	Name string `json:"name"`
	// When is when it was replaced.
	When time.Time `json:"when"`
	Why  Why       `json:"why"`
	Data []byte    `json:"-"`
}

// Why says what became of a version, in words for the player.
type Why string

const (
	editedOver Why = "edited since"
	replaced   Why = "replaced"
	deleted    Why = "deleted"
)

type storedVersion struct {
	Format int `json:"version"`
	// Number gives the order, since a clock may be set back.
	Number int `json:"number"`
	Version
	file string
}

// allVersions lists those of every file, newest first. One that is damaged or from a later release is left alone.
func (s *Shelf) allVersions() []storedVersion {
	var all []storedVersion
	for _, file := range s.store.List(versionsFolder) {
		v := storedVersion{file: versionsFolder + "/" + file}
		data, err := s.store.Read(v.file)
		header, content, whole := bytes.Cut(data, []byte("\n"))
		if err == nil && whole && json.Unmarshal(header, &v) == nil && v.Format == versionFormat {
			v.Data = content
			all = append(all, v)
		}
	}
	slices.SortStableFunc(all, func(a, b storedVersion) int { return b.Number - a.Number })
	return all
}

func (s *Shelf) versionsOf(name string) []storedVersion {
	return slices.DeleteFunc(s.allVersions(), func(v storedVersion) bool { return v.Name != name })
}

// Versions lists what a file held before, newest first. It reads the store, so it is not for every tick.
func (s *Shelf) Versions(name string) []Version {
	var versions []Version
	for _, v := range s.versionsOf(name) {
		versions = append(versions, v.Version)
	}
	return versions
}

// Deleted lists the last version of each file that is no longer there.
func (s *Shelf) Deleted() []Version {
	var last []Version
	for _, v := range s.allVersions() {
		listed := slices.ContainsFunc(last, func(other Version) bool { return other.Name == v.Name })
		if !listed && s.Get(v.Name) == nil {
			last = append(last, v.Version)
		}
	}
	return last
}

// keep adds a version, unless the newest is the same, and drops the oldest beyond the limit.
func (s *Shelf) keep(name string, data []byte, why Why) error {
	earlier := s.versionsOf(name)
	added := storedVersion{Format: versionFormat, Number: 1, Version: Version{Name: name, When: time.Now(), Why: why}}
	if len(earlier) > 0 {
		if bytes.Equal(earlier[0].Data, data) {
			return nil
		}
		added.Number = earlier[0].Number + 1
	}
	header, err := json.Marshal(added)
	if err == nil {
		file := fmt.Sprintf("%s/%s.%.8s.version", versionsFolder, name, rand.Text())
		err = s.store.Write(file, slices.Concat(header, []byte("\n"), data))
	}
	if err != nil {
		return fmt.Errorf("no copy can be kept of what it held: %w", err)
	}
	for _, old := range earlier[min(len(earlier), treefolder.VersionsKept-1):] {
		_ = s.store.Remove(old.file) // one too many does no harm
	}
	return nil
}
