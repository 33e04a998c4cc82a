package balance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// A Param is a stat, or a number in a tree, that can be changed for a batch.
//
// Its name is the kind, the named nodes from the root down, the node's type if
// it has no name, and the parameter: grunt.fight.strike.attack.hit.damage. So a
// name outlasts every edit but one to those nodes.
type Param struct {
	Name string
	// Value is as the file has it: a number, a list of weights or a {key}.
	Value    string
	Min, Max float64

	kind     string
	stat     int   // if it has no tunables
	tunables []int // several for a whole list of weights
}

// Params lists the parameters of every enemy, and then the bot's.
func Params(rules *world.Rules) []Param {
	var all []Param
	for _, k := range kindsOf(rules) {
		for i, stat := range k.List() {
			all = append(all, Param{
				Name:  slug(k.ID) + "." + stat.Name,
				Value: number(stat.Value),
				Min:   stat.Least,
				Max:   stat.Most,
				kind:  k.ID,
				stat:  i,
			})
		}
		all = append(all, treeParams(k)...)
	}
	return all
}

// kindsOf lists the enemies, and then the bot.
func kindsOf(rules *world.Rules) []*world.Kind { return append(slices.Clone(rules.Kinds), rules.Bot) }

func treeParams(k *world.Kind) []Param {
	outline := k.Program.Outline()
	paths := nodePaths(k)
	mind, err := k.Program.NewInstance(ai.Options{})
	if err != nil {
		return nil // only a tuning or a group can be refused
	}
	value := func(tunable int) string {
		if key := outline.Tunables[tunable].Key; key != "" {
			return "{" + key + "}"
		}
		return number(mind.View().Tunable(tunable))
	}
	var params []Param
	add := func(name string, tunables ...int) {
		var values []string
		for _, tunable := range tunables {
			values = append(values, value(tunable))
		}
		first := outline.Tunables[tunables[0]]
		params = append(params, Param{
			Name:     name,
			Value:    strings.Join(values, ";"),
			Min:      first.Min,
			Max:      first.Max,
			kind:     k.ID,
			tunables: tunables,
		})
	}
	for i, t := range outline.Tunables {
		if t.Child < 0 {
			add(paths[t.Node]+"."+slug(t.Param), i)
			continue
		}
		// A list of weights has a name as a whole, ahead of one for each child.
		for _, node := range k.WeightedNodes {
			if node.Tunables[0] == i {
				add(paths[t.Node]+"."+slug(t.Param), node.Tunables...)
			}
		}
		child := outline.Nodes[t.Node].Children[t.Child]
		singular := strings.TrimSuffix(slug(t.Param), "s")
		add(paths[child]+"."+singular, i)
	}
	return params
}

// nodePaths names each node of a kind. Of nodes that would have one name, the
// later ones end in -2, -3 and so on.
func nodePaths(k *world.Kind) []string {
	nodes := k.Program.Outline().Nodes
	paths := make([]string, len(nodes))
	prefixes := make([]string, len(nodes)) // what each node's children's names begin with
	paths[0] = slug(k.ID)
	prefixes[0] = paths[0]
	taken := map[string]bool{}
	lastNumber := map[string]int{} // spares a wide tree a search from -2 for each node
	for i := 1; i < len(nodes); i++ {
		node := nodes[i]
		plain := prefixes[node.Parent] + "." + slug(node.Label())
		paths[i] = plain
		for taken[paths[i]] {
			lastNumber[plain] = max(lastNumber[plain], 1) + 1
			paths[i] = fmt.Sprintf("%s-%d", plain, lastNumber[plain])
		}
		taken[paths[i]] = true
		prefixes[i] = prefixes[node.Parent]
		if node.Name != "" {
			prefixes[i] = paths[i]
		}
	}
	return paths
}

// slug spells a name so that it needs no quotes in a shell, and is safe to print.
func slug(name string) string {
	partsWords := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(strings.ToLower(name), partsWords)
	if len(words) == 0 {
		return "_"
	}
	return strings.Join(words, "-")
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// Set returns a copy of the rules in which the parameter has a value, or for a
// list of weights, a value for each child.
func (p Param) Set(rules *world.Rules, values ...float64) (*world.Rules, error) {
	if want := max(1, len(p.tunables)); len(values) != want {
		if want == 1 {
			return nil, fmt.Errorf("%s takes one number", p.Name)
		}
		return nil, fmt.Errorf("%s takes %d numbers, parted by commas", p.Name, want)
	}
	kinds := kindsOf(rules)
	i := slices.IndexFunc(kinds, func(k *world.Kind) bool { return k.ID == p.kind })
	for n, value := range values {
		var err error
		if p.tunables == nil {
			kinds[i], err = kinds[i].WithStat(p.stat, value)
		} else {
			kinds[i], err = kinds[i].WithTunable(p.tunables[n], value)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	changed := *rules
	changed.Kinds = kinds[:len(kinds)-1]
	changed.Bot = kinds[len(kinds)-1]
	return &changed, nil
}
