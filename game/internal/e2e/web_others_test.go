//go:build e2e && linux

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// These browsers share no driver with Chromium. So each runs in a real window, gets
// its input from xdotool, and has a script in the page send back what it shows.

func TestFirefoxPlaysThePage(t *testing.T) {
	playIn(t, func(address *url.URL) *exec.Cmd {
		profile := t.TempDir()
		writeFile(profile, "user.js", fmt.Sprintf(firefoxSettings, address.Hostname(), address.Port()))
		return exec.Command(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--no-remote", "--profile", profile, "--width", "760", "--height", "560", address.String())
	})
}

// firefoxSettings skip its welcome, allow software GL, and send its own calls home no further than the test's server.
const firefoxSettings = `user_pref("webgl.force-enabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.http", %[1]q);
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", %[1]q);
user_pref("network.proxy.ssl_port", %[2]s);
`

func TestWebKitPlaysThePage(t *testing.T) {
	installed := append(must(filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")), "MiniBrowser")
	playIn(t, func(address *url.URL) *exec.Cmd {
		return exec.Command(cmp.Or(os.Getenv("WEBKIT"), installed[0]), "--geometry=760x560", address.String())
	})
}

// reporter posts the page's words, any error, and the game's screen once there is one.
const reporter = `<script>
	const post = news => fetch("news", { method: "POST", body: JSON.stringify(news) });
	addEventListener("error", event => post({ Error: event.message }));
	console.error = (...words) => post({ Error: words.join(" ") });
	const tellOfPage = setInterval(() => post({ Page: document.body.innerText }), 200);
	const ask = () => { window.thicketProbe = report => { clearInterval(tellOfPage); post({ Screen: JSON.parse(report) }).then(ask) } };
	ask();
</script></body>`

type news struct {
	Page, Error string
	Screen      *sight
}

// A windowVisitor plays in a browser's window, at the top left of the display.
type windowVisitor struct {
	*testing.T
	sight
	page string
	news chan news
}

func playIn(t *testing.T, browser func(address *url.URL) *exec.Cmd) {
	v := &windowVisitor{T: t, news: make(chan news)}
	origin := serve(t, v.reportingHost)
	v.start(browser(must(url.Parse(origin + subPath + "#seed=1"))))
	v.until("Play", func() bool { return strings.Contains(v.page, "Play") })
	v.xdotool("mousemove", "4", "400", "click", "1")
	v.until("the title", func() bool { return v.shows("ten waves to the boss") })
	v.xdotool("key", "Return")
	v.until("the fight", func() bool { return v.shows("Wave 1 of 10") })
	from := v.Player.InArena
	v.xdotool("keydown", "d")
	defer v.xdotool("keyup", "d")
	v.until("a walk", func() bool { return v.Player.InArena.X > from.X+20 })
	v.xdotool("key", "i")
	v.until("the inspector", func() bool { return v.Inspector.Open })
	saveShot("web-"+t.Name(), func() []byte {
		return must(exec.Command("import", "-window", "root", "-crop", "800x640+0+0", "png:-").Output())
	})
}

func (v *windowVisitor) reportingHost(dir string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", staticHost(dir))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		page := string(must(os.ReadFile(filepath.Join(dir, "index.html"))))
		_, _ = io.WriteString(w, strings.Replace(page, "</body>", reporter, 1)) // if the browser has gone, nothing comes
	})
	mux.HandleFunc("/news", func(_ http.ResponseWriter, r *http.Request) {
		var n news
		if err := json.NewDecoder(r.Body).Decode(&n); err != nil {
			n.Error = err.Error()
		}
		select {
		case v.news <- n:
		case <-v.Context().Done():
		}
	})
	return mux
}

// start runs a browser with a home of its own, and ends it and its helpers with the test.
func (v *windowVisitor) start(browser *exec.Cmd) {
	home := v.TempDir()
	browser.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home, "GDK_BACKEND=x11")
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := browser.Start(); err != nil {
		v.Fatal(err)
	}
	v.Cleanup(func() {
		check(syscall.Kill(-browser.Process.Pid, syscall.SIGKILL))
		_ = browser.Wait() // it was killed
	})
}

func (v *windowVisitor) xdotool(args ...string) {
	v.Helper()
	if out, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		v.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

func (v *windowVisitor) until(what string, done func() bool) {
	v.Helper()
	for deadline := time.After(patience); !done(); {
		select {
		case n := <-v.news:
			if n.Error != "" {
				v.Fatalf("before %s: %s", what, n.Error)
			}
			v.page = cmp.Or(n.Page, v.page)
			v.sight = *cmp.Or(n.Screen, &v.sight)
		case <-deadline:
			v.Fatalf("%s never came: %s %s", what, v.page, v.sight)
		}
	}
}
