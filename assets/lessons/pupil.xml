<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Grunt">
  <Enemy name="Grunt" sight="700" health="200"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
  </Blackboard>

  <BehaviorTree ID="Grunt">
    <Sense interval="6">
      <Selector>
        <When test="distance &lt; 28" aborts="lower">
          <WeightedRandom name="Strike" weights="50">
            <Sequence name="Attack">
              <WindUp ticks="32" reach="48" width="120"/>
              <Hit lunge="2"/>
              <Recover ticks="32"/>
            </Sequence>
          </WeightedRandom>
        </When>
        <When test="sees_player" aborts="both">
          <MoveTo name="Chase" to="{last_seen}"/>
        </When>
        <Wait name="Rest" ticks="120"/>
      </Selector>
    </Sense>
  </BehaviorTree>

  <BehaviorTree ID="Hyper-attack">
    <Sequence _behaviour="hyper-attack">
      <WindUp ticks="66" shape="ring" reach="90" braced="true"/>
      <Hit damage="25" push="6"/>
      <Recover ticks="60"/>
    </Sequence>
  </BehaviorTree>
</root>
