package treefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// readLimited reads one byte past the limit, so that the caller can tell.
func readLimited(fsys fs.FS, name string, limit int) ([]byte, error) {
	// Opening a pipe would wait for a writer.
	if info, err := fs.Stat(fsys, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file")
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	return data, errors.Join(err, file.Close())
}

// reason is an error without the path, which the caller gives.
func reason(err error) string {
	var inner *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "there is no such file"
	case errors.Is(err, fs.ErrInvalid):
		return "it is outside the folder that may be read"
	case errors.As(err, &inner):
		return inner.Err.Error()
	}
	return err.Error()
}

func (r *reader) include(e *element) {
	written := e.word("path")
	name := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	if !path.IsAbs(name) {
		name = path.Join(path.Dir(e.pos.File), name)
	}
	switch {
	case written == "":
		r.fail(e.pos, "an include needs a path")
	case r.fsys == nil:
		r.warn(e.pos, fmt.Sprintf("%s is not included, since this file is read on its own", written))
	case e.has("ros_pkg"):
		r.miss(e, "it is in the ROS package "+e.word("ros_pkg"))
	case slices.Contains(r.open, name):
		cycle := r.open[slices.Index(r.open, name):]
		r.fail(e.pos, "the file includes itself: "+strings.Join(cycle, " > ")+" > "+name)
	case r.seen[name]: // a file counts once
	case r.size > maxFileSize || r.overElements: // that has been reported
	case len(r.seen) >= maxFiles:
		r.fail(e.pos, fmt.Sprintf("there are more included files than the limit of %d", maxFiles))
	default:
		r.readIncluded(e, name)
	}
}

func (r *reader) readIncluded(e *element, name string) {
	r.seen[name] = true
	data, err := readLimited(r.fsys, name, maxFileSize-r.size)
	if err != nil {
		r.miss(e, reason(err))
		return
	}
	if file := r.readFile(name, data); file != nil {
		r.included = append(r.included, file)
	}
}

// miss reports an included file that cannot be had.
func (r *reader) miss(e *element, why string) {
	before := len(r.diagnostics)
	r.fail(e.pos, fmt.Sprintf("cannot include %s: %s", e.word("path"), why))
	r.missing = append(r.missing, r.diagnostics[before:]...)
}
