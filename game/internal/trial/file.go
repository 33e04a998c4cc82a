package trial

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/game/internal/palette"
	"example.com/thicket/game/internal/world"
)

// trialFile is a trial as it is written.
type trialFile struct {
	Kind    Kind     `xml:"kind,attr"`
	Title   string   `xml:"title,attr"`
	Lesson  string   `xml:"lesson,attr"`
	Brief   string   `xml:"Brief"`
	Goal    string   `xml:"Goal"`
	Hints   []string `xml:"Hint"`
	Moral   string   `xml:"Moral"`
	Palette struct {
		Adds    string `xml:"adds,attr"`
		Without string `xml:"without,attr"`
	} `xml:"Palette"`
	Edits struct {
		Most int    `xml:"most,attr"`
		Of   string `xml:"of,attr"`
	} `xml:"Edits"`
	Par struct {
		Nodes   int     `xml:"nodes,attr"`
		Seconds float64 `xml:"seconds,attr"`
	} `xml:"Par"`
	Mind struct {
		creature
		Starter  innerXML  `xml:"Starter"`
		Solution innerXML  `xml:"Solution"`
		Passes   []attempt `xml:"Passes"`
		Failures []attempt `xml:"Fails"`
	} `xml:"Mind"`
	sceneFile
	strays
}

// An attempt is a tree that a player is likely to try, which the tests play.
type attempt struct {
	Name string `xml:"name,attr"`
	innerXML
}

type innerXML struct {
	Text string `xml:",innerxml"`
}

// strays catches the elements and attributes that no field takes, so that a misspelt one is an error.
type strays struct {
	Elements []struct{ XMLName xml.Name } `xml:",any"`
	Attrs    []xml.Attr                   `xml:",any,attr"`
}

func (s strays) checkNoStrays() error {
	switch {
	case len(s.Elements) > 0:
		return fmt.Errorf("unknown element %s", s.Elements[0].XMLName.Local)
	case len(s.Attrs) > 0:
		return fmt.Errorf("unknown attribute %s", s.Attrs[0].Name.Local)
	}
	return nil
}

// parse reads a file with a name such as 01-first-blood.xml. Its palette starts with the nodes already met.
func parse(name string, data []byte, met []string) (*Trial, error) {
	var f trialFile
	if err := xml.NewDecoder(bytes.NewReader(data)).Decode(&f); err != nil {
		return nil, err
	}
	if err := f.check(); err != nil {
		return nil, err
	}
	t := &Trial{
		ID:        strings.TrimSuffix(strings.TrimLeft(name, "0123456789-"), ".xml"),
		Title:     f.Title,
		Kind:      f.Kind,
		Brief:     oneLine(f.Brief),
		Goal:      oneLine(f.Goal),
		Lesson:    f.Lesson,
		Moral:     oneLine(f.Moral),
		Par:       Par{Nodes: f.Par.Nodes, Ticks: ticksIn(f.Par.Seconds)},
		Clock:     ticksIn(f.Clock.Seconds),
		MostEdits: f.Edits.Most,
		mind:      f.Mind.creature,
		starter:   f.Mind.Starter.Text,
		solution:  f.Mind.Solution.Text,
		passes:    f.Mind.Passes,
		failures:  f.Mind.Failures,
		editable:  strings.Fields(f.Edits.Of),
		newNodes:  strings.Fields(f.Palette.Adds),
	}
	for _, hint := range f.Hints {
		t.Hints = append(t.Hints, oneLine(hint))
	}
	leftOut := func(node string) bool { return slices.Contains(strings.Fields(f.Palette.Without), node) }
	var err error
	t.palette, err = palette.Of(slices.DeleteFunc(slices.Concat(met, t.newNodes), leftOut)...)
	if err != nil {
		return nil, err
	}
	t.scene, err = newScene(t.ID, f.sceneFile, t.KindID())
	return t, err
}

func (f *trialFile) check() error {
	switch {
	case f.Kind != Build && f.Kind != Mend && f.Kind != Sabotage:
		return fmt.Errorf("kind is %q, but must be build, mend or sabotage", f.Kind)
	case f.Title == "" || f.Brief == "" || f.Goal == "" || f.Moral == "" || len(f.Hints) == 0:
		return errors.New("it needs a title, a Brief, a Goal, a Hint and a Moral")
	case f.Mind.ID == "" || f.Mind.Starter.Text == "" || f.Mind.Solution.Text == "":
		return errors.New("it needs a Mind with an id, a Starter and a Solution")
	case f.Par.Nodes <= 0 || f.Par.Seconds <= 0:
		return errors.New("it needs a Par with nodes and seconds")
	case (f.Kind == Sabotage) != (f.Edits.Most > 0):
		return errors.New("a sabotage needs Edits, and no other kind takes them")
	}
	return f.checkNoStrays()
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func ticksIn(seconds float64) int { return int(seconds * world.TicksPerSecond) }
