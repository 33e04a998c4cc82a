package treefolder

import "fmt"

// A Risk is a reason not to replace a file without asking. Risks combine with |.
type Risk uint8

// The risks.
const (
	// Changed means that something else has saved the file since the edits began.
	Changed Risk = 1 << iota
	// ReadOnly means that the user has marked the file as not to be changed.
	ReadOnly
	// NotKept means that no copy could be kept of what would be replaced.
	NotKept
)

// A Refusal is the error of a change that needs the user's consent. Nothing has
// been replaced. Ask, and then call again with its Risk among those accepted.
type Refusal struct {
	Name string
	Risk Risk
	// Err is why no copy could be kept, for NotKept.
	Err error
}

func (r *Refusal) Error() string {
	switch r.Risk {
	case Changed:
		return r.Name + " has changed since you began to edit it"
	case ReadOnly:
		return r.Name + " is read-only"
	default:
		return fmt.Sprintf("no copy of %s could be kept: %v", r.Name, r.Err)
	}
}

// keep adds an earlier version, or else refuses to go on.
func (f *Folder) keep(v Version, accepted Risk) error {
	err := f.history.keep(v)
	if err == nil || accepted&NotKept != 0 {
		return nil
	}
	return &Refusal{Name: v.Name, Risk: NotKept, Err: err}
}
