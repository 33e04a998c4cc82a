package ai_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

// refuseAllocations fails the test for each place where work makes the engine
// allocate. testing.AllocsPerRun would count the runtime's own background work
// too, and round a rare allocation down to none.
func refuseAllocations(t *testing.T, work func()) {
	t.Helper()
	for _, stack := range allocationsIn(work) {
		t.Errorf("allocated in %s", stack)
	}
}

func allocationsIn(work func()) (stacks []string) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := allocationsByStack()
	work()
	for stack, count := range allocationsByStack() {
		if count == before[stack] {
			continue
		}
		if names := functionsOf(stack); slices.ContainsFunc(names, inEngine) {
			stacks = append(stacks, strings.Join(names, " < "))
		}
	}
	return stacks
}

type callStack = [32]uintptr

func allocationsByStack() map[callStack]int64 {
	// The profile may lag by two collections.
	for range 3 {
		runtime.GC()
	}
	var records []runtime.MemProfileRecord
	count, whole := runtime.MemProfile(records, true)
	for !whole {
		records = make([]runtime.MemProfileRecord, count+64)
		count, whole = runtime.MemProfile(records, true)
	}
	counts := map[callStack]int64{}
	for _, record := range records[:count] {
		counts[record.Stack0] += record.AllocObjects
	}
	return counts
}

func functionsOf(stack callStack) (names []string) {
	record := runtime.MemProfileRecord{Stack0: stack}
	frames := runtime.CallersFrames(record.Stack())
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		names = append(names, frame.Function)
	}
	return names
}

func inEngine(function string) bool {
	return strings.Contains(function, "/ai.") || strings.Contains(function, "/ai/internal/")
}

func TestOneAllocationInManyTicksIsSeen(t *testing.T) {
	r := newRig(t, `<Script code="n += 1"/><Script code="word := 'oak' + 'en'" _skipIf="n != 5000"/>`)
	r.run(200)
	if stacks := allocationsIn(func() { r.run(10_000) }); len(stacks) != 1 {
		t.Errorf("joining two strings once allocated in %q", stacks)
	}
}
