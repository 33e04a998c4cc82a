package fight

import (
	"bytes"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// A traceLog is the end of one mind's indented trace.
type traceLog struct {
	view   ai.View
	tracer *trace.Text
	text   bytes.Buffer
}

// A lessonTracer spares the learner the services.
type lessonTracer struct{ log ai.Tracer }

func (t lessonTracer) Trace(e ai.Event) {
	if e.Kind != ai.Served && e.Kind != ai.Wrote {
		t.log.Trace(e)
	}
}

func (t *traceLog) follow(b *world.Body) {
	const kept = 4096
	if b != nil && b.Mind.View() != t.view {
		t.view = b.Mind.View()
		t.tracer = trace.NewText(&t.text, t.view)
		b.Mind.SetTracer(lessonTracer{t.tracer})
	}
	if t.tracer != nil {
		_ = t.tracer.Flush() // a buffer never fails
	}
	t.text.Next(max(0, t.text.Len()-kept))
}

func (t *traceLog) paint(c *ui.Canvas, area ui.Rect) {
	const height = 16
	lines := strings.Split(strings.TrimRight(t.text.String(), "\n"), "\n")
	for _, line := range lines[max(0, len(lines)-int(area.H/height)):] {
		style := ui.Style{Size: 12, Font: ui.Mono}
		if strings.Contains(line, ai.Failure.String()) {
			style.Color = ui.Danger
		} else if strings.Contains(line, ai.Success.String()) {
			style.Color = ui.Accent
		}
		c.Text(area.CutTop(height), line, style)
	}
}
