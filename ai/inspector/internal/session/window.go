package session

// A Window is the stretch of time that the timeline shows, in ticks.
type Window struct{ From, To float64 }

type window struct {
	Window
	// span is the length that the user has zoomed to, or 0 for all that there is.
	span float64
	// keptIn is the tick on show when the window last moved to hold it.
	keptIn float64
}

// ZoomTimeline makes the window longer by a factor, with a tick staying where it is.
func (s *Session) ZoomTimeline(factor float64, about int64) {
	const shortest = 30
	w := &s.window
	length := w.To - w.From
	w.span = max(length*factor, shortest)
	w.From = float64(about) - (float64(about)-w.From)*w.span/max(length, 1)
	if first, last := s.source.Reach(); w.span > float64(last-first) {
		w.span = 0
	}
}

// refreshWindow keeps the tick on show in the window, unless the user is looking elsewhere.
func (s *Session) refreshWindow(t Time) {
	const leastSeconds = 5 // so that a young world's timeline does not race
	w := &s.window
	start, end := float64(t.First), float64(t.Last+1)
	if w.span == 0 {
		w.Window = Window{From: start, To: end}
		if s.source.About().Live {
			w.To = max(end, start+float64(leastSeconds*s.Host.TickRate))
		}
		return
	}
	if at := float64(t.Tick); at != w.keptIn {
		w.From = max(min(w.From, at), at+1-w.span)
		w.keptIn = at
	}
	w.From = max(start, min(w.From, end-w.span))
	w.To = w.From + w.span
}
