package trials

import "testing"

func TestEachStarStandsBesideTheAimThatEarnedIt(t *testing.T) {
	for _, c := range []struct {
		count       int
		smallEnough bool
		want        [3]bool
	}{
		{0, true, [3]bool{}},
		{1, false, [3]bool{true, false, false}},
		{2, true, [3]bool{true, true, false}},
		{2, false, [3]bool{true, false, true}},
		{3, true, [3]bool{true, true, true}},
	} {
		if got := starsFor(c.count, c.smallEnough); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
