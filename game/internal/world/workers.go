package world

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// largeCrowd is the number of enemies from which a step is shared between cores.
	largeCrowd = 2 * chunkSize
	// maxWorkers is about where the parts of a step that cannot be shared take over.
	maxWorkers = 16
)

// A worker is the memory that one goroutine works in. It holds only caches and
// scratch space, so it makes no difference which worker does which part of a step.
type worker struct {
	// chunk holds the actions of the trees that it is ticking. With none, they are done at once.
	chunk      *chunk
	acting     action // the one that it is doing
	paths      paths
	allowances []allowance // by species, for the chunk in hand
	pairs      pairBuffer
	shoves     []shove // for the enemies of one chunk
	// isHelper means that it does not run on the goroutine that called Step.
	isHelper bool
	// help is the body of its goroutine. It is made once, so that a step allocates nothing.
	help func()
}

// A job is one part of a phase of the step. The parts may run at once, in any order.
type job func(w *World, k *worker, part int)

// workers share out the parts of a phase. No goroutine outlives the phase, so
// a world needs no closing.
type workers struct {
	all     []*worker // the first is the caller's own
	job     job
	parts   int
	taken   atomic.Int64
	helpers sync.WaitGroup
}

func (w *World) addWorker() {
	k := &worker{isHelper: len(w.workers.all) > 0}
	k.help = func() {
		defer w.workers.helpers.Done()
		w.takeParts(k)
	}
	w.workers.all = append(w.workers.all, k)
}

// cores returns how many goroutines to step on.
func (w *World) cores() int {
	if len(w.Bodies) < largeCrowd {
		return 1
	}
	cores := w.Cores
	if cores <= 0 {
		cores = runtime.GOMAXPROCS(0)
	}
	return min(cores, maxWorkers)
}

// share does all the parts of a job, on several cores if the crowd is large.
func (w *World) share(parts int, do job) {
	team := w.workers
	team.job = do
	team.parts = parts
	team.taken.Store(0)
	count := min(w.cores(), parts)
	for len(team.all) < count {
		w.addWorker()
	}
	for i := 1; i < count; i++ {
		team.helpers.Add(1)
		go team.all[i].help()
	}
	w.takeParts(team.all[0])
	team.helpers.Wait()
}

func (w *World) takeParts(k *worker) {
	team := w.workers
	for {
		part := int(team.taken.Add(1)) - 1
		if part >= team.parts {
			return
		}
		team.job(w, k, part)
	}
}
