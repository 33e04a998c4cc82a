<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="2">
  <Squad name="My squad" version="1">
    <Role body="grunt" count="3" tree="Brawler"/>
    <Role body="archer" count="2" tree="Shooter"/>
  </Squad>

  <Blackboard tree="Brawler">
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
  <BehaviorTree ID="Brawler">
    <Senses interval="3">
      <Selector>
        <When name="Strike" test="in_reach" aborts="lower">
          <Attack/>
        </When>
        <Chase/>
      </Selector>
    </Senses>
  </BehaviorTree>

  <Blackboard tree="Shooter">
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
  <BehaviorTree ID="Shooter">
    <Senses interval="3">
      <Selector>
        <When name="Strike" test="in_reach" aborts="lower">
          <Attack/>
        </When>
        <Chase/>
      </Selector>
    </Senses>
  </BehaviorTree>
</root>
