package ai

// A Context is one agent's tree as a callback sees it: pass it to the methods
// of keys, parameters and memory.
type Context struct {
	in   *state
	node *node // whose callback this is; nil for the host
}

// Now returns the number of the agent's present tick. The first is 1.
func (c Context) Now() int64 { return c.in.now }

// Float64 draws from the agent's seeded randomness a number in [0, 1).
func (c Context) Float64() float64 { return float64(c.in.random()>>11) / (1 << 53) }

// IntN draws from the agent's seeded randomness a number in [0, n), or 0 if n
// is not positive.
func (c Context) IntN(n int) int {
	if n <= 0 {
		return 0
	}
	return int(c.in.random() % uint64(n))
}

func (c Context) nodeOrRoot() *node {
	if c.node == nil {
		return c.in.env.program.nodes[0]
	}
	return c.node
}

// random is SplitMix64: one word of state, and good from any seed.
func (in *state) random() uint64 {
	rng := in.mem.rng()
	*rng += 0x9e3779b97f4a7c15
	z := *rng
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
