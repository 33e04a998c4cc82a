package usertrees

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
)

// A Link carries a seed and some trees.
type Link struct {
	// Fragment is the part of its address from the #.
	Fragment string
	Seed     uint64
	// Names lists its files.
	Names []string
	// LeftOut says why each changed file that it does not carry is missing.
	LeftOut error

	// files is as they were in use when the link was made or opened.
	files treefolder.Files
}

// Share returns a link with every tree in use that is not as shipped, and what those include.
func (t *Trees) Share(seed uint64) (Link, error) {
	link := Link{Seed: seed, LeftOut: t.WriteWeights(), files: treefolder.Files{}}
	carried := shared{Seed: seed, Trees: map[string]string{}}
	for _, name := range t.folder.Names() {
		f := t.roster.build.Files[name]
		// An unchanged enemy may still differ, through a file that it includes: that has its own turn.
		if f.Draft.File != nil && (treefolder.Files{name: f.Draft.Sources[name]}).Match(t.folder.Shipped) {
			continue
		}
		texts, err := asText(f)
		if err != nil {
			link.LeftOut = errors.Join(link.LeftOut, fmt.Errorf("%s is left out: %w", name, err))
			continue
		}
		maps.Copy(carried.Trees, texts)
		maps.Copy(link.files, f.Draft.Sources)
	}
	link.Names = slices.Sorted(maps.Keys(carried.Trees))
	var err error
	link.Fragment, err = carried.pack()
	if err != nil {
		return Link{}, err
	}
	if _, err := carried.check(); err != nil {
		return Link{}, fmt.Errorf("mend the trees before you share them: %w", err)
	}
	return link, nil
}

// asText returns a file and its includes in UTF-8.
func asText(f *file) (map[string]string, error) {
	if isBroken(f) {
		return nil, errors.New("it has a fault")
	}
	texts := map[string]string{}
	for _, each := range append([]*treefile.File{f.Draft.File}, f.Draft.File.Included...) {
		if treefolder.CheckName(each.Name) != nil {
			return nil, fmt.Errorf("a link cannot carry a file called %.60q", each.Name)
		}
		data := f.Draft.Sources[each.Name]
		if !utf8.Valid(data) || slices.Contains(data, 0) {
			var err error
			data, err = each.Bytes()
			if err != nil {
				return nil, err
			}
		}
		texts[each.Name] = string(data)
	}
	return texts, nil
}

// check returns the link's files if they compile with nothing but the shipped trees.
func (s shared) check() (treefolder.Files, error) {
	var trees content.Trees
	files := treefolder.Files{}
	for name, text := range s.Trees {
		if err := treefolder.CheckName(name); err != nil {
			return nil, err
		}
		files[name] = append([]byte{}, text...)
		trees = trees.With(name, files[name])
	}
	_, _, err := content.Load(trees)
	return files, err
}

// OpenLink borrows the trees of a link, or of its fragment. They are known to
// compile. On an error nothing changes, and it is link.ErrNone if the address carries nothing.
func (t *Trees) OpenLink(address string, accepted treefolder.Risk) (Link, error) {
	carried, err := unpack(address)
	if err != nil {
		return Link{}, err
	}
	files, err := carried.check()
	if err != nil {
		return Link{}, fmt.Errorf("the link's trees cannot be used: %w", err)
	}
	names := map[string]string{}
	for name := range files {
		names[name] = name
	}
	arrival, err := t.borrow(files, names, accepted)
	link := Link{Seed: carried.Seed, Names: slices.Sorted(maps.Keys(files)), LeftOut: arrival.Refused, files: files}
	return link, err
}

// IsInUse reports whether every tree of a link is still the one in use.
func (t *Trees) IsInUse(link Link) bool { return link.files.Match(t.Files().Latest) }
