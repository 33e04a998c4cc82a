package world

// chunkSize is how many enemies make one part of a step.
const chunkSize = 1024

// A chunk is a run of the list of enemies, and what they leave for the world to
// take in once all chunks are done. Chunks do not depend on the number of cores,
// and are taken in in order, so a step has the same result on any machine.
type chunk struct {
	first, end int // indexes into World.Bodies
	doing      [Behaviours]int
	// held are the actions that wait for every tree to have ticked.
	held   []action
	faults faults
	// dead are indexes into World.Bodies.
	dead []int

	_ [64]byte // keeps the next chunk, which another core writes, off this cache line
}

// cutChunks divides the enemies into chunks.
func (w *World) cutChunks() {
	count := (len(w.Bodies) + chunkSize - 1) / chunkSize
	w.chunks = resized(w.chunks, count)
	for i := range w.chunks {
		w.chunks[i].first = i * chunkSize
		w.chunks[i].end = min((i+1)*chunkSize, len(w.Bodies))
	}
}
