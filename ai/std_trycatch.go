package ai

// tryCatch runs all its children but the last as a Sequence. If one fails, it
// runs the last, the catch, and then fails.
type tryCatch struct {
	cursor      offset // the child that runs
	catchOnHalt Param[bool]
}

// triedOne is set once a child before the catch has answered anything but Skipped.
const triedOne = spareA

func (r *registry) addTryCatch() {
	t := standardType(KindComposite, "TryCatch", "branch",
		"Runs all its children but the last as a Sequence. If one fails, it runs the last to clean up, and then fails.")
	r.addReplaceable(t.withChildren(2, t.MaxChildren), func(s *Setup) behaviour {
		c := &tryCatch{cursor: s.reserveCursor()}
		c.catchOnHalt = Input[bool](s, Port{
			Name:    "catch_on_halt",
			Doc:     "Whether the last child also gets one tick when the others are halted.",
			Default: "false",
		})
		// In a halt, the catch must not pause for guards or be marked as where the next tick starts.
		mayCatchOnHalt := c.catchOnHalt.binding.slot != nil || c.catchOnHalt.binding.literal.Bits != 0
		s.node.polled = mayCatchOnHalt
		return c
	})
}

func (c *tryCatch) tick(r run, n *node, entering bool) Status {
	if len(n.children) == 0 {
		return Failure // they are all disabled
	}
	cursor := r.mem.count(c.cursor)
	b := r.bitsOf(n)
	catch := int32(len(n.children) - 1)
	if entering {
		*b &^= triedOne
	}
	for *cursor < catch {
		result := r.tick(n.children[*cursor])
		if result == Running {
			return Running
		}
		if result != Skipped {
			*b |= triedOne
		}
		*cursor++
		switch {
		case result == Failure:
			r.resetChildren(n)
			*cursor = catch
		case *cursor == catch && *b&triedOne != 0:
			return c.end(r, n, Success)
		case *cursor == catch:
			// The standard has it still running, so the reset that follows counts as a halt.
			return r.linger(n, c.end(r, n, Skipped))
		}
		if r.pause(n) {
			return Running
		}
	}
	if r.tick(n.children[catch]) == Running {
		return Running
	}
	return c.end(r, n, Failure)
}

func (c *tryCatch) end(r run, n *node, result Status) Status {
	r.resetChildren(n)
	*r.mem.count(c.cursor) = 0
	return result
}

func (c *tryCatch) halt(r run, n *node) {
	cursor := r.mem.count(c.cursor)
	catch := int32(len(n.children) - 1)
	if *cursor < catch && c.catchOnHalt.Get(r.context(n)) {
		r.resetChildren(n)
		*cursor = catch // so that a halt after a panic in the catch does not run it again
		r.walk(n.children[catch], 0, n.children[catch])
	}
	c.end(r, n, Aborted)
}
