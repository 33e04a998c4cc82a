package ai_test

import (
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// A reference is a plain interpreter of the random trees, which shares no code
// with the engine. It has no dirty bits, no timers and no running task to
// resume: it asks every guard at every chance, and walks down from the root.
type reference struct {
	root          *refNode
	tree          *randomTree
	formulas      map[string]formula
	agent         *fidget
	dice          ai.Context // of an idle instance with the same seed, for its randomness alone
	now, lastPass int
	values        [boardKeys]int // negative while unset
	changes       [boardKeys]int
	ready         map[string]int // the cooldowns, by tag or node
	events        map[string]*refEvent
	// settled is changes as it was when the guards were last polled. timeHasNews
	// means that a pass has begun, or a timer has been changed, since then.
	settled     [boardKeys]int
	timeHasNews bool
	// interrupted is set when a guard fires in mid-walk. Every node then answers
	// Running, and the walk starts again.
	interrupted bool
	rounds      int
}

type refNode struct {
	*ai.Node
	children []*refNode
	polled   bool // it or a node above it has work in every tick, so guards wait for the next
	refRun
	enteredAt int
	count     int  // of a Repeat, which outlasts Skipped
	held      bool // a When's test, when it was last seen
	seen      int  // and the changes of its keys
	lucky     bool
	wasReset  bool   // of a Cooldown
	claimed   bool   // of an On: an event has aborted a branch for it
	plugged   string // of a Slot
}

// A refRun is the state of one entry of a node.
type refRun struct {
	running  bool
	aborting bool      // a guard above is waiting for it to end
	waiting  bool      // it has aborted a child, and waits for that to end
	cursor   int       // the child that runs
	due      int       // a deadline, or a service's next run
	result   ai.Status // of a SimpleParallel's main child, or the last child that was not skipped
	finished []bool    // the children that a Parallel, WeightedRandom or Utility is done with
	mustWait []int     // the children of a Utility that have failed, and have outscored the running one ever since
	gaveUp   bool      // a Utility has no child left that scores
	hasItem  bool      // a ForEach has written the item at its cursor
	overdue  bool      // a TimeLimit has let an earlier deadline go first
}

func newReference(tree *randomTree, agent *fidget, dice ai.Context) *reference {
	root := ai.Use("Sequence", tree.def.Trees[0].Children...)
	if len(root.Children) == 1 {
		root.Type = "SubTree"
	}
	r := &reference{
		tree: tree, formulas: tree.formulas, agent: agent, dice: dice,
		values: [boardKeys]int{0, -1, -1}, ready: map[string]int{}, events: map[string]*refEvent{},
	}
	r.root = r.build(root, false)
	return r
}

func (r *reference) build(n *ai.Node, polled bool) *refNode {
	_, while := n.Attr("_while")
	polled = polled || while || strings.Contains(n.Type, "Parallel") || strings.HasPrefix(n.Type, "Reactive") || n.Type == "Timeout"
	built := &refNode{Node: n, polled: polled}
	for _, child := range r.tree.below(n) {
		built.children = append(built.children, r.build(child, polled))
	}
	return built
}

// all lists n and everything below it, in order.
func (n *refNode) all() []*refNode {
	nodes := []*refNode{n}
	for _, child := range n.children {
		nodes = append(nodes, child.all()...)
	}
	return nodes
}

func (n *refNode) text(attr string) string {
	text, _ := n.Attr(attr)
	return text
}

func (n *refNode) number(attr string) int { return must(strconv.Atoi(n.text(attr))) }

func (n *refNode) aborts(way string) bool {
	return n.text("aborts") == way || n.text("aborts") == "both"
}

func (n *refNode) timer() string {
	if tag := n.text("tag"); tag != "" {
		return tag
	}
	return n.Name
}

// chain lists n, and what it decorates down to a task or composite.
func (n *refNode) chain() []*refNode {
	if len(n.children) != 1 {
		return []*refNode{n}
	}
	return append([]*refNode{n}, n.children[0].chain()...)
}

func (r *reference) read(key int) (int, bool) { return r.values[key], r.values[key] >= 0 }

func (r *reference) write(key, value int) {
	if r.values[key] != value {
		r.values[key] = value
		r.changes[key]++
	}
}

func (r *reference) haltAll() { r.halt(r.root) }

func (r *reference) tickBy(ticks int) ai.Status {
	r.lastPass = r.now
	r.now += ticks
	r.rounds = 0
	r.timeHasNews = true
	r.hearEvents()
	r.serveDue(r.root)
	r.settle()
	for {
		r.interrupted = false
		if s := r.run(r.root); !r.interrupted || r.spinning() {
			return s
		}
		r.rounds++
	}
}

// spinning reports a tick that has gone round so often that the engine may have yielded.
func (r *reference) spinning() bool { return r.rounds > 200 }

func (r *reference) serveDue(n *refNode) {
	if n.running && n.Type == "Sense" && n.due <= r.now {
		r.serve(n)
	}
	for _, child := range n.children {
		r.serveDue(child)
	}
}

func (r *reference) serve(n *refNode) {
	r.agent.call(r, "serve", n.Name)
	wait := n.number("interval")
	if deviation := n.number("deviation"); deviation > 0 {
		wait += r.dice.IntN(2*deviation+1) - deviation
	}
	n.due = r.now + max(1, wait)
}

// settle polls the guards until the keys stop changing, and reports whether any fired.
func (r *reference) settle() (fired bool) {
	for {
		before := r.changes
		fired = r.poll(r.root) || fired
		if before == r.changes {
			r.settled = r.changes
			r.timeHasNews = false
			return fired
		}
	}
}

// proceed is asked before n starts another child.
func (r *reference) proceed(n *refNode) bool {
	r.interrupted = !n.polled && r.settle()
	return !r.interrupted
}

func (r *reference) poll(n *refNode) (fired bool) {
	if !n.running || n.aborting {
		return false
	}
	if !n.waiting && r.wantsOut(n) {
		n.waiting = true
		r.abort(n.children[max(0, slices.IndexFunc(n.children, func(child *refNode) bool { return child.running }))], false)
		return true
	}
	before := r.changes
	for i, child := range n.children {
		if (n.Type == "Selector" || n.Type == "Fallback") && i < n.cursor && r.wantsIn(child) {
			for _, below := range child.chain() {
				below.claimed = true
			}
			r.abort(n.children[n.cursor], false)
			n.cursor, n.waiting = i, true
			return true
		}
		fired = r.poll(child) || fired
		if before != r.changes {
			break
		}
	}
	return fired
}

// look evaluates a When, and reports whether it is to be told that its keys have changed.
func (r *reference) look(n *refNode) (notified bool) {
	test, changes := r.formulas[n.text("test")], 0
	for _, key := range test.keys {
		changes += r.changes[key]
	}
	notified = n.text("notify") == "value" && changes != n.seen
	n.held, n.seen = test.holds(r), changes
	return notified
}

func (r *reference) wantsOut(n *refNode) bool {
	switch {
	case n.Type == "When" && n.aborts("self"):
		return r.look(n) || !n.held
	case n.Type == "On" && n.aborts("self") && r.timeHasNews && r.hasEventFor(n):
		n.claimed = true
		return true
	case n.Type == "Utility":
		return r.scoresHaveNews(n) && r.reconsider(n)
	case n.Type != "TimeLimit" || r.now < n.due || n.overdue && !r.timeHasNews:
		return false
	case !n.overdue && r.crossedEarlierDeadline(n):
		n.overdue = true
		return false
	}
	return true
}

// crossedEarlierDeadline reports whether a node below n was due earlier in this same pass.
func (r *reference) crossedEarlierDeadline(n *refNode) bool {
	return slices.ContainsFunc(n.all()[1:], func(below *refNode) bool {
		return below.running && strings.HasPrefix(below.Type, "Time") && below.due > r.lastPass && below.due < n.due
	})
}

func (r *reference) cooldownWantsIn(n *refNode) bool {
	ready, wasReset := r.ready[n.timer()], n.wasReset
	n.wasReset = false
	return ready <= r.now && (wasReset || ready > r.lastPass)
}

func (r *reference) wantsIn(branch *refNode) bool {
	for _, n := range branch.chain() {
		if !n.aborts("lower") {
			continue
		}
		var wants bool
		switch held := n.held; n.Type {
		case "When":
			wants = (r.look(n) || !held) && n.held
		case "On":
			wants = r.timeHasNews && r.hasEventFor(n)
		default:
			wants = r.timeHasNews && r.cooldownWantsIn(n)
		}
		if wants && r.wouldEnter(branch.chain()) {
			return true
		}
	}
	return false
}

func (r *reference) refuses(n *refNode) bool {
	return r.attributes(n) != 0 || n.Type == "When" && !r.formulas[n.text("test")].holds(r) ||
		n.Type == "Cooldown" && r.now < r.ready[n.timer()] || n.Type == "On" && !r.hasEventFor(n)
}

func (r *reference) wouldEnter(chain []*refNode) bool {
	loses := func(n *refNode) bool { return n.Type == "Chance" && !r.wins(n) }
	return !someRefuses(r, chain, r.refuses) && !someRefuses(r, chain, loses)
}

// someRefuses asks each node of a chain, with the keys that those above it would write.
func someRefuses(r *reference, chain []*refNode, refuses func(*refNode) bool) bool {
	before := r.values
	defer func() { r.values = before }()
	for _, n := range chain {
		switch {
		case refuses(n):
			return true
		case n.Type == "On" && n.text("payload") != "":
			r.values[n.key("payload")] = r.events[n.text("event")].payload
		case n.Type == "ForEach":
			r.values[n.key("item")] = int(n.text("in")[0] - '0')
		}
	}
	return false
}

func (r *reference) wins(n *refNode) bool {
	n.lucky = n.lucky || r.dice.Float64() < must(strconv.ParseFloat(n.text("probability"), 64))
	return n.lucky
}

// abort ends all that can end now, and reports whether that is everything.
func (r *reference) abort(n *refNode, windDown bool) bool {
	ended := true
	if n.running && n.text("slow") == "true" {
		ended = windDown && r.agent.woundDown(r, n.Name)
	}
	for _, child := range n.children {
		ended = r.abort(child, windDown) && ended
	}
	n.aborting = !ended
	if ended {
		r.halt(n)
	}
	return ended
}

func (r *reference) halt(n *refNode) {
	r.haltChildren(n, nil)
	if n.running {
		r.end(n, ai.Aborted)
	}
	n.count = 0
}

func (r *reference) haltChildren(n, except *refNode) {
	for _, child := range n.children {
		if child != except {
			r.halt(child)
		}
	}
}

func (r *reference) end(n *refNode, how ai.Status) {
	n.refRun = (refRun{})
	switch n.Type {
	case "Act":
		r.agent.call(r, how.String(), n.Name)
	case "Sense":
		r.agent.call(r, "stop", n.Name)
	case "Cooldown":
		chain := n.chain()
		if how == ai.Aborted || n.enteredAt < r.now || how != ai.Skipped && chain[len(chain)-1].enteredAt == r.now {
			r.ready[n.timer()] = max(r.ready[n.timer()], r.now+n.number("ticks"))
		}
	}
}

// attributes returns the answer that the script attributes give in n's place, or 0.
func (r *reference) attributes(n *refNode) ai.Status {
	answers := map[string]ai.Status{"_failureIf": ai.Failure, "_successIf": ai.Success, "_skipIf": ai.Skipped}
	for _, attr := range n.Attrs {
		if attr.Name == "_while" && !r.formulas[attr.Value].holds(r) {
			return ai.Skipped
		}
		if answers[attr.Name] != 0 && !n.running && r.formulas[attr.Value].holds(r) {
			return answers[attr.Name]
		}
	}
	return 0
}

func (r *reference) run(n *refNode) ai.Status {
	if s := r.attributes(n); s != 0 {
		r.halt(n)
		return s
	}
	entering := !n.running
	if entering {
		if !r.admits(n) {
			return ai.Failure
		}
		n.running, n.enteredAt, n.finished = true, r.now, make([]bool, len(n.children))
	}
	s := r.behave(n, entering)
	if s == ai.Running {
		return s
	}
	// These pass Skipped up with no reset, so a Repeat below keeps its count.
	if s != ai.Skipped || !slices.Contains([]string{"Inverter", "ForceSuccess", "SubTree", "Slot"}, n.Type) {
		r.haltChildren(n, nil)
	}
	r.end(n, s)
	if s != ai.Skipped {
		n.count = 0
	}
	return s
}

func (r *reference) admits(n *refNode) bool {
	switch n.Type {
	case "When":
		r.look(n)
		return n.held
	case "Cooldown":
		return r.now >= r.ready[n.timer()]
	case "On":
		return r.take(n)
	case "Chance":
		won := r.wins(n)
		n.lucky = false
		return won
	}
	return true
}
