package ai

import "slices"

// A Tracer is told each event as it happens. It must not change the instance.
type Tracer interface {
	Trace(Event)
}

// SetTracer starts tracing, or stops it if t is nil. Tracing never changes
// what the instance does.
func (in *Instance[A]) SetTracer(t Tracer) {
	all := in.state.tracers()
	all.own = t
	in.state.setTracers(all)
}

// AddTracer is [Instance.SetTracer] for a tool. An instance takes any number of
// these beside its own tracer, so that none needs to know of the others. Call
// it, and remove, between ticks.
func (v View) AddTracer(t Tracer) (remove func()) {
	if t == nil {
		return func() {}
	}
	added := &t
	all := v.in.tracers()
	all.added = append(slices.Clip(all.added), added)
	v.in.setTracers(all)
	return func() {
		all := v.in.tracers()
		all.added = slices.DeleteFunc(slices.Clone(all.added), func(other *Tracer) bool { return other == added })
		v.in.setTracers(all)
	}
}

// Watch gives the instance a second tracer, in place of any that Watch gave it before.
//
// Deprecated: Use [View.AddTracer], with which tools do not displace each other.
func (v View) Watch(t Tracer) {
	all := v.in.tracers()
	all.watcher = t
	v.in.setTracers(all)
}

// tracers stands in for the tracer of an instance that has more than its own.
type tracers struct {
	own, watcher Tracer
	// added holds pointers, by which each is known: tracers may not be comparable.
	added []*Tracer
}

func (t *tracers) Trace(e Event) {
	if t.own != nil {
		t.own.Trace(e)
	}
	if t.watcher != nil {
		t.watcher.Trace(e)
	}
	for _, added := range t.added {
		(*added).Trace(e)
	}
}

func (in *state) tracers() tracers {
	if all, ok := in.env.tracer.(*tracers); ok {
		return *all
	}
	return tracers{own: in.env.tracer}
}

func (in *state) setTracers(all tracers) {
	t := all.own
	if all.watcher != nil || len(all.added) > 0 {
		t = new(all)
	}
	in.ownEnv().tracer = t
	in.setMode(traced, t != nil)
}
