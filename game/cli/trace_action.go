package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// The flags that do something to the agent between two passes.
const (
	setFlag  = "set"
	sendFlag = "send"
	plugFlag = "plug"
)

// An action is one use of such a flag: [TICK:]NAME=VALUE.
type action struct {
	flag        string
	tick        int // 0 means before the first pass
	name, value string
}

func (s *traceScript) actionAdder(flag string) func(string) error {
	return func(text string) error {
		a, err := parseAction(flag, text)
		s.actions = append(s.actions, a)
		return err
	}
}

func parseAction(flag, text string) (action, error) {
	name, value, hasValue := strings.Cut(text, "=")
	a := action{flag: flag, value: value}
	switch {
	case !hasValue && flag == setFlag:
		return a, errors.New("write KEY=VALUE")
	case !hasValue && flag == plugFlag:
		return a, errors.New("write SLOT=TREE")
	}
	if number, rest, isTimed := strings.Cut(name, ":"); isTimed {
		tick, err := strconv.Atoi(number)
		if err != nil || tick < 1 {
			return a, fmt.Errorf("%q is not a tick: the first is 1", number)
		}
		a.tick = tick
		name = rest
	}
	a.name = strings.TrimSpace(name)
	return a, nil
}

// actionsAfter returns, in the order in which they happen, the actions that are not past at a tick.
func (s *traceScript) actionsAfter(start int) []action {
	isPast := func(a action) bool { return a.tick != 0 && a.tick <= start }
	actions := slices.DeleteFunc(slices.Clone(s.actions), isPast)
	for i := range actions {
		actions[i].tick = cmp.Or(actions[i].tick, start+1)
	}
	// Of one tick's, plugs go first, since the others may be meant for the new tree.
	rank := func(a action) int {
		if a.flag == plugFlag {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(actions, func(a, b action) int { return cmp.Or(a.tick-b.tick, rank(a)-rank(b)) })
	return actions
}

func (a action) do(s subject) error {
	act, err := a.prepare(s)
	if err != nil {
		return err
	}
	err = act()
	if err != nil {
		return a.refusal(err)
	}
	return nil
}

func (a action) refusal(reason error) error {
	return usageError(fmt.Sprintf("-%s %s: %v", a.flag, a.name, reason))
}

// prepare checks the action against the subject's present tree, and changes nothing.
func (a action) prepare(s subject) (act func() error, err error) {
	switch a.flag {
	case setFlag:
		return a.prepareSet(s.view)
	case sendFlag:
		return a.prepareSend(s.view)
	}
	return func() error { return s.plug(a.name, strings.TrimSpace(a.value)) }, nil
}

func (a action) prepareSet(view ai.View) (act func() error, err error) {
	keys := view.Outline().Keys
	var names []string
	for _, key := range keys {
		names = append(names, key.Name)
	}
	key := slices.Index(names, a.name)
	if key < 0 {
		return nil, usageError(fmt.Sprintf("-set: there is no key %s: the tree has %s", a.name, listed(names)))
	}
	value, err := a.valueFor(keys[key])
	return func() error { return view.Set(key, value) }, err
}

func (a action) prepareSend(view ai.View) (act func() error, err error) {
	outline := view.Outline()
	var names []string
	for _, event := range outline.Events {
		names = append(names, event.Name)
	}
	event := slices.Index(names, a.name)
	if event < 0 {
		return nil, usageError(fmt.Sprintf("-send: no On waits for the event %s: the tree's events are %s", a.name, listed(names)))
	}
	receiver := ai.KeyInfo{Type: ai.TypeAny}
	if keys := outline.Events[event].Keys; len(keys) > 0 {
		receiver = outline.Keys[keys[0]]
	}
	payload, err := a.valueFor(receiver)
	return func() error { return view.Send(a.name, payload) }, err
}

func (a action) valueFor(key ai.KeyInfo) (ai.Value, error) {
	value, err := key.Parse(a.value)
	if err != nil {
		return ai.Value{}, a.refusal(err)
	}
	return value, nil
}
