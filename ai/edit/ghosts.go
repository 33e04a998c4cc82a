package edit

import (
	_ "embed" // for the default ghosts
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

//go:embed ghosts.ini
var defaultGhosts []byte

const (
	ghostsVersion = "1"
	maxGhosts     = 16 // in a section
	maxGhostsSize = 256 << 10

	rootSection      = "Root"
	compositeSection = "composite"
	decoratorSection = "decorator"
)

// Ghosts says which ghosts a new tree or node comes with. The zero value has none.
type Ghosts struct {
	sections map[string][]suggestion
}

// A suggestion is a card, outermost node first.
type suggestion []*ai.Node

// DefaultGhosts returns suggestions that use only the built-in nodes.
func DefaultGhosts() *Ghosts {
	g := &Ghosts{}
	_ = g.Apply("ghosts.ini", defaultGhosts, ai.NewRegistry[struct{}]().Types()) // a test shows that it has no faults
	return g
}

func (g *Ghosts) under(t ai.NodeType) []suggestion {
	if own, ok := g.sections[t.Name]; ok {
		return own
	}
	if isWrapper(t) {
		return g.sections[decoratorSection]
	}
	return g.sections[compositeSection]
}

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
		err := r.apply(strings.TrimSpace(beforeComment.FindString(line)))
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
	typePart      = regexp.MustCompile(`^[^\s>="']+`)
	paramPart     = regexp.MustCompile(`^([^\s>="']+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>"'“”]+))`)
)

type iniReader struct {
	ghosts  *Ghosts
	types   []ai.NodeType
	section string // empty before the first, and in one that was refused
}

func (r *iniReader) apply(line string) error {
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
		return r.add(strings.TrimSpace(line[1:]))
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
	if err == nil && t.MinChildren == 0 {
		err = fmt.Errorf("%s needs no children, so it has no ghosts", t.Name)
	}
	if err == nil {
		r.section = t.Name
	}
	return err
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
	if err == nil && len(r.ghosts.sections[r.section]) == maxGhosts {
		err = fmt.Errorf("[%s] has reached the limit of %d ghosts", r.section, maxGhosts)
	}
	if err == nil {
		r.ghosts.sections[r.section] = append(r.ghosts.sections[r.section], s)
	}
	return err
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
	kept := slices.DeleteFunc(before, func(s suggestion) bool {
		return slices.EqualFunc(s[max(len(s)-len(ending), 0):], ending, func(a, b *ai.Node) bool { return a.Type == b.Type })
	})
	if len(kept) == len(before) {
		return fmt.Errorf("[%s] has no ghost %s to remove", r.section, text)
	}
	r.ghosts.sections[r.section] = kept
	return nil
}

func (r *iniReader) parse(text string) (suggestion, error) {
	var s suggestion
	for len(s) < maxGhosts {
		name := typePart.FindString(text)
		if name == "" {
			return nil, errors.New("expected the type of a node")
		}
		t, err := r.lookUp(name)
		if err != nil {
			return nil, err
		}
		n := ai.Use(t.Name)
		s, text = append(s, n), strings.TrimSpace(text[len(name):])
		for m := paramPart.FindStringSubmatch(text); m != nil; m = paramPart.FindStringSubmatch(text) {
			if err := setGhostParam(n, t, m[1], m[2]+m[3]+m[4]); err != nil {
				return nil, err
			}
			text = strings.TrimSpace(text[len(m[0]):])
		}
		switch {
		case text == "":
			return s, nil
		case text[0] != '>':
			return nil, fmt.Errorf(`expected name="value" in straight quotes, or >, but found %s`, text)
		case !isWrapper(t):
			return nil, fmt.Errorf("%s is not a decorator or a service, so it cannot come before >", t.Name)
		}
		text = strings.TrimSpace(text[1:])
	}
	return nil, fmt.Errorf("a ghost has more nodes than the limit of %d", maxGhosts)
}

func setGhostParam(n *ai.Node, t ai.NodeType, param, value string) error {
	known := []string{"name", "hint"}
	for _, port := range t.Ports {
		known = append(known, port.Name)
	}
	switch {
	case strings.ContainsRune(value, '\ufffd'):
		return errors.New("this line is not valid UTF-8")
	case param == "name":
		n.Name = value
		return checkText(value)
	case param == "hint":
		param = hintAttr
	case !slices.Contains(known, param) && param[0] != '_' && t.Kind != ai.KindSubTree:
		return fmt.Errorf("%s has no parameter %s%s", t.Name, param, near.Hint(param, known))
	}
	n.With(param, value)
	return checkParam(ai.Attr{Name: param, Value: value})
}
