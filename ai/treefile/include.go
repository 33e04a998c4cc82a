package treefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// Load is like [Parse] for the file name in fsys, and adds the trees of the
// files that it includes, each found relative to the file that names it. It
// reads nothing outside fsys. The main tree and the extras are the top file's.
func Load(fsys fs.FS, name string) (*File, error) {
	data, err := readLimited(fsys, name)
	if err != nil {
		return nil, ai.Diagnostics{{Pos: ai.Pos{File: name}, Message: reason(err)}}
	}
	return read(fsys, name, data)
}

func readLimited(fsys fs.FS, name string) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	return data, errors.Join(err, file.Close())
}

// reason is an error without the path, which the caller gives.
func reason(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "there is no such file"
	}
	if inner := (*fs.PathError)(nil); errors.As(err, &inner) {
		return inner.Err.Error()
	}
	return err.Error()
}

func (r *reader) include(e *element) {
	written := strings.TrimSpace(e.text("path"))
	name := path.Join(path.Dir(e.pos.File), strings.ReplaceAll(written, `\`, "/"))
	switch {
	case r.fsys == nil:
	case written == "":
		r.fail(e.pos, "an include needs a path")
	case slices.Contains(r.open, name):
		r.fail(e.pos, "the file includes itself: "+strings.Join(r.open, " > ")+" > "+name)
	case r.seen[name]:
	default:
		data, err := readLimited(r.fsys, name)
		if err != nil {
			r.fail(e.pos, fmt.Sprintf("cannot include %s: %s", written, reason(err)))
			return
		}
		included := r.readFile(name, data)
		r.included = append(r.included, included.Definition.Trees...)
	}
}
