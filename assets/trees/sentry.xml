<?xml version="1.0" encoding="UTF-8"?>
<!-- Sees only in a cone, but hears a dash. A noise is an event: it is looked into once, and forgotten if it has to wait.
     Its patrol is a list of posts. Its alarm is a shared key, which other kinds answer. -->
<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Sentry">
  <Enemy name="Sentry" sprite="sentry" health="60" speed="1.5" radius="15" poise="20" sight="300" cone="80" score="150"
         about="Patrols, hears you dash, and raises the alarm."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="noise" type="vector"/>
    <Key name="route" type="vector[]"/>
    <Key name="post" type="vector"/>
    <Key name="alarm" type="vector" shared="true"/>
  </Blackboard>

  <BehaviorTree ID="Sentry">
    <Sense interval="6" deviation="2">
      <Feel interval="2">
        <Listen event="noise" interval="4" range="340">
          <Selector>
            <When name="Hurt" test="staggered" aborts="lower">
              <Stagger ticks="30"/>
            </When>
            <When name="Spotted" test="sees_player" aborts="lower">
              <Selector>
                <Cooldown ticks="480">
                  <Sequence name="Raise alarm">
                    <Call ticks="45"/>
                    <SetBlackboard value="{last_seen}" output_key="alarm"/>
                  </Sequence>
                </Cooldown>
                <WeightedRandom name="Strike" weights="65;35">
                  <Sequence name="Peck">
                    <TimeLimit ticks="90">
                      <MoveTo to="{last_seen}" within="55" pace="1.4"/>
                    </TimeLimit>
                    <WindUp ticks="28" shape="lane" reach="75" width="26" lock="12"/>
                    <Hit damage="10" lunge="4"/>
                    <Recover ticks="36"/>
                  </Sequence>
                  <Sequence name="Glare" _behaviour="hyper-attack">
                    <WindUp ticks="85" shape="spot" reach="70" lock="40" braced="true"/>
                    <Hit damage="22" push="7"/>
                    <Recover ticks="75"/>
                  </Sequence>
                </WeightedRandom>
              </Selector>
            </When>
            <On name="Investigate" event="noise" payload="{noise}" aborts="both" keep="180">
              <Sequence>
                <MoveTo to="{noise}" pace="1.3"/>
                <LookAround ticks="80"/>
              </Sequence>
            </On>
            <Sequence name="Patrol">
              <FindPosts/>
              <ForEach in="{route}" item="{post}">
                <Sequence>
                  <MoveTo name="Patrol" to="{post}" within="20" pace="0.7" _behaviour="idle"/>
                  <Wander scent="true" range="120"/>
                  <LookAround ticks="110"/>
                </Sequence>
              </ForEach>
            </Sequence>
          </Selector>
        </Listen>
      </Feel>
    </Sense>
  </BehaviorTree>
</root>
