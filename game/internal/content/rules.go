package content

import (
	"encoding/xml"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/assets"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/world"
)

// Load compiles every enemy, and reads the arenas and waves. It also returns
// the trees' warnings. Its error lists every fault in every file.
func Load(trees Trees) (*world.Rules, ai.Diagnostics, error) {
	var all ai.Diagnostics
	rules, registry := &world.Rules{}, brains.NewRegistry()
	for _, name := range trees.Names() {
		kind, found := trees.Kind(registry, name)
		for _, d := range found {
			// A fault in a subtree is met again in each file that includes it.
			if !slices.ContainsFunc(all, func(known ai.Diagnostic) bool { return known.String() == d.String() }) {
				all = append(all, d)
			}
		}
		if kind != nil && kind.ID == BotID {
			rules.Bot = kind
		} else if kind != nil {
			rules.Kinds = append(rules.Kinds, kind)
		}
	}
	if err := all.Err(); err != nil {
		return nil, nil, err
	}
	if err := readWaves(rules); err != nil {
		return nil, nil, err
	}
	sortByFirstWave(rules)
	return rules, all, rules.Check()
}

// sortByFirstWave puts the kinds in the order that a player meets them.
func sortByFirstWave(rules *world.Rules) {
	var met []string
	for _, wave := range rules.Waves {
		met = append(met, slices.Concat(wave.Groups...)...)
	}
	first := func(k *world.Kind) int {
		if i := slices.Index(met, k.ID); i >= 0 {
			return i
		}
		return len(met)
	}
	slices.SortStableFunc(rules.Kinds, func(a, b *world.Kind) int { return first(a) - first(b) })
}

func readWaves(rules *world.Rules) error {
	var file struct {
		Waves []struct {
			Arena  string   `xml:"arena,attr"`
			Title  string   `xml:"title,attr"`
			Hint   string   `xml:"hint,attr"`
			Groups []string `xml:"Group"`
		} `xml:"Wave"`
	}
	data, err := fs.ReadFile(assets.Files(), "arenas/waves.xml")
	if err == nil {
		err = xml.Unmarshal(data, &file)
	}
	if err != nil {
		return fmt.Errorf("the waves: %w", err)
	}
	for _, written := range file.Waves {
		wave := world.Wave{Title: written.Title, Hint: written.Hint}
		if i := slices.IndexFunc(rules.Arenas, func(a *world.Arena) bool { return a.Name == written.Arena }); i >= 0 {
			wave.Arena = rules.Arenas[i]
		} else {
			wave.Arena, err = Arena(written.Arena)
			if err != nil {
				return err
			}
			rules.Arenas = append(rules.Arenas, wave.Arena)
		}
		for _, group := range written.Groups {
			wave.Groups = append(wave.Groups, strings.Fields(group))
		}
		rules.Waves = append(rules.Waves, wave)
	}
	return nil
}

// Arena reads an embedded arena.
func Arena(name string) (*world.Arena, error) {
	text, err := fs.ReadFile(assets.Files(), "arenas/"+name+".txt")
	if err != nil {
		return nil, err
	}
	return world.ParseArena(name, string(text))
}
