package fight

import "time"

// slowdown is how many times longer a tick takes in slow motion.
const slowdown = 4

// A clock says on which ticks of the window a running world steps.
type clock struct {
	slow   bool
	waited int
	pace   pace
}

func (c *clock) due(late bool) bool {
	c.waited++
	if late || c.slow && c.waited < slowdown {
		return false
	}
	c.waited = 0
	return true
}

// lag is how much of the last step has yet to be shown.
func (c *clock) lag() float64 {
	if !c.slow {
		return 0
	}
	return max(0, 1-float64(c.waited+1)/slowdown)
}

// A pace measures how many steps the world really takes in a second.
type pace struct {
	rate  float64
	steps int
	since time.Time
}

func (p *pace) count(stepped bool) {
	if stepped {
		p.steps++
	}
	if elapsed := time.Since(p.since); elapsed >= time.Second {
		*p = pace{rate: float64(p.steps) / elapsed.Seconds(), since: time.Now()}
	}
}
