//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/release/site"
)

// subPath is where the tests host the site, to show that it needs no root of its own.
const subPath = "/games/thicket/"

// patience is how long a state may take to come, on a slow machine with software GL.
const patience = time.Minute

// serve hosts the site under subPath, and at / a page that frames it.
func serve(t *testing.T, handler func(dir string) http.Handler) string {
	if _, err := os.Stat(built("web")); err != nil {
		check(site.Build(moduleRoot, built("web"), ""))
	}
	mux := http.NewServeMux()
	mux.Handle(subPath, http.StripPrefix(strings.TrimSuffix(subPath, "/"), handler(built("web"))))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		must(w.Write([]byte(`<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin:0"><iframe style="border:0" width="900" height="560" src="` + subPath + `#sandbox"></iframe><button>After</button>`)))
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

// staticHost knows nothing of the game, and compresses nothing.
func staticHost(dir string) http.Handler { return http.FileServer(http.Dir(dir)) }

// A visitor has a browser with a fresh profile.
type visitor struct {
	*testing.T
	sight
	ctx context.Context
	// window is the expression for the game's window.
	window string

	mu       sync.Mutex
	errors   []string
	requests []string
}

func browse(t *testing.T, extra ...chromedp.ExecAllocatorOption) *visitor {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(must(exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")))), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-gpu", false),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(func() { closeTab(); stopBrowser() })
	v := &visitor{T: t, ctx: ctx, window: "window"}
	v.do(chromedp.EmulateViewport(1280, 720))
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	note := func(list *[]string, text string) {
		v.mu.Lock()
		defer v.mu.Unlock()
		*list = append(*list, text)
	}
	go func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Type == "error") {
				note(&v.errors, m.Text)
			}
		}
	}()
	go func() {
		for e, err := range requests {
			if err == nil {
				note(&v.requests, e.Request.URL)
			}
		}
	}()
	return v
}

// expectTidy fails if the console has an error, or anything was fetched from elsewhere.
func (v *visitor) expectTidy(origin string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.errors) > 0 || len(v.requests) == 0 {
		v.Errorf("after %d requests, the console says: %q", len(v.requests), v.errors)
	}
	for _, address := range v.requests {
		if !strings.HasPrefix(strings.TrimPrefix(address, "blob:"), origin) && !strings.HasPrefix(address, "data:") {
			v.Errorf("the page fetched %s", address)
		}
	}
}

func (v *visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	if err := chromedp.Do(v.ctx, steps...); err != nil {
		v.Fatal(err)
	}
}

// ask evaluates an expression, or a promise, that gives a string.
func (v *visitor) ask(expression string) (string, error) {
	ctx, cancel := context.WithTimeout(v.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (v *visitor) poll(what string, done func() bool) {
	v.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.shot("failed-" + v.Name())
			v.Fatalf("%s never came: %s\n%q", what, v.sight, v.errors)
		}
	}
}

// awaitPage waits for words on the page itself, outside the game.
func (v *visitor) awaitPage(words string) {
	v.Helper()
	v.poll(words, func() bool {
		text, _ := v.ask(v.window + ".document.body.innerText") // there is no body while it loads
		return strings.Contains(text, words)
	})
}

// open loads a page afresh, and clicks to start the game.
func (v *visitor) open(address string) {
	v.Helper()
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	v.begin()
}

func (v *visitor) begin() {
	v.Helper()
	v.awaitPage("Play")
	v.do(chromedp.MouseClickXY(100, 100))
	v.look()
}

func (v *visitor) look() {
	v.Helper()
	report, err := v.ask("new Promise(answer => { " + v.window + ".thicketProbe = answer })")
	v.sight = sight{}
	err = cmp.Or(err, json.Unmarshal([]byte(report), &v.Report))
	if err != nil {
		v.Fatal(err, v.errors)
	}
}

func (v *visitor) until(what string, done func() bool) {
	v.Helper()
	v.poll(what, func() bool { v.look(); return done() })
}

func (v *visitor) await(words string) {
	v.Helper()
	v.until(words, func() bool { return v.shows(words) })
}

// press gives the game a tick for each key.
func (v *visitor) press(keys string) {
	for _, key := range keys {
		v.do(chromedp.KeyEvent(string(key)))
		v.look()
		v.look()
	}
}

func (v *visitor) key(kind input.DispatchKeyEventType, code string) {
	must(chromedp.Call(v.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code}))
}

// spot waits for a control or text to come to rest, and returns its place in CSS pixels.
func (v *visitor) spot(name string) ui.Point {
	v.Helper()
	var at ui.Point
	v.until(name, func() bool {
		_, written := v.find(name)
		if _, control := v.Controls[name]; !control && !written {
			return false
		}
		was := at
		at = v.place(v.T, name).Mul(1 / v.Scale)
		return at == was
	})
	return at
}

func (v *visitor) click(names ...string) {
	v.Helper()
	for _, name := range names {
		at := v.spot(name)
		v.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at.X, at.Y))
		v.look() // the game reads the cursor only once a frame
		v.do(chromedp.MouseClickXY(at.X, at.Y))
		v.look()
		v.look()
	}
}

// touch puts one finger at a point, or with none lifts it.
func (v *visitor) touch(kind input.DispatchTouchEventType, at ...ui.Point) {
	points := []*input.TouchPoint{}
	for _, p := range at {
		points = append(points, &input.TouchPoint{X: p.X, Y: p.Y})
	}
	must(chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
}

func (v *visitor) tap(at ui.Point) {
	v.touch("touchStart", at)
	v.look()
	v.touch("touchEnd")
	v.look()
	v.look()
}

// downloads sends the page's downloads to a new folder, and returns it.
func (v *visitor) downloads() string {
	dir := v.TempDir()
	must(chromedp.Call(v.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}))
	return dir
}

func (v *visitor) drop(path string) {
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		must(chromedp.Call(v.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 300, Y: 300, Data: data}))
	}
}

func (v *visitor) shot(name string) {
	saveShot(name, func() []byte { return must(chromedp.Run(v.ctx, chromedp.CaptureScreenshot())) })
}
