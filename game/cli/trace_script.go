package cli

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/standin"
)

// A traceScript is what the user says happens during a trace.
type traceScript struct {
	results  []scriptedResults
	values   []scriptedValue
	as       map[string]string
	services bool
}

type scriptedResults struct {
	node   string
	byTick []ai.Status
}

type scriptedValue struct {
	tick      int
	key, text string
}

func (s *traceScript) declare(flags *flag.FlagSet) {
	flags.Func("result", "`NODE=RESULT,...` is what the stand-ins of a name, type or number answer on each tick: "+
		"success, failure or running. The last holds (default success)", s.addResults)
	flags.Func("set", "`[TICK:]KEY=VALUE` writes a key before a tick, or before the first", s.addValue)
	flags.Func("as", "`TYPE=BUILTIN` runs an unknown type as a built-in one", s.addAlias)
	flags.BoolVar(&s.services, "services", false, "show every run of a service, and not only what it writes")
}

func (s *traceScript) addResults(text string) error {
	at := strings.LastIndexByte(text, '=')
	if at < 0 {
		return errors.New("write NODE=RESULT")
	}
	scripted := scriptedResults{node: strings.TrimSpace(text[:at])}
	statuses := []ai.Status{ai.Success, ai.Failure, ai.Running}
	for word := range strings.SplitSeq(strings.ToLower(text[at+1:]), ",") {
		word = strings.TrimSpace(word)
		i := slices.IndexFunc(statuses, func(s ai.Status) bool { return word != "" && strings.HasPrefix(s.String(), word) })
		if i < 0 {
			return fmt.Errorf("%q is not success, failure or running", word)
		}
		scripted.byTick = append(scripted.byTick, statuses[i])
	}
	s.results = append(s.results, scripted)
	return nil
}

func (s *traceScript) addValue(text string) error {
	key, value, ok := strings.Cut(text, "=")
	if !ok {
		return errors.New("write KEY=VALUE")
	}
	tick := 1
	if number, rest, timed := strings.Cut(key, ":"); timed {
		var err error
		tick, err = strconv.Atoi(number)
		if err != nil || tick < 1 {
			return fmt.Errorf("%q is not a tick: the first is 1", number)
		}
		key = rest
	}
	s.values = append(s.values, scriptedValue{tick: tick, key: strings.TrimSpace(key), text: value})
	return nil
}

func (s *traceScript) addAlias(text string) error {
	unknown, builtIn, _ := strings.Cut(text, "=")
	if _, ok := ai.NewRegistry[standin.Run]().Type(builtIn); !ok {
		return fmt.Errorf("write TYPE=BUILTIN, such as Recovery=Fallback: %q is not built in", builtIn)
	}
	if s.as == nil {
		s.as = map[string]string{}
	}
	s.as[unknown] = builtIn
	return nil
}

// resultsFor returns the results by node. Of two flags for one node the later wins.
func (s *traceScript) resultsFor(tree *standin.Tree, run *standin.Run) (map[int][]ai.Status, error) {
	byNode := map[int][]ai.Status{}
	for _, scripted := range s.results {
		var others []string
		found := false
		for node, info := range tree.Program.Outline().Nodes {
			if tree.Role(node) != standin.StandIn {
				continue
			}
			others = append(others, info.Label())
			if !slices.Contains([]string{info.Name, info.Type, strconv.Itoa(node)}, scripted.node) {
				continue
			}
			byNode[node] = scripted.byTick
			found = true
			for _, result := range scripted.byTick {
				if err := run.SetResult(node, result); err != nil {
					return nil, usageError("-result: " + err.Error())
				}
			}
		}
		if !found {
			return nil, usageError(fmt.Sprintf("-result: there is no stand-in %s: the tree has %s", scripted.node, listed(others)))
		}
	}
	return byNode, nil
}

type keyWrite struct {
	key   int
	value ai.Value
}

// writesTo returns the writes by tick.
func (s *traceScript) writesTo(view ai.View) (map[int][]keyWrite, error) {
	var names []string
	for _, key := range view.Outline().Keys {
		names = append(names, key.Name)
	}
	byTick := map[int][]keyWrite{}
	for _, scripted := range s.values {
		key := slices.Index(names, scripted.key)
		if key < 0 {
			return nil, usageError(fmt.Sprintf("-set: there is no key %s: the tree has %s", scripted.key, listed(names)))
		}
		keyType := view.Outline().Keys[key].Type
		if word := strings.ToLower(scripted.text); keyType == ai.TypeAny && (word == "true" || word == "false") {
			keyType = ai.TypeBool
		}
		value, err := ai.ParseValue(keyType, scripted.text)
		if scripted.text == "" {
			value = ai.Value{}
		} else if err != nil {
			return nil, usageError(fmt.Sprintf("-set %s: %v", scripted.key, err))
		}
		byTick[scripted.tick] = append(byTick[scripted.tick], keyWrite{key: key, value: value})
	}
	return byTick, nil
}

func listed(names []string) string {
	const most = 30
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	switch {
	case len(names) == 0:
		return "none"
	case len(names) > most:
		names = append(names[:most], "and more")
	}
	return strings.Join(names, ", ")
}
