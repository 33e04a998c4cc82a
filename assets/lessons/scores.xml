<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Toad">
  <Enemy name="Toad" sprite="toad" radius="19" sight="700" health="200"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="wounds" type="int" default="0"/>
  </Blackboard>

  <BehaviorTree ID="Toad">
    <Sense interval="6">
      <Feel wounds="{wounds}">
        <Utility margin="10">
          <Recover name="Nap" ticks="600" _score="30" _behaviour="idle"/>
          <Sequence name="Tongue" _score="80 - distance / 4">
            <WindUp ticks="50" shape="lane" reach="210" width="20"/>
            <Lash/>
            <Wait ticks="50" _behaviour="attack"/>
          </Sequence>
          <Sequence name="Rage" _score="5 * wounds" _behaviour="hyper-attack">
            <WindUp ticks="66" shape="ring" reach="90"/>
            <Hit damage="25" push="6"/>
            <Recover ticks="60"/>
          </Sequence>
        </Utility>
      </Feel>
    </Sense>
  </BehaviorTree>
</root>
