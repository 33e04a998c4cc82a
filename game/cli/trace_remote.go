package cli

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

func isURL(operand string) bool {
	operand = strings.ToLower(operand)
	return strings.HasPrefix(operand, "http://") || strings.HasPrefix(operand, "https://")
}

// onlyFlags refuses any flag that was given and is not one of those that work with a URL.
func onlyFlags(flags *flag.FlagSet, allowed ...string) (err error) {
	flags.Visit(func(f *flag.Flag) {
		if !slices.Contains(allowed, f.Name) {
			err = usageError("-" + f.Name + " is for a file, and not for a running process")
		}
	})
	return err
}

const (
	remotePollInterval = 10 * time.Millisecond
	// reconnectFor is how long a trace waits for a process to come back, so that a script does not hang.
	reconnectFor = 10 * time.Second
)

// A remoteTrace prints one agent of a running process.
type remoteTrace struct {
	// agent is an ID, a kind, or empty for any. With 0 ticks it goes on until it is interrupted.
	agent    string
	ticks    int
	services bool

	env    env
	out    *bufio.Writer
	world  trace.Remote
	lostAt time.Time // zero while it is connected
	// stalled is as in the last news.
	stalled bool
	traced  int // ticks, over all connections
	state   string

	// These start afresh with each history.
	history *trace.History
	chosen  *trace.Listing
	started bool
	printed int64 // the last tick that has been
}

// errTraceOver ends a trace well.
var errTraceOver = errors.New("the trace is over")

func (t *remoteTrace) run(e env, url string) error {
	interrupt, release := untilInterrupted()
	defer release()
	world, hangUp, err := dial(interrupt, url)
	if err != nil {
		return err
	}
	defer hangUp()
	t.env, t.world, t.out = e, world, bufio.NewWriter(e.stdout)
	for err == nil && interrupt.Err() == nil {
		err = t.takeIn(world.Receive(false))
		if err == nil {
			err = t.out.Flush()
			time.Sleep(remotePollInterval)
		}
	}
	if errors.Is(err, errTraceOver) {
		err = nil
	}
	if t.state != "" {
		t.say("after %s: %s", counted(t.traced, "tick"), t.state)
	}
	return errors.Join(err, t.out.Flush())
}

// say prints a line in which whatever came from the process stays text.
func (t *remoteTrace) say(format string, args ...any) {
	fmt.Fprintln(t.out, ai.Diagnostic{Message: fmt.Sprintf(format, args...)})
}

func (t *remoteTrace) takeIn(news trace.News) error {
	if news.History != t.history {
		// The old history may have grown before it ended.
		if err := t.printNewTicks(); err != nil {
			return err
		}
		t.history, t.chosen, t.started = news.History, nil, false
	}
	if news.Current {
		if err := t.choose(news.Census); err != nil {
			return err
		}
	}
	if err := t.printNewTicks(); err != nil {
		return err
	}
	return t.checkConnection(news)
}

func (t *remoteTrace) checkConnection(news trace.News) error {
	if news.Stalled && !t.stalled {
		t.env.complain("connected, but the game is not stepping")
	}
	t.stalled = news.Stalled
	switch {
	case news.Lost == nil:
		t.lostAt = time.Time{}
	case t.lostAt.IsZero():
		t.lostAt = time.Now()
		t.env.complain("connection lost: " + news.Lost.Error() + "; trying again")
	case time.Since(t.lostAt) > reconnectFor:
		return fmt.Errorf("the process did not come back: %w", news.Lost)
	}
	return nil
}

// choose asks for an agent, unless one that it asked for is still on its way.
func (t *remoteTrace) choose(census []trace.Listing) error {
	if t.started || t.chosen != nil && slices.ContainsFunc(census, func(l trace.Listing) bool { return l.ID == t.chosen.ID }) {
		return nil
	}
	id, notNumber := strconv.ParseInt(strings.TrimPrefix(t.agent, "#"), 10, 64)
	at := slices.IndexFunc(census, func(l trace.Listing) bool {
		if notNumber == nil {
			return !l.Mindless && l.ID == ai.Entity(id)
		}
		return !l.Mindless && (t.agent == "" || strings.EqualFold(l.Kind, t.agent) || strings.EqualFold(l.Name, t.agent))
	})
	if at >= 0 {
		t.chosen = &census[at]
		t.world.Watch(t.chosen.ID)
		return nil
	}
	if t.agent == "" || t.state != "" {
		return nil // the world is empty, or has only just started again
	}
	return fmt.Errorf("there is no agent %q with a tree: %s", t.agent, summaryOf(census))
}

// summaryOf names the first agent of each of the first few kinds.
func summaryOf(census []trace.Listing) string {
	const mostKinds = 8
	var kinds, examples []string
	for _, l := range census {
		if !l.Mindless && len(kinds) < mostKinds && !slices.Contains(kinds, l.Kind) {
			kinds = append(kinds, l.Kind)
			examples = append(examples, fmt.Sprintf("%s #%d", l.Kind, l.ID))
		}
	}
	if len(examples) == 0 {
		return "the world has none"
	}
	return "the world has " + strings.Join(examples, ", ")
}

func (t *remoteTrace) printNewTicks() error {
	if t.chosen == nil {
		return nil
	}
	id := t.chosen.ID
	_, last := t.history.Range()
	if !t.started {
		t.start(last)
		return nil
	}
	end := last
	if t.ticks > 0 {
		end = t.printed + min(last-t.printed, int64(t.ticks-t.traced))
	}
	gone, hasGone := t.departure(end)
	if hasGone {
		end = gone
	}
	for tick, found := t.history.Eventful(id, t.printed, true); found && tick <= end; tick, found = t.history.Eventful(id, tick, true) {
		if err := t.history.WriteText(t.out, id, tick, t.services); err != nil {
			return err
		}
	}
	t.traced += int(end - t.printed)
	t.printed = end
	t.state = stateOf(t.history.Moment(id, end, trace.AllEvents))
	if hasGone || t.ticks > 0 && t.traced >= t.ticks {
		return errTraceOver
	}
	return nil
}

// start says what the agent is doing, once it is watched, since a tick that only resumes a task prints nothing.
func (t *remoteTrace) start(tick int64) {
	if m := t.history.Moment(t.chosen.ID, tick, trace.AllEvents); m != nil {
		t.started, t.printed, t.state = true, tick, stateOf(m)
		t.say("%s #%d at tick %d: %s", m.Kind, t.chosen.ID, tick, t.state)
	}
}

// departure returns the tick on which the agent went, if that is after the last printed and no later than end.
func (t *remoteTrace) departure(end int64) (tick int64, ok bool) {
	for _, lane := range t.history.AppendLanes(nil) {
		at := slices.IndexFunc(lane.Spans, func(s trace.Span) bool { return !s.Present && s.From > t.printed && s.From <= end })
		if lane.ID == t.chosen.ID && at >= 0 {
			return lane.Spans[at].From, true
		}
	}
	return 0, false
}

func stateOf(m *trace.Moment) string {
	switch {
	case m == nil:
		return "gone"
	case m.Current() < 0:
		return "between runs"
	}
	return "running " + m.Tree.Nodes[m.Current()].Label()
}
