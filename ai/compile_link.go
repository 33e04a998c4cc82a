package ai

import "slices"

// A linker is a behaviour that has more to prepare once the nodes below it are compiled.
type linker interface {
	link(p *program, n *node)
}

// finish prepares what needs the whole tree. It runs only if that has no error.
func (c *compiler) finish() {
	p := c.program
	p.namePlaces()
	c.linkGuards()
	if len(p.resumers) > 0 {
		c.beforeServices(run.resumeRunningNodes)
	}
	for _, box := range p.inboxes {
		p.outline.Events = append(p.outline.Events, box.info())
	}
	for _, sl := range p.slots {
		if sl.literal != nil {
			sl.literal.user = nil // or the program would keep the compiler alive
		}
		p.outline.Keys = append(p.outline.Keys, KeyInfo{Name: sl.name, Type: Type(sl.kind), Shared: sl.storage == inGroup, DataType: c.dataType(sl.typ)})
	}
	for _, sl := range p.shared {
		sl.heard = p.layout.reserveCount()
	}
	if len(p.shared) > 0 {
		p.heardGroup = p.layout.reserveCount()
	}
	for _, n := range p.nodes {
		if l, ok := unhooked(n.behaviour).(linker); ok {
			l.link(p, n)
		}
	}
	p.warnings = slices.Clip(c.diagnostics)
}
