<?xml version="1.0" encoding="UTF-8"?>
<!-- The pack shares the key striker. Whoever claims it attacks, while the others keep the ring. -->
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Hunter">
  <Enemy name="Hunter" sprite="hunter" health="40" speed="2.5" radius="12" poise="20" sight="460" score="110"
         about="Surrounds you, and strikes one at a time."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="striker" type="entity" shared="true"/>
    <Key name="alarm" type="vector" shared="true"/>
  </Blackboard>

  <BehaviorTree ID="Hunter">
    <Sense interval="6" deviation="2">
      <Feel interval="2">
        <Selector>
          <When name="Hurt" test="staggered" aborts="lower">
            <Stagger ticks="22"/>
          </When>
          <When name="Hunt" test="sees_player" aborts="lower">
            <Selector>
              <When name="My turn" test="!isset(striker) &amp;&amp; distance &lt; 125" aborts="lower">
                <Cooldown ticks="80" aborts="lower">
                  <Claim key="{striker}" interval="60">
                    <WeightedRandom name="Strike" weights="75;25">
                      <Sequence name="Bite">
                        <WindUp ticks="30" shape="lane" reach="135" width="22" lock="16"/>
                        <Hit damage="9" lunge="11"/>
                        <Recover ticks="34"/>
                      </Sequence>
                      <Sequence name="Pounce" _behaviour="hyper-attack">
                        <WindUp ticks="62" shape="spot" reach="52" lock="16" braced="true"/>
                        <Hit damage="20" push="8" lunge="14"/>
                        <Recover ticks="62"/>
                      </Sequence>
                    </WeightedRandom>
                  </Claim>
                </Cooldown>
              </When>
              <When test="sees_player" aborts="self">
                <Circle name="Surround" radius="120"/>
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
          <WeightedRandom name="Idle" weights="25;75">
            <LookAround name="Sniff" ticks="50"/>
            <Wander name="Track" scent="true"/>
          </WeightedRandom>
        </Selector>
      </Feel>
    </Sense>
  </BehaviorTree>
</root>
