package world

// tickEnemies ticks every enemy's tree.
func (w *World) tickEnemies() {
	for part := range w.chunks {
		w.tickChunk(w.workers.all[0], part)
	}
	w.Doing = [Behaviours]int{}
	for i := range w.chunks {
		for behaviour, count := range w.chunks[i].doing {
			w.Doing[behaviour] += count
			w.BehaviourTicks[behaviour] += count
		}
	}
}

func (w *World) tickChunk(k *worker, part int) {
	c := &w.chunks[part]
	c.doing = [Behaviours]int{}
	for i := c.first; i < c.end; i++ {
		b := &w.Enemies[i]
		b.worker = k
		b.think()
		c.doing[b.Behaviour]++
	}
}

// think ticks the body's tree.
func (b *Body) think() {
	b.wasBraced = b.Braced
	b.Intent = Intent{}
	b.Mind.Tick(b)
	if node := b.Mind.View().Current(); node >= 0 {
		b.Node = node
		b.Behaviour = b.Species.behaviours[node]
	}
}
