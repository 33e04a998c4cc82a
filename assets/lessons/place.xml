<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Archer">
  <Enemy name="Archer" sprite="archer" health="200" radius="13" sight="900"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="spots" type="vector[]"/>
    <Key name="spot" type="vector"/>
  </Blackboard>

  <BehaviorTree ID="Archer">
    <Sense interval="6">
      <Selector>
        <When test="sees_player" aborts="lower">
          <Sequence name="Snipe">
            <FindSpots radius="150" rings="2" count="10"/>
            <PickBest from="{spots}" into="{spot}" where="sees(it, last_seen)" score="300 - abs(distance(it, last_seen) - 300)"/>
            <MoveTo name="Walk there" to="{spot}" within="0"/>
            <WindUp ticks="60" shape="lane" reach="600" width="8"/>
            <Shoot/>
            <Recover ticks="60"/>
          </Sequence>
        </When>
        <Wait name="Rest" ticks="120"/>
      </Selector>
    </Sense>
  </BehaviorTree>
</root>
