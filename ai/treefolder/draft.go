package treefolder

import (
	"bytes"
	"maps"
	"slices"

	"example.com/thicket/ai/treefile"
)

// A Draft is the file in use, with those that it includes, open for editing.
type Draft struct {
	// File is the one to edit. Call [Built.Commit] after each change.
	// It is nil if it could not be read, and Err then says why.
	File *treefile.File
	Err  error
	// Sources has each file that the draft has asked for, as the folder has it.
	Sources Files

	folder *Folder
	parts  []part
}

// A part is one file of a draft.
type part struct {
	file   *treefile.File
	asRead []byte
	// unedited is the file as it is written with no edits, which differs from asRead if that was untidy.
	unedited []byte
}

func (f *Folder) openDraft(name string) *Draft {
	file, sources, err := Reader(f.Read).Load(name)
	d := &Draft{Sources: sources, Err: err, folder: f}
	if err != nil {
		return d
	}
	for _, each := range append([]*treefile.File{file}, file.Included...) {
		unedited, err := each.Bytes()
		if err != nil {
			d.Err = err
			return d
		}
		d.parts = append(d.parts, part{file: each, asRead: sources[each.Name], unedited: unedited})
	}
	d.File = file
	return d
}

// Changes returns those of the draft's files that now differ from the folder's.
func (d *Draft) Changes() (Files, error) {
	changes := Files{}
	for _, p := range d.parts {
		data, err := p.content()
		if err != nil {
			return nil, err
		}
		if !bytes.Equal(data, d.Sources[p.file.Name]) {
			changes[p.file.Name] = data
		}
	}
	return changes, nil
}

func (p part) content() ([]byte, error) {
	tidy, err := p.file.Bytes()
	if err != nil || bytes.Equal(tidy, p.unedited) {
		return p.asRead, err
	}
	return p.file.Patch()
}

// commit gives the draft's edits, valid or not, to the folder. The draft must not be stale.
func (d *Draft) commit() error {
	changes, err := d.Changes()
	for name, data := range changes {
		d.folder.Put(name, data)
		d.Sources[name] = data
	}
	return err
}

// stale reports whether something else has changed one of the draft's files,
// so that it should be opened again.
func (d *Draft) stale() bool { return !d.Sources.Match(d.folder.Read) }

// Borrows reports whether any of the draft's files is borrowed.
func (d *Draft) Borrows() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(d.Sources)), d.folder.IsBorrowed)
}

// isOwn reports whether the draft's files are all as the user's own are.
func (d *Draft) isOwn() bool { return d.Sources.Match(d.folder.Own) }
