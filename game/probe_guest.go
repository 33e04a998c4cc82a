//go:build !js && ebitenginevmguest

package game

import (
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/game/internal/screen"
)

// newProbe prints the screen on each tick for which the test holds the fifth
// mouse button, which the game itself never reads.
func newProbe(app *screen.App) *probe {
	return &probe{
		app: app, lockstep: true,
		asked:  func() bool { return ebiten.IsMouseButtonPressed(ebiten.MouseButton4) },
		answer: func(report string) { fmt.Fprintln(os.Stdout, report) },
	}
}
