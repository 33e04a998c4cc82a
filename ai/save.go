package ai

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// A savedGame is all that the save of an instance holds.
type savedGame struct {
	*savedInstance
	// shape is that of the program, or 0 if the progress was not saved.
	shape      uint64
	now        int64
	partOfTick int32
	random     uint64
	group      *Group // if the instance has one to itself
	// These say what is lost if the progress is.
	doing       string
	rememberers []string
}

// MarshalBinary returns the instance as bytes that [Instance.Load] reads, in any
// process, on any platform and in every later release. They hold what a [Snapshot]
// does, so save the [Group] and [Tuning] too. It fails during a tick, or if a key
// holds a value that has no text form.
func (in *Instance[A]) MarshalBinary() ([]byte, error) {
	s := &in.state
	if err := checkIsBetweenTicks(s, "saved"); err != nil {
		return nil, err
	}
	game := savedGame{
		savedInstance: captureWithProgress(s),
		shape:         s.env.program.shape(),
		now:           s.now,
		partOfTick:    s.env.partOfTick,
		random:        *s.mem.rng(),
	}
	game.noteProgress(s)
	if s.mode&haltOwed != 0 {
		// A panic has left it in mid-tick, and its next tick would start afresh.
		game.shape = 0
		game.nodes = nil
	}
	if s.hasPrivateGroup() {
		game.group = s.env.group
	}
	w := newSaveWriter(instanceSave)
	game.write(w, s.env.program)
	return w.finish()
}

func checkIsBetweenTicks(in *state, verb string) error {
	switch {
	case in.env == nil:
		return fmt.Errorf("only an instance from Program.NewInstance can be %s", verb)
	case in.mode&busy != 0 || in.env.group != nil && in.env.group.concurrent:
		return fmt.Errorf("an instance cannot be %s during a tick", verb)
	}
	return nil
}

func (game *savedGame) noteProgress(in *state) {
	p := in.env.program
	if current := (View{in}).Current(); current >= 0 {
		game.doing = p.outline.Nodes[current].Label()
	}
	for _, saved := range game.nodes {
		n := p.nodesByPlace[saved.place]
		_, isRunOnce := unhooked(n.behaviour).(*runOnce)
		isKept := func(f savedField) bool { return n.fieldNamed(f.name).kept }
		if isRunOnce && saved.bits&hasRun != 0 || slices.ContainsFunc(saved.fields, isKept) {
			game.rememberers = append(game.rememberers, p.outline.Nodes[n.index].Label())
		}
	}
}

// Load makes the instance go on from bytes that [Instance.MarshalBinary] gave. As
// with [Instance.Restore], no callback is called, and the host puts the agent back.
//
// If the tree is the one that was saved, the agent goes on exactly as it would
// have. If the tree, or the memory of one of its node types, has been edited, the
// agent starts from the root and carries over what [Instance.Swap] would. Then
// dropped has a sentence for each thing that was lost. On an error nothing changes.
func (in *Instance[A]) Load(data []byte) (dropped []string, err error) {
	s := &in.state
	if err := checkIsBetweenTicks(s, "loaded"); err != nil {
		return nil, err
	}
	game, err := readGame(data)
	if err != nil {
		return nil, err
	}
	loaded := *s
	dropped, err = game.loadInto(&loaded)
	if err != nil {
		return nil, fmt.Errorf("the save cannot be loaded: %w", err)
	}
	held := s.env.holdings
	*s = loaded
	s.afterRestore(held)
	return dropped, nil
}

// loadInto gives a copy of an instance's state new memory, and fills that from a save.
func (game *savedGame) loadInto(in *state) (dropped []string, err error) {
	options := plannedEnv(in) // a panic may have held a swap up
	base, err := options.forVariant(options.program.base)
	if err != nil {
		return nil, err
	}
	to, dropped := base.replugged(game.plugs)
	in.changeEnv(to)
	if in.env.owed != nil {
		in.env.owed = nil
	}
	in.mode &^= haltOwed | limitHit
	in.work = 0
	in.now = game.now
	in.setPartOfTick(game.partOfTick)
	*in.mem.rng() = game.random
	dropped = append(dropped, applier{in}.apply(game.savedInstance)...)
	if game.shape != to.program.shape() || len(dropped) > 0 {
		dropped = append(dropped, game.lostProgress()...)
	} else if err := (applier{in}).applyProgress(game.savedInstance); err != nil || !(loadedState{in}).isPossible() {
		return nil, errImpossible
	}
	switch {
	case game.group == nil:
	case in.hasPrivateGroup():
		dropped = append(dropped, in.env.group.takeUp(game.group)...)
	case len(game.group.cells) > 0:
		dropped = append(dropped, "the values of the shared keys that it had to itself")
	}
	return dropped, nil
}

func (game *savedGame) lostProgress() (dropped []string) {
	if game.doing != "" {
		dropped = append(dropped, fmt.Sprintf("its place in the tree, at %s: it starts from the root", script.Brief(game.doing)))
	}
	for _, label := range game.rememberers {
		dropped = append(dropped, fmt.Sprintf("what the node %s remembered", script.Brief(label)))
	}
	return dropped
}
