package ai

// shortcut returns the node at which a tick that would start at n may go on. A
// guard that changes a Selector's branch is the commonest work in a tick, so
// the first steps of that are taken here, with no calls. They leave the state
// that the nodes themselves would have.
func (r run) shortcut(n *node) *node {
	if q := n.selector; q != nil && r.mode&traced == 0 {
		b, cursor := r.bitsOf(n), r.mem.count(q.cursor)
		if *b&pending == 0 || q.entries[*cursor].test.holds(r.mem) {
			return n
		}
		// The When has aborted its branch, and fails.
		*b = *b&^(transient|passed) | cutShort
		n = n.parent
		r.at, b = n, r.bitsOf(n)
		*b |= sawAnswer
		*cursor++
		q.passRefused(r, cursor, b)
	}
	if n.ranking != nil && n.open && *r.bitsOf(n)&pending == 0 {
		if cursor := int(*r.mem.count(n.ranking.cursor)); cursor < len(n.children) {
			return n.children[cursor]
		}
	}
	return n
}
