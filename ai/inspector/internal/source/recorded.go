package source

import (
	"errors"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// Recorded returns the source for a history that is complete. cut says why it ends early, or is empty.
func Recorded(history *trace.History, cut string) Source { return recorded{History: history, cut: cut} }

type recorded struct {
	*trace.History
	cut string
}

func (r recorded) About() About { return About{Cut: r.cut} }

func (r recorded) Reach() (first, last int64) { return r.Range() }

func (recorded) StandsAt(int64) bool { return false }

func (r recorded) Look(id ai.Entity, tick int64, events int) Sight {
	if m := r.Moment(id, tick, events); m != nil && m.Tree != nil {
		return Sight{Moment: m}
	}
	return Sight{}
}

func (r recorded) Locate(id ai.Entity, tick int64) (ai.Vector, bool) {
	if m := r.Moment(id, tick, trace.AllEvents); m != nil {
		return m.Position, true
	}
	return ai.Vector{}, false
}

func (recorded) Living() []Body { return nil }

func (r recorded) Observe() (tick int64, hit *trace.Hit) {
	_, last := r.Range()
	return last, nil
}

func (r recorded) Play(shown int64) (next int64, ended bool) {
	_, last := r.Range()
	next = min(shown+1, last)
	return next, next == last
}

func (recorded) SeekTo(tick int64) (shown int64, moved bool, err error) { return tick, false, nil }

func (recorded) Send(trace.Change) error { return errors.New("a recording cannot be changed") }
