<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Archer">
  <Enemy name="Archer" sprite="archer" health="200" radius="13" poise="10" sight="440"/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
  </Blackboard>

  <BehaviorTree ID="Archer">
    <Sense interval="6">
      <Feel>
        <Selector>
          <When name="Hurt" test="staggered" aborts="lower">
            <Stagger name="Reel" ticks="50"/>
          </When>
          <When test="sees_player" aborts="lower">
            <SimpleParallel name="Skirmish">
              <Sequence name="Shoot">
                <WindUp ticks="60" shape="lane" reach="420" width="8"/>
                <Shoot/>
                <Recover ticks="45"/>
              </Sequence>
              <Strafe ticks="70" pace="0.6"/>
            </SimpleParallel>
          </When>
          <Wait name="Rest" ticks="120"/>
        </Selector>
      </Feel>
    </Sense>
  </BehaviorTree>
</root>
