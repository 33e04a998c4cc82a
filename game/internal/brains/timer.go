package brains

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// A poseTimer times a task that keeps a pose for as long as its ticks port says.
type poseTimer struct {
	ticks   ai.Param[int]
	elapsed ai.Memory[int32]
}

func newPoseTimer(s *ai.Setup, usualTicks int, doc string) *poseTimer {
	return &poseTimer{
		ticks:   intPort(s, "ticks", usualTicks, maxTicks, doc),
		elapsed: ai.Local[int32](s),
	}
}

// hold keeps a pose for one more tick, and reports false once the time is up.
func (t *poseTimer) hold(b *body, c ai.Context, pose world.Pose) bool {
	elapsed := t.elapsed.Of(c)
	ticks := t.ticks.Get(c)
	if int(*elapsed) >= ticks {
		return false
	}
	*elapsed++
	b.Pose = pose
	b.Left = ticks - int(*elapsed)
	b.Span = ticks
	return true
}

// holding returns the Tick of a task that only keeps a pose.
func (t *poseTimer) holding(pose world.Pose) func(*body, ai.Context) ai.Status {
	return func(b *body, c ai.Context) ai.Status {
		if t.hold(b, c, pose) {
			return ai.Running
		}
		return ai.Success
	}
}
