<?xml version="1.0" encoding="UTF-8"?>
<!-- A second service lists its wounded allies, and a PickBest chooses the worst hurt that is not too far.
     If that one dies, it picks again. It fights only when it is cornered or alone. -->
<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Healer">
  <Enemy name="Healer" sprite="healer" health="50" speed="1.9" radius="13" poise="20" score="160"
         about="Mends the wounded, and hides behind them."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="wounded" type="entity[]"/>
    <Key name="patient" type="entity"/>
    <Key name="patient_at" type="vector"/>
    <Key name="cover" type="vector"/>
  </Blackboard>

  <BehaviorTree ID="Healer">
    <Sense interval="6" deviation="2">
      <Feel interval="2">
        <FindWounded wounded="{wounded}" interval="12" deviation="3">
          <Selector>
            <When name="Hurt" test="staggered" aborts="lower">
              <Stagger ticks="26"/>
            </When>
            <When name="Hide" test="distance &lt; 60 &amp;&amp; isset(cover)" aborts="lower">
              <Cooldown ticks="130">
                <TimeLimit ticks="70">
                  <MoveTo to="{cover}" pace="1.5"/>
                </TimeLimit>
              </Cooldown>
            </When>
            <When name="Cornered" test="distance &lt; 45" aborts="lower">
              <WeightedRandom name="Strike" weights="60;40">
                <Sequence name="Sting">
                  <WindUp ticks="30" shape="lane" reach="70" width="20"/>
                  <Hit damage="8" lunge="3"/>
                  <Recover ticks="40"/>
                </Sequence>
                <Sequence name="Spores" _behaviour="hyper-attack">
                  <WindUp ticks="70" shape="ring" reach="60" braced="true"/>
                  <Shoot damage="14" speed="3.5" count="14"/>
                  <Recover ticks="80"/>
                </Sequence>
              </WeightedRandom>
            </When>
            <When name="Tend" test="len(wounded) &gt; 0" aborts="both">
              <RetryUntilSuccessful num_attempts="2">
                <Sequence>
                  <PickBest name="Pick a patient" from="{wounded}" into="{patient}" where="wounds_of(it) &gt; 0"
                            score="wounds_of(it) - gap_to(it) / 10"/>
                  <Locate interval="12">
                    <MoveTo to="{patient_at}" within="130"/>
                  </Locate>
                  <Mend amount="25" ticks="45"/>
                </Sequence>
              </RetryUntilSuccessful>
            </When>
            <When name="Follow" test="isset(cover)" aborts="both">
              <Sequence>
                <MoveTo to="{cover}" within="30"/>
                <Wait ticks="30"/>
              </Sequence>
            </When>
            <Wander name="Flutter" scent="true" range="110" pace="0.8"/>
          </Selector>
        </FindWounded>
      </Feel>
    </Sense>
  </BehaviorTree>
</root>
