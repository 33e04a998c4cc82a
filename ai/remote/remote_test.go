package remote_test

import (
	"context"
	"errors"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
)

func TestItLinksNoGraphics(t *testing.T) {
	modules := must(exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", ".").Output())
	if others := strings.TrimSpace(strings.ReplaceAll(string(modules), "example.com/thicket", "")); others != "" {
		t.Errorf("it links %s", others)
	}
}

func TestItCanBeMountedUnderAnyPath(t *testing.T) {
	g := newGame(100, remote.Options{Name: "castle"})
	mux := http.NewServeMux()
	mux.Handle("/debug/thicket/", g.server)
	mux.Handle("/exact", g.server)
	mux.Handle("/stripped/", http.StripPrefix("/stripped/", g.server))
	address := urlOf(serve(t, anyPort, mux))
	for _, path := range []string{"debug/thicket/", "debug/thicket", "exact?room=3", "stripped/"} {
		v := attached(t, g, address+path)
		v.Watch(99)
		until(t, path, func() bool { return v.sees(99) != nil }, g.step, v.receive)
		if v.Name != "castle" || v.TickRate != 60 || !v.Current {
			t.Errorf("%s: the news is %+v", path, v.News)
		}
	}
}

func TestViewersAndTheGamesOwnHistoryAllSeeTheSame(t *testing.T) {
	g := newGame(10_000, remote.Options{Agents: 2})
	address := urlOf(serve(t, anyPort, g.server))
	own := trace.NewHistory(trace.Limits{})
	own.Watch(7777)
	step := func() {
		g.step()
		own.Observe(g)
	}
	first, second := attached(t, g, address), attached(t, g, address)
	first.Watch(7777)
	second.Watch(10_000)
	until(t, "the agents", func() bool { return first.sees(7777) != nil && second.sees(10_000) != nil }, step, first.receive, second.receive)
	if len(first.Census) != 10_000 || first.sees(10_000) != nil {
		t.Errorf("the census has %d agents, and the lanes are %v", len(first.Census), first.History.AppendLanes(nil))
	}
	second.Close()
	from := g.tick + 1
	until(t, "more ticks", func() bool { return first.last() > from+20 }, step, first.receive)
	var got, want strings.Builder
	for tick := from; tick <= first.last(); tick++ {
		for _, id := range []ai.Entity{1, 7777} {
			_, _ = first.History.WriteText(&got, id, tick, true), own.WriteText(&want, id, tick, true) // a Builder cannot fail
		}
	}
	if got.String() != want.String() || got.Len() == 0 {
		t.Errorf("got\n%s\nwant\n%s", &got, &want)
	}
}

// Under the race detector, this shows that only Observe touches the world.
func TestViewersComeAndGoWhileTheGameTicksOnItsOwnGoroutine(t *testing.T) {
	g := newGame(50, remote.Options{Token: "secret"})
	address := urlOf(serve(t, anyPort, g.server)) + "#token=secret"
	ctx, stop := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	playing.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
			g.step()
		}
	})
	defer playing.Wait()
	defer stop()
	for id := ai.Entity(39); id <= 50; id++ {
		v := dial(t, address)
		v.Watch(id)
		until(t, "the agent", func() bool { return v.sees(id) != nil }, v.receive)
		if err := v.Send(trace.Change{Action: trace.SetKey, Agent: id, Key: "alarm", Value: ai.ValueOf(true)}); err != nil {
			t.Fatal(err)
		}
		until(t, "the change", func() bool { return v.sees(id).Keys[alarm].Value == ai.ValueOf(true) }, v.receive)
		v.Close()
	}
}

func TestEveryKindOfChangeIsMade(t *testing.T) {
	g := newGame(3, remote.Options{Token: "secret"})
	v := attached(t, g, urlOf(serve(t, anyPort, g.server))+"#token=secret")
	weight := slices.IndexFunc(v.sees(2).Tree.Tunables, func(u ai.Tunable) bool { return u.Child == 1 })
	send := func(c trace.Change, what string, done func(m *trace.Moment) bool) {
		t.Helper()
		c.Agent = 2
		if err := v.Send(c); err != nil {
			t.Fatal(err)
		}
		until(t, what, func() bool { return done(v.sees(2)) }, g.step, v.receive)
	}
	for _, value := range []ai.Value{ai.ValueOf(" 12 "), {}, ai.ValueOf("unset"), ai.ValueOf("")} {
		send(trace.Change{Action: trace.SetKey, Key: "note", Value: value}, "the note", func(m *trace.Moment) bool { return m.Keys[note].Value == value })
	}
	place := ai.ValueOf(ai.Vector{X: 0.1, Y: -1e-9})
	send(trace.Change{Action: trace.SetKey, Key: "post", Value: place}, "the post", func(m *trace.Moment) bool { return m.Keys[post].Value == place })
	if writer := v.sees(2).Writer(post); writer != "the inspector" {
		t.Errorf("the writer is %s", writer)
	}
	send(trace.Change{Action: trace.PinKey, Key: "post"}, "the pin", func(m *trace.Moment) bool { return m.Keys[post].Pinned })
	send(trace.Change{Action: trace.UnpinKey, Key: "post"}, "no pin", func(m *trace.Moment) bool { return !m.Keys[post].Pinned })
	send(trace.Change{Action: trace.Tune, Tunable: weight, Number: 9}, "the weight", func(m *trace.Moment) bool { return m.Tunables[weight] == 9 })
	if got := g.guards[2].View().Tunable(weight); got != 9 || g.valueOfFirst(post).IsSet() {
		t.Errorf("other guards have the weight %v and the post %v", got, g.valueOfFirst(post))
	}
	send(trace.Change{Action: trace.Tune, Tunable: weight, Number: -1}, "a refusal", func(*trace.Moment) bool { return v.refusal != nil })
	if !strings.Contains(v.refusal.Error(), "-1") {
		t.Errorf("the refusal is %q", v.refusal)
	}
}

func TestAGamesOwnCommandIsGivenTheChange(t *testing.T) {
	var given []trace.Change
	g := newGame(1, remote.Options{Token: "secret", Command: func(c trace.Change) error {
		given = append(given, c)
		return errors.New("not during a siege")
	}})
	v := attached(t, g, urlOf(serve(t, anyPort, g.server))+"#token=secret")
	change := trace.Change{Action: trace.SetKey, Agent: 1, Kind: "guard", Key: "alarm", Value: ai.ValueOf(true)}
	if err := v.Send(change); err != nil {
		t.Fatal(err)
	}
	until(t, "the refusal", func() bool { return v.refusal != nil }, g.step, v.receive)
	if !slices.Equal(given, []trace.Change{change}) || v.refusal.Error() != "not during a siege" || g.valueOfFirst(alarm) != ai.ValueOf(false) {
		t.Errorf("it was given %v, and the viewer was told %q", given, v.refusal)
	}
}

func TestAGameThatStandsStillIsToldAndMakesNoLateChange(t *testing.T) {
	t.Parallel()
	g := newGame(1, remote.Options{Token: "secret"})
	v := attached(t, g, urlOf(serve(t, anyPort, g.server))+"#token=secret")
	if err := v.Send(trace.Change{Action: trace.SetKey, Agent: 1, Key: "alarm", Value: ai.ValueOf(true)}); err != nil {
		t.Fatal(err)
	}
	until(t, "the refusal", func() bool { return v.refusal != nil && v.Stalled }, v.receive)
	until(t, "a step", func() bool { return !v.Stalled }, g.step, v.receive)
	if g.valueOfFirst(alarm) != ai.ValueOf(false) || !strings.Contains(v.refusal.Error(), "not stepping") || v.Lost != nil {
		t.Errorf("the alarm is %v, after %q and %v", g.valueOfFirst(alarm), v.refusal, v.Lost)
	}
}

func TestAViewerReconnectsAfterARestart(t *testing.T) {
	g := newGame(100, remote.Options{})
	g.tick = 5000
	host := serve(t, anyPort, g.server)
	playing, holding := attached(t, g, urlOf(host)), attached(t, g, urlOf(host))
	playing.Watch(90)
	holding.holding = true
	if err := host.Shutdown(t.Context()); err != nil { // which waits for the streams
		t.Fatal(err)
	}
	until(t, "the loss", func() bool { return playing.Lost != nil && holding.Lost != nil }, playing.receive, holding.receive)
	playing.History.SetBreakpoints([]trace.Breakpoint{{Kind: "guard", On: trace.OnChange, Target: "alarm"}})
	if playing.sees(1) == nil {
		t.Error("the past went with the connection")
	}

	g = newGame(100, remote.Options{})
	serve(t, host.Addr, g.server)
	until(t, "the new game", func() bool { return playing.last() < 5000 && playing.sees(90) != nil }, g.step, playing.receive)
	if err := g.guards[89].View().Set(alarm, ai.ValueOf(true)); err != nil {
		t.Fatal(err)
	}
	until(t, "the breakpoint", func() bool { return len(playing.hits) > 0 }, g.step, playing.receive)

	until(t, "the other's return", func() bool { return holding.Lost == nil }, g.step, holding.receive)
	if holding.last() < 5000 || holding.Current {
		t.Errorf("a held view moved to tick %d", holding.last())
	}
	holding.holding = false
	until(t, "the present", func() bool { return holding.last() < 5000 && holding.Current }, g.step, holding.receive)
}

func TestALongHoldKeepsItsTicksAndThePresent(t *testing.T) {
	g := newGame(2, remote.Options{})
	link := must(remote.Dial(t.Context(), urlOf(serve(t, anyPort, g.server)), remote.DialOptions{Limits: trace.Limits{Ticks: 20}}))
	defer link.Close()
	v := &viewer{Link: link}
	v.receive()
	until(t, "the first tick", func() bool { return v.sees(1) != nil }, g.step, v.receive)
	v.holding = true
	held := v.last()
	until(t, "the history's end", func() bool { return !v.Current && g.tick > held+200 }, g.step, v.receive)
	if v.History.Moment(1, held, 0) == nil {
		t.Error("the tick on show was forgotten")
	}
	v.holding = false
	until(t, "the present", func() bool { return v.last() == g.tick && v.sees(2) != nil }, v.receive)
}

func TestClosingTheServerEndsItsStreamsAndItsWatching(t *testing.T) {
	g := newGame(1, remote.Options{})
	v := attached(t, g, urlOf(serve(t, anyPort, g.server)))
	g.server.Close()
	until(t, "the loss", func() bool { return v.Lost != nil }, g.step, v.receive)
	g.step()
	if !strings.Contains(v.Lost.Error(), "stopped serving") {
		t.Errorf("the viewer was told %q", v.Lost)
	}
	if allocations := testing.AllocsPerRun(100, func() { g.server.Observe(nil) }); allocations > 0 {
		t.Errorf("with no viewer, Observe makes %v allocations", allocations)
	}
}

func TestAStreamOutlastsTheHostsTimeouts(t *testing.T) {
	g := newGame(1, remote.Options{})
	const timeout = 300 * time.Millisecond
	v := attached(t, g, urlOf(serve(t, anyPort, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(timeout)) // as WriteTimeout does
		g.server.ServeHTTP(w, r)
	}))))
	first, began := v.History, time.Now()
	until(t, "the end", func() bool { return time.Since(began) > 2*timeout }, g.step, v.receive)
	if v.Lost != nil || v.History != first {
		t.Errorf("the connection was lost: %v", v.Lost)
	}
}
