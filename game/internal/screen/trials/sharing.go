package trials

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/game/internal/imported"
	"example.com/thicket/game/internal/link"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/trial"
)

// largestFile is in bytes.
const largestFile = link.MaxData

// solutionLink carries a sharedSolution as JSON.
func solutionLink() link.Format { return link.Format{Prefix: "#solution=", Version: "1"} }

type sharedSolution struct {
	Trial string `json:"trial"`
	Tree  string `json:"tree"`
}

// downloadName also tells which trial a dropped file is for.
func downloadName(t *trial.Trial) string { return "trial-" + t.ID + ".xml" }

func (s *Screen) download() { s.trials.needs.Actions.Download(downloadName(s.trial), s.work.text) }

func (s *Screen) share() {
	data, _ := json.Marshal(sharedSolution{Trial: s.trial.ID, Tree: string(s.work.text)}) // strings always can be
	fragment, err := solutionLink().Pack(data)
	if err != nil {
		s.trials.needs.Notices.Fault(err)
		return
	}
	s.trials.needs.Actions.HandOver(fragment)
}

// Follow goes where #trials, #trial=ID or a solution's link leads. For any other address it returns [link.ErrNone].
func (ts *Trials) Follow(address string) error {
	data, err := solutionLink().Unpack(address)
	if err == nil {
		return ts.openSolution(data)
	}
	if !errors.Is(err, link.ErrNone) {
		return err
	}
	_, fragment, _ := strings.Cut(address, "#")
	values, _ := url.ParseQuery(fragment) // what can be read is used
	switch {
	case values.Get("trial") != "":
		t, err := ts.linkedTo(values.Get("trial"))
		if err == nil {
			ts.open(t)
		}
		return err
	case values.Has("trials") || values.Has("trial"):
		ts.OpenList()
		return nil
	}
	return link.ErrNone
}

// linkedTo takes a trial's ID or its number.
func (ts *Trials) linkedTo(name string) (*trial.Trial, error) {
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= len(ts.needs.Trials) {
		return ts.needs.Trials[number-1], nil
	}
	if t := trial.Find(ts.needs.Trials, name); t != nil {
		return t, nil
	}
	return nil, fmt.Errorf("the link asks for the trial %.30q, but this release has none of that name", name)
}

func (ts *Trials) openSolution(data []byte) error {
	var shared sharedSolution
	if json.Unmarshal(data, &shared) != nil {
		return link.ErrDamaged
	}
	t, err := ts.linkedTo(shared.Trial)
	if err != nil {
		return err
	}
	s := ts.open(t)
	if s == nil || shared.Tree == string(s.work.text) {
		return nil
	}
	if err := s.showVisitor("The link's tree", []byte(shared.Tree)); err != nil {
		return fmt.Errorf("the link's tree was refused: %w", err)
	}
	return nil
}

// Receive shows a dropped file in the trial that it is named for, or else in the one that is open,
// which may be nil. It reports whether any file was for a trial.
func (ts *Trials) Receive(files []page.File, open *Screen) (taken bool) {
	var names []string
	for _, t := range ts.needs.Trials {
		names = append(names, downloadName(t))
	}
	for _, file := range files {
		at := slices.Index(names, imported.MeantName(file.Name, names))
		if at < 0 {
			continue
		}
		if t := ts.needs.Trials[at]; open == nil || open.trial != t {
			open = ts.open(t)
		}
		if open != nil {
			open.showFile(file)
		}
		return true
	}
	if open != nil && len(files) > 0 {
		open.showFile(files[0])
	}
	return open != nil
}

func (s *Screen) showFile(file page.File) {
	err := file.Err
	if err == nil {
		err = s.showVisitor("The file's tree", file.Data)
	}
	if err != nil {
		s.trials.needs.Notices.Fault(fmt.Errorf("%.80s was refused, and nothing was changed: %w", file.Name, err))
	}
}

func (s *Screen) receiveChosen() {
	select {
	case files := <-s.chosen:
		s.trials.Receive(files, s)
	default:
	}
}
