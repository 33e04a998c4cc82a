// Package site builds the web version, and serves it.
package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"html/template"
	"image/png"
	"io"
	"mime"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"example.com/thicket/game/internal/render"
)

// Build writes the site of the module at root into a folder.
func Build(root, dir string, linkerFlags string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	wasmPath := filepath.Join(dir, "thicket.wasm")
	args := append([]string{"build", "-ldflags", "-s -w " + linkerFlags, "-o", wasmPath}, CompilerFlags()...)
	build := exec.Command("go", append(args, "./game/internal/webmain")...)
	build.Dir, build.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building for the web: %w\n%s", err, out)
	}
	if err := shrink(wasmPath); err != nil {
		return err
	}
	// The support script must be that of the Go that compiled the game.
	goRoot, rootErr := exec.Command("go", "-C", root, "env", "GOROOT").Output()
	support, supportErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
	loader, loaderErr := os.ReadFile(filepath.Join(root, "assets", "web", "loader.js"))
	index, indexErr := page(root, wasmPath)
	icon, iconErr := icon()
	return cmp.Or(errors.Join(rootErr, supportErr, loaderErr, indexErr, iconErr), errors.Join(
		os.WriteFile(filepath.Join(dir, "wasm_exec.js"), support, 0o644),
		os.WriteFile(filepath.Join(dir, "loader.js"), loader, 0o644),
		os.WriteFile(filepath.Join(dir, "index.html"), index, 0o644),
		os.WriteFile(filepath.Join(dir, "icon.png"), icon, 0o644),
	))
}

// shrink rewrites a module so that it compresses better.
func shrink(wasmPath string) error {
	module, err := os.ReadFile(wasmPath)
	if err != nil {
		return err
	}
	module, err = joinSegments(module)
	if err != nil {
		return err
	}
	return os.WriteFile(wasmPath, module, 0o644)
}

// CompilerFlags are those of the web build. Whatever else compiles for wasm takes them too, and so shares its cache.
// They turn inlining off, which makes the download a tenth smaller, but for the packages that do the work of each step and frame.
func CompilerFlags() []string {
	const game, ebiten = "example.com/thicket/game/internal/", "github.com/hajimehoshi/ebiten/v2"
	busy := []string{
		"runtime", "internal/...", "syscall/js", "sync/...", "math", "math/bits", "math/rand/...", "cmp", "slices", "image/...", "unicode/utf8",
		"example.com/thicket/ai", "example.com/thicket/ai/internal/script", "example.com/thicket/ai/inspector/ui",
		game + "world", game + "brains", game + "render", game + "sound",
		ebiten, ebiten + "/internal/atlas", ebiten + "/internal/graphics...",
	}
	flags := []string{"-trimpath", "-gcflags=all=-l"}
	for _, pattern := range busy {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// page tells the loader the game's size, and stamps its addresses so that no cache mixes two builds.
func page(root, wasmPath string) ([]byte, error) {
	wasm, readErr := os.ReadFile(wasmPath)
	t, err := template.ParseFiles(filepath.Join(root, "assets", "web", "index.html"))
	err = cmp.Or(readErr, err)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	sum := sha256.Sum256(wasm)
	err = t.Execute(&out, struct {
		WasmSize int
		Stamp    string
	}{len(wasm), hex.EncodeToString(sum[:6])})
	return out.Bytes(), err
}

func icon() ([]byte, error) {
	art, err := render.LoadArt()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = png.Encode(&out, art.Icon(192))
	return out.Bytes(), err
}

// Handler serves a built site, compressed for the browsers that take that.
func Handler(dir string) http.Handler {
	files, plain := os.DirFS(dir), http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Vary", "Accept-Encoding")
		name := cmp.Or(strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/"), "index.html")
		file, err := files.Open(name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer func() { _ = file.Close() }() // it was only read
		if !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			plain.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Content-Encoding", "gzip")
		packer := gzip.NewWriter(w)
		// An error here means that the browser has gone.
		if _, err := io.Copy(packer, file); err == nil {
			_ = packer.Close()
		}
	})
}
