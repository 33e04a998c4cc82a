package ai

// A router is a behaviour that leaves the ticking of its children to the
// runner: each method returns the child to tick next, or else the node's own
// answer. The nodes that most trees are made of are routers, so that a tick
// goes down and up through them in a loop, with no recursion.
type router interface {
	// down is called when the tick comes from above.
	down(r run, n *node, entering bool) (*node, Status)
	// up is called when a child has ended.
	up(r run, n, child *node, result Status) (*node, Status)
}

// A route tells walk which behaviour a node has, so that it can call it directly.
type route uint8

const (
	viaInterface route = iota
	viaTask
	viaWhen
	viaSequence
	viaService
	viaResultChanger
)

func (n *node) chooseRoute() {
	switch b := n.behaviour.(type) {
	case *task:
		n.route = viaTask
		n.task = b
	case *when:
		n.route = viaWhen
		n.when = b
	case *sequence:
		n.route = viaSequence
		n.sequence = b
	case *service:
		n.route = viaService
		n.service = b
	case *resultChanger:
		n.route = viaResultChanger
		n.changer = b
	}
	n.haltsSilently = n.when != nil || n.task != nil && n.task.end == nil
	if n.task != nil && n.direct {
		n.resumeTask = n.task.run
	}
}

// walk takes the tick down and up the tree until a node answers Running, or top
// has ended. With no top, it goes on until the root has. It begins by ticking n,
// unless n has just given the answer s.
//
//nolint:gocognit // the hottest loop, in one piece to save a call for each node
func (r run) walk(n *node, s Status, top *node) Status {
	for {
		var next *node
		if s == 0 {
			r.work += n.cost
			b := r.bitsOf(n)
			entering := *b&running == 0
			if entering {
				if r.work > r.env.workLimit {
					return r.yieldBefore(n)
				}
				*b |= running
				if r.mode&(traced|counting) != 0 || n.stamped {
					r.noteEntry(n)
				}
			}
			switch n.route {
			case viaTask:
				// This is task.tick, written out to save a call.
				t := n.task
				if entering {
					r.mem.zero(t.locals)
					if t.start != nil {
						t.start(r.agent, r.context(n))
					}
				}
				s = t.run(r.agent, r.context(n))
				if s != Running {
					s = t.finish(r, n, s)
				}
			case viaWhen:
				next = n.children[0]
				if entering || *b&pending != 0 {
					next, s = n.when.down(r, n, entering)
				}
			case viaSequence:
				next, s = n.sequence.down(r, n, entering)
			case viaService:
				next, s = n.service.down(r, n, entering)
			case viaResultChanger:
				next = n.children[0]
			default:
				s = n.behaviour.tick(r, n, entering)
			}
		}
		for next == nil {
			if s == Running {
				r.runsAt(n)
				return s
			}
			*r.bitsOf(n) &^= endedBits(s)
			if r.mode&traced != 0 {
				r.emitEnded(n, s)
			}
			child := n
			n = n.parent
			if child == top || n == nil {
				return s
			}
			if top == nil {
				r.at = n
			}
			switch n.route {
			case viaWhen:
				next, s = n.when.up(r, n, child, s)
			case viaSequence:
				next, s = n.sequence.up(r, n, child, s)
			case viaService:
				next, s = n.service.up(r, n, child, s)
			case viaResultChanger:
				next, s = n.changer.up(r, n, child, s)
			default:
				r.childAnswer = s
				s = n.behaviour.tick(r, n, false)
			}
		}
		n = next
		s = 0
	}
}

// runsAt notes that n has answered Running, so that the next tick can start there.
func (r run) runsAt(n *node) {
	if n.direct && n.index > r.at.index {
		r.at = n
	}
}

// yieldBefore leaves n for the next tick to enter, since this one has done too
// much. Its parent takes it to be running.
func (r run) yieldBefore(n *node) Status {
	r.reportOverwork(n)
	if n.direct && n.parent != nil {
		r.runsAt(n.parent)
	}
	return Running
}

// tickRouter is the tick of a router that walk cannot see, because script attributes wrap it.
func (r run) tickRouter(q router, n *node, entering bool) Status {
	next, s := q.down(r, n, entering)
	for next != nil {
		s = r.tick(next)
		if s == Running {
			break
		}
		next, s = q.up(r, n, next, s)
	}
	return s
}
