package cli

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"io"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/standin"
	"example.com/thicket/game/internal/world"
)

const (
	usualStandInTicks = 100
	usualFightTicks   = 20 * world.TicksPerSecond
)

// A subject is a tree that is ready to be traced.
type subject struct {
	view      ai.View
	setTracer func(ai.Tracer)
	// step runs a tick, counted from 1, and says how things stand after it, and whether to stop.
	step func(tick int) (state string, over bool)
	// ticks is how long it runs unless the user says.
	ticks int
}

func setupTrace(e env, flags *flag.FlagSet) func([]string) error {
	var script traceScript
	script.declare(flags)
	ticks := flags.Int("ticks", 0, fmt.Sprintf(
		"run `N` ticks (default: until the tree finishes, at most %d; in a fight, %d; at a URL, until interrupted)", usualStandInTicks, usualFightTicks))
	seed := flags.Int64("seed", 1, "the seed `N` fixes every random choice")
	standIns := flags.Bool("standins", false, "run an enemy's tree with stand-ins, and not in a fight with the bot")
	agent := flags.String("agent", "", "of a running process, trace the agent with this `ID`, or the first of this kind (default: the first)")
	return func(paths []string) error {
		switch {
		case len(paths) != 1:
			return usageError("name one tree file, or the URL of a running process")
		case *ticks < 0:
			return usageError(fmt.Sprintf("-ticks is %d, but cannot be negative", *ticks))
		case isURL(paths[0]):
			if err := onlyFlags(flags, "ticks", "agent", "services"); err != nil {
				return err
			}
			return (&remoteTrace{agent: *agent, ticks: *ticks, services: script.services}).run(e, paths[0])
		case *agent != "":
			return usageError("-agent is for a running process, and not for a file")
		}
		file, err := standin.Load(paths[0], content.Trees{})
		var s subject
		wantsStandIns := *standIns || len(script.results) > 0 || len(script.as) > 0
		if err == nil && content.StatsOf(file) != nil && !wantsStandIns {
			s, err = e.fightSubject(file, uint64(*seed))
		} else {
			s, err = e.standInSubject(file, err, &script, uint64(*seed), *ticks == 0)
		}
		if err != nil {
			return err
		}
		return s.trace(e.stdout, &script, cmp.Or(*ticks, s.ticks))
	}
}

func (s subject) trace(to io.Writer, script *traceScript, ticks int) error {
	writes, err := script.writesTo(s.view)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(to)
	text := trace.NewText(out, s.view)
	s.setTracer(text)
	if !script.services {
		s.setTracer(withoutServices{text})
	}
	for tick := 1; ; tick++ {
		for _, w := range writes[tick] {
			if err := s.view.Set(w.key, w.value); err != nil {
				return err
			}
		}
		state, over := s.step(tick)
		if err := text.Flush(); err != nil {
			return err
		}
		if over || tick == ticks {
			fmt.Fprintln(out, ai.Diagnostic{Message: fmt.Sprintf("after %s: %s", counted(tick, "tick"), state)})
			return out.Flush()
		}
	}
}

// withoutServices leaves out the routine runs of services, but not what they write.
type withoutServices struct{ ai.Tracer }

func (t withoutServices) Trace(e ai.Event) {
	if e.Kind != ai.Served {
		t.Tracer.Trace(e)
	}
}

func (e env) standInSubject(file *treefile.File, readErr error, script *traceScript, seed uint64, stopAtEnd bool) (subject, error) {
	tree, err := standin.Compile(file, readErr, standin.Options{Host: brains.NewRegistry().Types(), As: script.as})
	if err != nil {
		return subject{}, err
	}
	e.printFaults(tree.Warnings)
	run, err := tree.NewRun(seed)
	if err != nil {
		return subject{}, err
	}
	results, err := script.resultsFor(tree, run)
	view := run.Instance.View()
	step := func(tick int) (string, bool) {
		for node, list := range results {
			_ = run.SetResult(node, list[min(tick, len(list))-1]) // resultsFor has tried each
		}
		if status := run.Tick(); status != ai.Running {
			return status.String(), stopAtEnd
		}
		return running(view), false
	}
	return subject{view: view, setTracer: run.Instance.SetTracer, step: step, ticks: usualStandInTicks}, err
}

func running(view ai.View) string {
	if node := view.Current(); node >= 0 {
		return "running " + view.Outline().Nodes[node].Label()
	}
	return "between runs"
}

// fightSubject puts one enemy in the arena with the bot.
func (e env) fightSubject(file *treefile.File, seed uint64) (subject, error) {
	kind, faults := content.Compile(brains.NewRegistry(), file.Name, file)
	if kind == nil {
		return subject{}, faults
	}
	e.printFaults(faults)
	w, err := duel(kind, seed)
	if err != nil {
		return subject{}, err
	}
	body := w.Enemies[0]
	if kind.ID == content.BotID {
		body = w.Player
	}
	step := func(int) (string, bool) {
		w.Step(world.Controls{})
		if w.Body(body.ID) == nil {
			return "killed by the bot", true
		}
		return running(body.Mind.View()), false
	}
	return subject{view: body.Mind.View(), setTracer: body.Mind.SetTracer, step: step, ticks: usualFightTicks}, nil
}

// duel returns an arena with the bot and one enemy, of which one is of the given kind.
func duel(kind *world.Kind, seed uint64) (*world.World, error) {
	rules, _, err := content.Load(content.Trees{})
	if err != nil {
		return nil, err
	}
	w := world.New(rules, world.Setup{Seed: seed, Mode: world.Sandbox, Autopilot: true})
	enemy := kind.ID
	if kind.ID == content.BotID {
		enemy = rules.Kinds[0].ID
	}
	commands := []world.Command{world.Clear(), world.SetInvulnerable(true), world.SetKind(kind), world.Spawn(enemy, world.Vec{})}
	for _, command := range commands {
		if err := command(w); err != nil {
			return nil, err
		}
	}
	return w, nil
}
