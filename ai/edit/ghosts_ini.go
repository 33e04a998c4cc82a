package edit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
)

// Apply changes the suggestions as an INI file says. It returns a warning, with
// its number, for each line that it could not apply; the other lines still count.
//
//	version = 1
//	[Selector]   ; a node type, Root, or composite or decorator for any other such type
//	- Sleep      ; removes the suggestions that end in Sleep, or with * all of them
//	+ When test="hurt" aborts="both" > Flee name="Run" hint="Get away"
func (g *Ghosts) Apply(name string, data []byte, types []ai.NodeType) ai.Diagnostics {
	var faults ai.Diagnostics
	fault := func(line int, err error) {
		faults = append(faults, ai.Diagnostic{Pos: ai.Pos{File: name, Line: line, Column: 1}, Warning: true, Message: err.Error()})
	}
	if len(data) > maxGhostsSize {
		fault(1, fmt.Errorf("the file is larger than the limit of %d KiB, and is ignored", maxGhostsSize>>10))
		return faults
	}
	if g.sections == nil {
		g.sections = map[string][]suggestion{}
	}
	text, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "", "\u00a0", " ").Replace(text)
	r := iniReader{ghosts: g, types: types}
	for i, line := range strings.Split(text, "\n") {
		err := r.apply(strings.TrimSpace(line))
		if err != nil {
			fault(i+1, err)
		}
		if errors.Is(err, errNewerGhosts) {
			break
		}
	}
	return faults
}

var (
	errNewerGhosts = errors.New("this release reads version " + ghostsVersion + ", so the rest of the file is ignored")

	beforeComment = regexp.MustCompile(`^(?:"[^"]*"|'[^']*'|[^;#])*`)
	versionLine   = regexp.MustCompile(`(?i)^version\s*[=:]\s*["']?([^"']*)["']?$`)
)

type iniReader struct {
	ghosts  *Ghosts
	types   []ai.NodeType
	section string // empty before the first, and in one that was refused
}

func withoutComment(text string) string { return strings.TrimSpace(beforeComment.FindString(text)) }

func (r *iniReader) apply(written string) error {
	line := withoutComment(written)
	if m := versionLine.FindStringSubmatch(line); m != nil {
		switch v, err := strconv.Atoi(m[1]); {
		case err != nil || v < 1:
			return fmt.Errorf("%q is not a version: write version = %s", m[1], ghostsVersion)
		case strconv.Itoa(v) != ghostsVersion:
			return fmt.Errorf("version %d: %w", v, errNewerGhosts)
		}
		return nil
	}
	switch {
	case line == "":
		return nil
	case line[0] == '[':
		return r.enter(line)
	case line[0] != '+' && line[0] != '-':
		return errors.New("expected [Section], + to add a ghost, or - to remove one")
	case r.section == "":
		return errors.New("this line is not under a known [Section]")
	case line[0] == '+':
		return r.add(strings.TrimSpace(written[1:])) // a ; in it need not start a comment
	}
	return r.remove(strings.TrimSpace(line[1:]))
}

func (r *iniReader) enter(line string) error {
	r.section = ""
	name, closed := strings.CutSuffix(line[1:], "]")
	name = strings.TrimSpace(name)
	if !closed {
		return errors.New("expected ] to end the line")
	}
	for _, general := range [...]string{rootSection, compositeSection, decoratorSection} {
		if strings.EqualFold(name, general) {
			r.section = general
			return nil
		}
	}
	t, err := r.lookUp(name)
	if err != nil {
		return err
	}
	if t.MinChildren == 0 {
		return fmt.Errorf("%s needs no children, so it has no ghosts", t.Name)
	}
	r.section = t.Name
	return nil
}

func (r *iniReader) lookUp(name string) (ai.NodeType, error) {
	var names []string
	for _, t := range r.types {
		names = append(names, t.Name)
	}
	i := slices.Index(names, name)
	if i < 0 {
		i = slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
	}
	if i < 0 {
		return ai.NodeType{}, errors.New("unknown node " + name + near.Hint(name, names))
	}
	return r.types[i], nil
}

func (r *iniReader) add(text string) error {
	s, err := r.parse(text)
	if err != nil {
		return err
	}
	if len(r.ghosts.sections[r.section]) == maxGhosts {
		return fmt.Errorf("[%s] has reached the limit of %d ghosts", r.section, maxGhosts)
	}
	r.ghosts.sections[r.section] = append(r.ghosts.sections[r.section], s)
	return nil
}

func (r *iniReader) remove(text string) error {
	if text == "*" {
		r.ghosts.sections[r.section] = nil
		return nil
	}
	ending, err := r.parse(text)
	if err != nil {
		return err
	}
	before := r.ghosts.sections[r.section]
	kept := slices.DeleteFunc(before, func(s suggestion) bool { return s.endsWith(ending) })
	if len(kept) == len(before) {
		return fmt.Errorf("[%s] has no ghost %s to remove", r.section, text)
	}
	r.ghosts.sections[r.section] = kept
	return nil
}
