package cli

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/standin"
)

// A traceScript is what the user says happens during a trace.
type traceScript struct {
	results          []scriptedResults
	actions          []action
	as               map[string]string
	services         bool
	step             int
	saveTo, loadFrom string
	model            *standin.Model // nil for our game
}

type scriptedResults struct {
	node   string
	byPass []ai.Status
}

func (s *traceScript) declare(flags *flag.FlagSet) {
	flags.Func("result", "`NODE=RESULT,...` is what the stand-ins of a name, type or number answer in each pass: "+
		"success, failure or running. The last holds (default success)", s.addResults)
	flags.Func(setFlag, "`[TICK:]KEY=VALUE` writes a key before a tick, or before the first", s.actionAdder(setFlag))
	flags.Func(sendFlag, "`TICK:EVENT[=VALUE]` sends an event before a tick", s.actionAdder(sendFlag))
	flags.Func(plugFlag, "`[TICK:]SLOT=TREE` plugs a tree of the file into a slot before a tick, or before the first", s.actionAdder(plugFlag))
	flags.IntVar(&s.step, "step", 1, "each pass through the tree is `N` ticks after the last, and the trace ends when the tree finishes")
	flags.StringVar(&s.saveTo, "save", "", "save the agent to `FILE` after the last tick")
	flags.StringVar(&s.loadFrom, "load", "", "start from the save in `FILE`, and number the ticks on from it")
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
		scripted.byPass = append(scripted.byPass, statuses[i])
	}
	s.results = append(s.results, scripted)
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

func (s *traceScript) plugs() bool {
	return slices.ContainsFunc(s.actions, func(a action) bool { return a.flag == plugFlag })
}

// needsStandIns reports whether the script asks for what a fight cannot give.
func (s *traceScript) needsStandIns() bool {
	usesSaves := s.saveTo != "" || s.loadFrom != ""
	return s.plugs() || len(s.results) > 0 || len(s.as) > 0 || s.step != 1 || usesSaves || s.model != nil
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
