<?xml version="1.0" encoding="UTF-8"?>
<!-- Focus fire. The key prey is shared, so whoever picks a foe picks it for the whole squad.
     The TimeLimit ends a chase now and then, so that the tree starts again and hears of a new prey. -->
<root BTCPP_format="4" thicket_format="2">
  <Squad name="The Firing Squad" version="1"
         about="Focus fire. One calls a target, and all of them blast it.">
    <Role body="sentry" count="5" tree="Gunner"/>
  </Squad>

  <Blackboard tree="Gunner">
    <Key name="foes_near" type="int" default="0"/>
    <Key name="foes" type="entity[]"/>
    <Key name="prey" type="entity" shared="true"/>
  </Blackboard>
  <BehaviorTree ID="Gunner">
    <Senses interval="3">
      <Sequence>
        <Sequence name="Agree on one foe">
          <ForceSuccess>
            <When name="Call the prey" test="len(foes) &gt; 0 &amp;&amp; (!isset(prey) || health_of(prey) == 0)">
              <PickBest name="The weakest nearby" from="{foes}" into="{prey}" score="-health_of(it) - gap_to(it) / 3"/>
            </When>
          </ForceSuccess>
          <ForceSuccess>
            <Target who="{prey}"/>
          </ForceSuccess>
        </Sequence>
        <Selector>
          <When name="Blast" test="foes_near &gt; 0" aborts="lower">
            <HyperAttack/>
          </When>
          <TimeLimit ticks="20">
            <Chase/>
          </TimeLimit>
        </Selector>
      </Sequence>
    </Senses>
  </BehaviorTree>
</root>
