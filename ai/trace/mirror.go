package trace

import (
	"errors"
	"maps"
	"slices"

	"example.com/thicket/ai"
)

// maxMirrored bounds about how many bytes a mirror's history holds, and what one call of Take builds.
const maxMirrored = 512 << 20

var errMirrorFull = errors.New("it would take more than the limit of 512 MiB once unpacked")

// A Mirror makes a history of what a [Feed] has appended. It trusts none of it:
// whatever it is given, its memory is bounded and its history can be queried.
// It is not safe for concurrent use.
type Mirror struct {
	limits Limits
	reader reader
	census []Listing
	hit    Hit // the first in this call of Take
	err    error

	lastTreeID int
	treeCosts  map[int]int // of the trees that frames may open, by id
	// pastTreeCost is that of the forgotten trees, which the history may still refer to.
	pastTreeCost int
}

// NewMirror returns a mirror that has been given nothing.
func NewMirror(limits Limits) *Mirror {
	m := &Mirror{limits: limits}
	m.startAfresh()
	return m
}

func (m *Mirror) startAfresh() {
	m.reader = reader{version: version, history: m.nextHistory(), trees: map[int]*Tree{}, budget: newBudget()}
	m.census = nil
	m.hit = Hit{}
	m.treeCosts = map[int]int{}
	m.pastTreeCost = 0
}

// nextHistory returns an empty history with the present one's breakpoints.
func (m *Mirror) nextHistory() *History {
	next := NewHistory(m.limits)
	if h := m.History(); h != nil {
		next.SetBreakpoints(h.Breakpoints())
	}
	return next
}

// History returns the history that is growing, which must not observe a world.
// When a new game starts, or there is no more room, another takes its place,
// and this one stays as it is.
func (m *Mirror) History() *History { return m.reader.history }

// Census returns the last list of all the agents. It must not be changed.
func (m *Mirror) Census() []Listing { return m.census }

// Take takes in what one or more calls have appended, and returns the first
// breakpoint that it hit, or nil. After an error it takes nothing more.
func (m *Mirror) Take(data []byte) (*Hit, error) {
	if m.err != nil {
		return nil, m.err
	}
	m.hit = Hit{}
	m.err = m.records(data)
	if m.err == nil && m.isFull() {
		m.carryOn()
		if m.isFull() {
			m.err = errMirrorFull
		}
	}
	if m.err != nil || m.hit.Events == 0 {
		return nil, m.err
	}
	return new(m.hit), nil
}

func (m *Mirror) records(data []byte) error {
	spent := 0
	for d := (decoder{data: data}); d.more(); {
		kind := d.byte()
		payload := d.take(d.uint())
		if d.bad {
			return errDamaged
		}
		// A feed has no end, so its budget is for each call.
		b := &m.reader.budget
		b.spent = 0
		if err := b.charge(kind, payload); err != nil {
			return err
		}
		spent += b.spent + costOfFrame
		if spent > maxMirrored {
			return errMirrorFull
		}
		if err := m.record(kind, &decoder{data: payload}, b.spent); err != nil {
			return err
		}
	}
	return nil
}

// record skips the types of later releases.
func (m *Mirror) record(kind byte, d *decoder, cost int) error {
	switch kind {
	case recordTree:
		return m.tree(d.data, cost)
	case recordFrame:
		return m.frame(d)
	case recordTick, recordScenery:
		return m.reader.record(kind, d)
	case recordForget:
		return m.forgetTree(int(d.int()))
	case recordCensus:
		m.census = d.census()
	case recordNewGame:
		m.startAfresh()
	}
	if d.bad {
		return errDamaged
	}
	return nil
}

func (m *Mirror) tree(data []byte, cost int) error {
	t, err := decodeTree(data, version)
	if err != nil {
		return err
	}
	if t.id <= m.lastTreeID {
		return errors.New("a tree out of order")
	}
	m.lastTreeID = t.id
	m.treeCosts[t.id] = cost
	m.reader.trees[t.id] = t
	m.reader.budget.learn(t)
	return nil
}

func (m *Mirror) forgetTree(id int) error {
	t := m.reader.trees[id]
	inUse := slices.ContainsFunc(m.History().logs, func(l *log) bool { return l.latest.present && l.latest.Tree == t })
	if t == nil || inUse {
		return errors.New("the end of a tree that is unknown or in use")
	}
	m.pastTreeCost += m.treeCosts[id]
	delete(m.treeCosts, id)
	delete(m.reader.trees, id)
	delete(m.reader.budget.trees, id)
	return nil
}

// mostLogs is far more agents than a feed brings between two calls of Forget.
const mostLogs = 64 * maxFed

func (m *Mirror) frame(d *decoder) error {
	h := m.History()
	l, opened, err := m.reader.checkedFrame(d)
	if err != nil {
		return err
	}
	if len(h.logs) > 2*mostLogs {
		return errMirrorFull
	}
	h.addFrame(l, d.data, opened, h.breakpointCheck(l, &m.hit))
	return nil
}

func (m *Mirror) isFull() bool {
	h := m.History()
	size := m.pastTreeCost
	for _, cost := range m.treeCosts {
		size += cost
	}
	for _, l := range h.logs {
		const bytesOfSpan = 32
		size += l.size + l.latest.Tree.momentSize() + l.latest.textBytes + bytesOfSpan*len(l.spans)
	}
	for _, s := range h.scenes {
		const bytesOfBox = 32
		size += costOfScene + bytesOfBox*len(s.boxes)
	}
	return size > maxMirrored || len(h.logs) > mostLogs
}

// carryOn starts a new history with the agents as they now are.
func (m *Mirror) carryOn() {
	old, next := m.History(), m.nextHistory()
	next.advance(old.last)
	for _, was := range old.logs {
		if was.latest.present {
			l := next.logOf(was.id)
			l.latest = was.latest.clone()
			l.add(old.last, nil, nil, nil)
		}
	}
	next.scenes = []scene{{from: old.last, boxes: old.Scenery(old.last)}}
	m.reader.history = next
	m.pastTreeCost = 0
	m.forgetCosts()
}

// Forget drops the past that is beyond the limits. While someone is looking at
// that past, call [Mirror.Keep] in its place.
func (m *Mirror) Forget() {
	m.History().forget()
	m.forgetCosts()
}

// Keep drops nothing. Once the history is twice as long as its limit, another takes its place.
func (m *Mirror) Keep() {
	if h := m.History(); (h.last-h.first)/2 > h.limits.Ticks {
		m.carryOn()
	}
}

func (m *Mirror) forgetCosts() {
	h := m.History()
	maps.DeleteFunc(m.reader.budget.agents, func(id ai.Entity, _ *agentCost) bool { return h.byID[id] == nil })
}
