<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Grunt">
  <Enemy name="Grunt" health="200" sight="2000"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
  </Blackboard>

  <BehaviorTree ID="Grunt">
    <Sense interval="600">
      <Selector>
        <Sequence name="Fight">
          <ScriptCondition name="In reach?" code="sees_player &amp;&amp; distance &lt; 40"/>
          <WindUp name="Swing" ticks="40" reach="55"/>
          <Hit/>
          <Recover ticks="50"/>
        </Sequence>
        <Wait name="Rest" ticks="70"/>
      </Selector>
    </Sense>
  </BehaviorTree>
</root>
