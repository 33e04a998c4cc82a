package ai

// TickRate returns how many ticks make a second: see [Registry.SetTickRate].
func (r *Registry[A]) TickRate() int { return r.ticksPerSecond }

// Limits returns those of the programs that are compiled from now on.
func (r *Registry[A]) Limits() Limits { return r.limits }

// AllowsUndeclaredKeys reports whether [Registry.AllowUndeclaredKeys] has been called.
func (r *Registry[A]) AllowsUndeclaredKeys() bool { return r.openKeys }
