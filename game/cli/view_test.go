package cli_test

import (
	"io"
	"slices"
	"testing"

	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/launch"
)

func TestViewOpensAWindowOnlyForWhatItCanShow(t *testing.T) {
	inFolder(t, "good.xml", `<BehaviorTree><Dance/></BehaviorTree>`, "bad.xml", `<BehaviorTree>`)
	var opened []string
	var statuses []int
	for _, args := range [][]string{{"sim", "-ticks", "5", "-record", "fight"}, {"view", "fight"}, {"view", "good.xml"}, {"view", "bad.xml"}, {"view"}} {
		statuses = append(statuses, cli.Main(args, nil, io.Discard, io.Discard, func(o launch.Options) error {
			opened = append(opened, o.Viewing.Name)
			return nil
		}))
	}
	if !slices.Equal(opened, []string{"fight", "good.xml"}) || !slices.Equal(statuses, []int{0, 0, 0, 1, 2}) {
		t.Errorf("opened %v, with the statuses %v", opened, statuses)
	}
}
