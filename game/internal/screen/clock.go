package screen

// slowdown is how many times longer a tick takes in slow motion.
const slowdown = 4

// A clock says on which ticks of the window the world steps.
type clock struct {
	paused, slow bool
	// stepping asks for one step while paused.
	stepping bool
	waited   int
}

func (c *clock) due(late bool) bool {
	if c.paused {
		step := c.stepping
		c.stepping = false
		return step
	}
	if c.waited++; late || c.slow && c.waited < slowdown {
		return false
	}
	c.waited = 0
	return true
}

// lag is how much of the last step has yet to be shown.
func (c *clock) lag() float64 {
	if !c.slow || c.paused {
		return 0
	}
	return max(0, 1-float64(c.waited+1)/slowdown)
}
