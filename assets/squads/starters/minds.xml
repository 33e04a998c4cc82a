<?xml version="1.0" encoding="UTF-8"?>
<!-- The trees that bodies come with. They declare every key that Senses keeps, so that the editor offers them. -->
<root BTCPP_format="4" thicket_format="2">
  <Blackboard tree="Fighter">
    <Key name="sees_foe" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="in_reach" type="bool" default="false"/>
    <Key name="foe_open" type="bool" default="false"/>
    <Key name="foe" type="entity"/>
    <Key name="danger" type="bool" default="false"/>
    <Key name="hunted" type="bool" default="false"/>
    <Key name="health" type="int" default="100"/>
    <Key name="foes_near" type="int" default="0"/>
    <Key name="flag_distance" type="int"/>
    <Key name="friend_distance" type="int"/>
    <Key name="friend_health" type="int"/>
    <Key name="foes" type="entity[]"/>
    <Key name="friends" type="entity[]"/>
  </Blackboard>
  <BehaviorTree ID="Fighter">
    <Senses interval="3">
      <Selector>
        <When name="Strike" test="in_reach" aborts="lower">
          <Attack/>
        </When>
        <Chase/>
      </Selector>
    </Senses>
  </BehaviorTree>

  <Blackboard tree="Medic">
    <Key name="sees_foe" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="in_reach" type="bool" default="false"/>
    <Key name="foe_open" type="bool" default="false"/>
    <Key name="foe" type="entity"/>
    <Key name="danger" type="bool" default="false"/>
    <Key name="hunted" type="bool" default="false"/>
    <Key name="health" type="int" default="100"/>
    <Key name="foes_near" type="int" default="0"/>
    <Key name="flag_distance" type="int"/>
    <Key name="friend_distance" type="int"/>
    <Key name="friend_health" type="int"/>
    <Key name="foes" type="entity[]"/>
    <Key name="friends" type="entity[]"/>
  </Blackboard>
  <BehaviorTree ID="Medic">
    <Senses interval="3">
      <Selector>
        <When name="Tend" test="friend_health &lt; 90" aborts="lower">
          <Heal/>
        </When>
        <Follow/>
        <GoToFlag/>
      </Selector>
    </Senses>
  </BehaviorTree>
</root>
