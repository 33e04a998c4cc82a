package trace

// A remark is what a node has said of its own choice: see [ai.Context.Explain]. It never changes.
type remark struct {
	text string
	tick int64
	run  int64 // the node's run in which it was made, or 0 if it was not running
}

// repeats reports whether r says nothing more than another, which may be nil.
func (r *remark) repeats(other *remark) bool {
	return other != nil && other.tick == r.tick && other.text == r.text
}

func (m *Moment) noteRemark(node int, text string) {
	n := &m.Nodes[node]
	r := &remark{tick: m.Tick}
	if n.remark != nil {
		r.text = n.remark.text
	}
	m.setText(&r.text, text)
	if n.Running {
		r.run = n.usage.Runs
	}
	n.remark = r
}

// remarkOfRun returns what a node last said in its latest run, or nil.
func (m *Moment) remarkOfRun(node int) *remark {
	if n := &m.Nodes[node]; n.remark != nil && n.remark.run == n.usage.Runs && n.usage.Runs > 0 {
		return n.remark
	}
	return nil
}
