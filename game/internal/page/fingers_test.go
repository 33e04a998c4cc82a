package page

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachTouchBetweenTwoFramesIsSeen(t *testing.T) {
	event := func(action touchAction, id int, x float64) touchEvent {
		return touchEvent{Finger: Finger{ID: id, X: x}, action: action}
	}
	for want, events := range map[string][]touchEvent{
		"[{0 5 0}] []":                          {event(pressed, 0, 5), event(lifted, 0, 5)},
		"[{0 5 0}] [] [{1 9 0}] []":             {event(pressed, 0, 5), event(lifted, 0, 5), event(pressed, 1, 9), event(lifted, 1, 9)},
		"[{0 5 0}] [{0 8 0}] []":                {event(pressed, 0, 5), event(moved, 0, 6), event(moved, 0, 8), event(lifted, 0, 8)},
		"[{0 5 0} {1 9 0}] [{1 9 0}] cancelled": {event(pressed, 0, 5), event(pressed, 1, 9), event(cancelled, 0, 5)},
		"[]":                                    {event(moved, 3, 5)},
	} {
		fingers := Fingers{waiting: events}
		var ticks []string
		for len(fingers.waiting) > 0 {
			down, wasCancelled := fingers.Advance()
			ticks = append(ticks, fmt.Sprint(down))
			if wasCancelled {
				ticks = append(ticks, "cancelled")
			}
		}
		if got := strings.Join(ticks, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
