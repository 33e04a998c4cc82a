package ai_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

func TestASubTreeTakesTheDefaultsOfItsModel(t *testing.T) {
	const declared = `<Blackboard tree="Go"><Key name="pace" type="int" default="3"/></Blackboard>`
	for name, c := range map[string]struct {
		use, pace, keys string
		want            float64
		warning         string
	}{
		"left out":             {pace: "2", want: 8},
		"given":                {use: `pace="5"`, pace: "2", want: 20},
		"a key":                {pace: "{spot}", want: 16},
		"the same name":        {pace: "{=}", want: 28},
		"not with autoremap":   {use: `where="1" done="{verdict}" _autoremap="true"`, pace: "2", want: 7},
		"saved blank":          {use: `pace="" _autoremap=""`, pace: "2", keys: declared, want: 8},
		"blank, with none":     {use: `pace=""`, keys: declared, want: 12},
		"of the wrong type":    {pace: "fast", keys: declared, want: 12, warning: "the default of pace, fast, is not used"},
		"a key that is absent": {pace: "{speed}", keys: declared, want: 12, warning: "there is no key speed here"},
	} {
		t.Run(name, func(t *testing.T) {
			file := must(treefile.Parse("t.xml", []byte(`<root BTCPP_format="4">`+c.keys+`
				<BehaviorTree ID="Main"><Script code="spot:=4; pace:=7"/><SubTree ID="Go" `+c.use+`/></BehaviorTree>
				<BehaviorTree ID="Go"><Script code="done:=where*pace"/></BehaviorTree>
				<TreeNodesModel><SubTree ID="Go">
					<input_port name="where" default="{spot}"/>
					<input_port name="pace" default="`+c.pace+`"/>
					<output_port name="done" default="{verdict}"/>
				</SubTree></TreeNodesModel></root>`)))
			program := must(ai.NewRegistry[struct{}]().Compile(&file.Definition))
			in := must(program.NewInstance(ai.Options{}))
			in.Tick(&struct{}{})
			if got := must(ai.KeyOf[float64](program, "verdict")).Get(in.Context()); got != c.want {
				t.Errorf("the verdict is %v, want %v", got, c.want)
			}
			if got := program.Warnings().Error(); !strings.Contains(got, c.warning) || c.warning == "" && got != "" {
				t.Errorf("the warnings are %q, want %q", got, c.warning)
			}
		})
	}
}
