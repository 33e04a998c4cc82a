package session

// A Window is the stretch of time that the timeline shows, in ticks.
type Window struct{ From, To float64 }

// A Timeline decides which stretch of time is shown.
type Timeline struct {
	window Window
	// longest is the length of all that there is.
	longest float64
	// span is the length that the user has zoomed to, or 0 for all that there is.
	span float64
	// keptIn is the tick on show when the window last moved to hold it.
	keptIn float64
}

// ZoomBy makes the window longer by a factor, with a tick staying where it is.
func (l *Timeline) ZoomBy(factor float64, about int64) {
	const shortest = 30
	w := &l.window
	length := w.To - w.From
	l.span = max(length*factor, shortest)
	w.From = float64(about) - (float64(about)-w.From)*l.span/max(length, 1)
	if l.span > l.longest {
		l.span = 0
	}
}

// refresh keeps the tick on show in the window, unless the user is looking elsewhere.
func (l *Timeline) refresh(v *View) Window {
	const leastSeconds = 5 // so that a young world's timeline does not race
	t := v.Time
	l.longest = float64(t.Last - t.First)
	w := &l.window
	start, end := float64(t.First), float64(t.Last+1)
	if l.span == 0 {
		*w = Window{From: start, To: end}
		if v.Source.Live {
			w.To = max(end, start+float64(leastSeconds*v.TickRate))
		}
		return *w
	}
	if at := float64(t.Tick); at != l.keptIn {
		w.From = max(min(w.From, at), at+1-l.span)
		l.keptIn = at
	}
	w.From = max(start, min(w.From, end-l.span))
	w.To = w.From + l.span
	return *w
}
