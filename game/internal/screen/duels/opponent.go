package duels

import (
	"fmt"
	"slices"

	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
)

// An opponent is a rival of the ladder, or a challenger.
type opponent struct {
	*duel.Squad
	// rivalID is empty for a challenger.
	rivalID string
	// stars is the best that the player has done against a challenger.
	stars int
}

func (s *Screen) starsAgainst(o *opponent) int {
	if o.rivalID == "" {
		return o.stars
	}
	return min(s.needs.Progress.Get(o.rivalID), kit.MostStars)
}

func (s *Screen) award(o *opponent, stars int) {
	o.stars = max(o.stars, stars)
	if o.rivalID != "" {
		s.needs.Progress.Raise(o.rivalID, stars)
	}
}

// nextRival returns the lowest that the player has not beaten, or nil.
func (s *Screen) nextRival() *opponent {
	if at := slices.IndexFunc(s.ladder, func(o *opponent) bool { return s.starsAgainst(o) == 0 }); at >= 0 {
		return s.ladder[at]
	}
	return nil
}

// Challenge opens a match against the squad file that a link carried. On an error nothing changes.
func (s *Screen) Challenge(data []byte) error {
	squad, _, err := s.league.Admit("the link", data)
	if err != nil {
		return fmt.Errorf("the link's squad cannot fight:\n%w", err)
	}
	s.accept(squad)
	if s.locker.data == nil {
		s.needs.Notices.Tell("A starter squad is fighting for you. Edit its trees, or buy another, to beat " + squad.Name + ".")
	}
	return nil
}

func (s *Screen) accept(squad *duel.Squad) {
	const mostListed = 8
	challenger := &opponent{Squad: squad}
	s.challengers = slices.Insert(s.challengers[:min(len(s.challengers), mostListed-1)], 0, challenger)
	s.fight(challenger)
}

// Receive asks what to do with each of some squad files.
func (s *Screen) Receive(files []page.File) {
	for _, file := range files {
		err := file.Err
		if err == nil {
			err = s.receive(file)
		}
		if err != nil {
			s.needs.Notices.Fault(fmt.Errorf("%.80s was not opened, and nothing was changed:\n%w", file.Name, err))
		}
	}
}

func (s *Screen) receive(file page.File) error {
	squad, _, err := s.league.Admit(file.Name, file.Data)
	if squad == nil {
		return err
	}
	q := kit.Question{Heading: squad.Name, Text: s.describe(squad)}
	if err == nil {
		q.Answers = append(q.Answers, kit.Item{Icon: "attack", Label: "Fight it", Do: func() { s.accept(squad) }})
	} else {
		q.Text = "It cannot fight until it is mended.\n" + err.Error()
	}
	q.Answers = append(q.Answers, kit.Item{Icon: "save", Label: "Add it to my squads", Do: func() { s.adopt(file.Data) }}, cancel())
	s.needs.Questions.Ask(q)
	return nil
}

func cancel() kit.Item { return kit.Item{Icon: "left", Label: "Cancel", Do: func() {}} }

// adopt makes a file one more of the player's squads, and opens it in the builder.
func (s *Screen) adopt(data []byte) {
	s.goHome()
	s.needs.Notices.Fault(s.locker.add(data))
	s.openBuilder()
}

func (s *Screen) adoptCopyOf(squad *duel.Squad) {
	data, err := squad.Bytes()
	s.needs.Notices.Fault(err)
	if err == nil {
		s.adopt(data)
	}
}

// challengeFriend hands over a link that carries the player's squad.
func (s *Screen) challengeFriend() {
	if err := s.locker.team.Diagnostics().Err(); err != nil {
		s.needs.Notices.Fault(fmt.Errorf("mend your squad before you send it:\n%w", err))
		return
	}
	if starter, _ := duel.Starter(); starter != nil && s.locker.squad.Name == starter.Name {
		s.askForName("Your friend will see this name.", "Make the link", s.handOverLink)
		return
	}
	s.handOverLink()
}

func (s *Screen) handOverLink() {
	fragment, err := s.locker.squad.Link()
	s.needs.Notices.Fault(err)
	if err == nil {
		s.needs.HandOver(fragment)
	}
}
