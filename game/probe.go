package game

import (
	"encoding/json"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen"
)

// A probe lets end-to-end tests read the screen. The nil probe, which a desktop
// release has, does nothing.
type probe struct {
	app   *screen.App
	texts []screen.Text
	// asked reports whether a test wants this tick's screen, and answer hands it over.
	asked  func() bool
	answer func(report string)
	// lockstep is set when the test, not the clock, runs the ticks.
	lockstep bool
}

func (p *probe) drives() bool { return p != nil && p.lockstep }

func (p *probe) begin() {
	if p == nil {
		return
	}
	p.texts, p.app.Canvas.OnText = nil, nil
	if p.asked() {
		p.app.Canvas.OnText = func(text string, area ui.Rect) { p.texts = append(p.texts, screen.Text{Text: text, Area: area}) }
	}
}

func (p *probe) end(scale float64) {
	if p == nil || p.app.Canvas.OnText == nil {
		return
	}
	report := p.app.Report()
	report.Texts, report.Scale = p.texts, scale
	if data, err := json.Marshal(report); err == nil {
		p.answer(string(data))
	}
}
