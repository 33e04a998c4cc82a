package ai_test

import (
	"testing"

	"example.com/thicket/ai"
)

// A traceFunc cannot be compared, as a tool's tracer need not be.
type traceFunc func(ai.Event)

func (f traceFunc) Trace(e ai.Event) { f(e) }

func TestAddedTracersComeAndGoApartFromEachOther(t *testing.T) {
	in, a := must(viewedProgram(false).NewInstance(ai.Options{})), &viewed{}
	var told [3]int
	counter := func(i int) ai.Tracer { return traceFunc(func(ai.Event) { told[i]++ }) }
	removeFirst := in.View().AddTracer(counter(0))
	removeSecond := in.View().AddTracer(counter(1))
	in.SetTracer(counter(2))
	expectTold := func(want [3]bool) {
		t.Helper()
		told = [3]int{}
		tickViewed(in, a, 4)
		if got := [3]bool{told[0] > 0, told[1] > 0, told[2] > 0}; got != want {
			t.Errorf("the tracers were told of %v events", told)
		}
	}
	expectTold([3]bool{true, true, true})
	removeFirst()
	removeFirst()
	if err := in.Swap(a, viewedProgram(false), nil); err != nil {
		t.Fatal(err)
	}
	expectTold([3]bool{false, true, true})
	removeSecond()
	expectTold([3]bool{false, false, true})
}
