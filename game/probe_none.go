//go:build !js && !ebitenginevmguest

package game

import "example.com/thicket/game/internal/screen"

func newProbe(*screen.App) *probe { return nil }
