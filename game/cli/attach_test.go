//go:build !js

package cli_test

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/launch"
)

func TestTheWebBuildLinksNoHTTP(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "example.com/thicket")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if packages, err := list.Output(); err != nil || strings.Contains(string(packages), "net/http") {
		t.Errorf("it links net/http, or %v", err)
	}
}

// listen starts sim, and returns the URL that it prints. wait returns the rest of what it prints.
func listen(t *testing.T, flags string) (url string, wait func() string) {
	out, into := io.Pipe()
	go func() {
		if status := cli.Main(strings.Fields("sim "+flags), nil, into, into, nil); status != 0 {
			t.Errorf("sim ended with the status %d", status)
		}
		_ = into.Close()
	}()
	lines := bufio.NewReader(out)
	line, _ := lines.ReadString('\n')
	wait = func() string {
		rest, _ := io.ReadAll(lines)
		return string(rest)
	}
	t.Cleanup(func() { wait() })
	url = regexp.MustCompile(`http://127\.0\.0\.1:\d+/\S*`).FindString(line)
	if url == "" {
		t.Fatalf("sim said %q", line)
	}
	return url, wait
}

func TestAServedSimPlaysInRealTimeAndAsItWouldAlone(t *testing.T) {
	t.Parallel()
	began := time.Now()
	url, wait := listen(t, "-listen :0 -ticks 180 -json")
	status, shown := transcript("trace -ticks 30 " + url)
	if status != 0 || !strings.HasPrefix(shown, "bot #0 at tick ") || !strings.Contains(shown, "\nafter 30 ticks: ") {
		t.Errorf("trace ended with %d after\n%s", status, shown)
	}
	_, alone := transcript("sim -ticks 180 -json")
	var reports [2]struct{ Hash string }
	for i, text := range []string{wait(), alone} {
		if err := json.Unmarshal([]byte(text), &reports[i]); err != nil {
			t.Fatal(err)
		}
	}
	if took := time.Since(began); reports[0] != reports[1] || took < 3*time.Second {
		t.Errorf("after %v the hashes are %v", took, reports)
	}
}

func TestSimAllowsChangesOnlyIfAskedAndWithItsToken(t *testing.T) {
	t.Parallel()
	readOnly := func(url string) (why error) {
		status := cli.Main([]string{"view", url}, nil, io.Discard, io.Discard, func(o launch.Options) error {
			why = o.Viewing.Remote.Receive(false).ReadOnly
			return nil
		})
		if status != 0 {
			t.Errorf("view %s ended with the status %d", url, status)
		}
		return why
	}
	plain, _ := listen(t, "-listen 0 -ticks 180")
	withToken, _ := listen(t, "-listen 127.0.0.1:0 -ticks 180 -allow-changes")
	without, _, _ := strings.Cut(withToken, "#")
	if readOnly(plain) == nil || readOnly(without) == nil || readOnly(withToken) != nil {
		t.Errorf("%s, %s and %s are not as they should be", plain, without, withToken)
	}
}

func TestMistakesInAttachingAreNamed(t *testing.T) {
	stranger := httptest.NewServer(nil)
	defer stranger.Close()
	for command, message := range map[string]string{
		"sim -listen nowhere":                "PORT or HOST:PORT",
		"sim -listen 99999":                  "PORT or HOST:PORT",
		"sim -listen=":                       "PORT or HOST:PORT",
		"sim -listen 0 -runs 2":              "not a batch",
		"sim -allow-changes":                 "needs -listen",
		"trace t.xml -agent 1":               "for a running process",
		"trace -set a=1 " + stranger.URL:     "-set is for a file",
		"trace -ticks -1 " + stranger.URL:    "cannot be negative",
		"view " + stranger.URL + " more.xml": "name one",
	} {
		expectRun(t, command, 2, "", message)
	}
	expectRun(t, "view "+stranger.URL, 1, "", "cannot attach to "+stranger.URL+": 404")
	expectRun(t, "trace "+stranger.URL, 1, "", "cannot attach to")
	expectRun(t, "sim -listen "+stranger.Listener.Addr().String(), 1, "", "cannot listen")
}

// A dormitory has 1,000 sleepers, and then a night owl.
type dormitory struct {
	tick  int64
	minds []*ai.Instance[struct{}]
}

func (d *dormitory) Tick() int64 { return d.tick }

func (d *dormitory) AppendAgents(agents []trace.Agent) []trace.Agent {
	for i, mind := range d.minds {
		agent := trace.Agent{ID: ai.Entity(i), Kind: "sleeper", View: mind.View()}
		if i == len(d.minds)-1 {
			agent.Kind = "owl\x1b"
		}
		agents = append(agents, agent)
	}
	return agents
}

func serveDormitory(t *testing.T) (url string) {
	program, err := ai.NewRegistry[struct{}]().Compile(ai.Define("Bed", nil, ai.Use("Sleep").Named("Nap\x1b").With("msec", "50")))
	d := &dormitory{minds: make([]*ai.Instance[struct{}], 1001)}
	for i := 0; i < len(d.minds) && err == nil; i++ {
		d.minds[i], err = program.NewInstance(ai.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	server := remote.NewServer(remote.Options{})
	host := httptest.NewServer(server)
	t.Cleanup(host.Close)
	ctx, stop := context.WithCancel(t.Context())
	var stepping sync.WaitGroup
	t.Cleanup(func() { stop(); stepping.Wait() })
	stepping.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
			d.tick++
			for _, mind := range d.minds {
				mind.Tick(&struct{}{})
			}
			server.Observe(d)
		}
	})
	return host.URL
}

func TestAnyAgentOfAnotherGameCanBeTraced(t *testing.T) {
	url := serveDormitory(t)
	for agent, name := range map[string]string{"777": "sleeper #777", "#3": "sleeper #3", "OWL\x1b": `owl\x1b #1000`} {
		status, shown := transcript("trace -ticks 40 -agent " + agent + " " + url)
		// A run takes four ticks.
		naps := strings.Count(shown, `Nap\x1b: success`)
		if status != 0 || !strings.HasPrefix(shown, name) || naps != 10 || strings.Contains(shown, "\x1b") {
			t.Errorf("-agent %q ended with %d after %d naps:\n%s", agent, status, naps, shown)
		}
	}
	expectRun(t, "trace -agent cook "+url, 1, "", `no agent "cook" with a tree: the world has sleeper #0, owl\x1b #1000`)
}
