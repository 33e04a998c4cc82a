package cli

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

const (
	usualStandInTicks = 100
	longestStep       = 1_000_000
	usualFightTicks   = 20 * world.TicksPerSecond
)

// A subject is a tree that is ready to be traced.
type subject struct {
	view      ai.View
	setTracer func(ai.Tracer)
	// pass runs the pass that falls on a tick, and says how things stand after it, and whether to stop.
	pass func(tick int) (state string, over bool)
	// plug and save are nil in a fight.
	plug func(slot, tree string) error
	save func() error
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
	agent := flags.String("agent", "", "of a running process, trace the agent with this `ID` or name, or the first of this kind (default: the first)")
	loadModel := modelFlag(flags)
	return func(paths []string) error {
		switch {
		case len(paths) != 1:
			return usageError("name one tree file, or the URL of a running process")
		case *ticks < 0:
			return usageError(fmt.Sprintf("-ticks is %d, but cannot be negative", *ticks))
		case script.step < 1 || script.step > longestStep:
			return usageError(fmt.Sprintf("-step is %d, but must be from 1 to %d", script.step, longestStep))
		case isURL(paths[0]):
			if err := onlyFlags(flags, "ticks", "agent", "services"); err != nil {
				return err
			}
			return (&remoteTrace{agent: *agent, ticks: *ticks, services: script.services}).run(e, paths[0])
		case *agent != "":
			return usageError("-agent is for a running process, and not for a file")
		}
		var err error
		script.model, err = loadModel()
		if err != nil {
			return err
		}
		file, err := loadTrees(paths[0], script.model)
		var s subject
		wantsStandIns := *standIns || script.needsStandIns()
		if err == nil && content.StatsOf(file) != nil && !wantsStandIns {
			s, err = e.fightSubject(file, &script, uint64(*seed))
		} else {
			s, err = e.standInSubject(file, err, &script, uint64(*seed), *ticks == 0 || isGiven(flags, "step"))
		}
		if err != nil {
			return err
		}
		return s.trace(e.stdout, &script, cmp.Or(*ticks, s.ticks))
	}
}

func isGiven(flags *flag.FlagSet, name string) (given bool) {
	flags.Visit(func(f *flag.Flag) { given = given || f.Name == name })
	return given
}

// trace makes passes until the ticks have gone by. The last may end beyond them.
func (s subject) trace(to io.Writer, script *traceScript, ticks int) error {
	out := bufio.NewWriter(to)
	text := trace.NewText(out, s.view)
	s.setTracer(text)
	if !script.services {
		s.setTracer(withoutServices{text})
	}
	start := int(s.view.Now())
	actions := script.actionsAfter(start)
	for tick := start + script.step; ; tick += script.step {
		for len(actions) > 0 && actions[0].tick <= tick {
			err := actions[0].do(s)
			if err != nil {
				return errors.Join(err, out.Flush())
			}
			actions = actions[1:]
		}
		state, over := s.pass(tick)
		if err := text.Flush(); err != nil {
			return err
		}
		if over || tick-start >= ticks {
			fmt.Fprintln(out, ai.Diagnostic{Message: fmt.Sprintf("after %s: %s", counted(tick, "tick"), state)})
			break
		}
	}
	err := out.Flush()
	if err != nil || s.save == nil {
		return err
	}
	return s.save()
}

// withoutServices leaves out the routine runs of services, but not what they write.
type withoutServices struct{ ai.Tracer }

func (t withoutServices) Trace(e ai.Event) {
	if e.Kind != ai.Served {
		t.Tracer.Trace(e)
	}
}

func running(view ai.View) string {
	if node := view.Current(); node >= 0 {
		return "running " + view.Outline().Nodes[node].Label()
	}
	return "between runs"
}

// fightSubject puts one enemy in the arena with the bot.
func (e env) fightSubject(file *treefile.File, script *traceScript, seed uint64) (subject, error) {
	kind, faults := content.Compile(brains.NewRegistry(), file.Name, file)
	if kind == nil {
		return subject{}, faults
	}
	e.printFaults(faults)
	w, err := againstBot(kind, seed)
	if err != nil {
		return subject{}, err
	}
	body := w.Bodies[0]
	if kind.ID == content.BotID {
		body = w.Player
	}
	pass := func(int) (string, bool) {
		w.Step(world.Controls{})
		if w.Body(body.ID) == nil {
			return "killed by the bot", true
		}
		return running(body.Mind.View()), false
	}
	s := subject{view: body.Mind.View(), setTracer: body.Mind.SetTracer, pass: pass, ticks: usualFightTicks}
	for _, action := range script.actions {
		_, err := action.prepare(s)
		if err != nil {
			return subject{}, err
		}
	}
	return s, nil
}

// againstBot returns an arena with the bot and one enemy, of which one is of the given kind.
func againstBot(kind *world.Kind, seed uint64) (*world.World, error) {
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
