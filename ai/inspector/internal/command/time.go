package command

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/internal/session"
)

// Times lists the commands that move in time. The timeline has buttons for those with an icon.
func Times(v *session.View) []Command {
	comma, stop := keyCalled(ebiten.KeyComma, ","), keyCalled(ebiten.KeyPeriod, ".")
	second := int64(v.TickRate)
	return []Command{
		{Name: "Previous event", Icon: "left", key: comma.withShift(), Repeats: true, Do: stepEvent(false)},
		{Name: "Back a tick", Icon: "step-back", key: comma, Repeats: true, Do: step(false)},
		playOrPause(v),
		{Name: "On a tick", Icon: "step", key: stop, Repeats: true, Do: step(true)},
		{Name: "Next event", Icon: "right", key: stop.withShift(), Repeats: true, Do: stepEvent(true)},
		{Name: "Back a second", key: keyCalled(ebiten.KeyPageUp, "PgUp"), Repeats: true, Do: seekBy(-second)},
		{Name: "On a second", key: keyCalled(ebiten.KeyPageDown, "PgDn"), Repeats: true, Do: seekBy(second)},
		{Name: "To the start", key: key(ebiten.KeyHome), Do: seekTo(math.MinInt64)},
		{Name: "To the end", key: key(ebiten.KeyEnd), Do: seekTo(math.MaxInt64)},
		{Name: "Stretch the timeline", key: key(ebiten.KeyT), Do: zoomTimeline(0.5)},
		{Name: "Shrink the timeline", key: key(ebiten.KeyT).withShift(), Do: zoomTimeline(2)},
	}
}

// Play is the name of the command that resumes.
const Play = "Play"

func playOrPause(v *session.View) Command {
	toggle := func(s *session.Session) { s.SetPaused(!s.Paused()) }
	if v.Time.Paused {
		return Command{Name: Play, Icon: "play", key: key(ebiten.KeyP), Do: toggle}
	}
	return Command{Name: "Pause", Icon: "pause", key: key(ebiten.KeyP), Do: toggle}
}

func step(forwards bool) session.Command {
	return func(s *session.Session) { s.Step(forwards) }
}

func stepEvent(forwards bool) session.Command {
	return func(s *session.Session) { s.StepEvent(forwards) }
}

func seekBy(ticks int64) session.Command {
	return func(s *session.Session) { s.SeekTo(s.Time().Tick + ticks) }
}

func seekTo(tick int64) session.Command {
	return func(s *session.Session) { s.SeekTo(tick) }
}

func zoomTimeline(factor float64) session.Command {
	return func(s *session.Session) { s.Timeline.ZoomBy(factor, s.Time().Tick) }
}
