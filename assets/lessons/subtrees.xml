<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Grunt">
  <Enemy name="Grunt" sight="700" health="160"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
  </Blackboard>

  <BehaviorTree ID="Grunt">
    <Sense interval="6">
      <Feel>
        <Selector>
          <When test="distance &lt; 60 &amp;&amp; health &lt;= 50" aborts="lower">
            <SubTree ID="Blow" name="Sweep" reach="95" _behaviour="hyper-attack"/>
          </When>
          <When test="distance &lt; 28" aborts="lower">
            <SubTree ID="Blow" name="Jab" reach="40"/>
          </When>
          <When test="sees_player" aborts="both">
            <MoveTo name="Chase" to="{last_seen}"/>
          </When>
          <Wait name="Rest" ticks="120"/>
        </Selector>
      </Feel>
    </Sense>
  </BehaviorTree>

  <Blackboard tree="Blow">
    <Key name="reach" type="float"/>
  </Blackboard>
  
  <BehaviorTree ID="Blow">
    <Sequence>
      <WindUp ticks="40" reach="{reach}" width="150"/>
      <Hit/>
      <Recover/>
    </Sequence>
  </BehaviorTree>
</root>
