package ai

// A writeWatch tells a node whether a key has been written since the node last
// looked. Unlike for a guard, writing the value that it already has counts.
type writeWatch struct {
	key  *slot
	seen offset // the key's stamp at the last look
}

type wasEntryUpdated struct {
	stateless
	watch writeWatch
}

// onUpdate is SkipUnlessUpdated and WaitValueUpdate.
type onUpdate struct {
	watch     writeWatch
	otherwise Status // its answer while there is no update
}

// childStarted is set while the child that an update let in has yet to end.
const childStarted = spareA

func (r *registry) addUpdateNodes() {
	r.addReplaceable(standardType(KindTask, "WasEntryUpdated", "eye",
		"Succeeds if a key has been written since this node last ran, even with the same value."),
		func(s *Setup) behaviour { return &wasEntryUpdated{watch: newWriteWatch(s)} })
	r.addReplaceable(standardType(KindDecorator, "SkipUnlessUpdated", "eye",
		"Runs its child if a key has been written since it last did, and is otherwise skipped."),
		func(s *Setup) behaviour { return &onUpdate{watch: newWriteWatch(s), otherwise: Skipped} })
	r.addReplaceable(standardType(KindDecorator, "WaitValueUpdate", "eye",
		"Waits until a key has been written since it last ran its child, and then runs it."),
		func(s *Setup) behaviour { return &onUpdate{watch: newWriteWatch(s), otherwise: Running} })
}

func newWriteWatch(s *Setup) writeWatch {
	key := namedKey(s, Port{Name: "entry", Doc: "The key to watch."}, false)
	s.countWrites(key)
	return writeWatch{key: key, seen: s.reserveCounter("seen")}
}

// stamp counts a key's first value as a write too.
func (w writeWatch) stamp(r run) int32 { return r.writeCount(w.key) + 1 }

// hasUpdate is false for a key with no value.
func (w writeWatch) hasUpdate(r run) bool {
	return w.stamp(r) != *r.mem.count(w.seen) && r.load(w.key).IsSet()
}

// takeUpdate is hasUpdate, after which that update is old.
func (w writeWatch) takeUpdate(r run) bool {
	if !w.hasUpdate(r) {
		return false
	}
	*r.mem.count(w.seen) = w.stamp(r)
	return true
}

func (u *wasEntryUpdated) tick(r run, _ *node, _ bool) Status {
	return succeedIf(u.watch.takeUpdate(r))
}

func (u *onUpdate) admits(r run, _ *node) bool { return u.otherwise == Running || u.watch.hasUpdate(r) }

func (u *onUpdate) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	if *b&childStarted == 0 && !u.watch.takeUpdate(r) {
		return lingerIfResumed(r, n, entering, u.otherwise)
	}
	*b |= childStarted
	s := r.tick(n.children[0])
	if s != Running {
		*b &^= childStarted
	}
	return lingerIfResumed(r, n, entering, s)
}

func (u *onUpdate) halt(r run, n *node) {
	r.resetChildren(n)
	*r.bitsOf(n) &^= childStarted
}
