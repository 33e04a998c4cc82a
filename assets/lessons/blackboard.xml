<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Grunt">
  <Enemy name="Grunt" sight="700" health="200" speed="1.1"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
  </Blackboard>

  <BehaviorTree ID="Grunt">
    <Sense interval="6">
      <Selector>
        <When test="sees_player" aborts="both">
          <MoveTo name="Chase" to="{last_seen}"/>
        </When>
        <When name="Search" test="isset(last_seen)">
          <Sequence>
            <MoveTo name="Look there" to="{last_seen}"/>
            <LookAround/>
            <UnsetBlackboard key="last_seen"/>
          </Sequence>
        </When>
        <Wait name="Rest" ticks="120"/>
      </Selector>
    </Sense>
  </BehaviorTree>
</root>
