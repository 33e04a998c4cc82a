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
	var budget Budget
	rules := &world.Rules{}
	registry := brains.NewRegistry()
	fileOf := map[string]string{} // by kind
	for _, name := range trees.Names() {
		kind, found := trees.kind(registry, name, &budget)
		switch earlier := fileOf[KindID(name)]; {
		case kind != nil && earlier != "":
			found = Namesake(name, earlier)
		case kind != nil:
			fileOf[kind.ID] = name
			rules = WithKind(rules, kind)
		}
		for _, d := range found {
			d.Pos.File = trees.Path(d.Pos.File)
			all = append(all, d)
		}
	}
	all = Distinct(all)
	if err := all.Err(); err != nil {
		return nil, nil, err
	}
	if err := readWaves(rules); err != nil {
		return nil, nil, err
	}
	sortByFirstWave(rules)
	return rules, all, rules.Check()
}

// Distinct leaves out repeats: a fault in a subtree is met again in each file that includes it.
func Distinct(found ai.Diagnostics) ai.Diagnostics {
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(d ai.Diagnostic) bool {
		repeat := seen[d.String()]
		seen[d.String()] = true
		return repeat
	})
}

// KindIn returns the enemy or the bot of an ID, or nil.
func KindIn(rules *world.Rules, id string) *world.Kind {
	if id == BotID {
		return rules.Bot
	}
	if at := slices.IndexFunc(rules.Kinds, func(k *world.Kind) bool { return k.ID == id }); at >= 0 {
		return rules.Kinds[at]
	}
	return nil
}

// WithKind returns rules that have a kind, in place of any with its ID.
func WithKind(rules *world.Rules, kind *world.Kind) *world.Rules {
	changed := *rules
	changed.Kinds = slices.Clone(rules.Kinds)
	switch at := slices.Index(rules.Kinds, KindIn(rules, kind.ID)); {
	case kind.ID == BotID:
		changed.Bot = kind
	case at >= 0:
		changed.Kinds[at] = kind
	default:
		changed.Kinds = append(changed.Kinds, kind)
	}
	return &changed
}

// WithoutKind returns rules that lack an enemy.
func WithoutKind(rules *world.Rules, id string) *world.Rules {
	changed := *rules
	changed.Kinds = slices.DeleteFunc(slices.Clone(rules.Kinds), func(k *world.Kind) bool { return k.ID == id })
	return &changed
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
