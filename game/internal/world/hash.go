package world

import (
	"fmt"
	"hash"
	"hash/fnv"
)

// Hash returns a digest of the whole state. Printing the plain data covers
// every field, and spells each float exactly.
func (w *World) Hash() string {
	h := fnv.New64a()
	fmt.Fprint(h, w.State, w.Arena.Name, w.Wave.Groups, w.Shots, w.Arrivals)
	for _, s := range w.Species {
		s.addTo(h)
	}
	buffer := w.Player.addTo(h, nil)
	for i := range w.Bodies {
		buffer = w.Bodies[i].addTo(h, buffer)
	}
	return fmt.Sprintf("%016x", h.Sum64())
}

func (s *Species) addTo(h hash.Hash) {
	entered := make([]int, len(s.behaviours))
	for node := range entered {
		entered[node] = s.Entered(node)
	}
	fmt.Fprint(h, s.ID, entered, s.Damage)
	for _, node := range s.WeightedNodes {
		fmt.Fprint(h, s.Tuned(node))
	}
	if s.overruns > 0 {
		fmt.Fprint(h, s.overruns, s.overranAt, s.Stopped)
	}
}

// addTo hashes a body. It returns its buffer, for use with the next.
func (b *Body) addTo(h hash.Hash, buffer []byte) []byte {
	buffer = fmt.Append(buffer[:0], b.Species.ID, b.BodyState)
	buffer = b.Mind.AppendState(buffer)
	_, _ = h.Write(buffer) // a hash never fails
	return buffer
}
