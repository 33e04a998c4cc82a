<?xml version="1.0" encoding="UTF-8"?>
<!-- Three phases, built from the subtrees of others. Its weights follow its health, and NoRepeat never plays a move twice running. -->
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Boss">
  <include path="archer.xml"/>
  <include path="charger.xml"/>

  <Enemy name="Old Thorn" sprite="boss" boss="true" health="1300" speed="1.5" radius="30" poise="50" power="1.3"
         sight="2000" score="2500" about="Knows every trick, and angers as it weakens."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="fury" type="int" default="0"/>
  </Blackboard>

  <BehaviorTree ID="Boss">
    <Sense interval="6" deviation="2">
      <Feel interval="2" wounds="{fury}">
        <Selector>
          <When name="Hurt" test="staggered" aborts="lower">
            <Stagger ticks="50"/>
          </When>
          <When name="Fight" test="sees_player" aborts="lower">
            <Selector>
              <When name="Wrath" test="health &lt;= 33">
                <NoRepeat weights="{fury};{fury};{health}">
                  <SubTree ID="Charge" _behaviour="hyper-attack"/>
                  <Sequence name="Thorn storm" _behaviour="hyper-attack">
                    <WindUp ticks="60" shape="ring" reach="110" braced="true"/>
                    <Repeat num_cycles="3">
                      <Shoot damage="12" speed="4" count="17" ticks="26"/>
                    </Repeat>
                    <Recover ticks="60"/>
                  </Sequence>
                  <SubTree ID="Maul" _autoremap="true"/>
                </NoRepeat>
              </When>
              <When name="Anger" test="health &lt;= 66">
                <NoRepeat weights="{health};{fury};{fury};30">
                  <SubTree ID="Maul" _autoremap="true"/>
                  <SubTree ID="Charge" _behaviour="hyper-attack"/>
                  <SubTree ID="Volley" _behaviour="hyper-attack"/>
                  <Sequence name="Rally">
                    <Call ticks="55"/>
                    <Summon kind="grunt" count="2"/>
                  </Sequence>
                </NoRepeat>
              </When>
              <NoRepeat name="Calm" weights="{health};40;{fury}">
                <SubTree ID="Maul" _autoremap="true"/>
                <SubTree ID="Volley" _behaviour="hyper-attack"/>
                <SubTree ID="Charge" _behaviour="hyper-attack"/>
              </NoRepeat>
            </Selector>
          </When>
          <Wander name="Brood" scent="true" pace="0.9"/>
        </Selector>
      </Feel>
    </Sense>
  </BehaviorTree>

  <BehaviorTree ID="Maul">
    <Sequence>
      <ForceSuccess>
        <TimeLimit ticks="110">
          <MoveTo to="{last_seen}" within="40" pace="1.7"/>
        </TimeLimit>
      </ForceSuccess>
      <WindUp ticks="34" shape="arc" reach="80" width="170"/>
      <Hit damage="14" push="9" lunge="3"/>
      <Recover ticks="36"/>
    </Sequence>
  </BehaviorTree>
</root>
