<?xml version="1.0" encoding="UTF-8"?>
<!-- Two roles. The guards never chase: they hold the ring, which wins at the bell.
     The medic stays behind them, and heals whoever is worst hurt. -->
<root BTCPP_format="4" thicket_format="1">
  <Squad name="The Wall" version="1"
         about="A healer behind a wall. They take the ring, and make you come to them.">
    <Role body="toad" count="2" tree="Guard"/>
    <Role body="archer" count="1" tree="Guard"/>
    <Role body="healer" count="1" tree="Medic"/>
  </Squad>

  <Blackboard tree="Guard">
    <Key name="in_reach" type="bool" default="false"/>
    <Key name="foes_near" type="int" default="0"/>
    <Key name="flag_distance" type="int"/>
  </Blackboard>
  <BehaviorTree ID="Guard">
    <Senses interval="3">
      <Selector>
        <When name="Leap on them" test="foes_near &gt; 0" aborts="lower">
          <HyperAttack/>
        </When>
        <When name="Drag them in" test="in_reach" aborts="lower">
          <Attack/>
        </When>
        <When name="Take the ring" test="flag_distance &gt; 60" aborts="lower">
          <GoToFlag/>
        </When>
        <Face ticks="10"/>
      </Selector>
    </Senses>
  </BehaviorTree>

  <Blackboard tree="Medic">
    <Key name="distance" type="int"/>
    <Key name="danger" type="bool" default="false"/>
    <Key name="friend_distance" type="int"/>
    <Key name="friend_health" type="int"/>
  </Blackboard>
  <BehaviorTree ID="Medic">
    <Senses interval="3">
      <Selector>
        <When name="Step aside" test="danger" aborts="lower">
          <Dodge/>
        </When>
        <When name="Keep back" test="distance &lt; 90" aborts="lower">
          <Retreat ticks="15"/>
        </When>
        <When name="Tend" test="friend_health &lt; 90" aborts="lower">
          <Heal/>
        </When>
        <When name="Keep up" test="friend_distance &gt; 110" aborts="both">
          <Follow/>
        </When>
        <Face ticks="10"/>
      </Selector>
    </Senses>
  </BehaviorTree>
</root>
