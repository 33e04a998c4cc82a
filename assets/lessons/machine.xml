<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Machine">
  <Enemy name="Machine" sprite="charger" health="200"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
  </Blackboard>

  <BehaviorTree ID="Machine">
    <Sense interval="6">
      <StateMachine name="State">
        <Wait name="Idle" ticks="6"/>
        <TimeLimit ticks="6">
          <MoveTo name="Move" to="{last_seen}" within="0"/>
        </TimeLimit>
        <Sequence name="Attack">
          <WindUp ticks="32" reach="48" width="120"/>
          <Hit lunge="2"/>
          <Recover ticks="32"/>
        </Sequence>
        <Sequence name="Hyper-attack" _behaviour="hyper-attack" _disabled="true">
          <WindUp ticks="66" shape="ring" reach="90" braced="true"/>
          <Hit damage="25" push="6"/>
          <Recover ticks="60"/>
        </Sequence>
      </StateMachine>
    </Sense>
  </BehaviorTree>
</root>
