//go:build e2e

package e2e

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/remote"
)

// listening starts thicket sim in a process of its own, and returns that and the URL that it prints.
func listening(t *testing.T, args ...string) (*exec.Cmd, *url.URL) {
	cmd := exec.Command(built("thicket"), append([]string{"sim"}, args...)...)
	cmd.Env = append(os.Environ(), "THICKET_TOKEN=open sesame")
	cmd.Stderr = os.Stderr
	out := must(cmd.StdoutPipe())
	check(cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	words := strings.Fields(must(bufio.NewReader(out).ReadString('\n')))
	return cmd, must(url.Parse(words[len(words)-1]))
}

// meanwhile waits by the clock, which the other process goes by.
func (p *player) meanwhile(what string, done func() bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); p.wait(1) {
		time.Sleep(10 * time.Millisecond)
		if time.Now().After(deadline) {
			p.Fatalf("%s never came: %s", what, p.sight)
		}
	}
}

func TestAViewerRecoversWhenTheProcessIsKilledAndRestarted(t *testing.T) {
	server, address := listening(t, "-listen", "0", "-enemies", "10000")
	p := start(t, "view", address.String())
	p.eventually("live, read-only: thicket sim", true)
	p.meanwhile("a second of play", func() bool { return p.Inspector.Tick > p.Inspector.First+60 })
	p.press(ebiten.KeyG)
	p.write("987")
	p.shot("attach-agents")
	p.write("6")
	p.press(ebiten.KeyEnter)
	p.meanwhile("the agent", func() bool { return p.shows("Grunt #9876") && p.Inspector.Running != "" })
	chosen := p.Inspector.Tick
	p.meanwhile("some of its past", func() bool { return p.Inspector.Tick > chosen+120 })
	p.shot("attach-live")

	check(server.Process.Kill())
	_ = server.Wait() // it was killed
	p.eventually("Connection lost", true)
	p.expect("Grunt #9876", "not connected")
	p.shot("attach-lost")
	lost := p.Inspector.Tick

	listening(t, "-listen", address.Host, "-enemies", "10000")
	p.eventually("Reconnected to thicket sim", true)
	p.meanwhile("the agent again", func() bool { return p.Inspector.First < lost && p.Inspector.Tick != lost && p.Inspector.Running != "" })
	p.expect("Grunt #9876", "live, read-only")
	p.shot("attach-back")
	p.quit()
}

func TestABreakpointInAnotherProcessPausesOnlyTheView(t *testing.T) {
	_, address := listening(t, "-listen", "0", "-enemies", "20", "-allow-changes")
	p := start(t, "view", address.String()+"#token=open%20sesame")
	p.eventually("Grunt #2", true)
	p.click("lane:2")
	p.eventually("sees_player", true)
	p.click("pin:sees_player", "break:distance")
	p.meanwhile("the breakpoint", func() bool { return p.Inspector.AtBreakpoint })
	hit := p.Inspector.Tick
	p.meanwhile("later ticks", func() bool { return p.Inspector.Last > hit+60 })
	p.expect("Breakpoint: distance changes", "Go live")
	p.shot("attach-breakpoint")
	if p.Inspector.Tick != hit {
		t.Errorf("the view went on from tick %d to %d", hit, p.Inspector.Tick)
	}
	p.resize(390, 720)
	p.shot("attach-narrow")
}

// The page here has the server's own origin, as it would after DNS rebinding.
func TestNotEvenAPageOfTheSameOriginCanAttach(t *testing.T) {
	server := remote.NewServer(remote.Options{Token: "known"})
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!DOCTYPE html>") })
	mux.HandleFunc("/thicket", func(w http.ResponseWriter, r *http.Request) {
		// A browser leaves these out of some requests, so the test must not rest on them.
		r.Header.Del("Origin")
		r.Header.Del("Sec-Fetch-Site")
		server.ServeHTTP(w, r)
	})
	host := httptest.NewServer(mux)
	t.Cleanup(host.Close)
	v := browse(t)
	v.do(chromedp.Navigate(host.URL))
	statuses, err := v.ask(`Promise.all(["GET", "POST"].map(method =>
		fetch("/thicket", {method, headers: {"Sec-Thicket-Version": "1", "Thicket-Token": "known"}}).then(r => r.status))).then(String)`)
	if err != nil || statuses != "403,403" {
		t.Errorf("the page got %s, %v", statuses, err)
	}
}
