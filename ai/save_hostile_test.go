package ai_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/thicket/ai"
)

func withRightChecksum(data []byte) []byte {
	body := data[:max(len(data)-4, 0)]
	return binary.LittleEndian.AppendUint32(body[:len(body):len(body)], crc32.ChecksumIEEE(body))
}

// playedFor returns a play that has made some passes, in a group of its own.
func playedFor(program *ai.Program[fidget], seed uint64) *play {
	p := newPlay(program, seed, nil)
	for range seed % 25 {
		p.turn()
	}
	return p
}

// survivesForgery checks that a save with a right checksum is refused and
// changes nothing, or else gives an agent that ends whatever it is running.
func survivesForgery(program *ai.Program[fidget], seed uint64, forged []byte) error {
	p := newPlay(program, seed, nil)
	before := p.AppendState(nil)
	if _, err := p.Load(withRightChecksum(forged)); err != nil {
		if !bytes.Equal(before, p.AppendState(nil)) {
			return errors.New("a save that was refused changed the agent")
		}
		return nil
	}
	open := ledger{}
	for i, node := range p.View().Outline().Nodes {
		if p.View().Running(i) && (node.Type == "Act" || node.Type == "Sense") {
			open[node.Name] = "start"
		}
		p.View().Describe(i)
	}
	for range 8 {
		if err := open.follow(p.turn()); err != nil {
			return err
		}
	}
	p.agent.log = nil
	p.Halt(&p.agent)
	_, err := p.MarshalBinary()
	return cmp.Or(err, open.follow(append(p.agent.log, "root halted")))
}

func TestAForgedSaveIsRefusedOrRunsSoundly(t *testing.T) {
	forSeeds(t, 40, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		data := must(playedFor(program, seed).MarshalBinary())
		rng := rand.New(rand.NewPCG(seed, 2))
		for range 60 {
			forged := slices.Clone(data)
			for range 1 + rng.IntN(2) {
				forged[rng.IntN(len(forged))] ^= 1 << rng.IntN(8)
			}
			if err := survivesForgery(program, seed, forged); err != nil {
				return err
			}
		}
		return nil
	})
}

func FuzzLoad(f *testing.F) {
	var programs []*ai.Program[fidget]
	for seed := range uint64(32) {
		programs = append(programs, must(fidgetRegistry().Compile(newRandomTree(seed, true).def)))
		p := playedFor(programs[seed], seed)
		f.Add(uint8(seed), must(p.MarshalBinary()))
	}
	group := &ai.Group{}
	newPlay(programs[9], 9, group).turn()
	tuned := slices.IndexFunc(programs, func(p *ai.Program[fidget]) bool { return len(p.Outline().Tunables) > 0 })
	tuning := programs[tuned].NewTuning()
	must(0, tuning.Set(0, 1))
	f.Add(uint8(9), must(group.MarshalBinary()))
	f.Add(uint8(tuned), must(tuning.MarshalBinary()))
	f.Fuzz(func(t *testing.T, tree uint8, forged []byte) {
		seed := uint64(tree) % uint64(len(programs))
		if err := survivesForgery(programs[seed], seed, forged); err != nil {
			t.Fatal(err)
		}
		p := newPlay(programs[seed], seed, &ai.Group{})
		_, _ = p.group.Load(withRightChecksum(forged)) // only a panic is a fault
		_, _ = programs[seed].NewTuning().Load(withRightChecksum(forged))
		p.turn()
	})
}
