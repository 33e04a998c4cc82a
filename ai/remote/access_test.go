package remote_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
)

const raiseAlarm = `{"change":{"action":"set","agent":1,"key":"alarm","value":{"type":"bool","text":"true"}}}`

// ask makes a request while the game steps. headers are names and values in turn.
func ask(t *testing.T, g *game, host *http.Server, method, body string, headers ...string) (status int, said string) {
	t.Helper()
	r := must(http.NewRequestWithContext(t.Context(), method, urlOf(host), strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	answered := make(chan *http.Response, 1)
	go func() { answered <- must(http.DefaultClient.Do(r)) }()
	until(t, "an answer", func() bool { return len(answered) > 0 }, g.step)
	response := <-answered
	defer func() { _ = response.Body.Close() }()
	for name := range response.Header {
		if strings.HasPrefix(name, "Access-Control-") {
			t.Errorf("the answer has %s", name)
		}
	}
	if response.StatusCode == http.StatusOK {
		return response.StatusCode, ""
	}
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

const versionHeader, tokenHeader = "Sec-Thicket-Version", "Thicket-Token"

func TestNothingThatAPageCanSendIsAnswered(t *testing.T) {
	g := newGame(1, remote.Options{Token: "secret", Name: "castle"})
	host := serve(t, anyPort, g.server)
	for what, headers := range map[string][]string{
		"an image or a script":        nil,
		"a form":                      {"Content-Type", "text/plain"},
		"a page that knows the token": {"Origin", "https://page.test", tokenHeader, "secret"},
		"a preflight":                 {"Origin", "https://page.test", "Access-Control-Request-Headers", versionHeader},
		"a rebound name":              {"Host", "page.test", tokenHeader, "secret"},
		// No page can set this header, but a proxy might.
		"another origin, by proxy": {versionHeader, "1", "Origin", "null", tokenHeader, "secret"},
		"an image, by proxy":       {versionHeader, "1", "Sec-Fetch-Site", "cross-site", tokenHeader, "secret"},
		"a rebound name, by proxy": {versionHeader, "1", "Host", "localhost.page.test:80", tokenHeader, "secret"},
	} {
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodOptions} {
			if status, said := ask(t, g, host, method, raiseAlarm, headers...); status != http.StatusForbidden || strings.Contains(said, "castle") {
				t.Errorf("%s, as a %s: %d %s", what, method, status, said)
			}
		}
	}
	if g.valueOfFirst(alarm) != ai.ValueOf(false) {
		t.Error("the alarm was raised")
	}
}

func TestItAnswersToLocalhostAddressesAndListedNames(t *testing.T) {
	g := newGame(1, remote.Options{Hosts: []string{"game.test"}})
	host := serve(t, anyPort, g.server)
	for _, name := range []string{"localhost:1", "LOCALHOST.", "[::1]:80", "127.0.0.1", "game.test:443"} {
		if status, said := ask(t, g, host, http.MethodGet, "", versionHeader, "1", "Host", name); status != http.StatusOK {
			t.Errorf("%s: %d %s", name, status, said)
		}
	}
}

func TestChangesNeedConsentAndTheToken(t *testing.T) {
	for _, c := range []struct{ ours, theirs, want string }{
		{"", "", "the game allows no changes"},
		{"", "secret", "the game allows no changes"},
		{"secret", "", "changes need the game's token"},
		{"secret", "secre", "the token is wrong"},
	} {
		g := newGame(1, remote.Options{Token: c.ours})
		host := serve(t, anyPort, g.server)
		status, said := ask(t, g, host, http.MethodPost, raiseAlarm, versionHeader, "1", tokenHeader, c.theirs)
		if status != http.StatusForbidden || said != c.want+"\n" || g.valueOfFirst(alarm) != ai.ValueOf(false) {
			t.Errorf("%+v: %d %s", c, status, said)
		}
		v := attached(t, g, urlOf(host)+"#token="+c.theirs)
		if err := v.Send(trace.Change{Action: trace.PinKey, Agent: 1, Key: "alarm"}); err == nil || err.Error() != c.want || v.ReadOnly == nil {
			t.Errorf("%+v: Send gave %v", c, err)
		}
	}
}

func TestABadRequestIsNamed(t *testing.T) {
	g := newGame(1, remote.Options{Token: "secret"})
	host := serve(t, anyPort, g.server)
	for body, want := range map[string]string{
		``:                               "cannot be read",
		`{"watch":{"agent":"x"}}`:        "cannot be read",
		strings.Repeat(" ", 1<<17) + `1`: "too large",
		`{"later":1}`:                    "asks for nothing",
		`{"watch":{"viewer":"guess"}}`:   "no such viewer",

		`{"change":{"agent":1}}`:                                                     `unknown action ""`,
		`{"change":{"action":"pin","agent":2,"key":"alarm"}}`:                        "has gone",
		`{"change":{"action":"pin","agent":1,"key":"alarum"}}`:                       `unknown key "alarum"`,
		`{"change":{"action":"tune","agent":1,"tunable":{"node":99}}}`:               "without that number",
		`{"change":{"action":"set","agent":1,"key":"post","value":{"text":"here"}}}`: "the key post",
	} {
		if status, said := ask(t, g, host, http.MethodPost, body, versionHeader, "1", tokenHeader, "secret"); status < 400 || !strings.Contains(said, want) {
			t.Errorf("%.80s: %d %s", body, status, said)
		}
	}
	if status, _ := ask(t, g, host, http.MethodPost, raiseAlarm, versionHeader, "1", tokenHeader, "secret"); g.valueOfFirst(alarm) != ai.ValueOf(true) {
		t.Errorf("a good request got %d", status)
	}
}

func TestMiddlewareThatCannotStreamIsNamed(t *testing.T) {
	host := serve(t, anyPort, http.TimeoutHandler(newGame(1, remote.Options{}).server, time.Minute, ""))
	if _, err := remote.Dial(t.Context(), urlOf(host), remote.DialOptions{}); err == nil || !strings.Contains(err.Error(), "Flush") {
		t.Errorf("got %v", err)
	}
}
