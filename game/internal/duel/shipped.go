package duel

import (
	"io/fs"
	"path"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/assets"
)

// A Rival is a squad of the ladder.
type Rival struct {
	// ID is its file's name, without the number that orders it. Progress is kept under it.
	ID string
	*Squad
}

// Rivals returns the ladder, from the easiest.
func Rivals() ([]Rival, error) {
	names, err := fs.Glob(assets.Files(), "squads/*.xml")
	if err != nil {
		return nil, err
	}
	var rivals []Rival
	for _, name := range names {
		squad, err := readShipped(name)
		if err != nil {
			return nil, err
		}
		_, id, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".xml"), "-")
		rivals = append(rivals, Rival{ID: id, Squad: squad})
	}
	return rivals, nil
}

// Starter returns the squad that a new player has.
func Starter() (*Squad, error) { return readShipped("squads/starters/squad.xml") }

func readShipped(name string) (*Squad, error) {
	data, err := fs.ReadFile(assets.Files(), name)
	if err != nil {
		return nil, err
	}
	return Read(path.Base(name), data)
}

// UsualMind returns the plain tree that a newly bought body has.
func UsualMind(body string) (*ai.Definition, error) {
	file, err := treefile.Load(assets.Files(), "squads/starters/minds.xml")
	if err != nil {
		return nil, err
	}
	if body == "healer" {
		return mindOf(&file.Definition, "Medic"), nil
	}
	return mindOf(&file.Definition, "Fighter"), nil
}
