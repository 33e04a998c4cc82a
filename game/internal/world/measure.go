package world

// Phase is a part of a step.
type Phase uint8

// The phases. Waiting is the time between steps, so it ends as a step begins.
const (
	Thinking Phase = iota
	Moving
	Waiting
)

// A ServiceMeter times services, which run in the midst of Thinking.
type ServiceMeter interface {
	// Begin is called before a service runs. If it returns true, End is called after.
	Begin() bool
	End()
}

func (w *World) endPhase(p Phase) {
	if w.OnPhase != nil {
		w.OnPhase(p)
	}
}

// ServiceMeter returns what times the body's services in this tick, or nil. A
// meter sees the services of only one goroutine, whose time is that of the step.
func (b *Body) ServiceMeter() ServiceMeter {
	if b.World.Services == nil || b.worker.isHelper {
		return nil
	}
	return b.World.Services
}
