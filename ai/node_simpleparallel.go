package ai

type simpleParallel struct {
	stateless
	delayed bool
}

const (
	mainEnded     = ownA
	mainSucceeded = ownB
)

func (r *registry) addSimpleParallel() {
	t := ours(KindComposite, "SimpleParallel", "parallel",
		"Runs a main child, and beside it a background child that restarts whenever it ends. The result is the main child's.")
	r.add(t.taking(2, 2), func(s *Setup) behaviour {
		s.node.polled = true
		return &simpleParallel{delayed: Setting[string](s, Port{
			Name: "finish", Doc: "When the main child ends, immediate aborts the background and delayed lets it finish.",
			Default: "immediate", Choices: []string{"immediate", "delayed"},
		}) == "delayed"}
	})
}

func (p *simpleParallel) tick(r run, n *node, entering bool) Status {
	b, main, background := r.bitsOf(n), n.children[0], n.children[1]
	if entering {
		*b &^= mainEnded | mainSucceeded
	}
	if *b&mainEnded == 0 {
		switch r.decided(main) {
		case Running:
			if resumed := !r.idle(background); r.decided(background) != Running && resumed {
				r.decided(background)
			}
			return Running
		case Success:
			*b |= mainEnded | mainSucceeded
		default:
			*b |= mainEnded
		}
	}
	if p.delayed && !r.idle(background) && r.decided(background) == Running || !p.delayed && !r.continueAbort(background) {
		return Running
	}
	return succeedIf(*b&mainSucceeded != 0)
}
