<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps its distance. A PickBest chooses each firing spot: in sight of the player, at bow range, and clear of its allies.
     A SimpleParallel strafes there while it aims, and a Cooldown paces its volley. -->
<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Archer">
  <Enemy name="Archer" sprite="archer" health="40" speed="1.6" radius="13" poise="20" sight="480" score="130"
         about="Backs off, strafes and shoots. Slash its thorns away."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="spots" type="vector[]"/>
    <Key name="spot" type="vector"/>
    <Key name="alarm" type="vector" shared="true"/>
  </Blackboard>

  <BehaviorTree ID="Archer">
    <Sense interval="6" deviation="2">
      <Feel interval="2">
        <Selector>
          <When name="Hurt" test="staggered" aborts="lower">
            <Stagger ticks="24"/>
          </When>
          <When name="Flee" test="distance &lt; 70" aborts="lower">
            <Cooldown ticks="150">
              <Retreat ticks="45" pace="1.7"/>
            </Cooldown>
          </When>
          <When name="Fight" test="distance &lt; 340" aborts="lower">
            <Selector>
              <Cooldown ticks="420">
                <SubTree ID="Volley" _behaviour="hyper-attack"/>
              </Cooldown>
              <SimpleParallel name="Skirmish">
                <Sequence name="Shoot">
                  <FindSpots radius="70"/>
                  <PickBest name="Pick a spot" from="{spots}" into="{spot}" where="sees(it, last_seen)"
                            score="room_at(it) - abs(distance(it, last_seen) - 240)"/>
                  <WindUp ticks="50" shape="lane" reach="420" width="8" lock="14"/>
                  <Shoot damage="8" speed="6.5"/>
                  <Recover ticks="45"/>
                </Sequence>
                <Strafe to="{spot}" ticks="70" pace="0.6"/>
              </SimpleParallel>
            </Selector>
          </When>
          <When name="Close in" test="isset(last_seen)" aborts="lower">
            <Sequence>
              <MoveTo to="{last_seen}"/>
              <UnsetBlackboard key="last_seen"/>
            </Sequence>
          </When>
          <When name="Answer alarm" test="isset(alarm)" aborts="both">
            <Sequence>
              <MoveTo to="{alarm}" pace="1.3"/>
              <UnsetBlackboard key="alarm"/>
            </Sequence>
          </When>
          <WeightedRandom name="Idle" weights="35;65">
            <LookAround name="Look about" ticks="80"/>
            <Wander name="Prowl" scent="true" pace="0.7"/>
          </WeightedRandom>
        </Selector>
      </Feel>
    </Sense>
  </BehaviorTree>

  <BehaviorTree ID="Volley">
    <Sequence>
      <WindUp ticks="75" shape="arc" reach="190" width="56" lock="20" braced="true"/>
      <Shoot damage="14" speed="5.5" count="7"/>
      <Recover ticks="75"/>
    </Sequence>
  </BehaviorTree>
</root>
