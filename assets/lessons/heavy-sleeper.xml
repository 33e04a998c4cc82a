<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Heavy sleeper">
  <Enemy name="Heavy sleeper" health="200"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
  </Blackboard>

  <BehaviorTree ID="Heavy sleeper">
    <Sense interval="6">
      <Selector>
        <When test="sees_player" aborts="none">
          <MoveTo name="Chase" to="{last_seen}"/>
        </When>
        <Repeat name="Nap" num_cycles="-1">
          <Wait ticks="3600"/>
        </Repeat>
      </Selector>
    </Sense>
  </BehaviorTree>
</root>
