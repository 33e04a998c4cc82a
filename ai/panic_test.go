package ai_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"example.com/thicket/ai"
)

// panicked runs f, and returns what it panicked with, or nil.
func panicked(f func()) (cause error) {
	defer func() {
		if value := recover(); value != nil {
			cause = fmt.Errorf("%v", value)
		}
	}()
	f()
	return nil
}

// failOnce makes the callback that logs an entry panic, the next time that it does.
func (r rig) failOnce(entry string) {
	r.agent.on[entry] = func() {
		delete(r.agent.on, entry)
		panic("the user's fault")
	}
}

func TestAPanicPassesThroughAndTheNextHaltEndsWhatWasRunning(t *testing.T) {
	for entry, logs := range map[string][2]string{
		"+s":      {"+s", "-s"},
		"s":       {"+s s", "-s"},
		"+x":      {"+s s +x", "-x:a after:a -s"},
		"x":       {"+s s +x x", "-x:a after:a -s"},
		"-x:s":    {"+s s +x x -x:s", "after:a -s"},
		"after:s": {"+s s +x x -x:s after:s", "-s"},
		"-s":      {"+s s +x x -x:s after:s +x x -x:s after:s -s", ""},
	} {
		t.Run(entry, func(t *testing.T) {
			r := newRig(t, `<Watch name="s"><Again><Do name="x" says="S"/></Again></Watch>`)
			r.failOnce(entry)
			expectMessage(t, panicked(func() { r.Tick(r.agent) }), "the user's fault")
			r.logged(logs[0])
			r.Halt(r.agent)
			r.logged(logs[1])
			r.tick(ai.Success, "+s s +x x -x:s after:s +x x -x:s after:s -s")
		})
	}
}

func TestTheTickAfterAPanicStartsAgainFromTheRoot(t *testing.T) {
	r := newRig(t, `<Watch name="s" interval="9"><Sequence><Do name="x" says="S"/><Do name="y"/></Sequence></Watch>`)
	r.run(2)
	r.failOnce("y")
	expectMessage(t, panicked(func() { r.Tick(r.agent) }), "the user's fault")
	r.logged("y")

	var snapshot ai.Snapshot
	r.Save(&snapshot)
	for range 2 {
		r.tick(ai.Running, "-y:a -s +s s +x x -x:s +y y")
		if err := r.Restore(&snapshot); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASwapThatAPanicInterruptedIsStillMade(t *testing.T) {
	r := newRig(t, `<Watch name="s"><Do name="x"/></Watch>`)
	r.run(1)
	r.failOnce("-x:a")
	expectMessage(t, panicked(func() { r.swap(spyProgram(t, `<Do name="y"/>`)) }), "the user's fault")
	r.tick(ai.Running, "-x:a -s +y y")
}

func TestTickingFromACallbackIsRefused(t *testing.T) {
	r := newRig(t, `<Do name="x" says="RS"/>`)
	r.agent.on["+x"] = func() {
		expectMessage(t, panicked(func() { r.Tick(r.agent) }), "Tick called from a callback")
	}
	r.tick(ai.Running, "+x x")
	r.tick(ai.Success, "x -x:s")
}

func TestEveryStartEndsOnceWhateverPanics(t *testing.T) {
	forSeeds(t, 400, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		p := newPlay(program, seed, nil)
		p.agent.panicsOneIn = 12
		open := ledger{}
		for range propertyTicks {
			if cause := panicked(func() { p.turn() }); cause != nil && cause.Error() != fidgetPanic {
				return cause
			}
			if err := open.follow(p.agent.log); err != nil {
				return err
			}
		}
		p.agent.log = nil
		p.agent.panicsOneIn = 0
		p.Halt(&p.agent)
		return open.follow(append(p.agent.log, "root halted"))
	})
}

func TestABadIndexOrEnumDoesNotPanic(t *testing.T) {
	program := spyProgram(t, `<When test="a" aborts="self"><Sleep msec="5"/></When>`)
	r := rigOn(t, program, ai.Options{})
	view := r.View()
	tuning := program.NewTuning()
	for _, i := range []int{-1, 99, math.MinInt, math.MaxInt} {
		view.Pin(i, true)
		tuning.Reset(i)
		_, holdsOK := view.Holds(i)
		_, _, timerOK := view.Timer(i)
		_, overridden := tuning.Get(i)
		if view.Running(i) || view.Pinned(i) || view.Value(i).IsSet() || holdsOK || timerOK || overridden {
			t.Errorf("index %d gave true", i)
		}
		if view.Tunable(i) != 0 || view.Describe(i) != "" || view.Guard(i).Test != "" || program.NewCounts().Entered(i) != 0 {
			t.Errorf("index %d gave a value", i)
		}
		expectMessage(t, errors.Join(view.Set(i, ai.Value{}), view.Tune(i, 1)), "no key", "no tunable")
	}
	if got := fmt.Sprint(ai.Kind(200), ai.Status(200), ai.Type(200)); got != "invalid none invalid" {
		t.Errorf("bad enums read %q", got)
	}
	_, err := ai.ParseValue(200, "1")
	expectMessage(t, errors.Join(err, r.Swap(r.agent, nil, nil), r.Restore(nil)), "invalid", "no program", "empty")
}
