package ai

// Status is a node's answer to a tick, or how it ended.
type Status uint8

// The statuses. The zero Status is none of them.
const (
	Running Status = iota + 1
	Success
	Failure
	// Skipped is the standard's "as if this node were not there".
	Skipped
	// Aborted is how a node ends when it is cut short. No node answers it.
	Aborted
)

func (s Status) String() string {
	if s > Aborted {
		s = 0
	}
	return [...]string{"none", "running", "success", "failure", "skipped", "aborted"}[s]
}

func succeedIf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}

// inverted swaps Success and Failure.
func (s Status) inverted() Status { return succeedIf(s == Failure) }

func (s Status) finished() bool { return s == Success || s == Failure }
