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

// namedForTrial returns the first of some files that has the name of a trial's download, and that trial, which is nil if none has.
func (ts *Trials) namedForTrial(files []page.File) (page.File, *trial.Trial) {
	var names []string
	for _, t := range ts.needs.Trials {
		names = append(names, downloadName(t))
	}
	for _, file := range files {
		if at := slices.Index(names, imported.MeantName(file.Name, names)); at >= 0 {
			return file, ts.needs.Trials[at]
		}
	}
	return page.File{}, nil
}

// Wants reports whether any of some files is named for a trial.
func (ts *Trials) Wants(files []page.File) bool {
	_, t := ts.namedForTrial(files)
	return t != nil
}

// Receive opens the trial that one of some files is named for, with that file's tree on show.
func (ts *Trials) Receive(files []page.File) {
	file, t := ts.namedForTrial(files)
	if t == nil {
		return
	}
	if s := ts.open(t); s != nil {
		s.showFile(file)
	}
}

// Receive shows a file of any name, unless it is named for another trial.
func (s *Screen) Receive(files []page.File) {
	switch file, t := s.trials.namedForTrial(files); {
	case t == s.trial:
		s.showFile(file)
	case t != nil:
		s.trials.Receive(files)
	case len(files) > 0:
		s.showFile(files[0])
	}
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
		s.Receive(files)
	default:
	}
}
