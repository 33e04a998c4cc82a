package ai

import (
	"fmt"

	"example.com/thicket/ai/internal/script"
)

type forEach struct {
	ports itemPorts
	list  *slot  // as it was on entry
	next  offset // the index of the item after the one in hand
}

func (r *registry) addForEach() {
	t := thicketType(KindDecorator, "ForEach", "loop",
		"Runs its child for each item of a list, as that was on entry. It fails when the child does, and succeeds at the end of the list.")
	r.addReplaceable(t, func(s *Setup) behaviour {
		f := &forEach{list: s.reserveBox("list"), next: s.reserveCount("next", script.MaxItems)}
		f.ports = newItemPorts(s,
			Port{Name: "in", Doc: "The list: a key, or items parted by |."},
			Port{Name: "item", Doc: "The key that gets each item. It is created if need be.", Optional: true})
		s.Describe(f.describer(s.source))
		return f
	})
}

func (f *forEach) describer(source *Node) func(Context) string {
	written, _ := source.Attr("in")
	line := "in " + script.Brief(written)
	if item, _ := source.Attr("item"); item != "" {
		line = item + " " + line
	}
	return func(c Context) string {
		list := c.in.peek(f.list)
		if !list.IsSet() {
			return line
		}
		return fmt.Sprintf("%d of %d: %s", *c.in.mem.count(f.next), len(list.Items()), line)
	}
}

func (f *forEach) tick(r run, n *node, entering bool) Status {
	if entering && !f.start(r, n) {
		return Failure
	}
	b := r.bitsOf(n)
	next := r.mem.count(f.next)
	for {
		if *b&hasItem == 0 {
			items := r.peek(f.list).Items()
			if len(items) == 0 {
				r.context(n).Explain(func() string { return "the list is empty" })
			}
			if int(*next) >= len(items) {
				return f.end(r, n, Success)
			}
			if !f.ports.write(r, n, items[*next]) {
				return f.end(r, n, Failure)
			}
			*next++
			*b |= hasItem
			r.context(n).Explain(func() string { return fmt.Sprintf("item %d of %d is %s", *next, len(items), spell(items[*next-1])) })
			if r.pause(n) {
				return Running
			}
		}
		switch r.tickOnlyChild(n) {
		case Running:
			return Running
		case Failure:
			return f.end(r, n, Failure)
		default:
			*b &^= hasItem
		}
		// The guards hear what the child has written before the next item is.
		if int(*next) < len(r.peek(f.list).Items()) && r.pause(n) {
			return Running
		}
	}
}

// start takes hold of the list, and reports whether there is one to run.
func (f *forEach) start(r run, n *node) bool {
	list, ok := f.ports.read(r, n)
	// One that was made from a string is in no key, so it must have room of its own.
	isNew := ok && f.ports.list != nil && r.peek(f.ports.list).Kind != script.List
	if !ok || isNew && !r.accept(n, r.checkRoomForText(f.list, list)) {
		return false
	}
	r.put(f.list, list.Keep())
	return true
}

func (f *forEach) end(r run, n *node, answer Status) Status {
	*r.bitsOf(n) &^= hasItem
	*r.mem.count(f.next) = 0
	r.put(f.list, script.Value{})
	return answer
}

func (f *forEach) halt(r run, n *node) {
	r.resetChildren(n)
	f.end(r, n, Aborted)
}
