//go:build !js

package treefolder

import (
	"os"
	"path"
	"path/filepath"
	"regexp"

	"github.com/gofrs/flock"
)

// A name is held by locking a hidden file beside it. The system lets go of the
// lock when the process ends.

const lockSuffix = ".thicket-lock"

func (d disk) lockFile(name string) string {
	return d.Where(path.Join(path.Dir(name), "."+path.Base(name)+lockSuffix))
}

// Hold does nothing where no lock can be made. The name then looks unused.
func (d disk) Hold(name string) (release func()) {
	lock := flock.New(d.lockFile(name))
	if os.MkdirAll(filepath.Dir(lock.Path()), 0o755) != nil {
		return func() {}
	}
	_, _ = lock.TryLock()
	return func() {
		_ = lock.Unlock()
		_ = os.Remove(lock.Path()) // or else a later Sweep does
	}
}

func (d disk) IsHeld(name string) bool { return isLocked(d.lockFile(name)) }

func isLocked(file string) bool {
	lock := flock.New(file, flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	_ = lock.Unlock()
	return err == nil && !free
}

var temporaryFile = regexp.MustCompile(`^\..+\.(?i:xml|json|version|thicket|txt|zip)\.\d+\.tmp$`)

func (d disk) Sweep() {
	d.walk("", func(name string) {
		unusedLock := path.Ext(name) == lockSuffix && !isLocked(d.Where(name))
		if unusedLock || temporaryFile.MatchString(path.Base(name)) {
			_ = d.Remove(name) // the next start tries again
		}
	})
}
