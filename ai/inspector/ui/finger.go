package ui

// FingerSize is the least width and height of a control that a finger is to use.
const FingerSize = 44

// Target returns a control's usual length, or [FingerSize] if that is more and the input is coarse.
func (in *Input) Target(usual float64) float64 {
	if in.Coarse {
		return max(usual, FingerSize)
	}
	return usual
}

// Reach returns the area in which a control that is painted in r can be used.
// A finger also gets the gap round it, up to [FingerSize].
func (in *Input) Reach(r Rect) Rect {
	const widestGap = 8
	return Around(r.Center(), min(in.Target(r.W), r.W+widestGap), min(in.Target(r.H), r.H+widestGap))
}

// A held pointer repeats after holdDelay ticks, and then every holdInterval.
const (
	holdDelay    = 24
	holdInterval = 6
)

// ClickedAgain is like Clicked, and is true again every few ticks while the
// pointer is held in r. Letting go after that is no further click.
func (in *Input) ClickedAgain(r Rect) bool {
	if in.ticksDown < holdDelay {
		return in.Clicked(r)
	}
	return in.Down && in.ticksDown%holdInterval == 0 && r.Contains(in.Pointer) && r.Contains(in.Origin)
}

// followPress comes after the pointer has been followed. Controls change their
// size only between presses, so that none moves from under a finger.
func (in *Input) followPress() {
	switch {
	case in.Pressed:
		in.ticksDown = 0
		in.pressedByFinger = in.Touching
	case in.Down:
		in.ticksDown++
	case !in.Released:
		in.Coarse = in.pressedByFinger
	}
}
