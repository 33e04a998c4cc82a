package ai

type simpleParallel struct {
	stateless
	delayed bool
}

const (
	mainEnded     = spareA
	mainSucceeded = spareB
)

func (r *registry) addSimpleParallel() {
	t := thicketType(KindComposite, "SimpleParallel", "parallel",
		"Runs a main child, and beside it a background child that restarts whenever it ends. The result is the main child's.")
	r.add(t.withChildren(2, 2).withTraits(Traits{Parallel: true}), func(s *Setup) behaviour {
		s.node.polled = true
		return &simpleParallel{delayed: Setting[string](s, Port{
			Name: "finish", Doc: "When the main child ends, immediate aborts the background and delayed lets it finish.",
			Default: "immediate", Choices: []string{"immediate", "delayed"},
		}) == "delayed"}
	})
}

func (p *simpleParallel) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	main := n.children[0]
	background := n.children[1]
	if entering {
		*b &^= mainEnded | mainSucceeded
	}
	if *b&mainEnded == 0 {
		switch r.tickUnskipped(main) {
		case Running:
			keepBusy(r, background)
			return Running
		case Success:
			*b |= mainEnded | mainSucceeded
		default:
			*b |= mainEnded
		}
	}
	if !p.endBackground(r, background) {
		return Running
	}
	return succeedIf(*b&mainSucceeded != 0)
}

// keepBusy ticks the background, and restarts it if a run from an earlier tick has just ended.
func keepBusy(r run, background *node) {
	resumed := !r.idle(background)
	result := r.tickUnskipped(background)
	if result != Running && resumed {
		r.tickUnskipped(background)
	}
}

// endBackground aborts the background, or lets it finish, and reports whether it has ended.
func (p *simpleParallel) endBackground(r run, background *node) bool {
	if p.delayed {
		return r.idle(background) || r.tickUnskipped(background) != Running
	}
	return r.continueAbort(background)
}
