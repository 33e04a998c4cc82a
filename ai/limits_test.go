package ai_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

func limitedRig(t *testing.T, limits ai.Limits, body string) rig {
	t.Helper()
	registry := spyRegistry()
	registry.SetLimits(limits)
	registry.Task(ai.Spec{Name: "Search"}, func(*ai.Setup) ai.Task[spy] {
		return ai.Task[spy]{Tick: func(a *spy, c ai.Context) ai.Status {
			a.note(fmt.Sprint(c.Spend(400)))
			return ai.Success
		}}
	})
	return rigOn(t, must(registry.Compile(spyDefinition(body))), ai.Options{})
}

// doubling is a script that makes s 8 bytes long, and then doubles it.
func doubling(times int) string {
	return `<Script code="s := 'xxxxxxxx'` + strings.Repeat("; s := s..s", times) + `"/>`
}

func TestAFaultInATreeThatIsUsedOftenIsNotFoundForEver(t *testing.T) {
	registry := spyRegistry()
	setups := 0
	registry.Task(ai.Spec{Name: "Faulty"}, func(s *ai.Setup) ai.Task[spy] {
		setups++
		s.Refuse("it is faulty")
		return ai.Task[spy]{Tick: func(*spy, ai.Context) ai.Status { return ai.Success }}
	})
	before := setups
	_, err := registry.Compile(spyDefinition(`<Sequence>`+strings.Repeat(`<SubTree ID="S"/>`, 5000)+`</Sequence>`,
		`<BehaviorTree ID="S"><Faulty/></BehaviorTree>`))
	expectMessage(t, err, "it is faulty")
	if setups-before > 1100 {
		t.Errorf("the node was set up %d times", setups-before)
	}
}

func TestEveryKindOfWorkIsBounded(t *testing.T) {
	const limit = 5000
	loop := func(body string) string {
		return `<LoopWhile test="true"><Sequence>` + body + `</Sequence></LoopWhile>`
	}
	for name, body := range map[string]string{
		"nodes in a loop":      loop(strings.Repeat(`<AlwaysSuccess/>`, 100)),
		"nodes in a row":       strings.Repeat(`<AlwaysSuccess/>`, 2*limit),
		"a long script":        loop(`<Script code="` + strings.Repeat("n = 0;", 100) + `"/>`),
		"a wide draw":          loop(`<WeightedRandom>` + strings.Repeat(`<AlwaysSuccess/>`, 500) + `</WeightedRandom>`),
		"refusing guards":      loop(`<Selector>` + strings.Repeat(`<When test="a"><Do/></When>`, 500) + `<AlwaysSuccess/></Selector>`),
		"guards checked often": strings.Repeat(`<When test="n >= 0" aborts="self"><Script code="n += 1"/></When>`, 400),
		"resetting cooldowns": `<Selector><Sequence><Cooldown tag="a" ticks="9"><AlwaysSuccess/></Cooldown>` +
			strings.Repeat(`<ResetCooldown tag="a"/>`, 20) + `</Sequence>` +
			strings.Repeat(`<Cooldown tag="a" ticks="9" aborts="lower"><Do/></Cooldown>`, 500) + `</Selector>`,
		"errors":      loop(`<ForceSuccess><Script code="n = 1 / n"/></ForceSuccess>`),
		"joining":     doubling(10) + `<Script code="t := s` + strings.Repeat("..''", 100) + `"/>`,
		"comparing":   doubling(10) + `<Script code="` + strings.Repeat("s == s;", 100) + `"/>`,
		"a long list": `<Script code="s := '1;'` + strings.Repeat("; s := s..s", 12) + `"/><LoopInt queue="{s}"><Do/></LoopInt>`,
		"switching":   doubling(10) + loop(`<Switch2 variable="{s}" case_1="{s}">`+strings.Repeat(`<AlwaysSuccess/>`, 3)+`</Switch2>`),
	} {
		t.Run(name, func(t *testing.T) {
			r := limitedRig(t, ai.Limits{Work: limit}, body)
			r.run(1)
			if !r.HitLimit() || r.Work() > limit*5/4 {
				t.Errorf("did %d work, and hit a limit: %t", r.Work(), r.HitLimit())
			}
			if !slices.ContainsFunc(r.Problems(), func(d ai.Diagnostic) bool { return d.Limit && strings.Contains(d.Reason, "work") }) {
				t.Errorf("the problems are %v", r.Problems())
			}
		})
	}
}

// Nodes that are already running are resumed past the limit, so their strings need a stop of their own.
func TestAStringThatGrowsUnderRunningNodesIsBounded(t *testing.T) {
	for _, node := range []string{
		`<Switch2 variable="{s}"><Do/><Do/><Do/></Switch2>`,
		`<Parallel failure_count="{s}"><Do/></Parallel>`,
	} {
		r := limitedRig(t, ai.Limits{Work: 5000}, `<Script code="s := '1'"/><ParallelAll>`+strings.Repeat(node, 50)+`</ParallelAll>`)
		r.tick(ai.Running, strings.TrimSuffix(strings.Repeat("+  ", 50), " "))
		r.set("s=" + strings.Repeat("x", 64<<10))
		r.run(1)
		if !r.HitLimit() || r.Work() > 10_000 {
			t.Errorf("%s did %d work, and hit a limit: %t", node, r.Work(), r.HitLimit())
		}
	}
}

func TestATreeThatYieldsGoesOnWhereItWas(t *testing.T) {
	r := limitedRig(t, ai.Limits{Work: 1000}, strings.Repeat(`<Search/>`, 4)+`<Do name="x"/>`)
	r.tick(ai.Running, "true true false")
	if !r.HitLimit() {
		t.Error("the first tick hit no limit")
	}
	r.tick(ai.Running, "true +x x")
	r.tick(ai.Running, "x")
	if r.HitLimit() || r.Work() != 1 {
		t.Errorf("a quiet tick did %d work, and hit a limit: %t", r.Work(), r.HitLimit())
	}
	r.oneProblem("warning", "limit of 1000 units of work")
}

func TestTheDefaultLimitsLetTheLargestTreeFinishInOneTick(t *testing.T) {
	def := ai.Define("Wide", nil, slices.Repeat([]*ai.Node{ai.Use("AlwaysSuccess")}, 99_999)...)
	rigOn(t, must(spyRegistry().Compile(def)), ai.Options{}).tick(ai.Success, "")
}

func TestTheTextOfAnAgentIsBounded(t *testing.T) {
	copies := `<Script code="t := s..'1'"/><SetBlackboard output_key="v" value="{t}"/><Script code="w := s..'2'"/>`
	r := limitedRig(t, ai.Limits{Text: 3500}, doubling(7)+`<ForceSuccess><Sequence>`+copies+`</Sequence></ForceSuccess><Script code="x := 'short'"/>`)
	r.tick(ai.Success, "")
	r.holds("w=unset x=short")
	r.oneProblem("assigning to w", "limit of 3500 bytes")
	if !r.HitLimit() || !r.Problems()[0].Limit || r.TextSize() != 3074 || r.Size() < r.TextSize() {
		t.Errorf("it holds %d bytes of text in %d, and hit a limit: %t", r.TextSize(), r.Size(), r.HitLimit())
	}
}

func TestSharedKeysCountTowardsTheLimitOnText(t *testing.T) {
	registry := spyRegistry()
	registry.SetLimits(ai.Limits{Text: 1500})
	def := spyDefinition(doubling(7) + `<Script code="all = s"/>`)
	def.Trees[0].Keys = []ai.KeyDecl{{Name: "all", Type: ai.TypeString, Shared: true}}
	r := rigOn(t, must(registry.Compile(def)), ai.Options{})
	r.tick(ai.Failure, "")
	r.oneProblem("assigning to all", "limit of 1500 bytes")
}

func TestProblemsAreFewAndShort(t *testing.T) {
	r := newRig(t, doubling(10)+strings.Repeat(`<ForceSuccess><ScriptCondition code="!s"/></ForceSuccess>`, 500))
	r.tick(ai.Success, "")
	if problems := r.Problems(); len(problems) != 100 || len(problems[0].Message) > 200 {
		t.Errorf("%d problems, of %d bytes", len(problems), len(problems[0].Message))
	}
}

func TestANegativeLimitIsRefused(t *testing.T) {
	registry := spyRegistry()
	registry.SetLimits(ai.Limits{Work: -1})
	_, err := registry.Compile(spyDefinition(`<Do/>`))
	expectMessage(t, err, "cannot be negative")
}

func TestATreeThatKeepsYieldingStillEndsWhatItStarts(t *testing.T) {
	forSeeds(t, 300, true, func(tree *randomTree, _ *ai.Program[fidget], seed uint64) error {
		registry := fidgetRegistry()
		registry.SetLimits(ai.Limits{Work: 3 + int(seed%20)})
		program := must(registry.Compile(tree.def))
		traced := newPlay(program, seed, nil)
		events := traced.trace()
		if err := newPlay(program, seed, nil).keepsStep(traced); err != nil {
			return err
		}
		traced.Halt(&traced.agent)
		return events.checkNesting()
	})
}

// A treeMaker turns a fuzzer's bytes into a small tree that tries to be costly.
type treeMaker struct {
	bytes []byte
	trees int // how many there are to use as subtrees
}

func (m *treeMaker) next(n int) int {
	if len(m.bytes) == 0 {
		return 0
	}
	b := m.bytes[0]
	m.bytes = m.bytes[1:]
	return int(b) % n
}

func (m *treeMaker) pick(words string) string {
	choices := strings.Fields(words)
	return choices[m.next(len(choices))]
}

func (m *treeMaker) test() string {
	return m.pick("true false n<3 n>=0 !isset(t) @s==@g @s<@s..@s 1/n @s isset(@g)&&n!=2 x>0.5||n==1 " +
		"contains(@l,@s) len(@l)>n @l==@m @l[n]==@s")
}

func (m *treeMaker) script() string {
	statement := m.pick("n+=1 n=0 n=1-n x=1-x @s=@s..@s @s+=@s t:=@s..n t:=@s..@g @g=@s..n @g=@g..@g @s='12345678' n=@s n/=2 " +
		"@s=@s..'|'..@s @l=@s @m=@l @s=@s..@l t:=@l[0]")
	return strings.Repeat(statement+";", 1<<m.next(6))
}

// value gives something that a port might take.
func (m *treeMaker) value(port ai.PortInfo) string {
	switch {
	case port.Name == "code":
		return m.script()
	case port.InPlaceOf != "":
		return ""
	case port.Name == "score":
		return m.pick("1 n len(@l) x*2")
	case port.Type == ai.TypeList:
		return m.pick("{@l} {@m} {@s} {t} a|b|c")
	case slices.Contains([]string{"event", "slot", "tag"}, port.Name):
		return "one"
	case port.Role == ai.RoleScript:
		return m.test()
	case len(port.Choices) > 0:
		return port.Choices[m.next(len(port.Choices))]
	case port.Role == ai.RoleOutput:
		return m.pick("{t} {@s} {n} {@g}")
	case port.Role == ai.RolePerChild || port.Role == ai.RoleSetting:
		return ""
	case port.Type == ai.TypeInt:
		return m.pick("1 {n} -1 0 1000000 {t}")
	case port.Type == ai.TypeFloat:
		return m.pick("1 0.5 {x}")
	case port.Type == ai.TypeBool:
		return m.pick("true false")
	}
	return m.pick("{@s} {t} 1;1;0 {@g}")
}

func (m *treeMaker) node(types []ai.NodeType, depth int) *ai.Node {
	t := types[m.next(len(types))]
	if depth == 0 || len(m.bytes) == 0 || t.Kind == ai.KindSubTree && m.trees == 0 {
		return ai.Use("Script").With("code", m.script())
	}
	n := ai.Use(t.Name)
	if t.Kind == ai.KindSubTree {
		n.With("n", "{n}").With("x", "{x}")
	}
	if t.Name == "SubTree" {
		n.With("ID", fmt.Sprint(m.next(m.trees)))
	}
	for _, port := range t.Ports {
		n.With(port.Name, m.value(port))
	}
	for range min(t.MinChildren+m.next(3), t.MaxChildren) {
		child := m.node(types, depth-1)
		if t.Traits.Scores {
			child.With("_score", m.pick("1 n 1-n x"))
		}
		n.Children = append(n.Children, child)
	}
	switch m.next(12) {
	case 1:
		n.With(m.pick("_while _skipIf _successIf"), m.test())
	case 2:
		n.With(m.pick("_post _onHalted _onFailure"), m.script())
	case 3:
		return ai.Use("Sequence", slices.Repeat([]*ai.Node{n}, 8)...)
	case 4:
		return ai.Use("LoopWhile", n).With("test", "true")
	}
	return n
}

func (m *treeMaker) definition(types []ai.NodeType) *ai.Definition {
	def := &ai.Definition{Main: "2"}
	for ; m.trees < 3; m.trees++ {
		def.Trees = append(def.Trees, &ai.Tree{
			ID: fmt.Sprint(m.trees), Keys: []ai.KeyDecl{{Name: "t"}},
			Children: []*ai.Node{ai.Use("ForceSuccess", m.node(types, 3)), m.node(types, 3)},
		})
	}
	def.Trees[2].Keys = []ai.KeyDecl{
		{Name: "t"},
		{Name: "n", Type: ai.TypeInt, Default: "0"},
		{Name: "x", Type: ai.TypeFloat, Default: "0"},
		{Name: "s", Type: ai.TypeString, Default: "12345678"},
		{Name: "l", TypeName: "string[]", Default: "a|b"},
		{Name: "m", TypeName: "string[]"},
		{Name: "g", Type: ai.TypeString, Default: "1;0;", Shared: true},
	}
	return def
}

// entryCounter is a tracer that measures a tick apart from the engine's own count.
type entryCounter struct{ entries int }

func (c *entryCounter) Trace(e ai.Event) {
	if e.Kind == ai.Entered {
		c.entries++
	}
}

// FuzzBounds looks for a small tree on which a tick does, allocates or keeps
// more than the limits allow. Past the limit a tick may still finish one pass
// over what is running, so the size of the tree is allowed for.
func FuzzBounds(f *testing.F) {
	for seed := range 40 {
		data := make([]byte, 120)
		rng := benchSeed(seed)
		for i := range data {
			rng = xorshift(rng)
			data[i] = byte(rng >> 8)
		}
		f.Add(data)
	}
	limits := ai.Limits{Work: 5000, Text: 32 << 10}
	registry := ai.NewRegistry[struct{}]()
	registry.SetLimits(limits)
	types := registry.Types()
	f.Fuzz(func(t *testing.T, data []byte) {
		maker := treeMaker{bytes: data[:min(len(data), 300)]}
		program, err := registry.Compile(maker.definition(types))
		if err == nil {
			checkBounds(t, program, limits)
		}
	})
}

func checkBounds(t *testing.T, program *ai.Program[struct{}], limits ai.Limits) {
	in := must(program.NewInstance(ai.Options{}))
	_ = in.Plug(&struct{}{}, "one", "0") // the tree may have no Slot
	outline := in.View().Outline()
	onePass := 0
	for _, n := range outline.Nodes {
		onePass += 60 // a node's own work, and that of an error
		for _, attr := range n.Attrs {
			onePass += len(attr.Value)
		}
	}
	mostWork := limits.Work + onePass
	var counter entryCounter
	in.SetTracer(&counter)
	const ticks = 12
	before := allocated()
	for tick := range ticks {
		counter.entries = 0
		_ = in.Send("one", ai.ValueOf(tick)) // the tree may have no On
		in.Tick(&struct{}{})
		if in.Work() > mostWork || counter.entries > limits.Work+len(outline.Nodes) {
			t.Fatalf("tick %d did %d work of %d, and entered %d nodes", tick, in.Work(), mostWork, counter.entries)
		}
		text := 0
		for key := range outline.Keys {
			if size := in.View().Value(key).Size(); size > 64 {
				text += size
			}
		}
		if text > limits.Text {
			t.Fatalf("after tick %d the keys hold %d bytes", tick, text)
		}
	}
	if bytes := int(allocated() - before); bytes > ticks*mostWork*128 {
		t.Fatalf("%d ticks of at most %d work allocated %d bytes", ticks, mostWork, bytes)
	}
}
