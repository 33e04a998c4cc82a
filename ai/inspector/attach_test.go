package inspector_test

import (
	"math/rand/v2"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/remote"
)

// A farFlock is served over HTTP, and its user sees it only that way.
type farFlock struct {
	*flock
	*uitest.User
	server *remote.Server
	host   *http.Server
}

func (f *farFlock) serve(address string, size int, token string) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		f.Fatal(err)
	}
	f.flock = newFlock(f.TB, sleeper(), size)
	f.server = remote.NewServer(remote.Options{Name: "meadow", Token: token})
	host := &http.Server{Addr: listener.Addr().String(), Handler: f.server}
	f.host = host
	go func() { _ = host.Serve(listener) }()
	f.Cleanup(func() { _ = host.Close() })
}

func attachTo(t *testing.T, size int, token string) *farFlock {
	f := &farFlock{User: &uitest.User{TB: t}}
	f.serve("127.0.0.1:0", size, token)
	link, err := remote.Dial(t.Context(), "http://"+f.host.Addr, remote.DialOptions{Token: token})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(link.Close)
	f.User = uitest.New(t, inspector.Attach(link, inspector.Options{}), func() { t.Error("the viewer was told to step") })
	f.await("an agent", func() bool { return f.State().Running != "" })
	return f
}

// await has the flock go on, whatever the user does, until something comes.
func (f *farFlock) await(what string, done func() bool) {
	f.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("%s never came: %+v", what, f.State())
		}
		f.step()
		f.server.Observe(f.flock)
		f.Wait(1)
	}
}

func (f *farFlock) awaitText(text string) {
	f.Helper()
	f.await(text, func() bool { return f.Sees(text) })
}

func (f *farFlock) tire(id int) {
	if err := f.minds[id].View().Set(0, ai.ValueOf(true)); err != nil {
		f.Fatal(err)
	}
}

func TestAttachedAnyAgentOfACrowdCanBeChosen(t *testing.T) {
	f := attachTo(t, 10_000, "")
	f.Read("This view is read-only: the game allows no changes.")
	f.Read("live, read-only: meadow")
	if _, offered := f.Controls()["key:tired"]; offered {
		t.Error("a key can be edited")
	}
	f.tire(9876)
	f.Press(ebiten.KeyG)
	f.Enter("#9876")
	f.awaitText("Why Snore?")
	if f.State().Agent != 9876 {
		t.Errorf("it shows agent %d", f.State().Agent)
	}
}

func TestAttachedABreakpointPausesTheViewAndNotTheWorld(t *testing.T) {
	f := attachTo(t, 3, "")
	f.Click("break:tired")
	f.tire(2)
	hitAt := f.tick + 1
	f.await("the breakpoint", f.Paused)
	f.await("later ticks", func() bool { return f.State().Last > hitAt+30 })
	if s := f.State(); s.Tick != hitAt || s.Agent != 2 || s.Hit == nil {
		t.Fatalf("the state is %+v, and the hit was at %d", s, hitAt)
	}
	f.Press(ebiten.KeyPeriod)
	f.Read("Why Snore?")
	f.Read("Go live")
	f.Press(ebiten.KeyP)
	if s := f.State(); s.Paused || s.Tick != s.Last {
		t.Errorf("after going live, the state is %+v", s)
	}
}

func TestAttachedWithATokenKeysAndWeightsCanBeChanged(t *testing.T) {
	f := attachTo(t, 2, "secret")
	f.Click("key:tired")
	f.awaitText("Why Snore?")
	f.awaitText("the inspector")
	f.Click("node:WeightedRandom")
	f.Click("param:weights:1")
	f.Press(ebiten.KeyControlLeft, ebiten.KeyA)
	f.Enter("7")
	other := f.minds[1].View()
	f.await("the weight", func() bool {
		for i, u := range other.Outline().Tunables {
			if u.Child == 1 {
				return other.Tunable(i) == 7
			}
		}
		return false
	})
}

func TestAttachedALostServerIsToldAndFoundAgain(t *testing.T) {
	f := attachTo(t, 100, "")
	f.Select(77)
	f.await("some past", func() bool { return f.State().Running != "" && f.State().Tick > 100 })
	_ = f.host.Close()
	f.awaitText("Connection lost")
	f.Read("Why ")
	f.serve(f.host.Addr, 100, "")
	f.tire(77)
	f.awaitText("Reconnected to meadow.")
	f.awaitText("Why Snore?")
	if f.State().Agent != 77 || f.Sees("Connection lost") {
		t.Errorf("the state is %+v", f.State())
	}
}

func TestAttachedAPausedViewOutlastsANewGame(t *testing.T) {
	f := attachTo(t, 2, "")
	f.await("some past", func() bool { return f.State().Tick > 50 })
	f.Press(ebiten.KeyP)
	pausedAt := f.State().Tick
	f.flock = newFlock(t, sleeper(), 2)
	f.tire(0)
	f.awaitText("This timeline has ended")
	if f.State().Tick != pausedAt || f.Sees("Why Snore?") {
		t.Errorf("the state is %+v", f.State())
	}
	f.Press(ebiten.KeyP)
	f.awaitText("Why Snore?")
}

func TestAttachedNothingThatAUserDoesBreaksIt(t *testing.T) {
	f := attachTo(t, 60, "secret")
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 600 {
		if round%150 == 149 {
			f.flock = newFlock(t, ai.Define("Bush", nil, bush(round/20)), round/10)
		}
		f.step()
		f.server.Observe(f.flock)
		f.Fiddle(rng)
	}
	f.History().SetBreakpoints(nil)
	f.SetPaused(false)
	f.await("the present", func() bool { return f.State().Tick > 100 && f.State().Running != "" })
}
