//go:build e2e

package e2e

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	moduleRoot = "../../.."
	// buildVariable passes the folder of this run's builds to the tests.
	buildVariable = "THICKET_E2E_BUILD"
)

// host runs the tests inside one frame, where the guests' frames can be read.
type host struct{ m *testing.M }

func (h host) Update() error {
	h.m.Run()
	return ebiten.Termination
}

func (host) Draw(*ebiten.Image) {}

func (host) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	dir := must(os.MkdirTemp("", "thicket"))
	defer func() { check(os.RemoveAll(dir)) }()
	check(os.Setenv(buildVariable, dir))
	goTool("build", "-tags", "ebitenginevmguest", "-o", built("thicket"), ".")
	ebiten.SetWindowVisible(false)
	check(ebiten.RunGame(host{m}))
}

func built(name string) string { return filepath.Join(os.Getenv(buildVariable), name) }

func goTool(args ...string) {
	cmd := exec.Command("go", args...)
	cmd.Dir = moduleRoot
	if out, err := cmd.CombinedOutput(); err != nil {
		log.Panicf("go %v: %v\n%s", args, err, out)
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
