package ai_test

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

const soldierFile = `<root BTCPP_format="4">
  <Blackboard>
    <Key name="sees" type="bool"/><Key name="distance" type="float"/><Key name="health" type="float"/>
  </Blackboard>
  <BehaviorTree ID="Soldier">
    <Sense interval="6">
      <Selector>
        <When test="health &lt; 20 &amp;&amp; sees" aborts="both"><Act k="1"/></When>
        <When test="sees &amp;&amp; distance &lt; 60" aborts="lower">
          <Selector>
            <Cooldown ticks="90"><Sequence><Act k="2"/><Act k="3"/><Act k="4"/></Sequence></Cooldown>
            <Sequence><Act k="5"/><Act k="6"/><Act k="7"/></Sequence>
          </Selector>
        </When>
        <When test="sees" aborts="both"><Act k="8"/></When>
        <Sequence><Act k="9"/><Act k="10"/></Sequence>
      </Selector>
    </Sense>
  </BehaviorTree>
</root>`

// actTicks holds, at index k, how many ticks Act k takes.
const actTicks = "\x00\x14\x08\x01\x0c\x04\x01\x06\x1e\x0f\x0a"

func soldierDefinition() *ai.Definition {
	return &must(treefile.Parse("soldier.xml", []byte(soldierFile))).Definition
}

func soldierSenses(rng uint32) (sees bool, distance, health float64) {
	return rng&3 != 0, float64(rng>>2%1600) / 4, float64(rng>>16%400) / 4
}

func addSoldierNodes(r *ai.Registry[benchAgent]) {
	r.Task(ai.Spec{Name: "Act"}, func(s *ai.Setup) ai.Task[benchAgent] {
		k := ai.Setting[int](s, ai.Port{Name: "k"})
		takes := int(actTicks[k])
		taken := ai.Local[int](s)
		return ai.Task[benchAgent]{Tick: func(a *benchAgent, c ai.Context) ai.Status {
			a.sum = a.sum*31 + uint32(k)
			ticks := taken.Of(c)
			*ticks++
			if *ticks < takes {
				return ai.Running
			}
			return ai.Success
		}}
	})
	r.Service(ai.Spec{Name: "Sense"}, func(s *ai.Setup) ai.Service[benchAgent] {
		seesKey := ai.Output[bool](s, ai.Port{Name: "sees", Default: "{=}"})
		distanceKey := ai.Output[float64](s, ai.Port{Name: "distance", Default: "{=}"})
		healthKey := ai.Output[float64](s, ai.Port{Name: "health", Default: "{=}"})
		return ai.Service[benchAgent]{Run: func(a *benchAgent, c ai.Context) {
			a.rng = xorshift(a.rng)
			sees, distance, health := soldierSenses(a.rng)
			seesKey.Set(c, sees)
			distanceKey.Set(c, distance)
			healthKey.Set(c, health)
		}}
	})
}

// A floorSoldier is the soldier's tree as a hand-written state machine.
type floorSoldier struct {
	rng, sum  uint32
	nextSense int32 // a tick
	ready     int32 // the tick on which the cooldown ends
	act       uint8 // the running Act, or 0 once the root has finished
	left      uint8 // its ticks
}

func soldierFloor(count int) func() uint32 {
	agents := make([]floorSoldier, count)
	for i := range agents {
		agents[i].rng = benchSeed(i)
	}
	return func() (checksum uint32) {
		for now := range int32(benchTicks) {
			tickSoldierFloor(agents, now)
		}
		for i := range agents {
			checksum += agents[i].sum
		}
		return checksum
	}
}

func tickSoldierFloor(agents []floorSoldier, now int32) {
	for i := range agents {
		a := &agents[i]
		if a.act == 0 || now >= a.nextSense {
			a.sense(now)
		}
		for a.act != 0 {
			a.sum = a.sum*31 + uint32(a.act)
			a.left--
			if a.left > 0 {
				break
			}
			switch a.act {
			case 2, 3, 5, 6, 9:
				a.begin(a.act + 1)
			case 4:
				a.ready = now + 90
				a.act = 0
			default:
				a.act = 0
			}
		}
	}
}

func (a *floorSoldier) begin(act uint8) {
	a.act = act
	a.left = actTicks[act]
}

func (a *floorSoldier) sense(now int32) {
	a.rng = xorshift(a.rng)
	a.nextSense = now + 6
	sees, distance, health := soldierSenses(a.rng)
	fighting := a.act >= 2 && a.act <= 7
	switch {
	case health < 20 && sees:
		if a.act >= 2 && a.act <= 4 {
			a.ready = now + 90
		}
		if a.act != 1 {
			a.begin(1)
		}
	case fighting:
	case sees && distance < 60 && now >= a.ready:
		a.begin(2)
	case sees && distance < 60:
		a.begin(5)
	case sees:
		if a.act != 8 {
			a.begin(8)
		}
	case a.act < 9:
		a.begin(9)
	}
}
