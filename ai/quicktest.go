package ai

import "example.com/thicket/ai/internal/script"

// A quickTest is a guard on one bool or int key, as a range check on the block.
type quickTest struct {
	// The test holds from low to low+width, wrapping round past the largest int.
	low, width   uint64
	value, isSet offset
	ifUnset      bool
	valid        bool
}

func newQuickTest(p *program, test *script.Expr) quickTest {
	in, ok := test.Interval()
	if !ok {
		return quickTest{}
	}
	if in.Outside {
		in.Low, in.High = in.High+1, in.Low-1
	}
	sl := p.refs[in.Ref].slot
	return quickTest{
		low: uint64(in.Low), width: uint64(in.High - in.Low), value: sl.value, isSet: sl.isSet,
		ifUnset: in.IfUnset, valid: sl.storage == inBlock,
	}
}

func (q *quickTest) holds(mem block) bool {
	if *mem.flag(q.isSet) {
		return uint64(mem.int(q.value))-q.low <= q.width
	}
	return q.ifUnset
}
