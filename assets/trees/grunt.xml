<?xml version="1.0" encoding="UTF-8"?>
<!-- The four behaviours, plainly. Nothing stands between the weights of Strike and its blows.
     In a mob it swarms towards the player. When others block it, it idles, and sometimes attacks. -->
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Grunt">
  <Enemy name="Grunt" sprite="grunt" health="70" speed="1.7" radius="15" poise="30" score="100"
         about="Chases you, then swings or slams."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="in_mob" type="bool" default="false"/>
    <Key name="hemmed_in" type="bool" default="false"/>
    <Key name="riled" type="bool" default="false"/>
    <Key name="alarm" type="vector" shared="true"/>
  </Blackboard>

  <BehaviorTree ID="Grunt">
    <Sense interval="6" deviation="2">
      <Feel interval="3" deviation="1">
        <Mingle interval="30" deviation="15" size="6">
          <Selector>
            <When name="Hurt" test="staggered" aborts="lower">
              <Stagger ticks="24"/>
            </When>
            <When name="Fight" test="sees_player || riled" aborts="lower">
              <Selector>
                <When test="distance &lt; 28 || hemmed_in" aborts="lower">
                  <WeightedRandom name="Strike" weights="70;30">
                    <Sequence name="Attack">
                      <WindUp ticks="32" shape="arc" reach="48" width="120"/>
                      <Hit damage="10" lunge="2"/>
                      <Recover ticks="32"/>
                    </Sequence>
                    <Sequence name="Hyper-attack" _behaviour="hyper-attack">
                      <WindUp ticks="66" shape="ring" reach="90" braced="true"/>
                      <Hit damage="25" push="10" scatter="3"/>
                      <Recover ticks="80"/>
                    </Sequence>
                  </WeightedRandom>
                </When>
                <When test="sees_player" aborts="self">
                  <MoveTo name="Chase" to="{last_seen}"/>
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
            <When name="Swarm" test="in_mob &amp;&amp; !hemmed_in" aborts="both">
              <Track/>
            </When>
            <WeightedRandom name="Idle" weights="30;30;40">
              <Wait name="Rest" ticks="80" vary="40"/>
              <Wander name="Wander"/>
              <Wander name="Prowl" scent="true" pace="0.7"/>
            </WeightedRandom>
          </Selector>
        </Mingle>
      </Feel>
    </Sense>
  </BehaviorTree>
</root>
