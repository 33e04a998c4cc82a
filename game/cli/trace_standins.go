package cli

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/standin"
)

// A scriptedRun is a run whose stand-ins answer as a script says.
type scriptedRun struct {
	*standin.Run
	script    *traceScript
	stopAtEnd bool
	// isFromSave is set until the first pass after a load.
	isFromSave bool
}

func (e env) standInSubject(file *treefile.File, readErr error, script *traceScript, seed uint64, stopAtEnd bool) (subject, error) {
	options := standin.HostedBy(brains.NewRegistry())
	options.As = script.as
	options.Model = script.model
	tree, err := standin.Compile(file, readErr, options)
	if err != nil {
		return subject{}, err
	}
	e.printFaults(tree.Warnings)
	// A rehearsal finds the script's mistakes before anything is printed.
	rehearsal, dropped, err := startRun(tree, script, seed)
	if err == nil {
		err = rehearsal.rehearse()
	}
	if err != nil {
		return subject{}, err
	}
	for _, lost := range dropped {
		e.printFaults(ai.Diagnostics{{Pos: ai.Pos{File: script.loadFrom}, Warning: true, Message: "the agent loses " + lost}})
	}
	run, _, err := startRun(tree, script, seed)
	if err != nil {
		return subject{}, err
	}
	run.stopAtEnd = stopAtEnd
	return run.subject(), nil
}

func startRun(tree *standin.Tree, script *traceScript, seed uint64) (run *scriptedRun, dropped []string, err error) {
	plain, err := tree.NewRun(seed)
	run = &scriptedRun{Run: plain, script: script}
	if err != nil || script.loadFrom == "" {
		return run, nil, err
	}
	data, err := os.ReadFile(script.loadFrom)
	if err != nil {
		return nil, nil, err
	}
	dropped, err = run.Instance.Load(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", script.loadFrom, err)
	}
	run.isFromSave = true
	return run, dropped, nil
}

func (r *scriptedRun) subject() subject {
	return subject{
		view: r.Instance.View(), setTracer: r.Instance.SetTracer,
		pass: r.pass, plug: r.plug, save: r.save, ticks: usualStandInTicks * r.script.step,
	}
}

func (r *scriptedRun) plug(slot, tree string) error {
	if r.isFromSave && tree != "" && r.Instance.Plugged(slot) == tree {
		return nil // to plug it again would restart it
	}
	return r.Instance.Plug(r.Run, slot, tree)
}

func (r *scriptedRun) pass(tick int) (state string, over bool) {
	r.isFromSave = false
	passes := (tick + r.script.step - 1) / r.script.step
	// Of two flags for one node the later wins.
	for _, scripted := range r.script.results {
		result := scripted.byPass[min(passes, len(scripted.byPass))-1]
		for _, node := range r.standInsCalled(scripted.node) {
			_ = r.SetResult(node, result) // the rehearsal has tried each
		}
	}
	status := r.Instance.TickBy(r.Run, r.script.step)
	if status != ai.Running {
		return status.String(), r.stopAtEnd
	}
	return running(r.Instance.View()), false
}

// standInsCalled finds the stand-ins of a name, a type or a number.
func (r *scriptedRun) standInsCalled(name string) (nodes []int) {
	for node, info := range r.Instance.View().Outline().Nodes {
		if r.IsStandIn(node) && (name == info.Name || name == info.Type || name == strconv.Itoa(node)) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (r *scriptedRun) save() error {
	if r.script.saveTo == "" {
		return nil
	}
	data, err := r.Instance.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(r.script.saveTo, data, 0o666)
}

// rehearse does all the script's actions with no pass between them, and tries
// its results on each tree that the plugs make.
func (r *scriptedRun) rehearse() error {
	found := map[string]bool{}
	labels := map[string]bool{}
	err := r.tryResults(found, labels)
	if err != nil {
		return err
	}
	for _, action := range r.script.actionsAfter(int(r.Instance.View().Now())) {
		err = action.do(r.subject())
		if err == nil && action.flag == plugFlag {
			err = r.tryResults(found, labels)
		}
		if err != nil {
			return err
		}
	}
	for _, scripted := range r.script.results {
		if !found[scripted.node] && !r.mayHaveBeenUnplugged() {
			others := listed(slices.Collect(maps.Keys(labels)))
			return usageError(fmt.Sprintf("-result: there is no stand-in %s: the tree has %s", scripted.node, others))
		}
	}
	return r.checkSaveReplacesNothingElse()
}

// mayHaveBeenUnplugged reports whether the script also tells of trees that were plugged in before the save.
func (r *scriptedRun) mayHaveBeenUnplugged() bool { return r.isFromSave && r.script.plugs() }

// tryResults notes which of the script's names it has found, and the labels of all the stand-ins.
func (r *scriptedRun) tryResults(found, labels map[string]bool) error {
	for node, info := range r.Instance.View().Outline().Nodes {
		if r.IsStandIn(node) {
			labels[info.Label()] = true
		}
	}
	for _, scripted := range r.script.results {
		for _, node := range r.standInsCalled(scripted.node) {
			found[scripted.node] = true
			for _, result := range scripted.byPass {
				err := r.SetResult(node, result)
				if err != nil {
					return usageError("-result: " + err.Error())
				}
			}
		}
	}
	return nil
}

func (r *scriptedRun) checkSaveReplacesNothingElse() error {
	info, err := os.Stat(r.script.saveTo)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil //nolint:nilerr // there is nothing to lose, and writing reports its own errors
	}
	data, err := os.ReadFile(r.script.saveTo)
	if err != nil {
		return err
	}
	_, err = r.Instance.Load(data)
	if err != nil {
		return fmt.Errorf("-save would replace %s, which is not a save: choose another name", r.script.saveTo)
	}
	return nil
}
