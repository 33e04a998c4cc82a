package ai

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
)

// Async makes a task whose work runs on a goroutine. When the task is entered,
// and again after a restore or a load, start reads what the work needs from the
// agent and its keys, and returns the work, which must touch neither.
//
// The task runs until the work returns. If that gave an error, it fails. If not,
// it calls done in a tick, and succeeds. done may be nil. An abort cancels the
// work's context and does not wait. A panic in the work is raised again in a tick.
//
// The work is found done in the next pass at the earliest. In which one depends on
// the machine, so runs that use Async do not repeat exactly.
func Async[A, T any](
	s *Setup,
	start func(agent *A, c Context) (work func(context.Context) (T, error)),
	done func(agent *A, c Context, result T),
) Task[A] {
	s.require(start != nil, "start")
	current := Hold(s, job[T].stop)
	begin := func(agent *A, c Context) { *current.Of(c) = startJob(start(agent, c)) }
	return Task[A]{
		Start:  begin,
		Resume: begin,
		Tick: func(agent *A, c Context) Status {
			end, hasEnded := current.Of(c).poll()
			switch {
			case !hasEnded:
				return Running
			case end.err != nil:
				c.Explain(end.err.Error)
				return Failure
			case done != nil:
				done(agent, c, end.result)
			}
			return Success
		},
		End: func(_ *A, c Context, _ Status) {
			current.Of(c).stop()
			*current.Of(c) = job[T]{}
		},
	}
}

// A job is work on a goroutine. The zero job never ends.
type job[T any] struct {
	cancel context.CancelFunc
	ended  chan jobEnd[T]
	// wasPolled is false in the pass that starts the job, which never finds it done.
	wasPolled bool
}

type jobEnd[T any] struct {
	result   T
	err      error
	panicked error
}

func startJob[T any](work func(context.Context) (T, error)) job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	j := job[T]{cancel: cancel, ended: make(chan jobEnd[T], 1)}
	go func() {
		end := jobEnd[T]{err: errors.New("its goroutine was ended")}
		defer func() {
			if cause := recover(); cause != nil {
				end.panicked = fmt.Errorf("ai: the work of an Async task panicked: %v\n\n%s", cause, debug.Stack())
			}
			j.ended <- end
		}()
		end.result, end.err = work(ctx)
	}()
	return j
}

func (j *job[T]) poll() (end jobEnd[T], hasEnded bool) {
	if !j.wasPolled {
		j.wasPolled = true
		return end, false
	}
	select {
	case end = <-j.ended:
		if end.panicked != nil {
			panic(end.panicked)
		}
		return end, true
	default:
		return end, false
	}
}

func (j job[T]) stop() {
	if j.cancel != nil {
		j.cancel()
	}
}
