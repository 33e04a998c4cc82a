<?xml version="1.0" encoding="UTF-8"?>
<!-- Rush never ends by itself. A TimeLimit or a wall aborts it, and the abort takes time: a skid, or a daze. -->
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Charger">
  <Enemy name="Charger" sprite="charger" health="130" speed="1.4" radius="18" poise="40" sight="440" score="200"
         about="Lines up and rushes. Lure it into a hedge."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="alarm" type="vector" shared="true"/>
  </Blackboard>

  <BehaviorTree ID="Charger">
    <Sense interval="6" deviation="2">
      <Feel interval="2">
        <Selector>
          <When name="Hurt" test="staggered" aborts="lower">
            <Stagger ticks="20"/>
          </When>
          <When name="Fight" test="sees_player" aborts="lower">
            <Selector>
              <When test="distance &lt; 300" aborts="lower">
                <Cooldown ticks="170" aborts="lower">
                  <SubTree ID="Charge" _behaviour="hyper-attack"/>
                </Cooldown>
              </When>
              <When test="distance &lt; 24" aborts="lower">
                <Sequence name="Gore">
                  <WindUp ticks="28" shape="arc" reach="44" width="150"/>
                  <Hit damage="12" push="8"/>
                  <Recover ticks="30"/>
                </Sequence>
              </When>
              <When test="sees_player" aborts="self">
                <MoveTo name="Stalk" to="{last_seen}"/>
              </When>
            </Selector>
          </When>
          <When name="Search" test="isset(last_seen)">
            <Sequence>
              <MoveTo to="{last_seen}"/>
              <LookAround ticks="70"/>
              <UnsetBlackboard key="last_seen"/>
            </Sequence>
          </When>
          <When name="Answer alarm" test="isset(alarm)" aborts="both">
            <Sequence>
              <MoveTo to="{alarm}" pace="1.3"/>
              <UnsetBlackboard key="alarm"/>
            </Sequence>
          </When>
          <WeightedRandom name="Idle" weights="30;70">
            <Wait name="Graze" ticks="90" vary="40"/>
            <Wander name="Root about" scent="true" pace="0.8"/>
          </WeightedRandom>
        </Selector>
      </Feel>
    </Sense>
  </BehaviorTree>

  <Blackboard tree="Charge">
    <Key name="crashed" type="bool" default="false"/>
  </Blackboard>
  
  <BehaviorTree ID="Charge">
    <Sequence>
      <WindUp name="Line up" ticks="62" shape="lane" reach="430" width="42" lock="20" braced="true"/>
      <ForceSuccess>
        <TimeLimit ticks="42">
          <When test="!crashed" aborts="self">
            <Rush speed="9.5" damage="24" skid="30" stun="130"/>
          </When>
        </TimeLimit>
      </ForceSuccess>
    </Sequence>
  </BehaviorTree>
</root>
