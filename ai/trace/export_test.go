package trace

// LimitSize lowers the size at which a recorder stops, so that a test can reach it.
func (r *Recorder) LimitSize(bytes int) { r.maxSize = bytes }
