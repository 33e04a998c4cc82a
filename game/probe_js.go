package game

import (
	"syscall/js"

	"example.com/thicket/game/internal/screen"
)

// newProbe calls the page's thicketProbe, once, whenever a test has set one.
func newProbe(app *screen.App) *probe {
	const name = "thicketProbe"
	return &probe{
		app:   app,
		asked: func() bool { return js.Global().Get(name).Type() == js.TypeFunction },
		answer: func(report string) {
			receive := js.Global().Get(name)
			js.Global().Delete(name)
			receive.Invoke(report)
		},
	}
}
