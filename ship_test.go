//go:build ship

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/thicket/ai/trace"
)

// These tests try what a stranger gets. They need git, qemu-aarch64 and a display.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheHashIsTheSameOnOtherProcessors(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("this compares amd64 with the others")
	}
	expectSameHashes(t, []string{"GOAMD64=v3"}, nil)
	expectSameHashes(t, []string{"GOARCH=arm64", "CGO_ENABLED=0"}, nil, "qemu-aarch64")
}

// clone copies what git tracks or would, committed or not, through a repository of its own.
func clone(t *testing.T) string {
	origin, dir := t.TempDir(), t.TempDir()
	git := []string{"git", "-c", "user.name=test", "-c", "user.email=test@example.com", "--git-dir", origin}
	output(t, ".", nil, "git", "init", "--quiet", "--bare", origin)
	output(t, ".", nil, append(git, "--work-tree", ".", "add", "--all")...)
	output(t, ".", nil, append(git, "--work-tree", ".", "commit", "--quiet", "--message", "test")...)
	output(t, ".", nil, "git", "clone", "--quiet", "file://"+origin, dir)
	return dir
}

// playsUntil runs a program with a window until something is so, and then ends it.
func playsUntil(t *testing.T, cmd *exec.Cmd, done func() bool) {
	cmd.Stderr = os.Stderr
	must(0, cmd.Start())
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never got there")
		}
	}
}

func TestAnInstallFromACloneWorksInAnyFolder(t *testing.T) {
	source, bin, elsewhere := clone(t), t.TempDir(), t.TempDir()
	output(t, source, []string{"GOBIN=" + bin, "CGO_ENABLED=0"}, "go", "install", "-buildvcs=auto", ".") // the default, which GOFLAGS may have changed
	commit := output(t, source, nil, "git", "rev-parse", "--short=12", "HEAD")
	must(0, os.RemoveAll(source))
	thicket := filepath.Join(bin, "thicket")
	if version := output(t, elsewhere, nil, thicket, "-version"); !strings.Contains(version, commit) {
		t.Errorf("%q does not name %s", version, commit)
	}
	if got := decode(t, output(t, elsewhere, nil, append([]string{thicket}, twoMinutes("1")...)...)); got.Hash != simHere(t, twoMinutes("1")...).Hash {
		t.Errorf("its sim gives %+v", got)
	}
	play := exec.Command(thicket, "-link", "#play", "-mute", "-record", "fight")
	play.Dir, play.Env = elsewhere, append(os.Environ(), "THICKET_CONFIG="+t.TempDir())
	playsUntil(t, play, func() bool {
		data, _ := os.ReadFile(filepath.Join(elsewhere, "fight")) // it is not there at first
		recording, err := trace.Read(strings.NewReader(string(data)))
		return err == nil && len(recording.History.AppendLanes(nil)) > 1
	})
}

// outsideModule returns a module that depends on this one, with some files.
func outsideModule(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	files["go.mod"] = strings.Replace(string(must(os.ReadFile("go.mod"))), "module example.com/thicket", "module stranger", 1) +
		"\nrequire example.com/thicket v0.0.0\nreplace example.com/thicket => " + must(os.Getwd()) + "\n"
	files["go.sum"] = string(must(os.ReadFile("go.sum")))
	for name, text := range files {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

// programIn returns the whole program that a page of the manual shows.
func programIn(page string) string {
	return regexp.MustCompile("(?s)```go\n(package main\n.*?)```").FindStringSubmatch(string(must(os.ReadFile(page))))[1]
}

func TestAnOutsideModuleThatUsesOnlyTheEngineLinksNoGraphics(t *testing.T) {
	dir := outsideModule(t, map[string]string{"main.go": programIn("README.md")})
	if said := output(t, dir, nil, "go", "run", "."); said != "zzz\nWoof!" {
		t.Errorf("the README's program printed %q", said)
	}
	if modules := strings.Fields(output(t, dir, nil, "go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", ".")); strings.Trim(
		strings.NewReplacer("example.com/thicket", "", "stranger", "").Replace(strings.Join(modules, "")), " ") != "" {
		t.Errorf("it links %v", modules)
	}
}

func TestAnOutsideModuleCanUseTheInspector(t *testing.T) {
	files := map[string]string{}
	for _, path := range must(filepath.Glob("ai/inspector/example/*.go")) {
		if !strings.HasSuffix(path, "_test.go") {
			files[filepath.Base(path)] = string(must(os.ReadFile(path)))
		}
	}
	dir := outsideModule(t, files)
	output(t, dir, nil, "go", "build", "-o", "game", ".")
	if !strings.Contains(output(t, dir, nil, "go", "version", "-m", "game"), "ebiten") {
		t.Error("the example was built without Ebitengine")
	}
}
