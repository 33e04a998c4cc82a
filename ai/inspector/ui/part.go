package ui

// A Role is what a [Part] is to the pointer.
type Role uint8

// The roles.
const (
	// Control is clicked or dragged.
	Control Role = iota
	// Scroller moves the parts that were announced within its clip.
	Scroller
	// Cover hides what was painted under it.
	Cover
	// Modal takes the pointer from all that was painted before it.
	Modal
)

// A Part is a piece of an interface, as [Canvas.OnPart] is told of it.
type Part struct {
	Role Role
	Name string
	// Area is all of it, and Clip the area to which it is confined.
	Area, Clip Rect
}

// Announce tells [Canvas.OnPart] of a part, and returns as much of it as can be seen.
// A [Button] announces itself.
func (c *Canvas) Announce(role Role, name string, r Rect) (seen Rect) {
	if c.OnPart != nil {
		c.OnPart(Part{Role: role, Name: name, Area: r, Clip: c.clip})
	}
	return r.Intersect(c.clip)
}
