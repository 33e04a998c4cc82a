package ai

// A resultChanger maps its child's result.
type resultChanger struct {
	stateless
	onSuccess, onFailure Status
}

// always is a leaf that gives one answer.
type always Status

func (r *registry) addResultChangers() {
	changer := func(name, doc string, onSuccess, onFailure Status) {
		r.add(standardType(KindDecorator, name, "result", doc), func(*Setup) behaviour {
			return &resultChanger{onSuccess: onSuccess, onFailure: onFailure}
		})
	}
	changer("Inverter", "Swaps success and failure.", Failure, Success)
	changer("ForceSuccess", "Succeeds when its child ends, whatever the result.", Success, Success)
	changer("ForceFailure", "Fails when its child ends, whatever the result.", Failure, Failure)
	r.add(standardType(KindTask, "AlwaysSuccess", "result", "Succeeds at once."), func(*Setup) behaviour { return always(Success) })
	r.add(standardType(KindTask, "AlwaysFailure", "result", "Fails at once."), func(*Setup) behaviour { return always(Failure) })
}

func (c *resultChanger) tick(r run, n *node, entering bool) Status {
	return r.tickRouter(c, n, entering)
}

func (*resultChanger) down(_ run, n *node, _ bool) (*node, Status) { return n.children[0], 0 }

func (c *resultChanger) up(r run, n, _ *node, result Status) (*node, Status) {
	switch result {
	case Success:
		return nil, c.onSuccess
	case Failure:
		return nil, c.onFailure
	default:
		return nil, r.linger(n, result)
	}
}

func (a always) tick(run, *node, bool) Status { return Status(a) }

func (always) halt(run, *node) {}
