package remote_test

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
)

// canned is a server, with no network, that answers every request with the same bytes.
type canned []byte

func (c canned) RoundTrip(r *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(c)), Request: r}, nil
}

// receiveAll returns a viewer that has taken in all of a stream.
func receiveAll(t *testing.T, stream []byte) (*viewer, error) {
	link, err := remote.Dial(t.Context(), "http://canned.test/", remote.DialOptions{Transport: canned(stream)})
	if err != nil {
		return nil, err
	}
	defer link.Close()
	v := &viewer{Link: link}
	until(t, "the end", func() bool { return v.Lost != nil }, v.receive)
	return v, v.Lost
}

func fixture() []byte { return must(os.ReadFile("testdata/version1.feed")) }

func TestVersion1IsStillRead(t *testing.T) {
	v, err := receiveAll(t, fixture())
	if v == nil || err.Error() != "the game has stopped serving" {
		t.Fatal(err)
	}
	var text strings.Builder
	first, last := v.History.Range()
	if err := v.History.WriteText(&text, 2, 8, true); err != nil {
		t.Fatal(err)
	}
	want := trace.Listing{ID: 3, Kind: "guard", Position: ai.Vector{X: 3, Y: 1}}
	if v.Name != "castle" || v.TickRate != 20 || v.ReadOnly == nil || first != 1 || last != 10 || len(v.Census) != 3 || v.Census[2] != want {
		t.Errorf("from %d to %d, the news is %+v", first, last, v.News)
	}
	if m := v.sees(2); m.Tree.Nodes[m.Current()].Name != "Fight" || !strings.Contains(text.String(), "takes over: alarm is now true") {
		t.Errorf("it runs node %d after\n%s", m.Current(), &text)
	}
}

const greeting = "THICKET FEED\n\x01H\x02{}"

func TestWhatAStrangerSendsIsNamedAndKeptPlain(t *testing.T) {
	for stream, want := range map[string]string{
		"":                                      "not a Thicket server",
		"<html>It works!</html>":                "not a Thicket server",
		"THICKET FEED\n\x02":                    "version 2",
		"THICKET FEED\n\x01H\x01{":              "not a Thicket server",
		greeting:                                "closed the connection",
		greeting + "W\xff\xff\xff\x1f":          "closed the connection",
		greeting + "W\xff\xff\xff\xff\x7f":      "more than 64 MiB",
		greeting + "W\x03f\x01\x02":             "cannot be read",
		greeting + "?\x01.E\x07\x1b[2J\nok":     `\x1b[2J\nok`,
		greeting + "W\x03?\x01.B\x00E\x04good.": "good",
	} {
		if _, err := receiveAll(t, []byte(stream)); !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, want %q", stream, err, want)
		}
	}
	v, _ := receiveAll(t, []byte("THICKET FEED\n\x01H\x22"+`{"name":"a\u001bb","tick_rate":-5}`))
	if v.Name != `a\x1bb` || v.TickRate != 1 {
		t.Errorf("the news is %+v", v.News)
	}
}

func TestAServerCannotSendTheViewerElsewhere(t *testing.T) {
	var visited atomic.Bool
	elsewhere := serve(t, anyPort, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visited.Store(true) }))
	host := serve(t, anyPort, http.RedirectHandler(urlOf(elsewhere), http.StatusTemporaryRedirect))
	_, err := remote.Dial(t.Context(), "http://me:hunter2@"+host.Addr+"/#token=secret", remote.DialOptions{})
	if err == nil || visited.Load() || !strings.Contains(err.Error(), "redirects") {
		t.Fatalf("got %v", err)
	}
	if strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "secret") {
		t.Errorf("the error gives a secret away: %v", err)
	}
}

func TestAServerThatFallsSilentIsLost(t *testing.T) {
	t.Parallel()
	v := dial(t, urlOf(serve(t, anyPort, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, greeting)
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}))))
	until(t, "the loss", func() bool { return v.Lost != nil }, v.receive)
	if v.Lost.Error() != "the server does not answer" {
		t.Errorf("got %v", v.Lost)
	}
}

func TestDialNamesABadAddress(t *testing.T) {
	listener := must(net.Listen("tcp", anyPort))
	_ = listener.Close()
	for address, want := range map[string]string{
		"localhost:6060":                     "must be a URL",
		"ftp://localhost/":                   "must be a URL",
		"http://":                            "must be a URL",
		"http://" + listener.Addr().String(): "refused",
		urlOf(serve(t, anyPort, http.NotFoundHandler())): "404",
	} {
		if _, err := remote.Dial(t.Context(), address, remote.DialOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", address, err, want)
		}
	}
}

func FuzzLink(f *testing.F) {
	f.Add(fixture())
	f.Add([]byte(greeting + "B\x00W\x03t\x01\x02E\x01."))
	f.Fuzz(func(t *testing.T, stream []byte) {
		v, err := receiveAll(t, stream)
		if strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Errorf("the error is %q", err)
		}
		if v == nil {
			return
		}
		for _, lane := range v.History.AppendLanes(nil) {
			if m := v.sees(lane.ID); m != nil {
				m.Why(m.Current())
			}
		}
	})
}
