package session

import (
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/trace"
)

// followRemote takes in what a world in another process has done. It does nothing for any other source.
func followRemote(s *Session) {
	from, attached := s.source.(*source.Attached)
	if !attached {
		return
	}
	was := *from.About().Remote
	_, wasLast := from.Reach()
	from.Receive(s.clock.paused)
	now := *from.About().Remote
	_, last := from.Reach()

	s.Host.TickRate = max(now.TickRate, 1)
	tellOfRemote(&s.notice, was, now)
	if now.History != was.History {
		s.changes = changes{source: from, notice: &s.notice}
		s.mapped = extent{}
	}
	switch {
	case !s.clock.paused:
		if last != s.clock.tick || now.History != was.History || now.Hit != nil {
			s.Observe()
		}
	case last != wasLast:
		s.changes.stepped(last)
		finishRemoteStep(s)
	}
}

func tellOfRemote(n *notice, was, now trace.News) {
	_, wasLast := was.History.Range()
	first, _ := now.History.Range()
	switch {
	case now.Refusal != nil:
		n.show(Notice{Text: "The change was refused: " + now.Refusal.Error(), IsError: true})
	case was.Lost != nil && now.Lost == nil:
		n.say("Reconnected to " + now.Name + ".")
	case now.History != was.History && was.Current && first < wasLast:
		n.say("The game has started again, or gone back in time.")
	}
}

// finishRemoteStep makes a step that the user asked for at the end of the timeline, once there is more of it.
func finishRemoteStep(s *Session) {
	c := s.clock
	switch tick, found := s.source.Eventful(s.subject.id, c.tick, true); {
	case c.toEvent && found:
		s.SeekEvent(tick, 1)
	case !c.toEvent && c.steps > 0:
		s.SeekTo(c.tick + 1)
	}
}
